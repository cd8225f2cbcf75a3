package java.io;

import candybar.Bounds;

/** A source of bytes. */
public abstract class InputStream {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Bounds.check(bytes.length, offset, length);
        int done = 0;
        try {
            for (; done < length; done++) {
                int next = read();
                if (next < 0) {
                    return done == 0 ? -1 : done;
                }
                bytes[offset + done] = (byte) next;
            }
        } catch (IOException failure) {
            // After the first byte, a failure counts as the end.
            if (done == 0) {
                throw failure;
            }
        }
        return done;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() >= 0) {
            done++;
        }
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }
}
