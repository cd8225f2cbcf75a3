package java.io;

import candybar.Bounds;
import candybar.Encodings;

/** Encodes text into a stream. It holds nothing back but half a surrogate pair, as games forget to flush. */
public class OutputStreamWriter extends Writer {
    private OutputStream out;
    private String encoding;
    private String held = "";

    public OutputStreamWriter(OutputStream out) {
        super(out);
        this.out = out;
        encoding = Encodings.getDefault();
    }

    public OutputStreamWriter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        super(out);
        this.out = out;
        this.encoding = Encodings.forName(encoding);
    }

    public void write(int c) throws IOException {
        put(String.valueOf((char) c));
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        Bounds.check(chars.length, offset, length);
        put(new String(chars, offset, length));
    }

    public void write(String text, int offset, int length) throws IOException {
        put(text.substring(offset, offset + length));
    }

    public void flush() throws IOException {
        open().flush();
    }

    public void close() throws IOException {
        synchronized (lock) {
            if (out != null) {
                encode(held);
                out.flush();
                out.close();
                out = null;
            }
        }
    }

    private void put(String more) throws IOException {
        synchronized (lock) {
            open();
            String text = held.concat(more);
            int whole = text.length();
            if (whole > 0 && (text.charAt(whole - 1) & 0xfc00) == 0xd800) {
                whole--;
            }
            held = text.substring(whole);
            encode(text.substring(0, whole));
        }
    }

    private void encode(String text) throws IOException {
        if (text.length() == 0) {
            return;
        }
        byte[] bytes = text.getBytes(encoding);
        if (encoding.equals(Encodings.UTF_16)) {
            encoding = "UTF-16BE";
        }
        out.write(bytes, 0, bytes.length);
    }

    private OutputStream open() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
        return out;
    }
}
