package candybar;

import java.io.UnsupportedEncodingException;

/** Converts between bytes and text. An encoding is passed as the name that a look-up here gave. */
public final class Encodings {
    /** The one encoding whose text starts with a byte-order mark. */
    public static final String UTF_16 = "UTF-16";

    private Encodings() {}

    public static native String getDefault();

    public static native String forName(String name) throws UnsupportedEncodingException;

    /** Malformed bytes become U+FFFD. */
    public static native char[] decode(String encoding, byte[] bytes, int offset, int length);

    /** Characters that the encoding lacks become question marks. */
    public static native byte[] encode(String encoding, char[] chars, int offset, int length);

    /** How many of the first {@code length} bytes come before a character that is cut short. */
    public static native int wholeLength(String encoding, byte[] bytes, int length);
}
