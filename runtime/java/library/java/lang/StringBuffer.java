package java.lang;

/** Text that can change. Each change is one native call, which no other thread can come between, so none locks. */
public final class StringBuffer {
    private static final int SPARE = 16;

    // The natives know these by their order.
    private char[] value;
    private int count;

    public StringBuffer() {
        value = new char[SPARE];
    }

    public StringBuffer(int capacity) {
        value = new char[capacity];
    }

    public StringBuffer(String text) {
        value = new char[text.length() + SPARE];
        append(text);
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public native void ensureCapacity(int capacity);

    public native void setLength(int length);

    public native char charAt(int index);

    public void getChars(int start, int end, char[] to, int toIndex) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException(start < 0 ? start : end);
        }
        System.arraycopy(value, start, to, toIndex, end - start);
    }

    public native void setCharAt(int index, char c);

    public StringBuffer append(Object object) {
        return append(String.valueOf(object));
    }

    public native StringBuffer append(String text);

    public StringBuffer append(char[] chars) {
        return append(chars, 0, chars.length);
    }

    public native StringBuffer append(char[] chars, int offset, int length);

    public StringBuffer append(boolean flag) {
        return append(String.valueOf(flag));
    }

    public native StringBuffer append(char c);

    public native StringBuffer append(int number);

    public native StringBuffer append(long number);

    public StringBuffer append(float number) {
        return append(Float.toString(number));
    }

    public StringBuffer append(double number) {
        return append(Double.toString(number));
    }

    public native StringBuffer delete(int start, int end);

    public StringBuffer deleteCharAt(int index) {
        if (index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return delete(index, index + 1);
    }

    public StringBuffer insert(int index, Object object) {
        return insert(index, String.valueOf(object));
    }

    public native StringBuffer insert(int index, String text);

    public StringBuffer insert(int index, char[] chars) {
        return insert(index, String.valueOf(chars));
    }

    public StringBuffer insert(int index, boolean flag) {
        return insert(index, String.valueOf(flag));
    }

    public StringBuffer insert(int index, char c) {
        return insert(index, String.valueOf(c));
    }

    public StringBuffer insert(int index, int number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, long number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, float number) {
        return insert(index, String.valueOf(number));
    }

    public StringBuffer insert(int index, double number) {
        return insert(index, String.valueOf(number));
    }

    public native StringBuffer reverse();

    public native String toString();
}
