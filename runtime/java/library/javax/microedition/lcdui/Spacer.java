package javax.microedition.lcdui;

/** Empty room in a form. */
public class Spacer extends Item {
    private int width;
    private int height;

    public Spacer(int width, int height) {
        super(SPACE_ITEM, null);
        resize(width, height);
    }

    public void setMinimumSize(int width, int height) {
        resize(width, height);
    }

    public void addCommand(Command command) {
        throw new IllegalStateException("a spacer has no commands");
    }

    public void setDefaultCommand(Command command) {
        throw new IllegalStateException("a spacer has no commands");
    }

    public void setLabel(String label) {
        throw new IllegalStateException("a spacer has no label");
    }

    final int leastWidth() {
        return width;
    }

    final int leastHeight() {
        return height;
    }

    private void resize(int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a spacer has no negative side");
        }
        this.width = width;
        this.height = height;
        setSize(width, height);
    }
}
