package javax.microedition.io;

import java.io.IOException;

/** A socket over TLS. */
public interface SecureConnection extends SocketConnection {
    SecurityInfo getSecurityInfo() throws IOException;
}
