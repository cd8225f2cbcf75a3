package javax.microedition.io;

import java.io.IOException;

/** Nothing launches a MIDlet but its user, so every registration is refused and none is listed. */
public class PushRegistry {
    private PushRegistry() {}

    public static void registerConnection(String connection, String midlet, String filter)
            throws ClassNotFoundException, IOException {
        ConnectionNotFoundException refusal = Connector.noSignal(connection);
        if (filter == null) {
            throw new IllegalArgumentException("the filter is null");
        }
        checkMidlet(midlet);
        throw refusal;
    }

    public static boolean unregisterConnection(String connection) {
        return false;
    }

    public static String[] listConnections(boolean available) {
        return new String[0];
    }

    public static String getMIDlet(String connection) {
        return null;
    }

    public static String getFilter(String connection) {
        return null;
    }

    public static long registerAlarm(String midlet, long time)
            throws ClassNotFoundException, ConnectionNotFoundException {
        checkMidlet(midlet);
        throw new ConnectionNotFoundException("this phone has no alarms");
    }

    private static void checkMidlet(String midlet) throws ClassNotFoundException {
        if (midlet == null || !isInSuite(midlet)) {
            throw new ClassNotFoundException(midlet);
        }
    }

    private static native boolean isInSuite(String midlet);
}
