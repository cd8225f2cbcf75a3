package javax.microedition.lcdui;

import java.util.Vector;

/** A screen of items. */
public class Form extends Screen {
    ItemStateListener stateListener;
    private final Vector items = new Vector();

    public Form(String title) {
        this(title, null);
    }

    public Form(String title, Item[] first) {
        super(FORM_SCREEN, title);
        try {
            for (int i = 0; first != null && i < first.length; i++) {
                add(first[i]);
            }
        } catch (RuntimeException failure) {
            // A form that fails to be made must not keep any of them.
            removeAll();
            throw failure;
        }
    }

    public int append(Item item) {
        return add(item);
    }

    public int append(String text) {
        return add(new StringItem(null, text.toString()));
    }

    public int append(Image image) {
        if (image == null) {
            throw new NullPointerException();
        }
        return add(new ImageItem(null, image, Item.LAYOUT_DEFAULT, null));
    }

    public void insert(int index, Item item) {
        place(index, item);
        item.refit();
    }

    public void set(int index, Item item) {
        synchronized (Dispatcher.LOCK) {
            checkFree(item);
            remove(index);
            place(index, item);
        }
        item.refit();
    }

    public void delete(int index) {
        remove(index);
    }

    public void deleteAll() {
        removeAll();
    }

    public Item get(int index) {
        return (Item) items.elementAt(index);
    }

    public int size() {
        return items.size();
    }

    public void setItemStateListener(ItemStateListener listener) {
        stateListener = listener;
    }

    public int getWidth() {
        return rowWidth();
    }

    public int getHeight() {
        return super.getHeight();
    }

    final void refit() {
        Item[] all;
        synchronized (Dispatcher.LOCK) {
            all = new Item[items.size()];
            items.copyInto(all);
        }
        for (int i = 0; i < all.length; i++) {
            all[i].tryMeasure();
        }
    }

    private static void checkFree(Item item) {
        if (item.owner != null) {
            throw new IllegalStateException("the item is in a form or an alert already");
        }
    }

    private int add(Item item) {
        int index;
        synchronized (Dispatcher.LOCK) {
            index = items.size();
            place(index, item);
        }
        item.refit();
        return index;
    }

    private void place(int index, Item item) {
        synchronized (Dispatcher.LOCK) {
            checkFree(item);
            items.insertElementAt(item, index);
            item.owner = this;
            attach(index, item);
        }
    }

    private void remove(int index) {
        synchronized (Dispatcher.LOCK) {
            Item item = (Item) items.elementAt(index);
            items.removeElementAt(index);
            item.owner = null;
            detach(item);
        }
    }

    private void removeAll() {
        synchronized (Dispatcher.LOCK) {
            while (!items.isEmpty()) {
                remove(items.size() - 1);
            }
        }
    }

    static native int rowWidth();

    private native void attach(int index, Item item);

    private static native void detach(Item item);
}
