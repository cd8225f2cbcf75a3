package java.io;

import candybar.Bounds;

/** A sink for bytes. */
public abstract class OutputStream {
    public OutputStream() {}

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Bounds.check(bytes.length, offset, length);
        for (int i = 0; i < length; i++) {
            write(bytes[offset + i]);
        }
    }

    public void flush() throws IOException {}

    public void close() throws IOException {}
}
