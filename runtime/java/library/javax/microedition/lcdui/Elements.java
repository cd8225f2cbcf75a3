package javax.microedition.lcdui;

import java.util.Vector;

/** The elements of a list or a choice group. The phone keeps which of them are selected. */
final class Elements {
    /** What a guest gave for an element, and may ask for again. */
    static final class Element {
        final String text;
        final Image image;
        final Image snapshot;
        Font font;

        Element(String text, Image image) {
            this.text = text.toString();
            this.image = image;
            snapshot = Image.snapshot(image);
        }
    }

    /** The list or the group. The natives read it as the first field. */
    private final Object holder;
    private final Vector list = new Vector();
    private int fitPolicy;

    Elements(Object holder, String[] texts, Image[] images) {
        this.holder = holder;
        if (images != null && images.length != texts.length) {
            throw new IllegalArgumentException("the numbers of strings and of images differ");
        }
        for (int i = 0; i < texts.length; i++) {
            append(texts[i], images == null ? null : images[i]);
        }
    }

    /** Returns {@code type} if it is exclusive, multiple or the holder's {@code own}. */
    static int checkType(int type, int own) {
        if (type != Choice.EXCLUSIVE && type != Choice.MULTIPLE && type != own) {
            throw new IllegalArgumentException("the type can't be " + type);
        }
        return type;
    }

    int size() {
        return list.size();
    }

    Element get(int index) {
        return (Element) list.elementAt(index);
    }

    int append(String text, Image image) {
        synchronized (Dispatcher.LOCK) {
            insert(size(), text, image);
            return size() - 1;
        }
    }

    void insert(int index, String text, Image image) {
        Element element = new Element(text, image);
        synchronized (Dispatcher.LOCK) {
            list.ensureCapacity(size() + 1);
            put(index, true, element, text, element.snapshot, null);
            list.insertElementAt(element, index);
        }
    }

    void set(int index, String text, Image image) {
        Element element = new Element(text, image);
        synchronized (Dispatcher.LOCK) {
            element.font = get(index).font;
            put(index, false, element, text, element.snapshot, element.font);
            list.setElementAt(element, index);
        }
    }

    void setFont(int index, Font font) {
        synchronized (Dispatcher.LOCK) {
            Element element = get(index);
            element.font = font;
            put(index, false, element, element.text, element.snapshot, font);
        }
    }

    void delete(int index) {
        synchronized (Dispatcher.LOCK) {
            remove(index);
            list.removeElementAt(index);
        }
    }

    void deleteAll() {
        synchronized (Dispatcher.LOCK) {
            clear();
            list.removeAllElements();
        }
    }

    int getFitPolicy() {
        return fitPolicy;
    }

    void setFitPolicy(int policy) {
        if (policy < Choice.TEXT_WRAP_DEFAULT || policy > Choice.TEXT_WRAP_OFF) {
            throw new IllegalArgumentException("there is no fit policy " + policy);
        }
        fitPolicy = policy;
        setWraps(policy != Choice.TEXT_WRAP_OFF);
    }

    native boolean isSelected(int index);
    native int getSelectedIndex();
    native int getSelectedFlags(boolean[] flags);
    native void setSelectedIndex(int index, boolean selected);
    native void setSelectedFlags(boolean[] flags);
    private native void put(
            int index, boolean inserts, Object element, String text, Image image, Font font);

    private native void remove(int index);

    private native void clear();

    private native void setWraps(boolean wraps);
}
