package javax.microedition.io;

import java.io.IOException;

/** Something that {@link Connector} opens. */
public interface Connection {
    void close() throws IOException;
}
