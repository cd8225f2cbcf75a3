import java.util.Date;
import javax.microedition.lcdui.Alert;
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
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.Spacer;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

/** Makes seeded random calls on screens that show, and prints a line for each thousand. */
public class Monkey extends Case {
    static final int[] EDGES = {Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 30, -1, 65536, 300};
    static final String[] TEXTS = {null, "", "\n", "-", "12", "a\n\nb c\n", "\uD83D", "\uD83D\uDE00 \u6C49", "\0"};

    final java.util.Random random = new java.util.Random(Integer.parseInt(getAppProperty("Mode")));
    Image image = Image.createImage(6, 6);
    Graphics g = image.getGraphics();
    Sprite sprite = new Sprite(image);
    TiledLayer tiles = new TiledLayer(3, 3, image, 2, 2);
    Form form = new Form("");
    List list = new List("", Choice.IMPLICIT);
    ChoiceGroup group = new ChoiceGroup("", Choice.POPUP);
    TextBox box = new TextBox("", "", 9, 0);
    TextField field = new TextField("", "", 9, 0);
    Alert alert = new Alert("");
    Item item = field;
    Command command = List.SELECT_COMMAND;

    int n() { return random.nextInt(5) == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(6); }
    boolean flag() { return random.nextInt(2) == 0; }
    String text() { return TEXTS[random.nextInt(TEXTS.length)]; }
    Image picture() { return flag() ? image : flag() ? null : Image.createImage(flag() ? 1 : 900, flag() ? 1 : 400); }
    Choice choice() { return flag() ? (Choice) list : group; }
    Displayable screen() { return new Displayable[] {form, form, form, list, box, alert}[random.nextInt(6)]; }

    void begin() { new Thread(this).start(); }

    void work() {
        for (int calls = 1; ; calls++) {
            try {
                if (flag()) draw(); else arrange();
            } catch (IllegalArgumentException e) {
            } catch (IllegalStateException e) {
            } catch (IndexOutOfBoundsException e) {
            } catch (NullPointerException e) {
            } catch (OutOfMemoryError e) {
            }
            if (calls % 20 == 0) sleep(10);
            if (calls % 1000 == 0) say("" + calls);
        }
    }

    void draw() {
        switch (random.nextInt(20)) {
            case 0: g = (image = Image.createImage(n() & 511, n() & 511)).getGraphics(); break;
            case 1: g.translate(n(), n()); break;
            case 2: g.setClip(n(), n(), n(), n()); break;
            case 3: g.drawArc(n(), n(), n(), n(), n(), n()); g.drawRoundRect(n(), n(), n(), n(), n(), n()); break;
            case 4: g.fillTriangle(n(), n(), n(), n(), n(), n()); g.drawLine(n(), n(), n(), n()); break;
            case 5: g.drawString(text(), n(), n(), Graphics.RIGHT | Graphics.BOTTOM); break;
            case 6: g.drawRegion(picture(), n(), n(), n(), n(), n(), n(), n(), 0); break;
            case 7: g.drawRGB(new int[20], n(), n(), n(), n(), n(), n(), flag()); break;
            case 8: image.getRGB(new int[20], n(), n(), n(), n(), n(), n()); break;
            case 9: g.copyArea(n(), n(), n(), n(), n(), n(), 0); break;
            case 10: Image.createImage(picture(), n(), n(), n(), n(), n()); break;
            case 11: sprite.setImage(image, n(), n()); sprite.setFrameSequence(new int[] {n(), n()}); break;
            case 12: sprite.defineReferencePixel(n(), n()); sprite.setTransform(n()); break;
            case 13: sprite.setPosition(n(), n()); tiles.setPosition(n(), n()); break;
            case 14: sprite.defineCollisionRectangle(n(), n(), n(), n()); break;
            case 15: sprite.collidesWith(tiles, flag()); sprite.collidesWith(image, n(), n(), flag()); break;
            case 16: sprite.paint(g); tiles.paint(g); break;
            case 17: tiles.fillCells(n(), n(), n(), n(), n()); break;
            case 18: tiles.setCell(n(), n(), tiles.createAnimatedTile(n())); break;
            default: tiles.setStaticTileSet(image, n(), n());
        }
    }

    Item anotherItem() {
        switch (random.nextInt(8)) {
            case 0: return new StringItem(text(), text(), n());
            case 1: return new ImageItem(text(), picture(), n(), text(), n());
            case 2: return new Spacer(n(), n());
            case 3: return new Gauge(text(), flag(), n(), n());
            case 4: return field = new TextField(text(), text(), n(), n());
            case 5: return group = new ChoiceGroup(text(), n());
            case 6: return new DateField(text(), n());
            default: return new Wild();
        }
    }

    void arrange() {
        switch (random.nextInt(22)) {
            case 0: if (n() == 0) display.setCurrent(screen()); break;
            case 1: if (n() == 0) display.setCurrentItem(item); break;
            case 2: if (n() == 0) { form = new Form(text()); list = new List(text(), n()); } break;
            case 3: form.insert(n(), item = anotherItem()); break;
            case 4: form.append(item = anotherItem()); break;
            case 5: if (flag()) form.delete(n()); else form.set(n(), item = anotherItem()); break;
            case 6: item.setLayout(random.nextInt() & 0x7F33); item.setLabel(text()); break;
            case 7: item.setPreferredSize(n(), n()); item.getPreferredHeight(); break;
            case 8: item.setDefaultCommand(command = new Command(text(), text(), n(), n())); break;
            case 9: screen().addCommand(command); break;
            case 10: screen().removeCommand(command); item.removeCommand(command); break;
            case 11: choice().insert(n(), text(), picture()); break;
            case 12: if (n() == 0) choice().deleteAll(); else choice().delete(n()); break;
            case 13: choice().setSelectedIndex(n(), flag()); choice().setFitPolicy(n()); break;
            case 14: choice().setSelectedFlags(new boolean[n() & 15]); break;
            case 15: box.insert(text(), n()); field.insert(text(), n()); break;
            case 16: box.delete(n(), n()); field.delete(n(), n()); break;
            case 17: box.setMaxSize(n()); box.setConstraints(n()); break;
            case 18: alert.setImage(picture()); alert.setString(text()); alert.setTimeout(n()); break;
            case 19: screen().setTicker(flag() ? null : new Ticker(text())); screen().setTitle(text()); break;
            case 20: if (item instanceof DateField) ((DateField) item).setDate(new Date(random.nextLong())); break;
            default: System.gc();
        }
    }

    class Wild extends CustomItem {
        Wild() { super(text()); }

        protected int getMinContentWidth() { return n(); }
        protected int getMinContentHeight() { return n(); }
        protected int getPrefContentWidth(int height) { return n(); }
        protected int getPrefContentHeight(int width) { return n(); }
        protected void paint(Graphics g, int width, int height) { repaint(n(), n(), n(), n()); }
        protected void keyPressed(int code) { invalidate(); }

        protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] visible) {
            for (int i = 0; i < 4; i++) visible[i] = n();
            return flag();
        }
    }
}
