import javax.microedition.rms.*;

/** Record stores. */
public class Stores extends Checks implements RecordListener, RecordFilter, RecordComparator {
    private String heard = "";

    void check(String name) throws Exception {
        switch (name) {
            case "opening": opening(); break;
            case "names": names(); break;
            case "sharing": sharing(); break;
            case "records": records(); break;
            case "quota": quota(); break;
            case "listeners": listeners(); break;
            case "enumerating": enumerating(); break;
            case "keeping-updated": keepingUpdated(); break;
            case "threads": threads(); break;
            case "restart": restart(); break;
            default: throw new Error(name);
        }
    }

    static RecordStore filled(String name, String letters) throws Exception {
        RecordStore store = RecordStore.openRecordStore(name, true);
        for (int i = 0; i < letters.length(); i++) store.addRecord(letters.getBytes(), i, 1);
        return store;
    }

    static String rest(RecordEnumeration records) throws Exception {
        String text = "";
        while (records.hasNextElement()) text += new String(records.nextRecord());
        return text;
    }

    void opening() throws Exception {
        same(null, RecordStore.listRecordStores());
        try { RecordStore.openRecordStore("a", false); missed(); } catch (RecordStoreNotFoundException e) {}
        try { RecordStore.deleteRecordStore("a"); missed(); } catch (RecordStoreNotFoundException e) {}
        RecordStore store = filled("a", "x");
        same(store, RecordStore.openRecordStore("a", false));
        store.closeRecordStore();
        same(1, store.getNumRecords());
        try { RecordStore.deleteRecordStore("a"); missed(); } catch (RecordStoreException e) {
            same(RecordStoreException.class, e.getClass());
        }
        store.closeRecordStore();
        try { store.getNumRecords(); missed(); } catch (RecordStoreNotOpenException e) {}
        try { store.addRecord(null, 0, 0); missed(); } catch (RecordStoreNotOpenException e) {}
        try { store.closeRecordStore(); missed(); } catch (RecordStoreNotOpenException e) {}
        RecordStore.deleteRecordStore("a");
        same(null, RecordStore.listRecordStores());
        same(1, filled("a", "").getNextRecordID());
    }

    void names() throws Exception {
        String longest = "0123456789abcdef0123456789abcdef";
        String[] names = {"../../x", longest, "A", "a", "存档\0"};
        for (String name : names) same(1, filled(name, "x").getNumRecords());
        same(names.length, RecordStore.listRecordStores().length);
        for (int i = 0; i < names.length; i++) same(names[i], RecordStore.listRecordStores()[i]);
        for (String name : new String[] {"", longest + "!", null}) {
            try { RecordStore.openRecordStore(name, true); missed(); } catch (IllegalArgumentException e) {}
        }
    }

    void sharing() throws Exception {
        try { RecordStore.openRecordStore("a", true, 7, true); missed(); } catch (IllegalArgumentException e) {}
        RecordStore store = RecordStore.openRecordStore("a", true, RecordStore.AUTHMODE_ANY, true);
        same(store, RecordStore.openRecordStore("a", true, 7, true));
        try { store.setMode(7, true); missed(); } catch (IllegalArgumentException e) {}
        String vendor = getAppProperty("MIDlet-Vendor");
        same(store, RecordStore.openRecordStore("a", vendor, getAppProperty("MIDlet-Name")));
        try { RecordStore.openRecordStore("a", vendor, "Other"); missed(); } catch (RecordStoreNotFoundException e) {}
    }

    void records() throws Exception {
        RecordStore store = filled("a", "");
        int version = store.getVersion(), size = store.getSize(), left = store.getSizeAvailable();
        Thread.sleep(1000);
        same(1, store.addRecord("hello".getBytes(), 1, 3));
        check(store.getVersion() > version && store.getSize() >= size + 3);
        same(size + left, store.getSize() + store.getSizeAvailable());
        check(Math.abs(System.currentTimeMillis() - store.getLastModified()) < 100);
        store.getRecord(1)[0] = '!';
        same("ell", new String(store.getRecord(1)));

        byte[] buffer = "....".getBytes();
        same(3, store.getRecord(1, buffer, 1));
        same(".ell", new String(buffer));
        try { store.getRecord(1, buffer, 2); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { store.addRecord(buffer, 2, 3); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { store.addRecord(buffer, 0, -1); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { store.addRecord(null, 0, 1); missed(); } catch (NullPointerException e) {}

        same(2, store.addRecord(null, 0, 0));
        same(null, store.getRecord(2));
        same(0, store.getRecordSize(2));
        store.setRecord(2, buffer, 0, 4);
        same(4, store.getRecordSize(2));
        store.deleteRecord(2);
        same(3, store.getNextRecordID());
        for (int id : new int[] {-1, 0, 2, 3}) {
            try { store.getRecord(id); missed(); } catch (InvalidRecordIDException e) {}
            try { store.setRecord(id, buffer, 0, 1); missed(); } catch (InvalidRecordIDException e) {}
            try { store.deleteRecord(id); missed(); } catch (InvalidRecordIDException e) {}
        }
    }

    void quota() throws Exception {
        RecordStore store = filled("a", "");
        byte[] large = new byte[1 << 20];
        try { while (true) store.addRecord(large, 0, large.length); } catch (RecordStoreFullException e) {}
        same(15, store.getNumRecords());
        store.deleteRecord(1);
        same(16, store.addRecord(large, 0, large.length));
    }

    public void recordAdded(RecordStore store, int id) { heard += "+" + id; }

    public void recordChanged(RecordStore store, int id) { heard += "=" + id; }

    public void recordDeleted(RecordStore store, int id) { heard += "-" + id; }

    void listeners() throws Exception {
        RecordStore store = filled("a", "");
        store.addRecordListener(this);
        store.addRecordListener(this);
        store.setRecord(store.addRecord(null, 0, 0), null, 0, 0);
        store.deleteRecord(1);
        store.removeRecordListener(this);
        store.addRecord(null, 0, 0);
        store.addRecordListener(this);
        store.closeRecordStore();
        filled("a", "x");
        same("+1=1-1", heard);
    }

    public boolean matches(byte[] record) {
        return record[0] != '-';
    }

    public int compare(byte[] a, byte[] b) {
        return Character.toLowerCase((char) a[0]) - Character.toLowerCase((char) b[0]);
    }

    void enumerating() throws Exception {
        RecordStore store = filled("a", "cB-ab");
        same("cB-ab", rest(store.enumerateRecords(null, null, false)));
        same("cBab", rest(store.enumerateRecords(this, null, false)));
        RecordEnumeration records = store.enumerateRecords(this, this, false);
        same(4, records.numRecords());
        same("aBbc", rest(records));
        try { records.nextRecordId(); missed(); } catch (InvalidRecordIDException e) {}
        same(5, records.previousRecordId());
        records.reset();
        same("c", new String(records.previousRecord()));
        check(!records.hasNextElement());

        store.deleteRecord(4);
        records.reset();
        try { records.nextRecord(); missed(); } catch (InvalidRecordIDException e) {}
        records.rebuild();
        same("Bbc", rest(records));
        records.reset();
        store.closeRecordStore();
        check(!records.hasNextElement() && !records.hasPreviousElement());
        try { records.previousRecord(); missed(); } catch (RecordStoreNotOpenException e) {}
        records.destroy();
        try { records.numRecords(); missed(); } catch (IllegalStateException e) {}
    }

    void keepingUpdated() throws Exception {
        RecordStore store = filled("a", "dbf");
        RecordEnumeration records = store.enumerateRecords(this, this, true);
        check(records.isKeptUpdated());
        records.nextRecordId();
        store.setRecord(records.nextRecordId(), "D".getBytes(), 0, 1);
        filled("a", "a-e");
        same("ef", rest(records));
        store.setRecord(2, "-".getBytes(), 0, 1);
        records.reset();
        same("aDef", rest(records));

        records.reset();
        while (records.hasNextElement()) store.deleteRecord(records.nextRecordId());
        same(2, store.getNumRecords());
        records.keepUpdated(false);
        filled("a", "z");
        same(0, records.numRecords());
    }

    void threads() throws Exception {
        RecordStore store = filled("a", "");
        RecordEnumeration records = store.enumerateRecords(null, this, true);
        Thread[] writers = new Thread[4];
        for (int i = 0; i < writers.length; i++) {
            writers[i] = new Thread() {
                public void run() {
                    try {
                        for (int j = 0; j < 100; j++) filled("a", "zma").closeRecordStore();
                    } catch (Exception failure) {
                        failure.printStackTrace();
                    }
                }
            };
            writers[i].start();
        }
        for (Thread writer : writers) writer.join();
        String sorted = rest(records);
        same(1200, sorted.length());
        check(sorted.lastIndexOf('a') == 399 && sorted.indexOf('z') == 800);
    }

    /** The first run leaves its stores open, and the second reads them. */
    void restart() throws Exception {
        if (RecordStore.listRecordStores() == null) {
            filled("emptied", "x").deleteRecord(1);
            filled("kept", "abc").deleteRecord(2);
        } else {
            say("next " + filled("emptied", "").getNextRecordID());
            say("kept " + rest(filled("kept", "").enumerateRecords(null, null, false)));
        }
    }
}
