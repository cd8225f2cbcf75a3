package java.util;

/** A vector whose last element is its top. */
public class Stack extends Vector {
    public Stack() {}

    public Object push(Object element) {
        addElement(element);
        return element;
    }

    public synchronized Object pop() {
        Object top = peek();
        removeElementAt(size() - 1);
        return top;
    }

    public synchronized Object peek() {
        if (size() == 0) {
            throw new EmptyStackException();
        }
        return elementAt(size() - 1);
    }

    public boolean empty() {
        return size() == 0;
    }

    public synchronized int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }
}
