package cldc;

import java.io.*;
import support.Show;

/** Every method that takes a range, at the edges of its data and of int. */
public class Ranges {
    private static final int[] EDGES = {Integer.MIN_VALUE, -1, 0, 1, 3, 4, Integer.MAX_VALUE};
    private static final int METHODS = 18;

    public static void main(String[] args) throws IOException {
        for (int method = 0; method < METHODS; method++) {
            for (int i = 0; i < EDGES.length * EDGES.length; i++) {
                int a = EDGES[i / EDGES.length];
                int b = EDGES[i % EDGES.length];
                System.out.print(method + " " + a + " " + b + ": ");
                try {
                    Show.line(call(method, a, b));
                } catch (IndexOutOfBoundsException e) {
                    Show.line("outside");
                }
            }
        }
    }

    private static Object call(int method, int a, int b) throws IOException {
        char[] chars = {'x', 'y', 'z'};
        byte[] bytes = {'1', '2', '3'};
        StringBuffer buffer = new StringBuffer("abc");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream("wxyz".getBytes());
        switch (method) {
            case 0: return "abc".substring(a, b);
            case 1: return new String(chars, a, b);
            case 2: return new String(bytes, a, b);
            case 3: return new String(bytes, a, b, "UTF-8");
            case 4: return "" + "abc".regionMatches(true, a, "ABC", 0, b);
            case 5: return "" + "abc".regionMatches(false, 0, "abc", a, b);
            case 6: return "abc".indexOf("", a) + " " + "abc".lastIndexOf('c', b);
            case 7: "abc".getChars(a, b, chars, 0); return new String(chars);
            case 8: buffer.getChars(a, b, chars, 0); return new String(chars);
            case 9: return buffer.delete(a, b);
            case 10: return buffer.insert(a, b);
            case 11: return buffer.deleteCharAt(a).append(buffer.charAt(b));
            case 12: return buffer.append(chars, a, b);
            case 13: return in.read(bytes, a, b) + Show.hex(bytes);
            case 14: return new InputStreamReader(in).read(chars, a, b) + new String(chars);
            case 15: out.write(bytes, a, b); return out;
            case 16: System.arraycopy(chars, a, chars, 0, b); return new String(chars);
            default:
                Writer writer = new OutputStreamWriter(out);
                writer.write(chars, a, b);
                writer.flush();
                return out;
        }
    }
}
