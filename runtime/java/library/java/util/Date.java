package java.util;

/** An instant, in milliseconds since 1970 began in UTC. */
public class Date {
    private long millis;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long millis) {
        this.millis = millis;
    }

    public long getTime() {
        return millis;
    }

    public void setTime(long millis) {
        this.millis = millis;
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).getTime() == getTime();
    }

    public int hashCode() {
        return new Long(getTime()).hashCode();
    }

    public String toString() {
        Calendar local = Calendar.getInstance();
        local.setTime(this);
        return name("SunMonTueWedThuFriSat", local.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY)
                + ' ' + name("JanFebMarAprMayJunJulAugSepOctNovDec", local.get(Calendar.MONTH))
                + ' ' + twoDigits(local.get(Calendar.DATE))
                + ' ' + twoDigits(local.get(Calendar.HOUR_OF_DAY))
                + ':' + twoDigits(local.get(Calendar.MINUTE))
                + ':' + twoDigits(local.get(Calendar.SECOND))
                + ' ' + local.getTimeZone().getID()
                + ' ' + local.get(Calendar.YEAR);
    }

    static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }

    private static String name(String names, int index) {
        return names.substring(index * 3, index * 3 + 3);
    }
}
