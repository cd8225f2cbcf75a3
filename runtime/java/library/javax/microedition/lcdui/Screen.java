package javax.microedition.lcdui;

/** A screen that the phone draws and operates. */
public abstract class Screen extends Displayable {
    Screen(int kind, String title) {
        super(kind, title);
    }
}
