package javax.microedition.lcdui;

/** The text of a text box or a text field, which the phone keeps since the user changes it. */
final class Editor {
    /** The box or the field. The natives read it as the first field. */
    private final Object holder;
    private int constraints;

    Editor(Object holder, String text, int maxSize, int constraints) {
        this.holder = holder;
        int granted = setMaxSize(maxSize);
        setConstraints(constraints);
        boolean isCut = text != null && text.length() > granted && text.length() <= maxSize;
        setString(isCut ? text.substring(0, granted) : text);
    }

    int getConstraints() {
        return constraints;
    }

    void setConstraints(int constraints) {
        constrain(constraints);
        this.constraints = constraints;
    }

    int getChars(char[] into) {
        String text = getString();
        if (into.length < text.length()) {
            throw new ArrayIndexOutOfBoundsException("the text is longer than the array");
        }
        text.getChars(0, text.length(), into, 0);
        return text.length();
    }

    void setChars(char[] characters, int offset, int length) {
        setString(characters == null ? null : text(characters, offset, length));
    }

    static native String text(char[] characters, int offset, int length);

    native String getString();
    native void setString(String text);
    native void insert(String text, int position);
    native void delete(int offset, int length);
    native int getMaxSize();
    native int setMaxSize(int maxSize);
    native int getCaretPosition();
    native void setInitialInputMode(String characterSubset);
    private native void constrain(int constraints);
}
