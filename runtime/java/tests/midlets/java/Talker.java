import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** A canvas that prints each call of it. */
class Talker extends Canvas {
    private final String name;

    Talker(String name) { this.name = name; }

    void say(String what) { Case.say(name + " " + what); }

    protected void paint(Graphics g) {
        say("paint " + g.getClipX() + "," + g.getClipY() + " " + g.getClipWidth() + "x" + g.getClipHeight());
    }

    protected void showNotify() { say("show"); }
    protected void hideNotify() { say("hide"); }
    protected void sizeChanged(int width, int height) { say("size " + width + "x" + height); }
    protected void keyPressed(int code) { say("press " + code + " " + getGameAction(code)); }
    protected void keyRepeated(int code) { say("repeat " + code); }
    protected void keyReleased(int code) { say("release " + code); }
    protected void pointerPressed(int x, int y) { say("touch " + x + "," + y); }
}
