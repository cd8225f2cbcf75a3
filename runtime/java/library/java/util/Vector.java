package java.util;

/** An array that grows. */
public class Vector {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10, 0);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity " + capacity);
        }
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public synchronized void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    public synchronized void trimToSize() {
        if (elementCount < elementData.length) {
            reallocate(elementCount);
        }
    }

    public synchronized void ensureCapacity(int capacity) {
        if (capacity > elementData.length) {
            grow(capacity);
        }
    }

    public synchronized void setSize(int size) {
        if (size < 0) {
            throw new ArrayIndexOutOfBoundsException(size);
        }
        if (size > elementData.length) {
            grow(size);
        }
        resize(size);
    }

    public int capacity() {
        return elementData.length;
    }

    public int size() {
        return elementCount;
    }

    public boolean isEmpty() {
        return elementCount == 0;
    }

    public Enumeration elements() {
        return new Enumeration() {
            private int next;

            public boolean hasMoreElements() {
                return next < elementCount;
            }

            public Object nextElement() {
                synchronized (Vector.this) {
                    if (next >= elementCount) {
                        throw new NoSuchElementException();
                    }
                    return elementData[next++];
                }
            }
        };
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public synchronized int indexOf(Object element, int from) {
        for (int i = from; i < elementCount; i++) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw outside(from);
        }
        for (int i = from; i >= 0; i--) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized Object elementAt(int index) {
        if (index >= elementCount) {
            throw outside(index);
        }
        return elementData[index];
    }

    public synchronized Object firstElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[0];
    }

    public synchronized Object lastElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[elementCount - 1];
    }

    public synchronized void setElementAt(Object element, int index) {
        if (index >= elementCount) {
            throw outside(index);
        }
        elementData[index] = element;
    }

    public synchronized void removeElementAt(int index) {
        if (index < 0 || index >= elementCount) {
            throw outside(index);
        }
        System.arraycopy(elementData, index + 1, elementData, index, elementCount - index - 1);
        elementData[--elementCount] = null;
    }

    public synchronized void insertElementAt(Object element, int index) {
        if (index < 0 || index > elementCount) {
            throw outside(index);
        }
        if (elementCount == elementData.length) {
            grow(elementCount + 1);
        }
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
    }

    public synchronized void addElement(Object element) {
        if (elementCount == elementData.length) {
            grow(elementCount + 1);
        }
        elementData[elementCount++] = element;
    }

    public synchronized boolean removeElement(Object element) {
        int index = indexOf(element);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public synchronized void removeAllElements() {
        resize(0);
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("[");
        for (int i = 0; i < elementCount; i++) {
            text.append(i == 0 ? "" : ", ").append(elementData[i]);
        }
        return text.append(']').toString();
    }

    private void resize(int size) {
        for (int i = size; i < elementCount; i++) {
            elementData[i] = null;
        }
        elementCount = size;
    }

    private void grow(int needed) {
        int step = capacityIncrement > 0 ? capacityIncrement : elementData.length;
        reallocate(Math.max(needed, elementData.length + step));
    }

    private void reallocate(int capacity) {
        Object[] data = new Object[capacity];
        System.arraycopy(elementData, 0, data, 0, elementCount);
        elementData = data;
    }

    private ArrayIndexOutOfBoundsException outside(int index) {
        return new ArrayIndexOutOfBoundsException(index < 0 ? index + " < 0" : index + " >= " + elementCount);
    }
}
