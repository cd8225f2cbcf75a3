package phone;

import java.io.*;
import java.util.*;
import support.Cases;
import support.Show;

/** Where a phone differs from a desktop's Java. */
public class Platform extends Cases {
    public static void main(String[] args) {
        new Platform().show();
    }

    private static String decrypt() throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(new byte[] {1, 0, 3, 2})) {
            public int read() throws IOException {
                return super.read() ^ 1;
            }
        };
        return Integer.toHexString(in.readInt());
    }

    private static String encrypt() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes) {
            public void write(int value) throws IOException {
                super.write(value ^ 1);
            }
        }.writeInt(0x10203);
        return Show.hex(bytes.toByteArray());
    }

    private static String readTextThenBytes() throws IOException {
        InputStream in = new ByteArrayInputStream("蛇吃x!".getBytes("UTF-8"));
        Reader reader = new InputStreamReader(in, "UTF-8");
        char first = (char) reader.read();
        reader.mark(9);
        reader.read();
        reader.reset();
        return "" + first + (char) reader.read() + (char) in.read();
    }

    private static String stopOwnThread() {
        class Stoppable extends Thread {
            String stop() {
                return "own stop";
            }
        }
        return new Stoppable().stop();
    }

    private final Runtime runtime = Runtime.getRuntime();

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0:
                return System.getProperty("microedition.configuration") + " "
                        + System.getProperty("microedition.profiles");
            case 1:
                return System.getProperty("microedition.platform") + " " + System.getProperty("microedition.locale");
            case 2: return System.getProperty("microedition.encoding") + " " + System.getProperty("os.name");
            case 3: return (runtime.totalMemory() >> 20) + " MiB, half free: " + (runtime.freeMemory() >= 2 << 20);
            case 4: System.exit(0); return null;
            case 5: return "" + Integer.parseInt("+1");
            case 6: return new Float(123456789) + " " + new Float(Integer.MAX_VALUE) + " " + new Double(1L << 62);
            case 7: return decrypt() + " " + encrypt();
            case 8: return readTextThenBytes();
            case 9: return stopOwnThread();
            case 10: return new Thread("worker");
            case 11: return "" + Calendar.getInstance().get(3);
            case 12: return new Date().toString();
            case 13: return TimeZone.getAvailableIDs()[0] + " " + TimeZone.getAvailableIDs()[1];
            case 14: return "" + (new Random().nextLong() != new Random().nextLong());
            default: return END;
        }
    }
}
