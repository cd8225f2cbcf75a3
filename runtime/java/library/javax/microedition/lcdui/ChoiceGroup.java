package javax.microedition.lcdui;

/** An item with elements to choose among. */
public class ChoiceGroup extends Item implements Choice {
    private final Elements elements;

    public ChoiceGroup(String label, int type) {
        this(label, type, new String[0], null);
    }

    public ChoiceGroup(String label, int type, String[] texts, Image[] images) {
        super(Elements.checkType(type, POPUP), label);
        elements = new Elements(this, texts, images);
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
