package java.lang;

import candybar.Failures;

/** A thread of the virtual machine. All get equal turns, whatever their priorities. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static int unnamed;

    private final Runnable target;
    private final String name;
    private int priority = NORM_PRIORITY;
    private boolean started;
    private boolean ended;

    public Thread() {
        this(null, nextName());
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable target) {
        this(target, nextName());
    }

    public Thread(Runnable target, String name) {
        if (name == null) {
            throw new NullPointerException();
        }
        this.target = target;
        this.name = name;
        Thread parent = current();
        if (parent != null) {
            priority = parent.priority;
        }
    }

    public static Thread currentThread() {
        Thread thread = current();
        if (thread == null) {
            // The phone's own threads have no object until a guest asks for one.
            thread = new Thread("main");
            thread.started = true;
            setCurrent(thread);
        }
        return thread;
    }

    public static native void yield();

    public static native void sleep(long millis) throws InterruptedException;

    public static native int activeCount();

    public synchronized void start() {
        if (started) {
            throw new IllegalThreadStateException();
        }
        spawn();
        started = true;
    }

    public void run() {
        if (target != null) {
            target.run();
        }
    }

    public native void interrupt();

    public final boolean isAlive() {
        return started && !ended;
    }

    public final synchronized void join() throws InterruptedException {
        while (isAlive()) {
            wait();
        }
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException("priority " + priority);
        }
        this.priority = priority;
    }

    public final int getPriority() {
        return priority;
    }

    public final String getName() {
        return name;
    }

    public String toString() {
        return "Thread[" + name + ',' + priority + ']';
    }

    /** The first frame of every thread that {@link #spawn} starts. */
    private static void live(Thread thread) {
        // The new thread may get its turn before start() goes on.
        thread.started = true;
        try {
            thread.run();
        } catch (Throwable failure) {
            Failures.log(failure);
            Failures.uncaught(failure);
        } finally {
            thread.ended = true;
            synchronized (thread) {
                thread.notifyAll();
            }
        }
    }

    private static synchronized String nextName() {
        return "Thread-" + unnamed++;
    }

    private static native Thread current();

    private static native void setCurrent(Thread thread);

    private native void spawn();
}
