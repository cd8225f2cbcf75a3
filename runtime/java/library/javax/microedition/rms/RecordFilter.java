package javax.microedition.rms;

/** Chooses the records of an enumeration. */
public interface RecordFilter {
    boolean matches(byte[] candidate);
}
