package vm;

import support.Cases;
import support.Show;

/** Exceptions on their way through handlers, finally blocks and monitors. */
public class Unwinding extends Cases {
    static String path = "";

    static int overridden() {
        int value = 1;
        try {
            try {
                return value++ / (value - 2);
            } finally {
                path += "inner" + value++;
            }
        } catch (ArithmeticException e) {
            return value;
        } finally {
            path += "outer" + value++;
        }
    }

    /** A store that throws leaves the local as it was. */
    static long unchanged(long[] values) {
        long value = 7;
        try {
            value = values[1];
            value = values[2];
        } catch (IndexOutOfBoundsException e) {
            path += value;
        }
        return value;
    }

    static synchronized void fail(Object lock, int depth) {
        synchronized (lock) {
            if (depth == 0) {
                throw new IllegalArgumentException();
            }
            fail(lock, depth - 1);
        }
    }

    synchronized int forever(int depth) {
        return forever(depth + 1) + 1;
    }

    static boolean holds(Object lock) {
        try {
            lock.notify();
            return true;
        } catch (IllegalMonitorStateException e) {
            return false;
        }
    }

    public static void main(String[] args) {
        new Unwinding().show();
    }

    protected Object run(int number) {
        switch (number) {
            case 0: return overridden() + path;
            case 1: return unchanged(new long[] {1, 2}) + path;
            case 2: fail(this, 5);
            case 3: return "" + forever(0);
            case 4: return holds(this) + " " + holds(getClass());
            case 5:
                synchronized (this) {
                    try {
                        fail(this, 3);
                    } catch (RuntimeException e) {
                        Show.line("" + holds(this));
                    }
                }
                return "" + holds(this);
            case 6: return new long[Integer.MAX_VALUE];
            default: return END;
        }
    }
}
