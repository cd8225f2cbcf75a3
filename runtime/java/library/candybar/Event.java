package candybar;

/** One thing for the event thread to deliver. The phone fills its fields in by position. */
public final class Event {
    /** Which listener it is for: one of the channels of {@link Events}. */
    public int channel;
    /** The object that it concerns, or null. */
    public Object target;
    /** What happened, and two details, by the channel's own numbering. */
    public int what;
    public int first;
    public int second;
}
