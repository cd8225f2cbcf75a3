package javax.microedition.io;

import java.io.IOException;

/** There is no way to reach what was asked for. */
public class ConnectionNotFoundException extends IOException {
    public ConnectionNotFoundException() {}

    public ConnectionNotFoundException(String message) {
        super(message);
    }
}
