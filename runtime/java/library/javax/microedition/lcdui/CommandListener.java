package javax.microedition.lcdui;

/** Hears of the commands that the user chooses on a screen. */
public interface CommandListener {
    void commandAction(Command command, Displayable screen);
}
