package java.io;

import candybar.Bounds;

/** Reads from an array. A jar's resources are streams of this class. */
public class ByteArrayInputStream extends InputStream {
    // The natives know these by their order.
    protected byte[] buf;
    protected int pos;
    protected int count;
    protected int mark;

    public ByteArrayInputStream(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = offset;
        mark = offset;
        count = (int) Math.min((long) offset + length, bytes.length);
    }

    public native int read();

    public int read(byte[] bytes, int offset, int length) {
        Bounds.check(bytes.length, offset, length);
        if (pos >= count) {
            return -1;
        }
        int taken = Math.min(length, count - pos);
        System.arraycopy(buf, pos, bytes, offset, taken);
        pos += taken;
        return taken;
    }

    public long skip(long wanted) {
        long skipped = Math.max(0, Math.min(wanted, count - pos));
        pos += (int) skipped;
        return skipped;
    }

    public int available() {
        return count - pos;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) {
        mark = pos;
    }

    public void reset() {
        pos = mark;
    }

    public void close() throws IOException {}

    /** Reads an unsigned, big-endian number of up to four bytes. */
    final native int readNumber(int size) throws EOFException;
}
