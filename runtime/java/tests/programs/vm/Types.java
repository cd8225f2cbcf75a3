package vm;

import support.Cases;
import support.Show;

/** Casts, array stores, hidden fields, and the order of a failing instruction's checks. */
public class Types extends Cases {
    interface Shape {}

    interface Solid extends Shape {}

    static class Flat implements Shape {
        long size = 1;

        private String kind() {
            return "flat";
        }

        String describe() {
            return kind() + size;
        }
    }

    static class Cube extends Flat implements Solid {
        long size = 3;

        String kind() {
            return "cube";
        }

        String describe() {
            return super.describe() + kind() + size + ((Flat) this).size;
        }
    }

    public static void main(String[] args) {
        Object[] all = {
            null, "", new Flat(), new Cube(), new int[0], new byte[0], new boolean[0], new int[0][],
            new Object[0], new Flat[0], new Cube[1][1], new Solid[0], new Shape[0][0], new String[0],
        };
        for (int i = 0; i < all.length; i++) {
            Object o = all[i];
            boolean[] is = {
                o instanceof Object, o instanceof Shape, o instanceof Solid, o instanceof Flat,
                o instanceof int[], o instanceof byte[], o instanceof Object[], o instanceof Object[][],
                o instanceof Shape[], o instanceof Solid[][], o instanceof Flat[][], o instanceof int[][],
            };
            StringBuffer line = new StringBuffer(o == null ? "null" : o.getClass().getName());
            for (int j = 0; j < is.length; j++) {
                line.append(is[j] ? " y" : " n");
            }
            Show.line(line);
        }
        new Types().show();
    }

    protected Object run(int number) {
        Object[] flats = new Flat[1];
        Object[] none = null;
        switch (number) {
            case 0: return ((Flat) new Cube()).describe();
            case 1: return flats[0] = "";
            case 2: return flats[1] = "";
            case 3: return none[-1] = "";
            case 4: return flats[0] = null;
            case 5: return ((Object[]) new int[1][])[0] = new long[0];
            case 6: return (Cube[]) flats;
            case 7: return (Solid) flats[0];
            case 8: return new int[0][-1];
            case 9: return "" + (new int[2][3][])[1][2] + (new long[2][0][5])[1].length + (int) (new char[2][3])[1][2];
            case 10: return "" + none.length;
            case 11: return ((Flat) flats[0]).kind();
            case 12: throw null;
            case 13:
                synchronized (none) {
                    return "locked";
                }
            default: return END;
        }
    }
}
