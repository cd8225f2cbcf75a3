package java.util;

/**
 * Maps keys to values. Games depend on the order of enumeration without knowing, so it is the customary one: 11
 * buckets that grow to 2n + 1 when three quarters full, walked from the last, each with its newest entry first.
 */
public class Hashtable {
    private Entry[] buckets;
    private int count;
    private int limit;

    private static final class Entry {
        int hash;
        Object key;
        Object value;
        Entry next;
    }

    private static final class Walk implements Enumeration {
        private final Entry[] buckets;
        private final boolean givesKeys;
        private int index;
        private Entry entry;

        Walk(Entry[] buckets, boolean givesKeys) {
            this.buckets = buckets;
            this.givesKeys = givesKeys;
            index = buckets.length;
        }

        public boolean hasMoreElements() {
            while (entry == null && index > 0) {
                entry = buckets[--index];
            }
            return entry != null;
        }

        public Object nextElement() {
            if (entry == null && !hasMoreElements()) {
                throw new NoSuchElementException();
            }
            Entry given = entry;
            entry = given.next;
            return givesKeys ? given.key : given.value;
        }
    }

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity " + capacity);
        }
        allocate(Math.max(capacity, 1));
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public synchronized Enumeration keys() {
        return new Walk(buckets, true);
    }

    public synchronized Enumeration elements() {
        return new Walk(buckets, false);
    }

    public synchronized boolean contains(Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        for (Walk values = new Walk(buckets, false); values.hasMoreElements(); ) {
            if (values.nextElement().equals(value)) {
                return true;
            }
        }
        return false;
    }

    public synchronized boolean containsKey(Object key) {
        return find(key, key.hashCode() & Integer.MAX_VALUE) != null;
    }

    public synchronized Object get(Object key) {
        Entry entry = find(key, key.hashCode() & Integer.MAX_VALUE);
        return entry == null ? null : entry.value;
    }

    protected void rehash() {
        Entry[] old = buckets;
        allocate(old.length * 2 + 1);
        for (int i = old.length - 1; i >= 0; i--) {
            for (Entry entry = old[i]; entry != null; ) {
                Entry next = entry.next;
                link(entry);
                entry = next;
            }
        }
    }

    public synchronized Object put(Object key, Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = key.hashCode() & Integer.MAX_VALUE;
        Entry entry = find(key, hash);
        if (entry == null) {
            if (count >= limit) {
                rehash();
            }
            entry = new Entry();
            entry.hash = hash;
            entry.key = key;
            entry.value = value;
            link(entry);
            count++;
            return null;
        }
        Object old = entry.value;
        entry.value = value;
        return old;
    }

    public synchronized Object remove(Object key) {
        Entry entry = find(key, key.hashCode() & Integer.MAX_VALUE);
        if (entry == null) {
            return null;
        }
        int index = entry.hash % buckets.length;
        if (buckets[index] == entry) {
            buckets[index] = entry.next;
        } else {
            Entry before = buckets[index];
            while (before.next != entry) {
                before = before.next;
            }
            before.next = entry.next;
        }
        count--;
        return entry.value;
    }

    public synchronized void clear() {
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = null;
        }
        count = 0;
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("{");
        Walk keys = new Walk(buckets, true);
        Walk values = new Walk(buckets, false);
        for (String gap = ""; keys.hasMoreElements(); gap = ", ") {
            text.append(gap).append(keys.nextElement()).append('=').append(values.nextElement());
        }
        return text.append('}').toString();
    }

    private Entry find(Object key, int hash) {
        Entry entry = buckets[hash % buckets.length];
        while (entry != null && (entry.hash != hash || !entry.key.equals(key))) {
            entry = entry.next;
        }
        return entry;
    }

    private void link(Entry entry) {
        int index = entry.hash % buckets.length;
        entry.next = buckets[index];
        buckets[index] = entry;
    }

    private void allocate(int capacity) {
        buckets = new Entry[capacity];
        limit = capacity * 3 / 4;
    }
}
