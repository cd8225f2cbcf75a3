package cldc;

import support.Cases;
import support.Show;

/** The wrapper classes, and whole numbers as text. */
public class Numbers extends Cases {
    public static void main(String[] args) {
        long[] values = {0, 1, -1, 35, 127, 128, -129, 32768, Integer.MIN_VALUE, 1L << 31, Long.MAX_VALUE, 1L << 63};
        int[] radixes = {1, 2, 10, 16, 36, 37};
        for (int i = 0; i < values.length; i++) {
            int narrow = (int) values[i];
            Show.line(Integer.toHexString(narrow) + " " + Integer.toOctalString(narrow) + " "
                    + Integer.toBinaryString(narrow) + " " + new Long(values[i]).hashCode());
            for (int j = 0; j < radixes.length; j++) {
                Show.line(Integer.toString(narrow, radixes[j]));
                parse(Long.toString(values[i], radixes[j]), radixes[j]);
            }
        }
        String[] texts = {null, "", "-", "--1", " 1", "1 ", "-0", "007", "fF", "1.0", "9223372036854775808"};
        for (int i = 0; i < texts.length; i++) {
            parse(texts[i], 10);
            parse(texts[i], 16);
        }
        for (char c = 0; c < 0x460; c = c == 0x17f ? 0x400 : (char) (c + 1)) {
            Show.line(Character.isLowerCase(c) + " " + Character.isUpperCase(c) + " " + Character.isDigit(c) + " "
                    + (int) Character.toLowerCase(c) + " " + (int) Character.toUpperCase(c) + " "
                    + Character.digit(c, 16) + " " + Character.digit(c, 37));
        }
        new Numbers().show();
    }

    private static void parse(String text, int radix) {
        System.out.print(text + " in " + radix + ":");
        try {
            System.out.print(" " + Long.parseLong(text, radix));
            System.out.print(" " + Integer.parseInt(text, radix));
            System.out.print(" " + Short.parseShort(text, radix));
            System.out.println(" " + Byte.parseByte(text, radix));
        } catch (NumberFormatException e) {
            System.out.println(" no more");
        }
    }

    private static String describe(Object value, Object same, Object other) {
        return value + " " + value.hashCode() + " " + value.equals(same) + value.equals(other) + value.equals(null);
    }

    private final Integer integer = Integer.valueOf("-70000");
    private final Float single = Float.valueOf("300.7");
    private final Double wide = Double.valueOf("-1e19");

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return describe(new Boolean(true), Boolean.TRUE, Boolean.FALSE) + Boolean.FALSE.booleanValue();
            case 1: return describe(new Byte((byte) -3), new Byte(Byte.parseByte("-3")), new Short((short) -3));
            case 2: return describe(new Short((short) -3), new Short(Short.parseShort("-3")), new Integer(-3));
            case 3: return describe(new Character('蛇'), new Character('蛇'), "蛇") + new Character('x').charValue();
            case 4: return describe(new Integer(-255), Integer.valueOf("-ff", 16), new Long(-255));
            case 5: return describe(new Long(-1L << 40), new Long(Long.parseLong("-1099511627776")), new Long(0));
            case 6: return describe(new Float(Float.NaN), new Float(Double.NaN), new Double(Double.NaN));
            case 7: return describe(new Double(0.0), new Double(0), new Double(-0.0));
            case 8: return new Byte((byte) 5).byteValue() + " " + new Short((short) 6).shortValue();
            case 9: return integer.byteValue() + " " + integer.shortValue() + " " + integer.intValue();
            case 10: return integer.longValue() + " " + integer.floatValue() + " " + integer.doubleValue();
            case 11: return new Long(7).longValue() + " " + new Long(7).floatValue() + " " + new Long(7).doubleValue();
            case 12:
                return single.byteValue() + " " + single.shortValue() + " " + single.intValue() + " " + single.isNaN();
            case 13:
                return single.longValue() + " " + single.floatValue() + " " + single.doubleValue()
                        + single.isInfinite();
            case 14: return wide.byteValue() + " " + wide.shortValue() + " " + wide.intValue() + " " + wide.isNaN();
            case 15: return wide.longValue() + " " + wide.floatValue() + " " + wide.doubleValue() + wide.isInfinite();
            default: return END;
        }
    }
}
