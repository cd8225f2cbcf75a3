package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * The way out of a phone that has no signal, no ports and no file system. Every well-formed
 * request ends in a {@link ConnectionNotFoundException}, which games expect of a real phone too.
 */
public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private Connector() {}

    public static Connection open(String name) throws IOException {
        throw noSignal(name);
    }

    public static Connection open(String name, int mode) throws IOException {
        if (mode < READ || mode > READ_WRITE) {
            throw new IllegalArgumentException("there is no access mode " + mode);
        }
        return open(name);
    }

    public static Connection open(String name, int mode, boolean timeouts) throws IOException {
        return open(name, mode);
    }

    public static DataInputStream openDataInputStream(String name) throws IOException {
        throw noSignal(name);
    }

    public static DataOutputStream openDataOutputStream(String name) throws IOException {
        throw noSignal(name);
    }

    public static InputStream openInputStream(String name) throws IOException {
        throw noSignal(name);
    }

    public static OutputStream openOutputStream(String name) throws IOException {
        throw noSignal(name);
    }

    /** What a request for this URL ends in, unless it is no URL. */
    static ConnectionNotFoundException noSignal(String name) {
        if (name == null || name.indexOf(':') < 1) {
            throw new IllegalArgumentException("not a URL: " + name);
        }
        return new ConnectionNotFoundException("no signal: " + name);
    }
}
