package javax.microedition.lcdui;

/** A screen that is one piece of text to edit. */
public class TextBox extends Screen {
    private final Editor editor;

    public TextBox(String title, String text, int maxSize, int constraints) {
        super(TEXT_SCREEN, title);
        editor = new Editor(this, text, maxSize, constraints);
    }

    public void setTitle(String title) {
        super.setTitle(title);
    }

    public void setTicker(Ticker ticker) {
        super.setTicker(ticker);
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
