package javax.microedition.lcdui;

/** Something that fills the screen, with a title, a ticker and commands. */
public abstract class Displayable {
    /** The kinds of screen. A list's is its {@link Choice} type. */
    static final int CANVAS_SCREEN = 5;
    static final int FORM_SCREEN = 6;
    static final int ALERT_SCREEN = 7;
    static final int TEXT_SCREEN = 8;

    final Commands commands = new Commands(this);
    CommandListener listener;
    Ticker ticker;
    private String title;
    /** The size that {@code sizeChanged} last told of. */
    private int toldWidth;
    private int toldHeight;

    Displayable(int kind, String title) {
        create(kind);
        this.title = title;
        publishHeading();
    }

    public String getTitle() {
        return title;
    }

    public void setTitle(String title) {
        this.title = title;
        publishHeading();
    }

    public Ticker getTicker() {
        return ticker;
    }

    public void setTicker(Ticker ticker) {
        this.ticker = ticker;
        publishHeading();
    }

    public native boolean isShown();

    public void addCommand(Command command) {
        commands.add(command);
    }

    public void removeCommand(Command command) {
        commands.remove(command);
    }

    public void setCommandListener(CommandListener listener) {
        this.listener = listener;
    }

    public native int getWidth();

    public native int getHeight();

    protected void sizeChanged(int width, int height) {}

    void handle(int what, int first, int second) {
        Command command = what == Dispatcher.COMMAND ? commands.find(first) : null;
        if (command != null) {
            perform(command);
        } else if (what == Dispatcher.RESIZED && (first != toldWidth || second != toldHeight)) {
            toldWidth = first;
            toldHeight = second;
            sizeChanged(first, second);
        }
    }

    /** Asks the guest for the sizes of its contents, as it is about to show. */
    void refit() {}

    void perform(Command command) {
        CommandListener told = listener;
        if (told != null) {
            told.commandAction(command, this);
        }
    }

    final void publishHeading() {
        Ticker shown = ticker;
        setHeading(title, shown == null ? null : shown.text);
    }

    private native void create(int kind);

    private native void setHeading(String title, String ticker);
}
