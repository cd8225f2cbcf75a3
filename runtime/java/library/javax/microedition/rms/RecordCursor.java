package javax.microedition.rms;

/**
 * The ids that a filter accepts, in a comparator's order and otherwise oldest first, with a place
 * among them. It shares the lock under which its store changes.
 */
final class RecordCursor implements RecordEnumeration {
    private final RecordStore store;
    private final RecordFilter filter;
    private final RecordComparator comparator;

    /** Null once it is destroyed. */
    private int[] ids = new int[0];

    private int count;

    /** Until it has moved, it is before the first record and also after the last. */
    private boolean hasMoved;

    /** Where a step leads. The record given last lies between the two, unless it has gone. */
    private int next;

    private int previous;

    RecordCursor(RecordStore store, RecordFilter filter, RecordComparator comparator) {
        this.store = store;
        this.filter = filter;
        this.comparator = comparator;
    }

    public int numRecords() {
        checkAlive();
        return count;
    }

    public boolean hasNextElement() {
        return nextIndex() < numRecords() && store.isOpen();
    }

    public boolean hasPreviousElement() {
        checkAlive();
        return previousIndex() >= 0 && store.isOpen();
    }

    public int nextRecordId() throws InvalidRecordIDException {
        synchronized (store.cursors) {
            return moveTo(nextIndex());
        }
    }

    public int previousRecordId() throws InvalidRecordIDException {
        synchronized (store.cursors) {
            return moveTo(previousIndex());
        }
    }

    public byte[] nextRecord() throws RecordStoreException {
        checkOpen();
        return store.getRecord(nextRecordId());
    }

    public byte[] previousRecord() throws RecordStoreException {
        checkOpen();
        return store.getRecord(previousRecordId());
    }

    public void reset() {
        checkAlive();
        hasMoved = false;
    }

    public void rebuild() {
        synchronized (store.cursors) {
            reset();
            int[] all = store.ids();
            if (filter == null && comparator == null) {
                ids = all;
                count = all.length;
                return;
            }
            count = 0;
            for (int i = 0; i < all.length; i++) {
                int place = placeFor(all[i]);
                if (place >= 0) {
                    insert(place, all[i]);
                }
            }
        }
    }

    public void keepUpdated(boolean keepUpdated) {
        synchronized (store.cursors) {
            checkAlive();
            store.cursors.removeElement(this);
            if (keepUpdated) {
                rebuild();
                store.cursors.addElement(this);
            }
        }
    }

    public boolean isKeptUpdated() {
        checkAlive();
        return store.cursors.contains(this);
    }

    public void destroy() {
        synchronized (store.cursors) {
            store.cursors.removeElement(this);
            ids = null;
        }
    }

    /** Follows the addition, change or deletion of a record, and keeps its own place. */
    void update(int id) {
        int old = count - 1;
        while (old >= 0 && ids[old] != id) {
            old--;
        }
        if (old >= 0) {
            System.arraycopy(ids, old + 1, ids, old, --count - old);
        }
        int place = placeFor(id);
        if (place >= 0) {
            insert(place, id);
        }
        // A record that stays where it was must not come up a second time.
        if (place != old) {
            shift(old, -1);
            shift(place, 1);
        }
    }

    private void shift(int place, int by) {
        if (place >= 0) {
            next += place < next ? by : 0;
            previous += place <= previous ? by : 0;
        }
    }

    /** Where a record belongs, or -1 if it doesn't. The search ends whatever a comparator says. */
    private int placeFor(int id) {
        byte[] record = store.find(id);
        if (record == null || (filter != null && !filter.matches(record))) {
            return -1;
        }
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            byte[] other = comparator == null ? null : store.find(ids[middle]);
            int order = other == null ? 0 : comparator.compare(other, record);
            if (order < 0 || (order == 0 && ids[middle] < id)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void insert(int place, int id) {
        if (count == ids.length) {
            int[] larger = new int[2 * count + 8];
            System.arraycopy(ids, 0, larger, 0, count);
            ids = larger;
        }
        System.arraycopy(ids, place, ids, place + 1, count++ - place);
        ids[place] = id;
    }

    private int nextIndex() {
        return hasMoved ? next : 0;
    }

    private int previousIndex() {
        return hasMoved ? previous : count - 1;
    }

    private int moveTo(int index) throws InvalidRecordIDException {
        if (index >= numRecords() || index < 0) {
            throw new InvalidRecordIDException("the enumeration has no more records");
        }
        hasMoved = true;
        next = index + 1;
        previous = index - 1;
        return ids[index];
    }

    private void checkOpen() throws RecordStoreNotOpenException {
        checkAlive();
        store.getName();
    }

    private void checkAlive() {
        if (ids == null) {
            throw new IllegalStateException("the enumeration is destroyed");
        }
    }
}
