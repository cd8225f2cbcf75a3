package java.lang;

/** What compilers since Java 5 turn {@code +} on strings into. CLDC itself has only StringBuffer. */
public final class StringBuilder {
    private final StringBuffer buffer;

    public StringBuilder() {
        buffer = new StringBuffer();
    }

    public StringBuilder(int capacity) {
        buffer = new StringBuffer(capacity);
    }

    public StringBuilder(String text) {
        buffer = new StringBuffer(text);
    }

    public StringBuilder append(Object object) {
        buffer.append(object);
        return this;
    }

    public StringBuilder append(String text) {
        buffer.append(text);
        return this;
    }

    public StringBuilder append(char[] chars) {
        buffer.append(chars);
        return this;
    }

    public StringBuilder append(boolean flag) {
        buffer.append(flag);
        return this;
    }

    public StringBuilder append(char c) {
        buffer.append(c);
        return this;
    }

    public StringBuilder append(int number) {
        buffer.append(number);
        return this;
    }

    public StringBuilder append(long number) {
        buffer.append(number);
        return this;
    }

    public StringBuilder append(float number) {
        buffer.append(number);
        return this;
    }

    public StringBuilder append(double number) {
        buffer.append(number);
        return this;
    }

    public int length() {
        return buffer.length();
    }

    public void setLength(int length) {
        buffer.setLength(length);
    }

    public char charAt(int index) {
        return buffer.charAt(index);
    }

    public String toString() {
        return buffer.toString();
    }
}
