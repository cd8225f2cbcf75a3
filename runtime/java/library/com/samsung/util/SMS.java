package com.samsung.util;

/** Text messages, on a phone that can't send them. */
public class SMS {
    private SMS() {}

    public static boolean isSupported() {
        return false;
    }

    public static void send(SM message) {
        throw new IllegalStateException("no signal");
    }
}
