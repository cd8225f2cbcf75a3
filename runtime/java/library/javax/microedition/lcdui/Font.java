package javax.microedition.lcdui;

/** A face, a style and a size of text. There is one object for each combination. */
public final class Font {
    public static final int STYLE_PLAIN = 0;
    public static final int STYLE_BOLD = 1;
    public static final int STYLE_ITALIC = 2;
    public static final int STYLE_UNDERLINED = 4;
    public static final int SIZE_SMALL = 8;
    public static final int SIZE_MEDIUM = 0;
    public static final int SIZE_LARGE = 16;
    public static final int FACE_SYSTEM = 0;
    public static final int FACE_MONOSPACE = 32;
    public static final int FACE_PROPORTIONAL = 64;
    public static final int FONT_STATIC_TEXT = 0;
    public static final int FONT_INPUT_TEXT = 1;

    private static final int STYLES = STYLE_BOLD | STYLE_ITALIC | STYLE_UNDERLINED;
    private static final int SIZES = SIZE_SMALL | SIZE_LARGE;
    private static final int FACES = FACE_MONOSPACE | FACE_PROPORTIONAL;
    private static final Font[] MADE = new Font[FACES];

    /** Face, style and size together. The natives read it as the first field. */
    private final int traits;

    private Font(int traits) {
        this.traits = traits;
    }

    public static Font getDefaultFont() {
        return getFont(FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);
    }

    public static Font getFont(int specifier) {
        if (specifier != FONT_STATIC_TEXT && specifier != FONT_INPUT_TEXT) {
            throw new IllegalArgumentException("no font has the specifier " + specifier);
        }
        return getDefaultFont();
    }

    public static Font getFont(int face, int style, int size) {
        boolean strays = (face & ~FACES | style & ~STYLES | size & ~SIZES) != 0;
        if (strays || face == FACES || size == SIZES) {
            throw new IllegalArgumentException("no font has that face, style and size");
        }
        int traits = face | style | size;
        synchronized (MADE) {
            if (MADE[traits] == null) {
                MADE[traits] = new Font(traits);
            }
            return MADE[traits];
        }
    }

    static Font orDefault(Font font) {
        return font == null ? getDefaultFont() : font;
    }

    public int getStyle() {
        return traits & STYLES;
    }

    public int getSize() {
        return traits & SIZES;
    }

    public int getFace() {
        return traits & FACES;
    }

    public boolean isPlain() {
        return getStyle() == STYLE_PLAIN;
    }

    public boolean isBold() {
        return (traits & STYLE_BOLD) != 0;
    }

    public boolean isItalic() {
        return (traits & STYLE_ITALIC) != 0;
    }

    public boolean isUnderlined() {
        return (traits & STYLE_UNDERLINED) != 0;
    }

    public native int getHeight();

    public native int getBaselinePosition();

    public native int charWidth(char character);

    public native int charsWidth(char[] characters, int offset, int length);

    public native int stringWidth(String text);

    public native int substringWidth(String text, int offset, int length);
}
