package java.io;

import candybar.Bounds;
import candybar.Encodings;

/** Decodes a stream. It takes no more bytes than the characters asked for need, so a game can go on with the stream. */
public class InputStreamReader extends Reader {
    private static final int MAX_CHUNK = 4096;
    private static final int MAX_BYTES_PER_CHAR = 4;

    private InputStream in;
    private Progress progress;
    private Progress marked;

    /** What has left the stream and not yet reached the caller. It never changes, so a mark can keep it. */
    private static final class Progress {
        final String encoding;
        final byte[] partial;
        final String surplus;

        Progress(String encoding, byte[] partial, String surplus) {
            this.encoding = encoding;
            this.partial = partial;
            this.surplus = surplus;
        }
    }

    public InputStreamReader(InputStream in) {
        super(in);
        this.in = in;
        progress = new Progress(Encodings.getDefault(), new byte[0], "");
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        super(in);
        this.in = in;
        progress = new Progress(Encodings.forName(encoding), new byte[0], "");
    }

    public int read() throws IOException {
        return super.read();
    }

    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            open();
            Bounds.check(chars.length, offset, length);
            int done = 0;
            while (done < length) {
                String text = progress.surplus;
                if (text.length() > 0) {
                    int taken = Math.min(text.length(), length - done);
                    text.getChars(0, taken, chars, offset + done);
                    progress = new Progress(progress.encoding, progress.partial, text.substring(taken));
                    done += taken;
                } else if (!decode(Math.min(length - done, MAX_CHUNK))) {
                    return done == 0 ? -1 : done;
                }
            }
            return done;
        }
    }

    public long skip(long count) throws IOException {
        return super.skip(count);
    }

    public boolean ready() throws IOException {
        return open().available() > 0 || progress.surplus.length() > 0;
    }

    public boolean markSupported() {
        return in != null && in.markSupported();
    }

    public void mark(int limit) throws IOException {
        if (!open().markSupported()) {
            throw new IOException("mark() not supported");
        }
        in.mark(Math.min(limit, Integer.MAX_VALUE / MAX_BYTES_PER_CHAR) * MAX_BYTES_PER_CHAR);
        marked = progress;
    }

    public void reset() throws IOException {
        open().reset();
        progress = marked != null ? marked : new Progress(progress.encoding, new byte[0], "");
    }

    public void close() throws IOException {
        if (in != null) {
            in.close();
            in = null;
        }
    }

    /** Decodes up to so many more bytes, and says whether there were any. */
    private boolean decode(int wanted) throws IOException {
        String encoding = progress.encoding;
        int size = progress.partial.length;
        byte[] bytes = new byte[size + wanted];
        System.arraycopy(progress.partial, 0, bytes, 0, size);
        int got = in.read(bytes, size, wanted);
        size += Math.max(got, 0);
        if (size == 0) {
            return false;
        }
        int whole = got <= 0 ? size : Encodings.wholeLength(encoding, bytes, size);
        String text = new String(Encodings.decode(encoding, bytes, 0, whole));
        if (whole >= 2 && encoding.equals(Encodings.UTF_16)) {
            encoding = bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe ? "UTF-16LE" : "UTF-16BE";
        }
        byte[] partial = new byte[size - whole];
        System.arraycopy(bytes, whole, partial, 0, partial.length);
        progress = new Progress(encoding, partial, text);
        return true;
    }

    private InputStream open() throws IOException {
        if (in == null) {
            throw new IOException("Stream closed");
        }
        return in;
    }
}
