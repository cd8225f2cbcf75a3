package java.io;

import candybar.Bounds;

/** Reads numbers and strings from a stream. A number's bytes come from {@link #read()}, which games override. */
public class DataInputStream extends InputStream implements DataInput {
    protected InputStream in;

    /** The same stream, if no override can tell that a number is taken from it in one call. Otherwise null. */
    private final ByteArrayInputStream array;

    public DataInputStream(InputStream in) {
        this.in = in;
        boolean isPlain =
                getClass() == DataInputStream.class && in != null && in.getClass() == ByteArrayInputStream.class;
        array = isPlain ? (ByteArrayInputStream) in : null;
    }

    public int read() throws IOException {
        return in.read();
    }

    public final int read(byte[] bytes) throws IOException {
        return in.read(bytes, 0, bytes.length);
    }

    public final int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        Bounds.check(bytes.length, offset, length);
        for (int done = 0; done < length; ) {
            int got = in.read(bytes, offset + done, length - done);
            if (got < 0) {
                throw new EOFException();
            }
            done += got;
        }
    }

    public final int skipBytes(int count) throws IOException {
        int done = 0;
        while (done < count) {
            long skipped = skip(count - done);
            if (skipped <= 0) {
                break;
            }
            done += (int) skipped;
        }
        return done;
    }

    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    public final byte readByte() throws IOException {
        return (byte) (array != null ? array.readNumber(1) : readNumber(1));
    }

    public final int readUnsignedByte() throws IOException {
        return array != null ? array.readNumber(1) : readNumber(1);
    }

    public final short readShort() throws IOException {
        return (short) (array != null ? array.readNumber(2) : readNumber(2));
    }

    public final int readUnsignedShort() throws IOException {
        return array != null ? array.readNumber(2) : readNumber(2);
    }

    public final char readChar() throws IOException {
        return (char) readUnsignedShort();
    }

    public final int readInt() throws IOException {
        return array != null ? array.readNumber(4) : readNumber(4);
    }

    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xffffffffL;
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes, 0, bytes.length);
        return decodeUTF(bytes);
    }

    public long skip(long count) throws IOException {
        return in.skip(count);
    }

    public int available() throws IOException {
        return in.available();
    }

    public void close() throws IOException {
        in.close();
    }

    public void mark(int limit) {
        in.mark(limit);
    }

    public void reset() throws IOException {
        in.reset();
    }

    public boolean markSupported() {
        return in.markSupported();
    }

    private int readNumber(int size) throws IOException {
        int number = 0;
        for (int i = 0; i < size; i++) {
            int next = read();
            if (next < 0) {
                throw new EOFException();
            }
            number = (number << 8) + next;
        }
        return number;
    }

    private static native String decodeUTF(byte[] bytes) throws UTFDataFormatException;
}
