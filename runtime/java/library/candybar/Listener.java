package candybar;

/** Takes the events of one channel into its package, where it can call the guest. */
public interface Listener {
    void handle(Event event);
}
