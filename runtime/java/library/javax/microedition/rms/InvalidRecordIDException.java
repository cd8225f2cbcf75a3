package javax.microedition.rms;

/** There is no such record. */
public class InvalidRecordIDException extends RecordStoreException {
    public InvalidRecordIDException() {}

    public InvalidRecordIDException(String message) {
        super(message);
    }
}
