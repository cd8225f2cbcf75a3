package java.lang.ref;

/** A reference that is cleared once nothing else leads to its object. */
public class WeakReference extends Reference {
    public WeakReference(Object referent) {
        super(referent);
    }
}
