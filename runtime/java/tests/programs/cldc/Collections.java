package cldc;

import java.util.*;
import support.Cases;
import support.Show;

/** Vector, Stack, Hashtable and Random, with their subclasses. */
public class Collections extends Cases {
    public static void main(String[] args) {
        Random random = new Random(42);
        Show.line(random.nextInt() + " " + random.nextLong() + " " + random.nextFloat() + " " + random.nextDouble());
        Show.line(random.nextInt(64) + " " + random.nextInt(1) + " " + random.nextInt((1 << 30) + 1));
        Random counting = new Random(7) {
            protected int next(int bits) {
                System.out.print(bits + " ");
                return super.next(bits);
            }
        };
        Show.line(counting.nextInt() + counting.nextInt(9) + counting.nextLong() + " " + counting.nextFloat());
        counting.setSeed(-1);
        Show.line("" + counting.nextDouble());
        exerciseVector(random);
        exerciseTable(random);
        new Collections().show();
    }

    private static void exerciseVector(Random random) {
        Vector vector = new Vector(1, 3);
        for (int step = 0; step < 400; step++) {
            Object element = step % 9 == 0 ? null : new Integer(random.nextInt(6));
            int index = random.nextInt(vector.size() + 3) - 1;
            try {
                switch (random.nextInt(10)) {
                    case 0: vector.insertElementAt(element, index); break;
                    case 1: vector.removeElementAt(index); break;
                    case 2: vector.setElementAt(element, index); break;
                    case 3: Show.line(vector.removeElement(element) + " " + vector.contains(element)); break;
                    case 4: Show.line(vector.indexOf(element, index) + " " + vector.lastIndexOf(element)); break;
                    case 5: Show.line(vector.elementAt(index) + " " + vector.indexOf(element)); break;
                    case 6: vector.setSize(index); break;
                    case 7: vector.trimToSize(); vector.ensureCapacity(index + 2); break;
                    default: vector.addElement(element);
                }
            } catch (ArrayIndexOutOfBoundsException e) {
                Show.line("outside");
            }
            Show.line(vector + " " + vector.capacity() + " " + vector.isEmpty());
        }
    }

    private static void exerciseTable(Random random) {
        Hashtable table = new Hashtable() {
            protected void rehash() {
                Show.line("rehash at " + size());
                super.rehash();
            }
        };
        for (int step = 0; step < 400; step++) {
            int number = random.nextInt(60) - 30;
            Object key = step % 2 == 0 ? (Object) new Integer(number * 11) : "key" + number;
            Show.line(step % 3 == 0 ? table.remove(key) : table.put(key, new Long(step)));
            Show.line(table.get(key) + " " + table.containsKey(key) + " " + table.contains(new Long(step / 2)));
        }
        Show.line(table + " " + join(table.keys()) + join(table.elements()));
        table.clear();
        Show.line(table + " " + table.isEmpty());
    }

    private static String join(Enumeration elements) {
        String text = "";
        while (elements.hasMoreElements()) {
            text += elements.nextElement() + ";";
        }
        return text;
    }

    private final Stack stack = new Stack();

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return stack.peek();
            case 1: return stack.pop();
            case 2: return stack.firstElement();
            case 3: return stack.lastElement();
            case 4: return stack.elements().nextElement();
            case 5: return "" + stack.empty() + stack.push("a") + stack.push("b") + stack.push("c") + stack.empty();
            case 6: return stack.search("c") + " " + stack.search("a") + " " + stack.search("z");
            case 7:
                return "" + stack.pop() + stack.peek() + stack.firstElement() + stack.lastElement()
                        + join(stack.elements());
            case 8: String[] copy = new String[3]; stack.copyInto(copy); return copy[0] + copy[1] + copy[2];
            case 9: stack.copyInto(new Object[1]); return null;
            case 10: stack.removeAllElements(); return stack;
            case 11: return new Vector(-1);
            case 12: return new Hashtable(-1);
            case 13: return new Hashtable(0).put("a", "b");
            case 14: return new Hashtable().put(null, "b");
            case 15: return new Hashtable().put("a", null);
            case 16: return new Hashtable().get(null);
            case 17: return "" + new Hashtable().contains(null);
            case 18: return new Hashtable().keys().nextElement();
            case 19: return "" + new Random().nextInt(0);
            default: return END;
        }
    }
}
