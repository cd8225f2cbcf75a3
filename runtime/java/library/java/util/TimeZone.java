package java.util;

/** How far a place's clocks are ahead of UTC. The default zone is that of the phone's clock. */
public abstract class TimeZone {
    public TimeZone() {}

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public String getID() {
        return null;
    }

    /** Knows UTC and offsets such as GMT+8 and GMT-03:30. Any other ID gives GMT. */
    public static TimeZone getTimeZone(String id) {
        return FixedZone.parse(id);
    }

    public static TimeZone getDefault() {
        return FixedZone.LOCAL;
    }

    public static String[] getAvailableIDs() {
        String local = getDefault().getID();
        return local.equals("UTC") ? new String[] {"GMT", "UTC"} : new String[] {"GMT", "UTC", local};
    }

    static native int getDefaultOffset();
}
