package com.samsung.util;

/** A text message. */
public class SM {
    private String destination;
    private String callback;
    private String text;

    public SM() {}

    public SM(String destination, String callback, String text) {
        this.destination = destination;
        this.callback = callback;
        this.text = text;
    }

    public String getDestAddress() {
        return destination;
    }

    public void setDestAddress(String address) {
        destination = address;
    }

    public String getCallbackAddress() {
        return callback;
    }

    public void setCallbackAddress(String address) {
        callback = address;
    }

    public String getData() {
        return text;
    }

    public void setData(String text) {
        this.text = text;
    }
}
