package vm;

import support.Cases;
import support.Show;

/** When classes are initialised, in which order, and what a failure leaves behind. */
public class Initialisation extends Cases {
    static int say(String what) {
        Show.line(what);
        return what.length();
    }

    static class Base {
        static int base = say("Base sees " + Derived.late);
    }

    static class Derived extends Base {
        static int late = say("Derived");
    }

    static class Owner {
        static int shared = say("Owner");
    }

    static class Heir extends Owner {
        static int own = say("Heir");
    }

    interface Constants {
        int VALUE = say("Constants");
    }

    interface Mixin {
        int VALUE = say("Mixin");

        default String name() {
            return "Mixin";
        }
    }

    interface Refined extends Mixin {
        default String name() {
            return "Refined " + Mixin.super.name();
        }
    }

    static class Both implements Constants, Mixin, Refined {
        static int own = say("Both");
    }

    static class Broken {
        static int value = 1 / (say("Broken") - 6);
    }

    static class BrokenHeir extends Broken {
        static int own;

        static {
            try {
                own = say("BrokenHeir");
            } catch (Throwable never) {
                say("caught");
            }
        }
    }

    static class Fatal {
        static {
            if (say("Fatal") > 0) {
                throw new OutOfMemoryError();
            }
        }
    }

    static class Slow {
        static int total;

        static int read() {
            return total;
        }

        static {
            for (int i = 0; i < 5; i++) {
                total = read() + 1;
                reading = true;
                nap();
            }
        }
    }

    static volatile boolean reading;

    static void nap() {
        try {
            Thread.sleep(3);
        } catch (InterruptedException e) {
            throw new RuntimeException();
        }
    }

    public static void main(String[] args) {
        new Initialisation().show();
    }

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return "" + new Derived[2][2].length + (new Object() instanceof Derived);
            case 1: return "" + Derived.late;
            case 2: return "" + Heir.shared;
            case 3: return "" + Heir.own;
            case 4: return ((Mixin) new Both()).name();
            case 5: return "" + Constants.VALUE;
            case 6: case 7: return "" + BrokenHeir.own;
            case 8: return new Broken();
            case 9: case 10: return new Fatal();
            case 11:
                new Thread() {
                    public void run() {
                        Slow.read();
                    }
                }.start();
                while (!reading) {}
                return "another thread waits for " + Slow.read();
            default: return END;
        }
    }
}
