package phone;

import java.util.*;
import support.Show;

/** Virtual time, which is exact enough to print. */
public class Timing {
    private static long start;

    static class Tick extends TimerTask {
        private final String name;
        private int runs;

        Tick(String name) {
            this.name = name;
        }

        public void run() {
            Show.line(name + " at " + (System.currentTimeMillis() - start + 5) / 10 * 10);
            if (name.equals("failing")) {
                throw new IllegalStateException();
            } else if (++runs == 3) {
                cancel();
            }
        }
    }

    static class Nap extends TimerTask {
        public void run() {
            try {
                Thread.sleep(150);
            } catch (InterruptedException e) {
                Show.line(e);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Timer timer = new Timer();
        start = System.currentTimeMillis();
        timer.schedule(new Nap(), 0);
        timer.schedule(new Tick("failing"), 50, 10);
        timer.schedule(new Tick("delay"), 100, 100);
        timer.scheduleAtFixedRate(new Tick("rate"), 110, 100);
        Thread.sleep(1000);

        for (int i = 0; i < 3000; i++) {
            new Timer().schedule(new TimerTask() {
                public void run() {}
            }, 1);
            Thread.sleep(1);
        }
        Thread.sleep(100);
        Show.line("threads left: " + Thread.activeCount());

        int polls = 0;
        for (start = System.currentTimeMillis(); System.currentTimeMillis() < start + 1000; polls++) {}
        Show.line("a second of spinning is cheap: " + (polls <= 20000));

        start = System.currentTimeMillis();
        for (int i = 0; i < 1000; i++) {
            System.gc();
        }
        Show.line("collecting is quick: " + (System.currentTimeMillis() - start < 100));
    }
}
