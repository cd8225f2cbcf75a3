package javax.microedition.lcdui;

/** What key codes mean on this make of phone. */
final class Keys {
    private Keys() {}

    static native int code(int gameAction);

    static native String name(int keyCode);

    /** A code that no key has gives 0, since games pass such codes. */
    static native int gameAction(int keyCode);

    static native boolean hasTouch();
}
