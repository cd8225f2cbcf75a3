//! `RecordStore`'s natives. Each takes the name of a store that the Java side has open.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Throw};
use candybar_midp::{Error, RecordStore, StoreMut};

use super::{Cx, natives};

/// What a change takes. It keeps a loop of writes from costing the host more than it does the guest.
const WRITE_TIME: Duration = Duration::from_micros(20);
const BYTES_PER_NANOSECOND: usize = 4;
const NANOSECONDS_A_NAME: usize = 100;
const NANOSECONDS_AN_ID: usize = 4;

natives! {
    "javax/microedition/rms/RecordStore" {
        "listRecordStores()[Ljava/lang/String;" => list,
        "isThisSuite(Ljava/lang/String;Ljava/lang/String;)Z" => is_this_suite,
        "open(Ljava/lang/String;Z)V" => open,
        "delete(Ljava/lang/String;)V" => delete,
        "getVersion(Ljava/lang/String;)I" => version,
        "getNumRecords(Ljava/lang/String;)I" => count,
        "getSize(Ljava/lang/String;)I" => size,
        "getQuotaLeft()I" => quota_left,
        "getLastModified(Ljava/lang/String;)J" => last_modified,
        "getNextRecordID(Ljava/lang/String;)I" => next_id,
        "getRecordIDs(Ljava/lang/String;)[I" => ids,
        "addRecord(Ljava/lang/String;[BII)I" => add_record,
        "setRecord(Ljava/lang/String;I[BII)V" => set_record,
        "deleteRecord(Ljava/lang/String;I)V" => delete_record,
        "getRecordSize(Ljava/lang/String;I)I" => record_size,
        "getRecord(Ljava/lang/String;I)[B" => record,
        "getRecord(Ljava/lang/String;I[BI)I" => copy_record,
    }
}

fn thrown(error: Error) -> Throw {
    let class = match error {
        Error::StoreNotFound(_) => "javax/microedition/rms/RecordStoreNotFoundException",
        Error::StoreFull => "javax/microedition/rms/RecordStoreFullException",
        Error::InvalidRecordId(_) => "javax/microedition/rms/InvalidRecordIDException",
        _ => "javax/microedition/rms/RecordStoreException",
    };
    Throw::new(class, error.to_string())
}

fn store<'a>(cx: &'a Cx, name: Ref) -> Result<&'a RecordStore> {
    cx.services.stores.get(&cx.vm.string(name)?).map_err(thrown)
}

/// Changes a store with a part of an array, which may be null if the part is empty.
fn change<T>(
    cx: &mut Cx,
    name: Ref,
    (data, offset, len): (Ref, i32, i32),
    change: impl FnOnce(StoreMut, &[u8]) -> candybar_midp::Result<T>,
) -> Result<T> {
    cx.vm.charge(WRITE_TIME);
    let bytes = if len == 0 { &[] } else { cx.vm.slice::<u8>(data, offset, len)? };
    let store = cx.services.stores.open(&cx.vm.string(name)?);
    let (result, len) = (store.and_then(|store| change(store, bytes)), bytes.len());
    // The bytes are copied again on their way to the disk.
    cx.charge_bulk(len);
    result.map_err(thrown)
}

fn list(cx: &mut Cx) -> Result<Ref> {
    let count = cx.services.stores.contents().iter().len();
    cx.charge_bulk(NANOSECONDS_A_NAME * count);
    let names = cx.services.stores.names().map(|name| cx.vm.new_string(name));
    match &names.collect::<Result<Vec<_>>>()?[..] {
        [] => Ok(Ref::NULL),
        names => cx.vm.new_object_array("java/lang/String", names),
    }
}

fn is_this_suite(cx: &mut Cx, vendor: Ref, name: Ref) -> Result<bool> {
    let is = |key, value: String| cx.peers.properties.get(key) == Some(&value);
    Ok(is("MIDlet-Vendor", cx.vm.string(vendor)?) && is("MIDlet-Name", cx.vm.string(name)?))
}

fn open(cx: &mut Cx, name: Ref, create: bool) -> Result<()> {
    if create {
        change(cx, name, (Ref::NULL, 0, 0), |_, _| Ok(()))
    } else {
        store(cx, name).map(drop)
    }
}

fn delete(cx: &mut Cx, name: Ref) -> Result<()> {
    cx.vm.charge(WRITE_TIME);
    cx.services.stores.delete(&cx.vm.string(name)?).map_err(thrown)
}

fn version(cx: &mut Cx, name: Ref) -> Result<i32> {
    Ok(store(cx, name)?.version() as i32)
}

fn count(cx: &mut Cx, name: Ref) -> Result<i32> {
    Ok(store(cx, name)?.records().len() as i32)
}

fn size(cx: &mut Cx, name: Ref) -> Result<i32> {
    Ok(store(cx, name)?.size() as i32)
}

fn quota_left(cx: &mut Cx) -> Result<i32> {
    Ok(cx.services.stores.size_available() as i32)
}

fn last_modified(cx: &mut Cx, name: Ref) -> Result<i64> {
    Ok(store(cx, name)?.last_modified())
}

fn next_id(cx: &mut Cx, name: Ref) -> Result<i32> {
    Ok(store(cx, name)?.next_record_id() as i32)
}

fn ids(cx: &mut Cx, name: Ref) -> Result<Ref> {
    let ids: Vec<i32> = store(cx, name)?.records().map(|(id, _)| id as i32).collect();
    cx.charge_bulk(NANOSECONDS_AN_ID * ids.len());
    cx.vm.new_array(&ids)
}

fn add_record(cx: &mut Cx, name: Ref, data: Ref, offset: i32, len: i32) -> Result<i32> {
    change(cx, name, (data, offset, len), |mut store, bytes| Ok(store.add_record(bytes)? as i32))
}

fn set_record(cx: &mut Cx, name: Ref, id: i32, data: Ref, offset: i32, len: i32) -> Result<()> {
    change(cx, name, (data, offset, len), |mut store, bytes| store.set_record(id as u32, bytes))
}

fn delete_record(cx: &mut Cx, name: Ref, id: i32) -> Result<()> {
    change(cx, name, (Ref::NULL, 0, 0), |mut store, _| store.delete_record(id as u32))
}

fn record_size(cx: &mut Cx, name: Ref, id: i32) -> Result<i32> {
    Ok(store(cx, name)?.record(id as u32).map_err(thrown)?.len() as i32)
}

fn charge_reading(cx: &mut Cx, name: Ref, id: i32) -> Result<()> {
    record_size(cx, name, id).map(|size| cx.charge_bulk(size as usize / BYTES_PER_NANOSECOND))
}

fn record(cx: &mut Cx, name: Ref, id: i32) -> Result<Ref> {
    charge_reading(cx, name, id)?;
    let store = cx.services.stores.get(&cx.vm.string(name)?);
    cx.vm.new_array(store.and_then(|store| store.record(id as u32)).map_err(thrown)?)
}

fn copy_record(cx: &mut Cx, name: Ref, id: i32, buffer: Ref, offset: i32) -> Result<i32> {
    charge_reading(cx, name, id)?;
    let store = cx.services.stores.get(&cx.vm.string(name)?);
    let bytes = store.and_then(|store| store.record(id as u32)).map_err(thrown)?;
    cx.vm.slice_mut::<u8>(buffer, offset, bytes.len() as i32)?.copy_from_slice(bytes);
    Ok(bytes.len() as i32)
}
