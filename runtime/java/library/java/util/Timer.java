package java.util;

/** Runs tasks at set times, one after another, on a thread of its own. */
public class Timer {
    private final TaskQueue queue = new TaskQueue();

    public Timer() {}

    public void schedule(TimerTask task, long delay) {
        queue.add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        queue.add(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), positive(period), false);
    }

    public void schedule(TimerTask task, Date first, long period) {
        queue.add(task, first.getTime(), positive(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), positive(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        queue.add(task, first.getTime(), positive(period), true);
    }

    public void cancel() {
        queue.close();
    }

    private static long after(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        return period;
    }
}
