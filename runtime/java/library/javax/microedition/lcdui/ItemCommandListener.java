package javax.microedition.lcdui;

/** Hears of the commands that the user chooses on an item. */
public interface ItemCommandListener {
    void commandAction(Command command, Item item);
}
