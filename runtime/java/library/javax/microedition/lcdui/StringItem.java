package javax.microedition.lcdui;

/** Text in a form, which may look like a link or a button. */
public class StringItem extends Item {
    private final int appearance;
    private String text;
    private Font font;

    public StringItem(String label, String text) {
        this(label, text, PLAIN);
    }

    public StringItem(String label, String text, int appearance) {
        super(STRING_ITEM, label);
        this.appearance = checkAppearance(appearance);
        this.text = text;
        setContent(text, null, appearance);
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        this.text = text;
        setContent(text, font, appearance);
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public Font getFont() {
        return Font.orDefault(font);
    }

    public void setFont(Font font) {
        this.font = font;
        setContent(text, font, appearance);
    }

    public void setPreferredSize(int width, int height) {
        super.setPreferredSize(width, height);
    }

    private native void setContent(String text, Font font, int appearance);
}
