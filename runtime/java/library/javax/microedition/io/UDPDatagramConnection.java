package javax.microedition.io;

import java.io.IOException;

/** A UDP socket. */
public interface UDPDatagramConnection extends DatagramConnection {
    String getLocalAddress() throws IOException;

    int getLocalPort() throws IOException;
}
