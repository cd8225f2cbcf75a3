package javax.microedition.rms;

/** A record store could not do what was asked. */
public class RecordStoreException extends Exception {
    public RecordStoreException() {}

    public RecordStoreException(String message) {
        super(message);
    }
}
