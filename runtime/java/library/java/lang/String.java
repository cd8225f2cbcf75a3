package java.lang;

import candybar.Encodings;
import java.io.UnsupportedEncodingException;

/** Text that never changes, in UTF-16. */
public final class String {
    // The virtual machine makes strings too, and runs no constructor.
    private final char[] value;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] chars) {
        value = copy(chars, 0, chars.length);
    }

    public String(char[] chars, int offset, int length) {
        value = copy(chars, offset, length);
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int length) {
        value = Encodings.decode(Encodings.getDefault(), bytes, offset, length);
    }

    public String(byte[] bytes, String encoding) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, encoding);
    }

    public String(byte[] bytes, int offset, int length, String encoding) throws UnsupportedEncodingException {
        value = Encodings.decode(Encodings.forName(encoding), bytes, offset, length);
    }

    public String(StringBuffer buffer) {
        value = buffer.toString().value;
    }

    public int length() {
        return value.length;
    }

    public native char charAt(int index);

    public void getChars(int start, int end, char[] to, int toIndex) {
        if (start < 0 || start > end || end > value.length) {
            throw new StringIndexOutOfBoundsException(start < 0 ? start : end);
        }
        System.arraycopy(value, start, to, toIndex, end - start);
    }

    public byte[] getBytes() {
        return Encodings.encode(Encodings.getDefault(), value, 0, value.length);
    }

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        return Encodings.encode(Encodings.forName(encoding), value, 0, value.length);
    }

    public native boolean equals(Object other);

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && regionMatches(true, 0, other, 0, value.length);
    }

    public native int compareTo(String other);

    public native boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length);

    public boolean startsWith(String prefix) {
        return regionMatches(false, 0, prefix, 0, prefix.value.length);
    }

    public boolean startsWith(String prefix, int offset) {
        return regionMatches(false, offset, prefix, 0, prefix.value.length);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, value.length - suffix.value.length);
    }

    public native int hashCode();

    public int indexOf(int c) {
        return indexOf(c, 0);
    }

    public native int indexOf(int c, int from);

    public int lastIndexOf(int c) {
        return lastIndexOf(c, value.length);
    }

    public native int lastIndexOf(int c, int from);

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public native int indexOf(String part, int from);

    public String substring(int start) {
        return substring(start, value.length);
    }

    public native String substring(int start, int end);

    public native String concat(String tail);

    public native String replace(char old, char replacement);

    public native String toLowerCase();

    public native String toUpperCase();

    public native String trim();

    public String toString() {
        return this;
    }

    public char[] toCharArray() {
        return copy(value, 0, value.length);
    }

    public native String intern();

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int offset, int length) {
        return new String(chars, offset, length);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static native String valueOf(char value);

    public static String valueOf(int value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(long value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }

    private static native char[] copy(char[] chars, int offset, int length);
}
