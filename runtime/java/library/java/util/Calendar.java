package java.util;

/** An instant, and its date and time in a zone. Each is worked out from the other only when it is asked for. */
public abstract class Calendar {
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_WEEK = 7;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;

    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;

    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;

    public static final int AM = 0;
    public static final int PM = 1;

    /** A bit for each field that CLDC has. */
    private static final int KNOWN = 1 << YEAR | 1 << MONTH | 1 << DATE | 1 << DAY_OF_WEEK | 1 << AM_PM | 1 << HOUR
            | 1 << HOUR_OF_DAY | 1 << MINUTE | 1 << SECOND | 1 << MILLISECOND;

    protected int[] fields = new int[MILLISECOND + 1];
    protected boolean[] isSet = new boolean[MILLISECOND + 1];
    protected long time = System.currentTimeMillis();

    private TimeZone zone = TimeZone.getDefault();
    private boolean fieldsAreStale = true;
    private boolean timeIsStale;

    protected Calendar() {}

    public static Calendar getInstance() {
        return new Gregorian();
    }

    public static Calendar getInstance(TimeZone zone) {
        Calendar calendar = new Gregorian();
        calendar.setTimeZone(zone);
        return calendar;
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    protected long getTimeInMillis() {
        updateTime();
        return time;
    }

    protected void setTimeInMillis(long millis) {
        time = millis;
        timeIsStale = false;
        fieldsAreStale = true;
    }

    public final int get(int field) {
        if (field < 0 || field > MILLISECOND || (KNOWN & 1 << field) == 0) {
            throw new ArrayIndexOutOfBoundsException(field);
        }
        updateTime();
        updateFields();
        return fields[field];
    }

    /** A value out of range carries over into the larger fields, but not before the calendar is next read. */
    public final void set(int field, int value) {
        if (field == DAY_OF_WEEK) {
            updateTime();
        }
        updateFields();
        int old = fields[field];
        fields[field] = value;
        if (field == DAY_OF_WEEK) {
            fields[DATE] += value - old;
        } else if (field == HOUR || field == AM_PM) {
            fields[HOUR_OF_DAY] = fields[AM_PM] * 12 + fields[HOUR];
        } else if (field == HOUR_OF_DAY) {
            fields[AM_PM] = value / 12;
            fields[HOUR] = value % 12;
        }
        isSet[field] = true;
        timeIsStale = true;
    }

    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) {
            return false;
        }
        Calendar that = (Calendar) other;
        return getTimeInMillis() == that.getTimeInMillis() && zone.equals(that.zone);
    }

    public boolean before(Object other) {
        return other instanceof Calendar && getTimeInMillis() < ((Calendar) other).getTimeInMillis();
    }

    public boolean after(Object other) {
        return other instanceof Calendar && getTimeInMillis() > ((Calendar) other).getTimeInMillis();
    }

    public void setTimeZone(TimeZone zone) {
        if (zone == null) {
            throw new NullPointerException();
        }
        this.zone = zone;
        // Fields that were set and not yet read are taken to be in the new zone.
        fieldsAreStale = !timeIsStale;
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    protected abstract void computeFields();

    protected abstract void computeTime();

    private void updateTime() {
        if (timeIsStale) {
            timeIsStale = false;
            computeTime();
            fieldsAreStale = true;
        }
    }

    private void updateFields() {
        if (fieldsAreStale) {
            fieldsAreStale = false;
            computeFields();
            for (int field = 0; field <= MILLISECOND; field++) {
                isSet[field] = (KNOWN & 1 << field) != 0;
            }
        }
    }
}
