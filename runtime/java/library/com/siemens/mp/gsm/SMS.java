package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;
import java.io.IOException;

/** Text messages, on a phone with no signal. */
public class SMS {
    private SMS() {}

    public static int send(String number, String text) throws IOException, NotAllowedException {
        throw new IOException("no signal");
    }

    public static int send(String number, byte[] data) throws IOException, NotAllowedException {
        throw new IOException("no signal");
    }
}
