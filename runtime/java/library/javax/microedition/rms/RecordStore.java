package javax.microedition.rms;

import java.util.Hashtable;
import java.util.Vector;

/**
 * An open record store. The records are the phone's; this class counts the opens, and tells
 * listeners and enumerations of changes.
 *
 * <p>A suite sees only its own stores, so a store's mode is checked and has no further effect.
 */
public class RecordStore {
    public static final int AUTHMODE_PRIVATE = 0;
    public static final int AUTHMODE_ANY = 1;

    private static final int ADDED = 0;
    private static final int CHANGED = 1;
    private static final int DELETED = 2;

    /** The open stores by name. Its lock guards every store's count of opens. */
    private static final Hashtable OPEN = new Hashtable();

    private final String name;
    private final Vector listeners = new Vector();
    private int opens;

    /**
     * The enumerations that are kept updated. Its lock makes one step of a change and their update,
     * and is one that no guest can hold.
     */
    final Vector cursors = new Vector();

    private RecordStore(String name) {
        this.name = name;
    }

    public static RecordStore openRecordStore(String recordStoreName, boolean createIfNecessary)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        checkName(recordStoreName);
        synchronized (OPEN) {
            RecordStore store = (RecordStore) OPEN.get(recordStoreName);
            if (store == null) {
                open(recordStoreName, createIfNecessary);
                store = new RecordStore(recordStoreName);
                OPEN.put(recordStoreName, store);
            }
            store.opens++;
            return store;
        }
    }

    public static RecordStore openRecordStore(
            String recordStoreName, boolean createIfNecessary, int authmode, boolean writable)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        try {
            return openRecordStore(recordStoreName, false);
        } catch (RecordStoreNotFoundException missing) {
            checkMode(authmode);
            return openRecordStore(recordStoreName, createIfNecessary);
        }
    }

    public static RecordStore openRecordStore(
            String recordStoreName, String vendorName, String suiteName)
            throws RecordStoreException, RecordStoreNotFoundException {
        checkName(recordStoreName);
        if (vendorName == null || suiteName == null) {
            throw new IllegalArgumentException("the vendor or the suite is null");
        }
        if (!isThisSuite(vendorName, suiteName)) {
            throw new RecordStoreNotFoundException(suiteName + " shares no store");
        }
        return openRecordStore(recordStoreName, false);
    }

    public static void deleteRecordStore(String recordStoreName)
            throws RecordStoreException, RecordStoreNotFoundException {
        if (recordStoreName == null) {
            throw new RecordStoreNotFoundException("the name is null");
        }
        synchronized (OPEN) {
            if (OPEN.containsKey(recordStoreName)) {
                throw new RecordStoreException(recordStoreName + " is open");
            }
            delete(recordStoreName);
        }
    }

    public static native String[] listRecordStores();

    public void setMode(int authmode, boolean writable) throws RecordStoreException {
        getName();
        checkMode(authmode);
    }

    public void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (OPEN) {
            getName();
            if (--opens == 0) {
                OPEN.remove(name);
                listeners.removeAllElements();
                cursors.removeAllElements();
            }
        }
    }

    /** Every other method gets the name here, and so fails alike once the store is closed. */
    public String getName() throws RecordStoreNotOpenException {
        if (!isOpen()) {
            throw new RecordStoreNotOpenException(name + " is closed");
        }
        return name;
    }

    public int getVersion() throws RecordStoreNotOpenException {
        return getVersion(getName());
    }

    public int getNumRecords() throws RecordStoreNotOpenException {
        return getNumRecords(getName());
    }

    public int getSize() throws RecordStoreNotOpenException {
        return getSize(getName());
    }

    public int getSizeAvailable() throws RecordStoreNotOpenException {
        getName();
        return getQuotaLeft();
    }

    public long getLastModified() throws RecordStoreNotOpenException {
        return getLastModified(getName());
    }

    public int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException {
        return getNextRecordID(getName());
    }

    public void addRecordListener(RecordListener listener) {
        synchronized (listeners) {
            if (listener != null && !listeners.contains(listener)) {
                listeners.addElement(listener);
            }
        }
    }

    public void removeRecordListener(RecordListener listener) {
        if (listener != null) {
            listeners.removeElement(listener);
        }
    }

    public int addRecord(byte[] data, int offset, int numBytes)
            throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException {
        int recordId;
        synchronized (cursors) {
            recordId = addRecord(getName(), data, offset, numBytes);
            updateCursors(recordId);
        }
        tell(ADDED, recordId);
        return recordId;
    }

    public void setRecord(int recordId, byte[] newData, int offset, int numBytes)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException,
                    RecordStoreFullException {
        synchronized (cursors) {
            setRecord(getName(), recordId, newData, offset, numBytes);
            updateCursors(recordId);
        }
        tell(CHANGED, recordId);
    }

    public void deleteRecord(int recordId)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        synchronized (cursors) {
            deleteRecord(getName(), recordId);
            updateCursors(recordId);
        }
        tell(DELETED, recordId);
    }

    public int getRecordSize(int recordId)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        return getRecordSize(getName(), recordId);
    }

    public int getRecord(int recordId, byte[] buffer, int offset)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        return getRecord(getName(), recordId, buffer, offset);
    }

    public byte[] getRecord(int recordId)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        byte[] record = getRecord(getName(), recordId);
        return record.length == 0 ? null : record;
    }

    public RecordEnumeration enumerateRecords(
            RecordFilter filter, RecordComparator comparator, boolean keepUpdated)
            throws RecordStoreNotOpenException {
        getName();
        RecordCursor cursor = new RecordCursor(this, filter, comparator);
        if (keepUpdated) {
            cursor.keepUpdated(true);
        } else {
            cursor.rebuild();
        }
        return cursor;
    }

    final boolean isOpen() {
        return opens > 0;
    }

    /** The records' ids, oldest first. A closed store has none. */
    final int[] ids() {
        return isOpen() ? getRecordIDs(name) : new int[0];
    }

    /** A record, which may be empty, or null if it has gone. */
    final byte[] find(int recordId) {
        try {
            return getRecord(getName(), recordId);
        } catch (RecordStoreException gone) {
            return null;
        }
    }

    private void updateCursors(int recordId) {
        for (int i = cursors.size() - 1; i >= 0; i--) {
            // A filter may have destroyed some of them.
            if (i < cursors.size()) {
                ((RecordCursor) cursors.elementAt(i)).update(recordId);
            }
        }
    }

    private void tell(int change, int recordId) {
        if (listeners.isEmpty()) {
            return;
        }
        RecordListener[] all;
        synchronized (listeners) {
            all = new RecordListener[listeners.size()];
            listeners.copyInto(all);
        }
        for (int i = 0; i < all.length; i++) {
            if (change == ADDED) {
                all[i].recordAdded(this, recordId);
            } else if (change == CHANGED) {
                all[i].recordChanged(this, recordId);
            } else {
                all[i].recordDeleted(this, recordId);
            }
        }
    }

    private static void checkName(String name) {
        if (name == null || name.length() < 1 || name.length() > 32) {
            throw new IllegalArgumentException("a store's name is 1 to 32 characters");
        }
    }

    private static void checkMode(int authmode) {
        if (authmode != AUTHMODE_PRIVATE && authmode != AUTHMODE_ANY) {
            throw new IllegalArgumentException("there is no mode " + authmode);
        }
    }

    private static native boolean isThisSuite(String vendor, String suite);

    private static native void open(String name, boolean create) throws RecordStoreException;

    private static native void delete(String name) throws RecordStoreException;

    private static native int getVersion(String name);

    private static native int getNumRecords(String name);

    private static native int getSize(String name);

    private static native int getQuotaLeft();

    private static native long getLastModified(String name);

    private static native int getNextRecordID(String name);

    private static native int[] getRecordIDs(String name);

    private static native int addRecord(String name, byte[] data, int offset, int length)
            throws RecordStoreException;

    private static native void setRecord(String name, int id, byte[] data, int offset, int length)
            throws RecordStoreException;

    private static native void deleteRecord(String name, int id) throws RecordStoreException;

    private static native int getRecordSize(String name, int id) throws RecordStoreException;

    private static native byte[] getRecord(String name, int id) throws RecordStoreException;

    private static native int getRecord(String name, int id, byte[] buffer, int offset)
            throws RecordStoreException;
}
