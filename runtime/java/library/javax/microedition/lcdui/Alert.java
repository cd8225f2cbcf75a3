package javax.microedition.lcdui;

/** A message that shows for a while, or until the user answers. */
public class Alert extends Screen {
    public static final int FOREVER = -2;
    public static final Command DISMISS_COMMAND = new Command("", Command.OK, 0);

    private String text;
    private Image image;
    private Image snapshot;
    private AlertType type;
    private Gauge indicator;
    private int timeout = defaultTimeout();

    public Alert(String title) {
        this(title, null, null, null);
    }

    public Alert(String title, String text, Image image, AlertType type) {
        super(ALERT_SCREEN, title);
        this.text = text;
        this.image = image;
        this.type = type;
        snapshot = Image.snapshot(image);
        commands.add(DISMISS_COMMAND);
        publish();
    }

    public int getDefaultTimeout() {
        return defaultTimeout();
    }

    public int getTimeout() {
        return commands.size() > 1 || scrolls() ? FOREVER : timeout;
    }

    public void setTimeout(int millis) {
        if (millis <= 0 && millis != FOREVER) {
            throw new IllegalArgumentException("a timeout is positive, or FOREVER");
        }
        timeout = millis;
        publish();
    }

    public AlertType getType() {
        return type;
    }

    public void setType(AlertType type) {
        this.type = type;
        publish();
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        this.text = text;
        publish();
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        snapshot = Image.snapshot(image);
        this.image = image;
        publish();
    }

    public Gauge getIndicator() {
        return indicator;
    }

    public void setIndicator(Gauge gauge) {
        synchronized (Dispatcher.LOCK) {
            if (gauge != null && gauge != indicator && (gauge.interactive || !gauge.isBare())) {
                throw new IllegalArgumentException("the gauge does not suit an alert");
            }
            if (indicator != null) {
                indicator.owner = null;
            }
            if (gauge != null) {
                gauge.owner = this;
            }
            indicator = gauge;
            publish();
        }
    }

    public void addCommand(Command command) {
        if (command != DISMISS_COMMAND) {
            commands.add(command);
            commands.remove(DISMISS_COMMAND);
        }
    }

    public void removeCommand(Command command) {
        commands.remove(command);
        if (commands.size() == 0) {
            commands.add(DISMISS_COMMAND);
        }
    }

    public void setCommandListener(CommandListener listener) {
        super.setCommandListener(listener);
    }

    final void perform(Command command) {
        if (listener == null) {
            dismiss();
        } else {
            super.perform(command);
        }
    }

    final void publish() {
        synchronized (Dispatcher.LOCK) {
            setContent(text, snapshot, type == null ? 0 : type.kind, indicator, timeout);
        }
    }

    private static native int defaultTimeout();

    private native void setContent(String text, Image image, int kind, Gauge indicator, int timeout);

    private native boolean scrolls();

    private native void dismiss();
}
