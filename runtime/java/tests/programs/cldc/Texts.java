package cldc;

import java.io.*;
import support.Cases;
import support.Show;

/** Text encodings, through strings, readers and writers. */
public class Texts extends Cases {
    private static final String TEXT = "aé Жя 蛇吃\ud83d\udc0d.";

    public static void main(String[] args) throws IOException {
        String[] names = {
            "ISO-8859-1", "iso8859_1", "US-ASCII", "UTF-8", "utf8", "UTF-16", "UTF-16BE", "UTF-16LE", "UTF_16LE",
            "UnicodeBigUnmarked", "windows-1251", "Cp1252", "ISO8859_5", "KOI8_R", "GBK", "GB2312", "SJIS",
        };
        for (int i = 0; i < names.length; i++) {
            byte[] bytes = TEXT.getBytes(names[i]);
            Show.line(names[i] + " " + Show.hex(bytes) + " " + new String(bytes, names[i]));
            for (int chunk = 1; chunk < 40; chunk *= 3) {
                Show.line(read(bytes, names[i], chunk));
            }
            ByteArrayOutputStream written = new ByteArrayOutputStream();
            Writer writer = new OutputStreamWriter(written, names[i]);
            for (int at = 0; at < TEXT.length(); at++) {
                writer.write(TEXT.charAt(at));
            }
            writer.write("xyz");
            writer.write("xyz", 1, 1);
            writer.write(new char[] {'!'});
            writer.close();
            Show.line(Show.hex(written.toByteArray()));
        }
        new Texts().show();
    }

    private static String read(byte[] bytes, String encoding, int chunk) throws IOException {
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes), encoding);
        StringBuffer text = new StringBuffer();
        char[] chars = new char[chunk];
        for (int got = reader.read(chars); got >= 0; got = reader.read(chars)) {
            text.append(chars, 0, got);
        }
        return Show.units(text.toString());
    }

    private final byte[] high = {(byte) 0xe9, (byte) 0x80, 'a', (byte) 0xe8};
    private final byte[] marked = {(byte) 0xff, (byte) 0xfe, 'a', 0, 'b', 0};
    private final Reader reader = new InputStreamReader(new ByteArrayInputStream(high));
    private final Writer writer = new OutputStreamWriter(new ByteArrayOutputStream());

    /** Has only the methods that a reader must have. */
    private final Reader endless = new Reader() {
        public int read(char[] chars, int offset, int length) {
            chars[offset] = 'z';
            return 1;
        }

        public void close() {}
    };

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return Show.units(new String(high) + new String(high, 1, 2)) + Show.hex(TEXT.getBytes());
            case 1: return Show.units(new String(high, "UTF-8") + new String(high, 0, 3, "US-ASCII"));
            case 2: return read(high, "UTF-8", 1);
            case 3: return new String(marked, "UTF-16") + read(marked, "UTF-16", 1) + read(marked, "UTF-16LE", 9);
            case 4: return Show.hex("\ud800x".getBytes("UTF-8")) + Show.hex("".getBytes("UTF-16"));
            case 5: return Show.units(new String("\ufeffa".getBytes("UTF-8"), "UTF-8"));
            case 6: return "a".getBytes("no-such");
            case 7: return new String(high, "");
            case 8: return new String(high, null);
            case 9: return new InputStreamReader(new ByteArrayInputStream(high), "no-such");
            case 10: return new OutputStreamWriter(new ByteArrayOutputStream(), "no-such");
            case 11:
                return reader.ready() + " " + reader.read() + " " + reader.skip(2) + " " + reader.read()
                        + " " + reader.read();
            case 12: return "" + reader.skip(-1);
            case 13: reader.close(); reader.close(); return "" + reader.read();
            case 14: writer.flush(); writer.close(); writer.close(); writer.write('x'); return null;
            case 15:
                return endless.read() + " " + endless.skip(3) + " " + endless.ready() + " " + endless.markSupported();
            case 16: endless.mark(1); return null;
            case 17: endless.reset(); return null;
            default: return END;
        }
    }
}
