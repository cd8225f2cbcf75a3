package javax.microedition.io;

import java.io.IOException;

/** An HTTP exchange over TLS. */
public interface HttpsConnection extends HttpConnection {
    SecurityInfo getSecurityInfo() throws IOException;

    int getPort();
}
