import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Says which phone it finds itself on, and the code of each key. */
public class Sleuth extends MIDlet {
    private Canvas canvas;

    protected void startApp() {
        if (canvas != null) return;
        canvas = new Canvas() {
            protected void paint(Graphics g) {}
            protected void keyPressed(int code) { System.out.println("key " + code); }
        };
        canvas.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(canvas);
        String found = "";
        try {
            Class.forName("com.siemens.mp.game.Light");
            found = " with Light";
        } catch (ClassNotFoundException absent) {}
        System.out.println(canvas.getWidth() + "x" + canvas.getHeight() + " "
                + System.getProperty("microedition.platform") + found + " " + new String(new byte[] {-32}));
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
