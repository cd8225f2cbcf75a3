package java.io;

import candybar.Console;

/** Prints values as text. It throws no IOException, and remembers one for {@link #checkError}. */
public class PrintStream extends OutputStream {
    private final OutputStream out;
    private boolean closed;
    private boolean failed;

    public PrintStream(OutputStream out) {
        if (out == null) {
            throw new NullPointerException();
        }
        this.out = out;
    }

    public synchronized void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            out.close();
        } catch (IOException e) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (!closed) {
            flush();
        }
        return failed;
    }

    protected void setError() {
        failed = true;
    }

    public synchronized void write(int value) {
        try {
            open().write(value);
        } catch (IOException e) {
            failed = true;
        }
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            open().write(bytes, offset, length);
        } catch (IOException e) {
            failed = true;
        }
    }

    public void print(boolean value) {
        emit(String.valueOf(value));
    }

    public void print(char value) {
        emit(String.valueOf(value));
    }

    public void print(int value) {
        emit(String.valueOf(value));
    }

    public void print(long value) {
        emit(String.valueOf(value));
    }

    public void print(float value) {
        emit(String.valueOf(value));
    }

    public void print(double value) {
        emit(String.valueOf(value));
    }

    public void print(char[] chars) {
        emit(String.valueOf(chars));
    }

    public void print(String text) {
        emit(text);
    }

    public void print(Object object) {
        emit(String.valueOf(object));
    }

    public void println() {
        emit("\n");
    }

    public void println(boolean value) {
        emitLine(String.valueOf(value));
    }

    public void println(char value) {
        emitLine(String.valueOf(value));
    }

    public void println(int value) {
        emitLine(String.valueOf(value));
    }

    public void println(long value) {
        emitLine(String.valueOf(value));
    }

    public void println(float value) {
        emitLine(String.valueOf(value));
    }

    public void println(double value) {
        emitLine(String.valueOf(value));
    }

    public void println(char[] chars) {
        emitLine(String.valueOf(chars));
    }

    public void println(String text) {
        emitLine(text);
    }

    public void println(Object object) {
        emitLine(String.valueOf(object));
    }

    private synchronized void emitLine(String text) {
        print(text);
        emit("\n");
    }

    private synchronized void emit(String text) {
        if (text == null) {
            text = "null";
        }
        if (out instanceof Console && !closed) {
            ((Console) out).print(text);
        } else {
            byte[] bytes = text.getBytes();
            write(bytes, 0, bytes.length);
        }
    }

    private OutputStream open() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        return out;
    }
}
