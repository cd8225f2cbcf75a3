package com.siemens.mp.media;

import java.io.IOException;
import java.io.InputStream;

/** Makes players and plays tones, as MIDP's class does. */
public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";

    private Manager() {}

    public static String[] getSupportedContentTypes(String protocol) {
        return javax.microedition.media.Manager.getSupportedContentTypes(protocol);
    }

    public static String[] getSupportedProtocols(String contentType) {
        return javax.microedition.media.Manager.getSupportedProtocols(contentType);
    }

    /** A locator with no protocol names a file of the jar. */
    public static Player createPlayer(String locator) throws IOException, MediaException {
        boolean isFile = locator != null && locator.indexOf(':') < 0;
        try {
            return new MidpPlayer(javax.microedition.media.Manager.createPlayer(
                    isFile ? "resource:" + locator : locator));
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public static Player createPlayer(InputStream stream, String type)
            throws IOException, MediaException {
        try {
            return new MidpPlayer(javax.microedition.media.Manager.createPlayer(stream, type));
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public static void playTone(int note, int duration, int volume) throws MediaException {
        try {
            javax.microedition.media.Manager.playTone(note, duration, volume);
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }
}
