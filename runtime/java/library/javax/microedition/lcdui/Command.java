package javax.microedition.lcdui;

/** A choice for a soft key or the Options menu. */
public class Command {
    public static final int SCREEN = 1;
    public static final int BACK = 2;
    public static final int CANCEL = 3;
    public static final int OK = 4;
    public static final int HELP = 5;
    public static final int STOP = 6;
    public static final int EXIT = 7;
    public static final int ITEM = 8;

    private static int made;

    /** What the phone knows it by. */
    final int id;
    private final String label;
    private final String longLabel;
    private final int type;
    private final int priority;

    public Command(String label, int type, int priority) {
        this(label, null, type, priority);
    }

    public Command(String label, String longLabel, int type, int priority) {
        this.label = label.toString();
        if (type < SCREEN || type > ITEM) {
            throw new IllegalArgumentException("no command has the type " + type);
        }
        this.longLabel = longLabel;
        this.type = type;
        this.priority = priority;
        synchronized (Dispatcher.LOCK) {
            id = made++;
        }
    }

    public String getLabel() {
        return label;
    }

    public String getLongLabel() {
        return longLabel;
    }

    public int getCommandType() {
        return type;
    }

    public int getPriority() {
        return priority;
    }
}
