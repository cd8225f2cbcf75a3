package com.siemens.mp;

/** The user has refused something. */
public class NotAllowedException extends Exception {
    public NotAllowedException() {}

    public NotAllowedException(String message) {
        super(message);
    }
}
