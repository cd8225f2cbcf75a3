package cldc;

import support.Cases;
import support.Show;

/** Threads and monitors, in ways whose outcome no schedule changes. */
public class Threads extends Cases {
    private static final Object LOCK = new Object();
    private static volatile boolean released;
    private static int total;
    private static int turn;

    /** A thread that reports how its work ended. */
    abstract static class Worker extends Thread {
        abstract void work() throws InterruptedException;

        public void run() {
            try {
                work();
            } catch (InterruptedException e) {
                Show.line("interrupted");
            }
        }

        Worker started() {
            start();
            return this;
        }
    }

    public static void main(String[] args) throws Exception {
        takeTurns();
        exclude();
        spin();
        interrupt();
        new Threads().show();
    }

    private static void takeTurns() throws InterruptedException {
        Thread[] players = new Thread[3];
        for (int i = 0; i < players.length; i++) {
            final int me = i;
            players[i] = new Worker() {
                void work() throws InterruptedException {
                    synchronized (LOCK) {
                        for (int round = 0; round < 3; round++) {
                            while (turn % 3 != me) {
                                LOCK.wait();
                            }
                            Show.line(me + " takes turn " + turn++);
                            LOCK.notifyAll();
                        }
                    }
                }
            }.started();
        }
        joinAll(players);
    }

    private static void exclude() throws InterruptedException {
        Thread[] adders = new Thread[4];
        for (int i = 0; i < adders.length; i++) {
            adders[i] = new Worker() {
                void work() {
                    for (int n = 0; n < 200; n++) {
                        synchronized (LOCK) {
                            int seen = total;
                            Thread.yield();
                            total = seen + 1;
                        }
                    }
                }
            }.started();
        }
        joinAll(adders);
        Show.line("total " + total);
    }

    private static void spin() {
        Thread spinner = new Worker() {
            void work() {
                while (!released) {}
            }
        }.started();
        new Worker() {
            void work() throws InterruptedException {
                sleep(5);
                released = true;
            }
        }.started();
        while (spinner.isAlive()) {}
        Show.line("released " + released);
    }

    private static void interrupt() throws InterruptedException {
        final Thread main = Thread.currentThread();
        for (int i = 0; i < 6; i++) {
            final int way = i % 3;
            Thread blocked = new Worker() {
                synchronized void work() throws InterruptedException {
                    switch (way) {
                        case 0: sleep(Long.MAX_VALUE); break;
                        case 1: wait(); break;
                        default: main.join();
                    }
                }
            }.started();
            if (i >= 3) {
                Thread.sleep(2);
            }
            blocked.interrupt();
            blocked.join();
        }
    }

    private static void joinAll(Thread[] threads) throws InterruptedException {
        for (int i = 0; i < threads.length; i++) {
            threads[i].join();
        }
    }

    private synchronized boolean waitsFor(long millis) throws InterruptedException {
        long start = System.currentTimeMillis();
        wait(millis, 1);
        return System.currentTimeMillis() - start >= millis;
    }

    private final Thread named = new Thread(new Runnable() {
        public void run() {
            Show.line(Thread.currentThread().getName() + " " + (Thread.currentThread() == named));
            throw new IllegalStateException("ends this thread alone");
        }
    }, "named");

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: named.join(); return named.isAlive() + " " + named.getPriority();
            case 1: named.setPriority(Thread.MAX_PRIORITY); return "" + named.getPriority();
            case 2: named.setPriority(11); return null;
            case 3: named.start(); named.join(); return "" + named.isAlive();
            case 4: named.start(); return null;
            case 5: return new Thread((String) null);
            case 6: new Thread().run(); return "" + new Thread().getName().startsWith("Thread-");
            case 7:
                return Thread.currentThread().getName() + Thread.currentThread().isAlive() + (Thread.activeCount() > 0);
            case 8: Thread.currentThread().interrupt(); Thread.sleep(0); return null;
            case 9: Thread.sleep(1); return "the interrupt is spent";
            case 10: Thread.sleep(-1); return null;
            case 11: wait(); return null;
            case 12: notify(); return null;
            case 13: notifyAll(); return null;
            case 14: return "" + waitsFor(10);
            case 15: return "" + waitsFor(-1);
            default: return END;
        }
    }
}
