package java.util;

import candybar.Failures;

/**
 * A timer's tasks, and the loop that runs them. It has a thread only while it has tasks, since games make timer after
 * timer and cancel none.
 */
final class TaskQueue implements Runnable {
    /** In the order in which they are due, and then of their arrival. */
    private final Vector tasks = new Vector();
    private boolean hasThread;
    private boolean closed;

    synchronized void add(TimerTask task, long due, long period, boolean hasFixedRate) {
        if (due < 0) {
            throw new IllegalArgumentException("Illegal execution time.");
        }
        if (closed) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        if (task.queue != null || task.cancelled) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
        if (!hasThread) {
            new Thread(this, "Timer").start();
            hasThread = true;
        }
        task.queue = this;
        task.period = period;
        task.hasFixedRate = hasFixedRate;
        insert(task, due);
        notify();
    }

    /** Says whether the task was still to run. */
    synchronized boolean remove(TimerTask task) {
        // By identity, as a task may override equals.
        for (int i = 0; i < tasks.size(); i++) {
            if (taskAt(i) == task) {
                tasks.removeElementAt(i);
                notify();
                return true;
            }
        }
        return false;
    }

    synchronized void close() {
        closed = true;
        notify();
    }

    public void run() {
        for (TimerTask task = next(); task != null; task = next()) {
            try {
                task.run();
            } catch (Throwable failure) {
                remove(task);
                Failures.log(failure);
                Failures.uncaught(failure);
            }
        }
    }

    /** Waits until a task is due. Null ends the thread. */
    private synchronized TimerTask next() {
        while (!closed && !tasks.isEmpty()) {
            TimerTask task = taskAt(0);
            long now = System.currentTimeMillis();
            if (task.due <= now) {
                tasks.removeElementAt(0);
                task.lastDue = task.due;
                if (task.period > 0) {
                    long from = task.hasFixedRate ? task.due : now;
                    insert(task, from + Math.min(task.period, Long.MAX_VALUE - from));
                }
                return task;
            }
            try {
                wait(task.due - now);
            } catch (InterruptedException e) {
                // A task interrupted its own thread, which is no reason to drop the others.
                continue;
            }
        }
        hasThread = false;
        return null;
    }

    private void insert(TimerTask task, long due) {
        task.due = due;
        int index = tasks.size();
        while (index > 0 && taskAt(index - 1).due > due) {
            index--;
        }
        tasks.insertElementAt(task, index);
    }

    private TimerTask taskAt(int index) {
        return (TimerTask) tasks.elementAt(index);
    }
}
