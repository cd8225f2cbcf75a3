package com.siemens.mp.media;

/** A sound can't be played. */
public class MediaException extends Exception {
    public MediaException() {}

    public MediaException(String message) {
        super(message);
    }
}
