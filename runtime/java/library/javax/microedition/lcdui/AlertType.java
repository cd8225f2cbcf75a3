package javax.microedition.lcdui;

/** What sort of news an alert brings, which decides its icon and its sound. */
public class AlertType {
    public static final AlertType INFO = new AlertType(1);
    public static final AlertType WARNING = new AlertType(2);
    public static final AlertType ERROR = new AlertType(3);
    public static final AlertType ALARM = new AlertType(4);
    public static final AlertType CONFIRMATION = new AlertType(5);

    /** 0 for a guest's own type, which has no icon and no sound. */
    final int kind;

    protected AlertType() {
        this(0);
    }

    private AlertType(int kind) {
        this.kind = kind;
    }

    public boolean playSound(Display display) {
        if (display == null) {
            throw new NullPointerException();
        }
        return play(kind);
    }

    private static native boolean play(int kind);
}
