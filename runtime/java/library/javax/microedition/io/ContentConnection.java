package javax.microedition.io;

/** A stream of content whose type and length may be known. */
public interface ContentConnection extends StreamConnection {
    String getType();

    String getEncoding();

    long getLength();
}
