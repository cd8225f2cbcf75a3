package java.lang;

/** Work for a thread. */
public interface Runnable {
    void run();
}
