import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Checks Graphics, Image and Font. */
public class Drawing extends Case {
    Image image;
    Graphics g;

    void fresh(int width, int height) {
        image = Image.createImage(width, height);
        g = image.getGraphics();
    }

    void begin() throws IOException {
        settings();
        shapes();
        anchors();
        regions();
        pixels();
        images();
        fonts();
        say("checked");
    }

    void settings() {
        fresh(60, 60);
        g.setClip(0, 0, 50, 50);
        g.translate(10, 10);
        same("-10 50", g.getClipX() + " " + g.getClipWidth());
        g.clipRect(0, 5, 99, 7);
        same("0 5 40 7", g.getClipX() + " " + g.getClipY() + " " + g.getClipWidth() + " " + g.getClipHeight());
        g.setColor(0x80112233);
        same(0x112233, g.getColor());
        same("17 34 51", g.getRedComponent() + " " + g.getGreenComponent() + " " + g.getBlueComponent());
        g.setGrayScale(77);
        same(77, g.getGrayScale());
        same(0x123456, g.getDisplayColor(0xFF123456));
        same(0, image.getGraphics().getColor());
        try { g.setColor(0, 256, 0); missed(); } catch (IllegalArgumentException e) {}
        try { g.setGrayScale(-1); missed(); } catch (IllegalArgumentException e) {}
        try { g.setStrokeStyle(2); missed(); } catch (IllegalArgumentException e) {}
    }

    void shapes() {
        fresh(4, 4);
        same("..../..../..../....", art(image));
        g.drawRect(0, 0, 2, 2);
        same("000./0.0./000./....", art(image));
        g.setColor(1);
        g.fillRect(1, 1, 2, 2);
        g.drawLine(3, 0, 3, 1);
        same("0001/0111/011./....", art(image));
        fresh(3, 3);
        g.fillTriangle(0, 0, 2, 0, 0, 2);
        same("000/00./0..", art(image));
        fresh(5, 5);
        g.drawArc(0, 0, 4, 4, 0, 360);
        same(".000./0...0/0...0/0...0/.000.", art(image));
        int far = Integer.MAX_VALUE;
        g.translate(far, -far);
        g.drawLine(-far, far, far, -far - 1);
        g.fillTriangle(far, far, -far, 0, 0, -far);
        g.fillRoundRect(-far, 0, far, far, far, -far);
        g.fillArc(-far, far, far, far, far, -far - 1);
    }

    void anchors() {
        fresh(4, 3);
        g.drawImage(digits(), 4, 3, Graphics.RIGHT | Graphics.BOTTOM);
        same("..../.123/.456", art(image));
        g.drawImage(image, 0, -1, 0);
        same(".123/.456/.456", art(image));
        g.drawString("a", 0, 0, Graphics.HCENTER | Graphics.BASELINE);
        try { g.drawString("a", 0, 0, Graphics.HCENTER | Graphics.VCENTER); missed(); }
        catch (IllegalArgumentException e) {}
        try { g.drawChar('a', 0, 0, Graphics.TOP); missed(); } catch (IllegalArgumentException e) {}
        try { g.drawString("a", 0, 0, Graphics.TOP | Graphics.LEFT | Graphics.RIGHT); missed(); }
        catch (IllegalArgumentException e) {}
        try { g.drawImage(digits(), 0, 0, Graphics.LEFT | Graphics.BASELINE); missed(); }
        catch (IllegalArgumentException e) {}
        try { g.drawImage(null, 0, 0, 0); missed(); } catch (NullPointerException e) {}
        try { g.drawString(null, 0, 0, 0); missed(); } catch (NullPointerException e) {}
        try { g.drawSubstring("abc", 2, 2, 0, 0, 0); missed(); } catch (StringIndexOutOfBoundsException e) {}
        try { g.drawChars(new char[3], -1, 1, 0, 0, 0); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
    }

    void regions() {
        String[] turned = {"123/456", "456/123", "321/654", "654/321", "14/25/36", "41/52/63", "36/25/14", "63/52/41"};
        for (int transform = 0; transform < 8; transform++) {
            same(turned[transform], art(Image.createImage(digits(), 0, 0, 3, 2, transform)));
            fresh(transform < 4 ? 3 : 2, transform < 4 ? 2 : 3);
            g.drawRegion(digits(), 0, 0, 3, 2, transform, 0, 0, 0);
            g.drawRegion(digits(), 1, 1, 0, 1, transform, 0, 0, 0);
            same(turned[transform], art(image));
        }
        g.copyArea(0, 0, 2, 2, 0, 1, 0);
        same("63/63/52", art(image));
        try { g.copyArea(1, 0, 2, 2, 0, 0, 0); missed(); } catch (IllegalArgumentException e) {}
        try { g.drawRegion(digits(), 1, 0, 3, 2, 0, 0, 0, 0); missed(); } catch (IllegalArgumentException e) {}
        try { g.drawRegion(digits(), 0, 0, 1, 1, 8, 0, 0, 0); missed(); } catch (IllegalArgumentException e) {}
        try { g.drawRegion(image, 0, 0, 1, 1, 0, 0, 0, 0); missed(); } catch (IllegalArgumentException e) {}
    }

    void pixels() {
        int[] rgb = {1, 2, 3, 4, 5, 6};
        fresh(2, 2);
        g.drawRGB(rgb, 0, 2, 0, 0, 2, 2, true);
        same("../..", art(image));
        g.drawRGB(rgb, 4, -3, 0, 0, 2, 2, false);
        same("56/23", art(image));
        image.getRGB(rgb, 2, -2, 0, 0, 2, 2);
        same(0xFF000002, rgb[0]);
        same(0xFF000006, rgb[3]);
        try { g.drawRGB(rgb, 4, 2, 0, 0, 2, 2, false); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { image.getRGB(rgb, -1, 2, 0, 0, 2, 2); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { image.getRGB(rgb, 0, 1, 0, 0, 2, 2); missed(); } catch (IllegalArgumentException e) {}
        try { Image.createRGBImage(rgb, 65536, 65536, false); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { Image.createRGBImage(rgb, 0, 1, false); missed(); } catch (IllegalArgumentException e) {}
    }

    void images() throws IOException {
        same("12 ", art(Image.createImage("art/dots.png")));
        same("12 ", art(Image.createImage("/art/dots.png")));
        same("12 ", art(Image.createImage(getClass().getResourceAsStream("/art/dots.png"))));
        fresh(1, 1);
        Image copy = Image.createImage(image);
        g.fillRect(0, 0, 1, 1);
        same(". 0", art(copy) + " " + art(image));
        check(image.isMutable() && !copy.isMutable());
        try { copy.getGraphics(); missed(); } catch (IllegalStateException e) {}
        try { Image.createImage("art/dots"); missed(); } catch (IOException e) {}
        try { Image.createImage("Drawing.class"); missed(); } catch (IOException e) {}
        try { Image.createImage(new ByteArrayInputStream(new byte[9])); missed(); } catch (IOException e) {}
        try { Image.createImage(new byte[9], 0, 9); missed(); } catch (IllegalArgumentException e) {}
        try { Image.createImage(new byte[9], 1, 9); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { Image.createImage((String) null); missed(); } catch (NullPointerException e) {}
        try { Image.createImage((InputStream) null); missed(); } catch (NullPointerException e) {}
        try { Image.createImage(0, 1); missed(); } catch (IllegalArgumentException e) {}
        try { Image.createImage(9999, 9999); missed(); } catch (OutOfMemoryError e) {}
    }

    void fonts() {
        Font plain = Font.getDefaultFont();
        Font code = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_UNDERLINED, Font.SIZE_LARGE);
        check(code.isUnderlined() && !code.isBold() && plain.isPlain());
        check(code.getHeight() > plain.getHeight() && plain.getBaselinePosition() < plain.getHeight());
        same(code.charWidth('i'), code.charWidth('W'));
        check(Font.getFont(0, Font.STYLE_BOLD, 0).stringWidth("Snake") > plain.stringWidth("Snake"));
        same(plain.stringWidth("na"), plain.substringWidth("Snake", 1, 2));
        same(plain.stringWidth("na"), plain.charsWidth("Snake".toCharArray(), 1, 2));
        try { Font.getFont(0, 8, 0); missed(); } catch (IllegalArgumentException e) {}
        try { Font.getFont(96, 0, 0); missed(); } catch (IllegalArgumentException e) {}
        try { Font.getFont(2); missed(); } catch (IllegalArgumentException e) {}
        String seen = "";
        for (int style = 0; style < 8; style++) {
            fresh(20, 16);
            g.setFont(Font.getFont(0, style, 0));
            g.drawString("Hi", 1, 0, 0);
            check(seen.indexOf(art(image)) < 0);
            seen += art(image);
        }
        g.setFont(null);
        check(g.getFont() == plain);
    }
}
