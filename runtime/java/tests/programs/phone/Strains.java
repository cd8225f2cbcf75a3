package phone;

import java.io.*;
import support.Cases;

/** Requests beyond the heap, and a subclass that spoils the fields which natives read. */
public class Strains extends Cases {
    static class Spoilt extends ByteArrayInputStream {
        Spoilt(byte[] buf, int pos, int count) {
            super(new byte[0]);
            this.buf = buf;
            this.pos = pos;
            this.count = count;
        }
    }

    public static void main(String[] args) {
        new Strains().show();
    }

    private static String doubleUntilFull() {
        StringBuffer buffer = new StringBuffer("ab");
        try {
            while (true) {
                buffer.append(buffer.toString());
            }
        } catch (OutOfMemoryError e) {
            int length = buffer.length();
            return "unharmed: " + ((length & length - 1) == 0 && buffer.charAt(length - 1) == 'b');
        }
    }

    private static String concatUntilFull() {
        for (String text = "ab"; ; ) {
            text = text.concat(text);
        }
    }

    private static String searchAtLength() {
        String text = new String(new char[1 << 20]);
        return "" + text.indexOf(text.substring(1 << 19) + "x");
    }

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return doubleUntilFull();
            case 1: return concatUntilFull();
            case 2: new StringBuffer().setLength(Integer.MAX_VALUE); return null;
            case 3: return searchAtLength();
            case 4: return "" + new Spoilt(null, 0, 1).read();
            case 5: return "" + new Spoilt(new byte[1], -1, 1).read();
            case 6: return "" + new Spoilt(new byte[1], Integer.MIN_VALUE, Integer.MAX_VALUE).read();
            case 7: return "" + new Spoilt(new byte[1], Integer.MAX_VALUE, Integer.MIN_VALUE).read();
            case 8: return "" + new DataInputStream(new ByteArrayInputStream(new byte[1], -9, 99)).readInt();
            default: return END;
        }
    }
}
