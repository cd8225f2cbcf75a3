package cldc;

import java.lang.ref.WeakReference;
import support.Cases;
import support.Show;

/** Object, Class, System and weak references. */
public class Classes extends Cases {
    public static class Made implements Runnable {
        static {
            Show.line("initialised");
        }

        public void run() {}

        public int hashCode() {
            return 255;
        }
    }

    /** Its initialiser blocks, and loads another class. */
    static class Slow {
        static {
            try {
                Thread.sleep(2);
                Show.line(Class.forName("cldc.Classes$Made"));
            } catch (Exception e) {
                Show.line(e);
            }
        }
    }

    public static class Closed {
        private Closed() {}
    }

    public static class Failing {
        public Failing() throws java.io.IOException {
            throw new java.io.IOException();
        }
    }

    public static void main(String[] args) {
        new Classes().show();
        Object kept = new Object();
        WeakReference strong = new WeakReference(kept);
        WeakReference weak = new WeakReference(new Object());
        for (int i = 0; i < 1000 && weak.get() != null; i++) {
            byte[] garbage = new byte[1 << 20];
            System.gc();
        }
        Show.line((strong.get() == kept) + " " + weak.get());
        strong.clear();
        Show.line(strong.get());
    }

    private static String describe(Class type) {
        return type + " " + type.getName() + " " + type.isArray() + " " + type.isInterface();
    }

    private final int[] ints = {1, 2, 3, 4};
    private final Runtime runtime = Runtime.getRuntime();

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return Class.forName("cldc.Classes$Slow");
            case 1: return Class.forName("cldc.Classes$Made").newInstance();
            case 2: return Class.forName("cldc.Absent");
            case 3: return Class.forName("cldc/Classes");
            case 4: return Class.forName("");
            case 5: return Class.forName(null);
            case 6: return Class.forName("candybar.Console");
            case 7: return describe(Class.forName("[[I")) + describe(Class.forName("[Ljava.lang.String;"));
            case 8: return describe(Runnable.class) + describe(getClass()) + describe(ints.getClass());
            case 9: return Class.forName("java.util.Vector").newInstance();
            case 10: return Runnable.class.newInstance();
            case 11: return Cases.class.newInstance();
            case 12: return Integer.class.newInstance();
            case 13: return ints.getClass().newInstance();
            case 14: return Closed.class.newInstance();
            case 15: return Failing.class.newInstance();
            case 16:
                return "" + Runnable.class.isInstance(new Made()) + Made.class.isInstance("")
                        + Made.class.isInstance(null);
            case 17:
                return "" + Object.class.isAssignableFrom(Runnable.class) + Made.class.isAssignableFrom(Runnable.class);
            case 18: return "" + Object[].class.isAssignableFrom(String[].class) + Object[].class.isInstance(ints);
            case 19: return "" + Object.class.isAssignableFrom(null);
            case 20:
                return "" + (hashCode() == System.identityHashCode(this)) + System.identityHashCode(null)
                        + equals(this);
            case 21: System.arraycopy(ints, 0, ints, 1, 3); return "" + ints[0] + ints[1] + ints[2] + ints[3];
            case 22: System.arraycopy(ints, 2, ints, 0, 3); return null;
            case 23: System.arraycopy(ints, 0, new long[4], 0, 1); return null;
            case 24: System.arraycopy(new Object[] {this}, 0, new String[1], 0, 1); return null;
            case 25: System.arraycopy(null, 0, ints, 0, 0); return null;
            case 26: return System.getProperty("no.such.key");
            case 27: return System.getProperty("");
            case 28: return System.getProperty(null);
            case 29: runtime.gc(); return "" + (runtime.freeMemory() < runtime.totalMemory());
            default: return END;
        }
    }
}
