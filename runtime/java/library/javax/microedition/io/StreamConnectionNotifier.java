package javax.microedition.io;

import java.io.IOException;

/** A source of incoming connections. */
public interface StreamConnectionNotifier extends Connection {
    StreamConnection acceptAndOpen() throws IOException;
}
