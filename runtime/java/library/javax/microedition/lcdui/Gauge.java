package javax.microedition.lcdui;

/** A number as a bar, or a sign that work of unknown length is going on. */
public class Gauge extends Item {
    public static final int INDEFINITE = -1;
    public static final int CONTINUOUS_IDLE = 0;
    public static final int INCREMENTAL_IDLE = 1;
    public static final int CONTINUOUS_RUNNING = 2;
    public static final int INCREMENTAL_UPDATING = 3;

    final boolean interactive;
    private int maxValue;
    /** The value while it is indefinite. Otherwise the phone keeps that. */
    private int activity;

    public Gauge(String label, boolean interactive, int maxValue, int value) {
        super(interactive ? SLIDER_ITEM : PROGRESS_ITEM, label);
        this.interactive = interactive;
        change(maxValue, value);
    }

    public boolean isInteractive() {
        return interactive;
    }

    public int getValue() {
        return maxValue == INDEFINITE ? activity : position();
    }

    public void setValue(int value) {
        change(maxValue, value);
    }

    public int getMaxValue() {
        return maxValue;
    }

    public void setMaxValue(int max) {
        if (max != INDEFINITE || maxValue != INDEFINITE) {
            change(max, max == INDEFINITE || maxValue == INDEFINITE ? 0 : position());
        }
    }

    public void setLabel(String label) {
        super.setLabel(label);
    }

    public void setLayout(int layout) {
        super.setLayout(layout);
    }

    public void addCommand(Command command) {
        super.addCommand(command);
    }

    public void setDefaultCommand(Command command) {
        super.setDefaultCommand(command);
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        super.setItemCommandListener(listener);
    }

    public void setPreferredSize(int width, int height) {
        super.setPreferredSize(width, height);
    }

    private void change(int max, int value) {
        if (max <= 0 && (interactive || max != INDEFINITE)) {
            throw new IllegalArgumentException("the gauge can't go up to " + max);
        }
        if (max == INDEFINITE && (value < CONTINUOUS_IDLE || value > INCREMENTAL_UPDATING)) {
            throw new IllegalArgumentException("an indefinite gauge has no state " + value);
        }
        synchronized (Dispatcher.LOCK) {
            maxValue = max;
            activity = value;
            setContent(max, value);
            if (owner instanceof Alert) {
                ((Alert) owner).publish();
            }
        }
    }

    private native int position();

    private native void setContent(int max, int value);
}
