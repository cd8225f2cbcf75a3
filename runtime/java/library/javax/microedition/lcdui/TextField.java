package javax.microedition.lcdui;

/** An item with text to edit. */
public class TextField extends Item {
    public static final int ANY = 0;
    public static final int EMAILADDR = 1;
    public static final int NUMERIC = 2;
    public static final int PHONENUMBER = 3;
    public static final int URL = 4;
    public static final int DECIMAL = 5;
    public static final int PASSWORD = 0x10000;
    public static final int UNEDITABLE = 0x20000;
    public static final int SENSITIVE = 0x40000;
    public static final int NON_PREDICTIVE = 0x80000;
    public static final int INITIAL_CAPS_WORD = 0x100000;
    public static final int INITIAL_CAPS_SENTENCE = 0x200000;
    public static final int CONSTRAINT_MASK = 0xFFFF;

    private final Editor editor;

    public TextField(String label, String text, int maxSize, int constraints) {
        super(TEXT_ITEM, label);
        editor = new Editor(this, text, maxSize, constraints);
    }

    public String getString() {
        return editor.getString();
    }

    public void setString(String text) {
        editor.setString(text);
    }

    public int getChars(char[] into) {
        return editor.getChars(into);
    }

    public void setChars(char[] characters, int offset, int length) {
        editor.setChars(characters, offset, length);
    }

    public void insert(String text, int position) {
        editor.insert(text, position);
    }

    public void insert(char[] characters, int offset, int length, int position) {
        editor.insert(Editor.text(characters, offset, length), position);
    }

    public void delete(int offset, int length) {
        editor.delete(offset, length);
    }

    public int getMaxSize() {
        return editor.getMaxSize();
    }

    public int setMaxSize(int maxSize) {
        return editor.setMaxSize(maxSize);
    }

    public int size() {
        return editor.getString().length();
    }

    public int getCaretPosition() {
        return editor.getCaretPosition();
    }

    public void setConstraints(int constraints) {
        editor.setConstraints(constraints);
    }

    public int getConstraints() {
        return editor.getConstraints();
    }

    public void setInitialInputMode(String characterSubset) {
        editor.setInitialInputMode(characterSubset);
    }
}
