import java.io.ByteArrayInputStream;
import java.util.Random;
import java.util.Vector;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/**
 * A game with something of all that a save state holds: threads that sleep and wait, garbage, a
 * sprite, a form and music. The # key gains a level, which it reads from its store only at launch.
 */
public class Quest extends MIDlet implements CommandListener, Runnable {
    private static final byte[] TUNE = {-2, 1, 60, 32, 64, 32, 67, 32, 72, 32};

    private final Field field = new Field();
    private final Form form = new Form("Hero");
    private final Gauge pace = new Gauge("Pace", true, 9, 3);
    private final Vector stars = new Vector();
    private final Random random = new Random();
    private final RecordStore store = RecordStore.openRecordStore("progress", true);
    private int level = store.getNumRecords() == 0 ? 0 : store.getRecord(1)[0];

    public Quest() throws Exception {
        form.append(pace);
        form.append(new TextField("Name", "", 20, TextField.ANY));
        form.addCommand(new Command("Play", Command.OK, 1));
        field.addCommand(new Command("Hero", Command.SCREEN, 1));
        form.setCommandListener(this);
        field.setCommandListener(this);
        Player music = Manager.createPlayer(new ByteArrayInputStream(TUNE), "audio/x-tone-seq");
        music.setLoopCount(-1);
        music.start();
        Display.getDisplay(this).setCurrent(field);
        new Thread(field).start();
        new Thread(this).start();
    }

    /** Adds a star whenever the field asks for one. */
    public void run() {
        try {
            synchronized (stars) {
                while (true) {
                    stars.wait();
                    int[] star = new int[4000];
                    star[0] = random.nextInt(field.getWidth());
                    star[1] = random.nextInt(field.getHeight());
                    stars.insertElementAt(star, 0);
                    stars.setSize(Math.min(stars.size(), 5));
                }
            }
        } catch (InterruptedException end) {
            notifyDestroyed();
        }
    }

    public void commandAction(Command command, Displayable from) {
        Display.getDisplay(this).setCurrent(from == form ? (Displayable) field : form);
    }

    protected void startApp() {}

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private class Field extends GameCanvas implements Runnable {
        private final Sprite hero = new Sprite(Image.createImage(8, 8));

        Field() {
            super(false);
        }

        protected void keyPressed(int key) {
            hero.move(0, key == KEY_POUND ? 0 : 1);
            try {
                if (key == KEY_POUND && level++ == 0) {
                    store.addRecord(new byte[] {1}, 0, 1);
                } else if (key == KEY_POUND) {
                    store.setRecord(1, new byte[] {(byte) level}, 0, 1);
                }
            } catch (RecordStoreException error) {
                System.out.println(error);
            }
        }

        protected void keyRepeated(int key) {
            hero.move(0, 1);
        }

        public void run() {
            Graphics g = getGraphics();
            try {
                for (int frame = 0; ; frame++) {
                    hero.move((getKeyStates() & RIGHT_PRESSED) == 0 ? 0 : pace.getValue(), 0);
                    g.setColor(0x203050);
                    g.fillRect(0, 0, getWidth(), getHeight());
                    g.setColor(0xFFE080);
                    g.drawString("Level " + level, 4, 4, 0);
                    g.drawString("Time " + System.currentTimeMillis() % 100000, 4, 20, 0);
                    Thread.sleep(20);
                    synchronized (stars) {
                        for (int i = 0; i < stars.size(); i++) {
                            int[] star = (int[]) stars.elementAt(i);
                            g.fillArc(star[0], star[1], 9, 9, 0, 360);
                        }
                        if (frame % 4 == 0) {
                            stars.notify();
                        }
                    }
                    hero.setPosition(hero.getX() % getWidth(), hero.getY() % getHeight());
                    hero.paint(g);
                    flushGraphics();
                    Thread.sleep(40);
                }
            } catch (InterruptedException end) {
                notifyDestroyed();
            }
        }
    }
}
