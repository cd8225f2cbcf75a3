package javax.microedition.rms;

/** A store was used after its last close. */
public class RecordStoreNotOpenException extends RecordStoreException {
    public RecordStoreNotOpenException() {}

    public RecordStoreNotOpenException(String message) {
        super(message);
    }
}
