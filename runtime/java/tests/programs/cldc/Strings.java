package cldc;

import support.Cases;
import support.Show;

/** String, at every index in and around the text. */
public class Strings extends Cases {
    public static void main(String[] args) {
        String[] texts = {"", "a", "abab", "ABab", " \t a b\n", "Éé Жж 蛇", "\0\uffff"};
        for (int i = 0; i < texts.length; i++) {
            String text = texts[i];
            Show.line(text.length() + " " + text.hashCode() + " " + Show.units(text.trim()));
            Show.line(Show.units(text.toUpperCase() + text.toLowerCase() + text.replace('a', '蛇')));
            for (int j = 0; j < texts.length; j++) {
                compare(text, texts[j]);
            }
        }
        for (int at = -2; at < 7; at++) {
            String text = "abcab";
            Show.line(text.indexOf('b', at) + " " + text.lastIndexOf('b', at) + " " + text.indexOf("ab", at) + " "
                    + text.indexOf("", at) + " " + text.startsWith("ab", at) + " " + text.startsWith("", at) + " "
                    + text.regionMatches(true, at, "xAB", 1, 2) + " " + text.regionMatches(false, 0, "cab", at, 2));
        }
        StringBuffer run = new StringBuffer();
        for (int i = 0; i < 300; i++) {
            run.append("a\ud800");
        }
        Show.line(("xy" + run + run + "b").indexOf(run + "b") + " " + run.toString().indexOf(run + "b"));
        new Strings().show();
    }

    private static void compare(String a, String b) {
        Show.line(a.equals(b) + " " + a.equalsIgnoreCase(b) + " " + a.compareTo(b) + " " + a.startsWith(b) + " "
                + a.endsWith(b) + " " + a.indexOf(b) + " " + a.concat(b).hashCode());
    }

    private final char[] chars = {'a', 'b', 'c'};

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return "" + "abc".charAt(3);
            case 1: return "" + "abc".charAt(-1);
            case 2: return "abc".substring(1) + "abc".substring(3) + "abc".substring(1, 2);
            case 3: return "abc".substring(2, 1);
            case 4: return "abc".substring(-1);
            case 5: return "abc".substring(0, 4);
            case 6: return new String() + new String("x") + new String(chars, 1, 2) + new String(new StringBuffer("y"));
            case 7: return new String(chars, 1, 3);
            case 8: return new String(chars, 1, Integer.MAX_VALUE);
            case 9: return new String((char[]) null);
            case 10: return "abc".equals(null) + " " + "abc".equals(chars) + " " + "abc".equalsIgnoreCase(null);
            case 11: return "" + "abc".compareTo(null);
            case 12: return "" + "abc".indexOf(null);
            case 13: return "abc".concat(null);
            case 14: return "" + (new String(chars) == "abc") + (new String(chars).intern() == "abc");
            case 15:
                return "" + ("abc".trim() == "abc") + ("abc".concat("") == "abc") + ("abc".replace('x', 'y') == "abc");
            case 16: "wxyz".getChars(1, 3, chars, 1); return String.valueOf(chars);
            case 17: "wxyz".getChars(1, 5, chars, 0); return null;
            case 18: "abc".toCharArray()[0] = 'x'; return "abc";
            case 19: String made = new String(chars); chars[0] = '!'; return made;
            case 20:
                return String.valueOf((Object) null) + String.valueOf(true) + String.valueOf('c') + String.valueOf(-1);
            case 21:
                return String.valueOf(1L << 40) + String.valueOf(.5f) + String.valueOf(.25)
                        + String.valueOf(chars, 1, 1);
            case 22: return "abca".indexOf('a') + " " + "abca".lastIndexOf('a') + " " + "a".indexOf('a' + 0x10000);
            case 23: return "" + "abca".lastIndexOf('a', Integer.MAX_VALUE) + "a".regionMatches(false, 0, "b", 0, -1);
            default: return END;
        }
    }
}
