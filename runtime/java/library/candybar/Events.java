package candybar;

/** The event loop, which makes the phone's calls of a guest one at a time. */
public final class Events {
    public static final int LIFECYCLE = 0;
    public static final int SCREENS = 1;

    /** Not channels: there is nothing to deliver yet, and another thread has taken over. */
    private static final int NOTHING = -1;
    private static final int RELIEVED = -2;

    private static final Listener[] LISTENERS = new Listener[SCREENS + 1];

    private Events() {}

    /** Sets who hears of a channel's events. Until then they are dropped. */
    public static void listen(int channel, Listener listener) {
        LISTENERS[channel] = listener;
    }

    /** Delivers events for as long as this is the event thread. */
    public static void loop() {
        Event event = new Event();
        for (next(event); event.channel != RELIEVED; next(event)) {
            deliver(event);
        }
    }

    /** Delivers the next event of a change of screen, on this thread and out of turn. */
    public static void deliverNews() {
        Event event = new Event();
        nextNews(event);
        deliver(event);
    }

    private static void deliver(Event event) {
        if (event.channel != NOTHING && LISTENERS[event.channel] != null) {
            try {
                LISTENERS[event.channel].handle(event);
            } catch (Throwable failure) {
                Failures.log(failure);
            }
        }
    }

    /** Takes the next event. With none, it returns once there may be one. */
    private static native void next(Event event);

    private static native void nextNews(Event event);
}
