package java.util;

/** A time zone without daylight saving. */
final class FixedZone extends TimeZone {
    private static final int MINUTE = 60 * 1000;
    private static final FixedZone GMT = new FixedZone("GMT", 0);
    private static final FixedZone UTC = new FixedZone("UTC", 0);
    static final FixedZone LOCAL = getDefaultOffset() == 0 ? UTC : at(getDefaultOffset());

    private final String id;
    private final int offset;

    private FixedZone(String id, int offset) {
        this.id = id;
        this.offset = offset;
    }

    static FixedZone parse(String id) {
        if (id.equals(LOCAL.id)) {
            return LOCAL;
        }
        if (!id.startsWith("GMT+") && !id.startsWith("GMT-")) {
            return id.equals(UTC.id) ? UTC : GMT;
        }
        String time = id.substring(4);
        int colon = time.indexOf(':');
        if (colon < 0) {
            time = time.length() > 2 ? time : time + "00";
        } else if (colon > 0 && colon == time.length() - 3) {
            time = time.substring(0, colon) + time.substring(colon + 1);
        }
        if (time.length() < 3 || time.length() > 4 || !Character.isDigit(time.charAt(0))) {
            return GMT;
        }
        try {
            int hours = Integer.parseInt(time) / 100;
            int minutes = Integer.parseInt(time) % 100;
            int sign = id.charAt(3) == '-' ? -1 : 1;
            return hours < 24 && minutes < 60 ? at(sign * (hours * 60 + minutes) * MINUTE) : GMT;
        } catch (NumberFormatException e) {
            return GMT;
        }
    }

    private static FixedZone at(int offset) {
        int minutes = Math.abs(offset) / MINUTE;
        String time = Date.twoDigits(minutes / 60) + ':' + Date.twoDigits(minutes % 60);
        return new FixedZone((offset < 0 ? "GMT-" : "GMT+") + time, offset);
    }

    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era < 0 || era > 1
                || month < Calendar.JANUARY || month > Calendar.DECEMBER
                || day < 1 || day > 31
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY
                || millis < 0 || millis >= Gregorian.DAY) {
            throw new IllegalArgumentException("no such date");
        }
        return offset;
    }

    public int getRawOffset() {
        return offset;
    }

    public boolean useDaylightTime() {
        return false;
    }

    public String getID() {
        return id;
    }

    public boolean equals(Object other) {
        return other instanceof FixedZone && ((FixedZone) other).id.equals(id);
    }

    public int hashCode() {
        return offset;
    }
}
