package javax.microedition.rms;

/** A change would take the suite's stores past their quota. */
public class RecordStoreFullException extends RecordStoreException {
    public RecordStoreFullException() {}

    public RecordStoreFullException(String message) {
        super(message);
    }
}
