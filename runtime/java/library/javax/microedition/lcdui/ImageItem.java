package javax.microedition.lcdui;

/** A picture in a form. One that is too wide is scaled down, or gives way to its text. */
public class ImageItem extends Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;

    private final int appearance;
    private Image image;
    private Image snapshot;
    private String altText;

    public ImageItem(String label, Image image, int layout, String altText) {
        this(label, image, layout, altText, PLAIN);
    }

    public ImageItem(String label, Image image, int layout, String altText, int appearance) {
        super(IMAGE_ITEM, label);
        this.appearance = checkAppearance(appearance);
        this.altText = altText;
        useLayout(layout);
        useImage(image);
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        useImage(image);
    }

    public String getAltText() {
        return altText;
    }

    public void setAltText(String text) {
        altText = text;
        setContent(snapshot, text, appearance);
    }

    public int getLayout() {
        return super.getLayout();
    }

    public void setLayout(int layout) {
        useLayout(layout);
    }

    public int getAppearanceMode() {
        return appearance;
    }

    private void useImage(Image image) {
        snapshot = Image.snapshot(image);
        this.image = image;
        setContent(snapshot, altText, appearance);
    }

    private native void setContent(Image image, String altText, int appearance);
}
