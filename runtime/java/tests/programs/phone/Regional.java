package phone;

import java.util.*;
import support.Show;

/** What follows the phone's zone and the game's properties. */
public class Regional {
    public static void main(String[] args) {
        Show.line(new Date() + " " + TimeZone.getDefault().getRawOffset());
        Show.line(System.getProperty("microedition.platform"));
        Show.line(System.getProperty("microedition.encoding") + " " + Show.hex("蛇".getBytes()));
        Show.line(new String(new byte[] {(byte) 0xb3, (byte) 0xd4}));
    }
}
