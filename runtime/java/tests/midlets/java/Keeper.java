import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** A canvas that leaves its Graphics in a mess, and adds one square with each paint. */
public class Keeper extends Case {
    void begin() {
        Canvas canvas = new Canvas() {
            Graphics kept;
            int squares;

            protected void paint(Graphics g) {
                check(kept == null || kept == g);
                kept = g;
                check(g.getFont() == Font.getDefaultFont());
                same(0, g.getColor() | g.getStrokeStyle() | g.getTranslateX() | g.getTranslateY());
                try { g.copyArea(0, 0, 1, 1, 2, 2, 0); missed(); } catch (IllegalStateException e) {}
                g.fillRect(10 * squares++, 0, 5, 5);
                g.setColor(0x123456);
                g.setStrokeStyle(Graphics.DOTTED);
                g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_LARGE));
                g.translate(3, 4);
            }

            protected void keyPressed(int code) { repaint(); }
        };
        canvas.setFullScreenMode(true);
        display.setCurrent(canvas);
    }
}
