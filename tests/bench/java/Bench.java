package bench;

import javax.microedition.midlet.MIDlet;

/**
 * Runs the workloads, then exits.
 *
 * Application properties:
 *   Bench-Scale  amount of work in percent (default 100); changes the checksums
 *   Bench-Only   comma-separated names ("vm.sieve") or groups ("vm"); default all
 *   Bench-Pause  milliseconds to sleep after each line (default 20)
 */
public final class Bench extends MIDlet implements Runnable {
    private boolean started;

    protected void startApp() {
        if (!started) {
            started = true;
            new Thread(this).start();
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        try {
            int percent = Integer.parseInt(property("Bench-Scale", "100"));
            Workloads.run(property("Bench-Only", ""), percent, Integer.parseInt(property("Bench-Pause", "20")));
        } finally {
            notifyDestroyed();
        }
    }

    private String property(String key, String fallback) {
        String value = getAppProperty(key);
        return value == null ? fallback : value.trim();
    }
}
