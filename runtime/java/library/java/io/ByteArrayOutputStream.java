package java.io;

import candybar.Bounds;

/** Writes to an array that grows. It stays usable once closed, as games take its bytes after that. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity " + capacity);
        }
        buf = new byte[capacity];
    }

    public synchronized void write(int value) {
        if (count == buf.length) {
            grow(1);
        }
        buf[count++] = (byte) value;
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        Bounds.check(bytes.length, offset, length);
        if (length > buf.length - count) {
            grow(length);
        }
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        return copy(count);
    }

    public int size() {
        return count;
    }

    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    public void close() throws IOException {}

    private void grow(int extra) {
        buf = copy(Math.max(buf.length * 2, count + extra));
    }

    private byte[] copy(int capacity) {
        byte[] copy = new byte[capacity];
        System.arraycopy(buf, 0, copy, 0, count);
        return copy;
    }
}
