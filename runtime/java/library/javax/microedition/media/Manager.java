package javax.microedition.media;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.ConnectionNotFoundException;

/** Makes players, and plays single tones. A sound's bytes decide its format, never its type. */
public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";
    public static final String MIDI_DEVICE_LOCATOR = "device://midi";

    /** Several makers' phones play a file of the jar by such a locator. */
    private static final String RESOURCE = "resource";

    private static final String DEVICE = "device";

    private Manager() {}

    public static String[] getSupportedContentTypes(String protocol) {
        if (protocol == null || protocol.equalsIgnoreCase(RESOURCE)) {
            return getAudibleTypes();
        }
        String[] ofDevices = {ClipPlayer.TONES, ClipPlayer.MIDI};
        return protocol.equalsIgnoreCase(DEVICE) ? ofDevices : new String[0];
    }

    public static String[] getSupportedProtocols(String contentType) {
        if (contentType == null
                || contentType.equalsIgnoreCase(ClipPlayer.TONES)
                || contentType.equalsIgnoreCase(ClipPlayer.MIDI)) {
            return new String[] {DEVICE, RESOURCE};
        }
        String[] types = getAudibleTypes();
        for (int i = 0; i < types.length; i++) {
            if (types[i].equalsIgnoreCase(contentType)) {
                return new String[] {RESOURCE};
            }
        }
        return new String[0];
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        if (locator == null) {
            throw new IllegalArgumentException("the locator is null");
        }
        if (locator.equalsIgnoreCase(TONE_DEVICE_LOCATOR)) {
            return new ClipPlayer(null);
        }
        if (locator.equalsIgnoreCase(MIDI_DEVICE_LOCATOR)) {
            return new ClipPlayer();
        }
        int colon = locator.indexOf(':');
        String protocol = locator.substring(0, Math.max(colon, 0)).toLowerCase();
        if (protocol.equals(RESOURCE)) {
            String path = "/" + locator.substring(colon + 1);
            InputStream stream = new Manager().getClass().getResourceAsStream(path);
            if (stream == null) {
                throw new IOException("the jar has no " + locator);
            }
            return createPlayer(stream, null);
        }
        if (protocol.equals("http") || protocol.equals("https") || protocol.equals("rtsp")) {
            throw new ConnectionNotFoundException("no signal: " + locator);
        }
        throw new MediaException("this phone can't play " + locator);
    }

    public static Player createPlayer(InputStream stream, String type)
            throws IOException, MediaException {
        if (stream == null) {
            throw new IllegalArgumentException("the stream is null");
        }
        // Finished players must not be what leaves no room for this one.
        PlayerEvents.sweep();
        try {
            return new ClipPlayer(read(stream));
        } catch (OutOfMemoryError full) {
            throw new MediaException("there is no room for the sound");
        }
    }

    public static native void playTone(int note, int duration, int volume) throws MediaException;

    private static byte[] read(InputStream stream) throws IOException, MediaException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        // Some games' own streams end with 0, and not with -1.
        for (int length; (length = stream.read(buffer)) > 0; ) {
            if (file.size() + length > getLargestSound()) {
                throw new MediaException("the sound is too large");
            }
            file.write(buffer, 0, length);
        }
        return file.toByteArray();
    }

    private static native int getLargestSound();

    private static native String[] getAudibleTypes();
}
