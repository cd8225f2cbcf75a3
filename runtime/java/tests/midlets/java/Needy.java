import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.ImageItem;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.game.Sprite;

import javax.microedition.m3g.World;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;

/** A game that needs a class that the phone lacks, or too much memory, at the step that the mode names. */
public class Needy extends Case {
    void need(String step) {
        if (is(step)) new World();
    }

    final Canvas canvas = new Canvas() {
        int moves;

        protected void paint(Graphics g) {
            need("paint");
            if (is("side thread")) repaint();
            if (is("puzzle")) g.fillRect(moves, 0, 1, 1);
        }

        protected void keyPressed(int key) {
            if (key == KEY_NUM1) moves++;
            if (is("puzzle")) repaint();
            need("key");
        }
    };

    void begin() {
        need("start");
        display.setCurrent(canvas);
        new Thread(this).start();
    }

    void playMusic() {
        try {
            Player player = Manager.createPlayer("resource:/tune.jts");
            player.addPlayerListener(new PlayerListener() {
                public void playerUpdate(Player player, String event, Object data) {}
            });
            player.setLoopCount(-1);
            player.start();
        } catch (Exception failure) {
            say(failure.toString());
        }
    }

    void work() {
        need("thread");
        if (is("music")) playMusic();
        need("music");
        need("side thread");
        need("puzzle");
        for (Vector images = new Vector(); is("hoard"); ) images.addElement(Image.createImage(512, 512));
        for (int i = 0; is("churn") && i < 200; i++) {
            Image image = Image.createImage(512, 512);
            image.getGraphics().fillRect(0, 0, 9, 9);
            new Sprite(image);
            new Form("form", new Item[] {new ImageItem("", image, 0, ""), new Gauge("", true, 3, 1)});
            if (i == 199) say("churned");
        }
    }
}
