package support;

/** Prints values in forms that are the same on any Java. */
public final class Show {
    private Show() {}

    public static void line(Object value) {
        System.out.println(value);
    }

    /** Messages differ between implementations, so only the class is shown. */
    public static String kind(Throwable thrown) {
        return thrown.getClass().getName();
    }

    public static String hex(byte[] bytes) {
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < bytes.length; i++) {
            text.append(Integer.toHexString(bytes[i] & 0xff | 0x100).substring(1));
        }
        return text.toString();
    }

    public static String units(String text) {
        StringBuffer units = new StringBuffer();
        for (int i = 0; i < text.length(); i++) {
            units.append(Integer.toHexString(text.charAt(i))).append(' ');
        }
        return units.toString();
    }
}
