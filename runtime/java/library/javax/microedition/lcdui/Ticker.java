package javax.microedition.lcdui;

/** Text that scrolls by under the title of any number of screens. */
public class Ticker {
    String text;

    public Ticker(String text) {
        this.text = text.toString();
    }

    public void setString(String text) {
        this.text = text.toString();
        Display.tickerChanged();
    }

    public String getString() {
        return text;
    }
}
