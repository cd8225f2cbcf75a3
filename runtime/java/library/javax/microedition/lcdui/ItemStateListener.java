package javax.microedition.lcdui;

/** Hears of the user's changes to the items of a form. */
public interface ItemStateListener {
    void itemStateChanged(Item item);
}
