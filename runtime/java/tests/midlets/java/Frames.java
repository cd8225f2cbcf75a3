import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** Game loops of each usual shape. Each paint draws its number, and the mode picks the loop. */
public class Frames extends Case {
    final Object lock = new Object();
    final Screen screen = new Screen();
    int frames;

    class Screen extends GameCanvas {
        final Graphics buffer = getGraphics();

        Screen() {
            super(true);
            setFullScreenMode(true);
        }

        void draw(Graphics g) {
            g.setColor(0xFFFFFF);
            g.fillRect(0, 0, 240, 320);
            g.setColor(0);
            if (is("slow")) {
                g.drawString("half done", 0, 50, 0);
                for (long end = System.currentTimeMillis() + 100; System.currentTimeMillis() < end; ) {
                    g.drawLine(0, frames, 100, 30);
                }
                g.setColor(0xFFFFFF);
                g.fillRect(0, 50, 240, 50);
                g.setColor(0);
            }
            g.drawString("" + ++frames, 0, 0, 0);
        }

        public void paint(Graphics g) {
            synchronized (lock) { draw(g); }
            if (is("repaint in paint") || is("slow")) repaint();
        }

        protected void keyPressed(int code) {
            synchronized (lock) { repaint(); }
        }
    }

    void begin() {
        display.setCurrent(screen);
        if (is("serially")) display.callSerially(this); else new Thread(this).start();
    }

    void work() {
        if (is("serially")) {
            screen.repaint();
            display.callSerially(this);
        }
        for (int kind = 0; is("spin") && kind < 5; kind++) {
            long start = System.currentTimeMillis();
            for (int i = 0; i < 1000; i++) {
                if (kind == 0) screen.getKeyStates();
                if (kind == 1) screen.isShown();
                if (kind == 2) display.getCurrent();
                if (kind == 3) screen.repaint();
                if (kind == 4) Thread.yield();
            }
            say("" + (System.currentTimeMillis() - start >= 10));
        }
        while (is("flush") || is("flush and sleep")) {
            screen.draw(screen.buffer);
            screen.flushGraphics();
            if (is("flush and sleep")) sleep(20);
        }
        while (is("repaint and nap") || is("repaint and sleep")) {
            screen.repaint();
            sleep(is("repaint and nap") ? 1 : 20);
        }
        while (is("service") || is("service locked")) {
            synchronized (is("service") ? this : lock) {
                int before = frames;
                screen.repaint();
                // The event thread begins the paint meanwhile, and blocks in it.
                if (is("service locked")) sleep(40);
                screen.serviceRepaints();
                check(frames > before || !screen.isShown());
            }
        }
    }
}
