package java.util;

/** Work for a {@link Timer}. */
public abstract class TimerTask implements Runnable {
    // Once the task has a queue, that queue's monitor guards these.
    TaskQueue queue;
    boolean cancelled;
    long due;
    long lastDue;
    /** 0 for a task that runs once. */
    long period;
    boolean hasFixedRate;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        cancelled = true;
        return queue != null && queue.remove(this);
    }

    public long scheduledExecutionTime() {
        return lastDue;
    }
}
