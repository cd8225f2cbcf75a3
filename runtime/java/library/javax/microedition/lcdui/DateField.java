package javax.microedition.lcdui;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

/** A date, a time or both, to edit in a form. */
public class DateField extends Item {
    public static final int DATE = 1;
    public static final int TIME = 2;
    public static final int DATE_TIME = 3;

    /** The parts that the phone keeps, in its order, and what a mode that hides them takes. */
    private static final int[] PARTS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DAY_OF_MONTH, Calendar.HOUR_OF_DAY, Calendar.MINUTE,
    };
    private static final int[] EPOCH = {1970, Calendar.JANUARY, 1, 0, 0};
    private static final int DATE_PARTS = 3;

    private final TimeZone zone;
    private int mode;

    public DateField(String label, int mode) {
        this(label, mode, null);
    }

    public DateField(String label, int mode, TimeZone zone) {
        super(DATE_ITEM, label);
        this.zone = zone == null ? TimeZone.getDefault() : zone;
        change(mode, null);
    }

    public Date getDate() {
        int[] parts = shownParts(mode);
        if (parts == null) {
            return null;
        }
        Calendar calendar = Calendar.getInstance(zone);
        for (int i = 0; i < PARTS.length; i++) {
            calendar.set(PARTS[i], parts[i]);
        }
        calendar.set(Calendar.SECOND, 0);
        calendar.set(Calendar.MILLISECOND, 0);
        return calendar.getTime();
    }

    /** A time alone must be on the first day of 1970, or the field is left unset. */
    public void setDate(Date date) {
        int[] parts = null;
        if (date != null) {
            Calendar calendar = Calendar.getInstance(zone);
            calendar.setTime(date);
            parts = new int[PARTS.length];
            for (int i = 0; i < PARTS.length; i++) {
                parts[i] = calendar.get(PARTS[i]);
                if (mode == TIME && i < DATE_PARTS && parts[i] != EPOCH[i]) {
                    parts = null;
                    break;
                }
            }
        }
        change(mode, parts);
    }

    public int getInputMode() {
        return mode;
    }

    public void setInputMode(int mode) {
        change(mode, shownParts(this.mode));
    }

    private int[] shownParts(int mode) {
        int[] parts = parts();
        for (int i = 0; parts != null && i < PARTS.length; i++) {
            if (mode == (i < DATE_PARTS ? TIME : DATE)) {
                parts[i] = EPOCH[i];
            }
        }
        return parts;
    }

    private void change(int mode, int[] parts) {
        setContent(mode, parts);
        this.mode = mode;
    }

    private native int[] parts();

    private native void setContent(int mode, int[] parts);
}
