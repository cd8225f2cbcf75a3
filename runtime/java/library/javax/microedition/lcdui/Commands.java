package javax.microedition.lcdui;

import java.util.Vector;

/** The commands of a screen or an item. */
final class Commands {
    private final Object holder;
    private final Vector list = new Vector(2);
    /** The one that Fire chooses, or null. */
    private Command onFire;

    Commands(Object holder) {
        this.holder = holder;
    }

    int size() {
        return list.size();
    }

    Command onFire() {
        return onFire;
    }

    /** The command with an id, unless it has been removed. */
    Command find(int id) {
        synchronized (Dispatcher.LOCK) {
            int index = indexOf(id);
            return index < 0 ? null : (Command) list.elementAt(index);
        }
    }

    void add(Command command) {
        // A subclass may override these.
        String label = command.getLabel();
        String longLabel = command.getLongLabel();
        int type = command.getCommandType();
        int priority = command.getPriority();
        synchronized (Dispatcher.LOCK) {
            if (indexOf(command.id) < 0) {
                list.addElement(command);
            }
            put(holder, list.size(), command.id, label, longLabel, type, priority, command == onFire);
        }
    }

    void remove(Command command) {
        synchronized (Dispatcher.LOCK) {
            int index = command == null ? -1 : indexOf(command.id);
            if (index >= 0) {
                list.removeElementAt(index);
                onFire = command == onFire ? null : onFire;
                take(holder, command.id);
            }
        }
    }

    /** Puts a command, or none, on Fire. The one that was there stays as an ordinary command. */
    void setOnFire(Command command) {
        Command old = onFire;
        onFire = command;
        if (old != null) {
            add(old);
        }
        if (command != null) {
            add(command);
        }
    }

    private int indexOf(int id) {
        int index = list.size() - 1;
        while (index >= 0 && ((Command) list.elementAt(index)).id != id) {
            index--;
        }
        return index;
    }

    private native void put(Object holder, int count, int id, String label, String longLabel,
            int type, int priority, boolean onFire);

    private static native void take(Object holder, int id);
}
