package cldc;

import support.Cases;
import support.Show;

/** StringBuffer and StringBuilder. */
public class Buffers extends Cases {
    public static void main(String[] args) {
        StringBuffer growing = new StringBuffer(0);
        for (int i = 0; i < 20; i++) {
            Show.line(growing.append(i).length() + " " + growing.capacity());
        }
        new Buffers().show();
    }

    private static StringBuffer abc() {
        return new StringBuffer("abc");
    }

    private final char[] chars = {'x', 'y', 'z'};

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0:
                return abc().append((String) null).append((Object) null).append(chars).append(chars, 1, 1)
                        .append(false);
            case 1: return abc().append('c').append(Integer.MIN_VALUE).append(Long.MIN_VALUE).append(1.5f).append(1e10);
            case 2:
                return abc().insert(0, (String) null).insert(1, abc()).insert(2, chars).insert(3, true).insert(4, '!');
            case 3: return abc().insert(3, 7).insert(0, 8L).insert(2, .5f).insert(1, -.5);
            case 4: return abc().insert(4, "x");
            case 5: return abc().insert(-1, "x");
            case 6: return abc().delete(1, 99) + " " + abc().delete(3, 3) + " " + abc().delete(0, 1).deleteCharAt(1);
            case 7: return abc().delete(2, 1);
            case 8: return abc().delete(4, 5);
            case 9: return abc().deleteCharAt(3);
            case 10: return abc().deleteCharAt(-1);
            case 11: return abc().reverse() + "" + new StringBuffer().reverse();
            case 12: return "" + abc().charAt(2) + abc().capacity() + new StringBuffer().capacity();
            case 13: return "" + abc().charAt(3);
            case 14: StringBuffer set = abc(); set.setCharAt(1, '蛇'); return set;
            case 15: abc().setCharAt(3, 'x'); return null;
            case 16: StringBuffer cut = abc(); cut.setLength(1); cut.setLength(3); return Show.units(cut + "");
            case 17: abc().setLength(-1); return null;
            case 18: StringBuffer roomy = abc(); roomy.ensureCapacity(20); return "" + roomy.capacity();
            case 19: abc().ensureCapacity(Integer.MAX_VALUE); return null;
            case 20: abc().getChars(1, 3, chars, 0); return new String(chars);
            case 21: abc().getChars(1, 4, chars, 0); return null;
            case 22: return new StringBuffer(-1);
            case 23: return new StringBuffer(null);
            case 24: StringBuffer twice = abc(); String old = twice.toString(); return twice.append(old) + old;
            case 25:
                return new StringBuilder("a").append(chars).append(1).append(2L).append(3f).append(4d).append(true);
            case 26: StringBuilder built = new StringBuilder(4); built.setLength(2); return built.length() + "";
            default: return END;
        }
    }
}
