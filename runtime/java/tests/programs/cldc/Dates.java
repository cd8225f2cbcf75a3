package cldc;

import java.util.*;
import support.Show;

/** Date, Calendar and TimeZone. */
public class Dates {
    private static final int[] FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.AM_PM, Calendar.HOUR,
        Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND,
    };

    public static void main(String[] args) {
        String[] ids = {"GMT", "UTC", "GMT+8", "GMT-03:30", "GMT+0545", "GMT+24", "GMT+1:5", "GMT+", "Nowhere"};
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            TimeZone zone = TimeZone.getTimeZone(ids[i % ids.length]);
            Show.line(zone.getID() + " " + zone.getRawOffset() + " " + zone.useDaylightTime() + " "
                    + zone.getOffset(1, 2007, Calendar.JULY, 1, Calendar.SUNDAY, 0));
            Date date = new Date(random.nextLong() % 9000000000000L);
            Show.line(date + " " + date.hashCode() + " " + date.equals(new Date(date.getTime())));
            Calendar calendar = Calendar.getInstance(zone);
            calendar.setTime(date);
            show(calendar);
            int field = FIELDS[i % FIELDS.length];
            calendar.set(field, field == Calendar.YEAR ? 1900 + i
                    : field == Calendar.DAY_OF_WEEK ? 1 + random.nextInt(7)
                    : field == Calendar.AM_PM ? random.nextInt(2) : random.nextInt(100) - 30);
            show(calendar);
        }

        Calendar leap = Calendar.getInstance();
        leap.setTime(new Date(1170201600000L));
        leap.set(Calendar.MONTH, Calendar.FEBRUARY);
        leap.set(Calendar.DATE, 29);
        leap.set(Calendar.YEAR, 2000);
        show(leap);
        Calendar other = Calendar.getInstance();
        Show.line(leap.before(other) + " " + leap.after(other) + " " + leap.equals(other) + " " + leap.before(""));
        other.setTime(leap.getTime());
        Show.line(leap.before(other) + " " + leap.equals(other));
        other.setTimeZone(TimeZone.getTimeZone("GMT-1"));
        show(other);
        Show.line(leap.equals(other) + " " + TimeZone.getDefault().getID());
    }

    private static void show(Calendar calendar) {
        for (int i = 0; i < FIELDS.length; i++) {
            System.out.print(calendar.get(FIELDS[i]) + " ");
        }
        System.out.println(calendar.getTime().getTime());
    }
}
