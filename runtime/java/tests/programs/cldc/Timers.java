package cldc;

import java.util.*;
import support.Cases;
import support.Show;

/** Timer and TimerTask, in ways that a busy host does not change. */
public class Timers extends Cases {
    /** Cancels itself after so many runs. */
    static class Task extends TimerTask {
        private final Vector times = new Vector();
        private final int runs;

        Task(int runs) {
            this.runs = runs;
        }

        public synchronized void run() {
            times.addElement(new Long(scheduledExecutionTime()));
            if (times.size() == runs) {
                Show.line("had more runs to come: " + cancel());
                notify();
            }
        }

        /** The time from the first run's due time to the last one's. */
        synchronized long await() throws InterruptedException {
            while (times.size() < runs) {
                wait();
            }
            return ((Long) times.lastElement()).longValue() - ((Long) times.firstElement()).longValue();
        }
    }

    public static void main(String[] args) {
        new Timers().show();
    }

    private final Timer timer = new Timer();
    private final Task late = new Task(1);
    private Task task;

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: timer.schedule(late, 1000000); timer.schedule(task = new Task(1), 3); return "" + task.await();
            case 1: timer.schedule(task, 1); return null;
            case 2: timer.schedule(late, 1); return null;
            case 3: return late.cancel() + " " + late.cancel() + " " + new Task(1).cancel();
            case 4: timer.schedule(task = new Task(1), new Date(0)); return "" + task.await();
            case 5: timer.schedule(task = new Task(3), 0, 4); return "" + (task.await() >= 4);
            case 6: timer.schedule(task = new Task(2), new Date(), 4); return "" + (task.await() >= 0);
            case 7: timer.scheduleAtFixedRate(task = new Task(4), 1, 5); return "" + task.await();
            case 8: timer.scheduleAtFixedRate(task = new Task(9), new Date(0), 9999); return "" + task.await();
            case 9: timer.schedule(new Task(1), -1); return null;
            case 10: timer.schedule(new Task(1), 1, 0); return null;
            case 11: timer.schedule(new Task(1), new Date(-1)); return null;
            case 12: timer.schedule(new Task(1), Long.MAX_VALUE); return null;
            case 13: timer.schedule(null, 1); return null;
            case 14: timer.cancel(); timer.cancel(); timer.schedule(new Task(1), 1); return null;
            default: return END;
        }
    }
}
