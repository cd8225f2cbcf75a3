package java.lang.ref;

/** A reference that does not keep its object alive. */
public abstract class Reference {
    // The collector clears this.
    private Object referent;

    Reference(Object referent) { this.referent = referent; }
    public Object get() {
        return referent;
    }

    public void clear() {
        referent = null;
    }
}
