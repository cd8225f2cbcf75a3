package java.util;

/** The Gregorian calendar, carried back before its adoption, with a year 0. */
final class Gregorian extends Calendar {
    static final int DAY = 24 * 60 * 60 * 1000;

    private static final int DAYS_IN_400_YEARS = 146097;
    private static final int DAYS_FROM_MARCH_OF_0_TO_1970 = 719468;

    protected void computeFields() {
        split(time + offsetAt(time + getTimeZone().getRawOffset()));
    }

    protected void computeTime() {
        long days = firstDay(fields[YEAR], fields[MONTH]) + fields[DATE] - 1;
        long minutes = (days * 24 + fields[HOUR_OF_DAY]) * 60 + fields[MINUTE];
        long local = (minutes * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
        time = local - offsetAt(local);
    }

    /** Asks the zone about a moment in its standard time. This overwrites the fields. */
    private int offsetAt(long local) {
        split(local);
        int year = fields[YEAR];
        int era = year > 0 ? 1 : 0;
        int millis = (int) floorMod(local, DAY);
        return getTimeZone()
                .getOffset(era, era == 1 ? year : 1 - year, fields[MONTH], fields[DATE], fields[DAY_OF_WEEK], millis);
    }

    private void split(long local) {
        long day = floorDiv(local, DAY);
        // The months' mean length gives a guess that is at most one month out.
        long month = floorDiv(day * 400 * 12, DAYS_IN_400_YEARS) + 1;
        while (firstDay(1970, month) > day) {
            month--;
        }
        fields[YEAR] = (int) (1970 + floorDiv(month, 12));
        fields[MONTH] = (int) floorMod(month, 12);
        fields[DATE] = (int) (day - firstDay(1970, month)) + 1;
        fields[DAY_OF_WEEK] = (int) floorMod(day + THURSDAY - SUNDAY, 7) + SUNDAY;

        int millis = (int) floorMod(local, DAY);
        int hour = millis / (60 * 60 * 1000);
        fields[HOUR_OF_DAY] = hour;
        fields[AM_PM] = hour / 12;
        fields[HOUR] = hour % 12;
        fields[MINUTE] = millis / (60 * 1000) % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
    }

    /** The days from the start of 1970 to the start of a month, which may lie outside its year. */
    private static long firstDay(long year, long month) {
        // In years that start with March, the leap day comes last and every five months have 153 days.
        long years = year + floorDiv(month - MARCH, 12);
        long leapDays = floorDiv(years, 4) - floorDiv(years, 100) + floorDiv(years, 400);
        return years * 365 + leapDays + (floorMod(month - MARCH, 12) * 153 + 2) / 5 - DAYS_FROM_MARCH_OF_0_TO_1970;
    }

    private static long floorDiv(long number, int divisor) {
        return number / divisor - (number % divisor < 0 ? 1 : 0);
    }

    private static long floorMod(long number, int divisor) {
        return number - floorDiv(number, divisor) * divisor;
    }
}
