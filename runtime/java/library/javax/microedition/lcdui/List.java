package javax.microedition.lcdui;

/** A screen of elements to choose among. */
public class List extends Screen implements Choice {
    public static final Command SELECT_COMMAND = new Command("", Command.SCREEN, 0);

    private final Elements elements;
    private final boolean implicit;

    public List(String title, int type) {
        this(title, type, new String[0], null);
    }

    public List(String title, int type, String[] texts, Image[] images) {
        super(Elements.checkType(type, IMPLICIT), title);
        elements = new Elements(this, texts, images);
        implicit = type == IMPLICIT;
        commands.setOnFire(implicit ? SELECT_COMMAND : null);
    }

    public void setSelectCommand(Command command) {
        if (implicit) {
            if (commands.onFire() == SELECT_COMMAND) {
                commands.remove(SELECT_COMMAND);
            }
            commands.setOnFire(command);
        }
    }

    public void removeCommand(Command command) {
        super.removeCommand(command);
    }

    public void setTicker(Ticker ticker) {
        super.setTicker(ticker);
    }

    public void setTitle(String title) {
        super.setTitle(title);
    }

    public int size() {
        return elements.size();
    }

    public String getString(int index) {
        return elements.get(index).text;
    }

    public Image getImage(int index) {
        return elements.get(index).image;
    }

    public int append(String text, Image image) {
        return elements.append(text, image);
    }

    public void insert(int index, String text, Image image) {
        elements.insert(index, text, image);
    }

    public void delete(int index) {
        elements.delete(index);
    }

    public void deleteAll() {
        elements.deleteAll();
    }

    public void set(int index, String text, Image image) {
        elements.set(index, text, image);
    }

    public boolean isSelected(int index) {
        return elements.isSelected(index);
    }

    public int getSelectedIndex() {
        return elements.getSelectedIndex();
    }

    public int getSelectedFlags(boolean[] flags) {
        return elements.getSelectedFlags(flags);
    }

    public void setSelectedIndex(int index, boolean selected) {
        elements.setSelectedIndex(index, selected);
    }

    public void setSelectedFlags(boolean[] flags) {
        elements.setSelectedFlags(flags);
    }

    public void setFitPolicy(int policy) {
        elements.setFitPolicy(policy);
    }

    public int getFitPolicy() {
        return elements.getFitPolicy();
    }

    public void setFont(int index, Font font) {
        elements.setFont(index, font);
    }

    public Font getFont(int index) {
        return Font.orDefault(elements.get(index).font);
    }
}
