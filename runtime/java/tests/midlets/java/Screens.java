import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.ImageItem;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.ItemCommandListener;
import javax.microedition.lcdui.ItemStateListener;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.Spacer;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;

/** Shows the screen that the mode names, and prints what the user does to it. */
public class Screens extends Case implements ItemStateListener, ItemCommandListener {
    final List list = new List("Fruit", Choice.IMPLICIT, new String[] {"Apple", "Pear"}, null);
    final Ticker ticker = new Ticker("Old news");
    final Gauge progress = new Gauge(null, false, 4, 1);

    void begin() {
        Displayable screen = list;
        if (is("own select")) list.setSelectCommand(new Command("Eat", Command.ITEM, 0));
        if (is("no select")) list.setSelectCommand(null);
        if (is("empty")) list.deleteAll();
        if (is("no select") || is("empty")) list.addCommand(new Command("Accept", Command.OK, 0));
        if (is("form")) screen = form();
        if (is("custom")) screen = new Form("Custom", new Item[] {new Dial(), new Gauge("Next", true, 3, 0)});
        if (is("tall")) screen = new Form("Tall", new Item[] {new Ladder()}) {
            protected void sizeChanged(int width, int height) { say("form " + (width == getWidth()) + " " + height); }
        };
        if (is("box")) screen = new TextBox("Note", "", 9, TextField.ANY);
        if (is("modes")) screen = modes();
        if (is("pictures")) screen = new Form("", new Item[] {picture(300, "Wide"), picture(900, "Panorama")});
        if (is("late")) screen = late();
        screen.setTicker(ticker);
        screen.setCommandListener(this);
        screen.addCommand(new Command("Plain", Command.BACK, 0) {
            public String getLabel() { return "Done"; }
        });
        if (screen instanceof Form) ((Form) screen).setItemStateListener(this);
        if (!is("first alert")) display.setCurrent(screen);
        Alert alert = new Alert("News", "It is done", null, AlertType.INFO);
        alert.setIndicator(progress);
        if (is("heard alert")) alert.setCommandListener(this);
        if (is("first alert")) display.setCurrent(alert, screen);
        if (is("alert") || is("heard alert")) display.setCurrent(alert);
        System.gc();
    }

    Form form() {
        Form form = new Form("Order");
        form.append(new TextField("Name", null, 8, TextField.ANY));
        form.append(new Gauge("Size", true, 5, 2));
        form.append(new ChoiceGroup("Extras", Choice.MULTIPLE, new String[] {"Ice"}, null));
        form.append(new DateField("When", DateField.DATE));
        form.append(new Spacer(4, 4));
        form.append(Image.createRGBImage(new int[64], 8, 8, false));
        Item button = new StringItem(null, "Send", Item.BUTTON);
        button.setDefaultCommand(new Command("Go", Command.ITEM, 0));
        button.setItemCommandListener(this);
        form.append(button);
        return form;
    }

    Form modes() {
        TextField code = new TextField("Code", null, 8, TextField.ANY);
        code.setInitialInputMode("MIDP_UPPERCASE_LATIN");
        int secret = TextField.PASSWORD | TextField.INITIAL_CAPS_WORD;
        return new Form("Modes", new Item[] {code, new TextField("Secret", null, 8, secret)});
    }

    static Item picture(int width, String altText) {
        return new ImageItem(null, Image.createImage(width, 20), 0, altText);
    }

    /** Its item has nothing to measure until after it is appended, and wants more than the row. */
    Form late() {
        final int[][] area = {null};
        Item item = new Dial() {
            protected int getMinContentWidth() { return area[0].length; }
            protected int getPrefContentWidth(int height) { return 1000; }
            protected int getPrefContentHeight(int width) { return area[0][0] * width; }
        };
        item.setPreferredSize(2000, -1);
        Form form = new Form("Late", new Item[] {item});
        area[0] = new int[] {2};
        int width = form.getWidth() - (item.getMinimumWidth() - 1);
        same(2 * width + (item.getMinimumHeight() - 10), item.getPreferredHeight());
        area[0][0] = 1;
        say("size " + width + "x" + width);
        return form;
    }

    public void commandAction(Command command, Displayable screen) {
        check(screen == display.getCurrent());
        String name = command == List.SELECT_COMMAND ? "select"
                : command == Alert.DISMISS_COMMAND ? "dismiss" : command.getLabel();
        say(name + " " + (screen instanceof TextBox ? ((TextBox) screen).getString() : "" + list.getSelectedIndex()));
        ticker.setString("Fresh news");
    }

    public void commandAction(Command command, Item item) {
        say(command.getLabel() + " " + ((StringItem) item).getText());
    }

    public void itemStateChanged(Item item) {
        say(item.getLabel() + " " + (item instanceof TextField ? ((TextField) item).getString()
                : item instanceof Gauge ? "" + ((Gauge) item).getValue()
                : item instanceof Choice ? "" + ((Choice) item).isSelected(0)
                : item instanceof DateField ? "" + ((DateField) item).getDate().getTime() : "changed"));
    }

    /** It is taller than the screen, and any move takes it to its foot. */
    static class Ladder extends Dial {
        Ladder() { height = 1000; }

        protected void paint(Graphics g, int width, int height) { g.drawString("foot", 0, 980, 0); }

        protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] visible) {
            say("sees to " + (visible[1] + visible[3] == 1000 ? "foot" : "less"));
            visible[1] = direction == NONE ? 0 : 980;
            visible[3] = 20;
            return true;
        }
    }

    /** It keeps left and right for itself, and grows with any other key. */
    static class Dial extends CustomItem {
        int position;
        int height = 20;

        Dial() { super("Dial"); }

        protected int getMinContentWidth() { return 10; }
        protected int getMinContentHeight() { return 10; }
        protected int getPrefContentWidth(int height) { return 100; }
        protected int getPrefContentHeight(int width) { return height; }
        protected void sizeChanged(int width, int height) { say("size " + width + "x" + height); }
        protected void traverseOut() { say("out"); }
        protected void paint(Graphics g, int width, int height) { g.drawString("at " + position, 0, 0, 0); }

        protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] visible) {
            say("traverse " + direction);
            if (direction == Canvas.RIGHT) {
                position++;
                repaint();
                notifyStateChanged();
            }
            return direction == Canvas.RIGHT;
        }

        protected void keyPressed(int code) {
            height += 10;
            invalidate();
        }
    }
}
