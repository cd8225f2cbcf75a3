package candybar;

import java.io.OutputStream;

/** Standard output or standard error. It takes text as it is, so no character is lost to the default encoding. */
public final class Console extends OutputStream {
    private final boolean isError;

    public Console(boolean isError) {
        this.isError = isError;
    }

    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    public void write(byte[] bytes, int offset, int length) {
        print(new String(bytes, offset, length));
    }

    public void print(String text) {
        print(isError, text);
    }

    private static native void print(boolean isError, String text);
}
