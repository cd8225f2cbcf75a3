//! Record stores, and the changes that carry them to disk.

use std::collections::BTreeMap;
use std::time::Duration;

use candybar_midp::host::{Change, Environment, Event, Stores};
use candybar_midp::{Error, RecordEvent, RecordStores, Result};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{environment, events, restored, seeded};

/// The changes that a commit hands over, if there is one.
fn commit(env: &mut Environment) -> Option<Vec<Change>> {
    let mut handed = None;
    env.commit(false, |changes, _| {
        handed = Some(changes.to_vec());
        Ok::<(), ()>(())
    });
    handed
}

/// The next run of a suite that had no stores before this one.
fn restart(mut env: Environment) -> Environment {
    let mut disk = Stores::default();
    commit(&mut env).into_iter().flatten().for_each(|change| disk.apply(restored(&change)));
    environment(disk)
}

#[test]
fn ids_start_at_one_and_are_not_reused_after_a_restart() -> Result<()> {
    let mut env = environment(Stores::default());
    let mut store = env.services.stores.open("a")?;
    assert_eq!(store.add_record(b"x")?, 1);
    store.delete_record(1)?;
    assert_eq!(store.set_record(1, b"y"), Err(Error::InvalidRecordId(1)));
    assert_eq!(restart(env).services.stores.get("a")?.next_record_id(), 2);
    Ok(())
}

#[test]
fn an_enumeration_filters_and_sorts_and_an_empty_record_counts() -> Result<()> {
    let mut env = environment(Stores::default());
    for record in ["pear", "", "apple", "fig"] {
        env.services.stores.open("a")?.add_record(record.as_bytes())?;
    }
    let env = restart(env);
    let store = env.services.stores.get("a")?;
    assert_eq!(store.record(2)?, b"");
    assert!(store.records().map(|(id, _)| id).eq(1..=4));
    assert_eq!(store.enumerate(|record| record != b"fig", Ord::cmp), [2, 3, 1]);
    Ok(())
}

#[test]
fn a_name_is_any_1_to_32_characters_and_its_case_matters() {
    let stores = &mut environment(Stores::default()).services.stores;
    let names = ["../a", "Top", "top", &"蛇".repeat(32)];
    assert!(names.iter().all(|name| stores.open(name).is_ok()));
    for name in ["", &"x".repeat(33)] {
        assert!(matches!(stores.open(name), Err(Error::IllegalArgument(_))));
    }
    assert_eq!(stores.get("TOP").err(), Some(Error::StoreNotFound("TOP".into())));
    assert!(stores.names().eq(names));
}

#[test]
fn a_change_raises_the_version_and_notes_the_time() -> Result<()> {
    let mut env = environment(Stores::default());
    let created = env.services.stores.open("a")?.last_modified();
    env.advance_to(Duration::from_secs(5));
    let mut store = env.services.stores.open("a")?;
    assert!(store.delete_record(1).is_err());
    assert_eq!((store.version(), store.last_modified()), (0, created));
    store.add_record(b"x")?;
    assert_eq!((store.version(), store.last_modified()), (1, created + 5_000));
    Ok(())
}

#[test]
fn a_listener_hears_of_its_own_store_until_it_stops() -> Result<()> {
    let mut env = environment(Stores::default());
    env.services.stores.open("a")?.set_listening(true);
    for name in ["a", "b"] {
        let mut store = env.services.stores.open(name)?;
        store.add_record(b"x")?;
        store.set_record(1, b"y")?;
        store.delete_record(1)?;
        store.set_listening(false);
        store.add_record(b"z")?;
    }
    let heard = [RecordEvent::Added(1), RecordEvent::Changed(1), RecordEvent::Deleted(1)];
    assert_eq!(events(&mut env), heard.map(|event| Event::Record("a".into(), event)));
    Ok(())
}

#[test]
fn full_stores_refuse_to_grow_and_stay_as_they_were() -> Result<()> {
    let stores = &mut environment(Stores::default()).services.stores;
    stores.open("a")?.add_record(b"")?;
    let mut bytes = vec![0; stores.size_available()];
    stores.open("a")?.set_record(1, &bytes)?;
    assert!(matches!(stores.open("b"), Err(Error::StoreFull)));

    let mut store = stores.open("a")?;
    bytes.push(0);
    assert_eq!(store.set_record(1, &bytes), Err(Error::StoreFull));
    assert_eq!(store.add_record(b""), Err(Error::StoreFull));
    assert_eq!((store.size(), store.next_record_id()), (RecordStores::QUOTA, 2));
    stores.delete("a")?;
    assert_eq!(stores.size_available(), RecordStores::QUOTA);
    Ok(())
}

#[test]
fn a_commit_holds_only_what_changed() -> Result<()> {
    let mut env = environment(Stores::default());
    env.services.stores.save("best", &85)?;
    (0..9).try_for_each(|_| env.services.stores.open("log")?.add_record(b"x").map(drop))?;
    commit(&mut env);
    env.services.stores.save("best", &85)?;
    assert_eq!(commit(&mut env), None);

    env.services.stores.open("log")?.delete_record(4)?;
    let changes = commit(&mut env).unwrap();
    assert!(matches!(&changes[..], [Change::Update { records, .. }] if records.len() == 1));
    assert_eq!(env.services.stores.load("best"), Ok(Some(85)));
    Ok(())
}

#[test]
fn a_failed_commit_is_tried_again_only_on_insistence_or_another_change() -> Result<()> {
    let mut env = environment(Stores::default());
    env.services.stores.open("a")?;
    let mut fail = |insists| env.commit(insists, |_, _| Err(())).is_some();
    assert_eq!([fail(false), fail(false), fail(true)], [true, false, true]);
    env.services.stores.open("b")?;
    assert_eq!(commit(&mut env).unwrap().len(), 2);
    Ok(())
}

#[derive(Clone, Debug)]
enum Step {
    Add(Vec<u8>),
    Set(u32, Vec<u8>),
    Delete(u32),
    DeleteStore,
    /// A commit may fail even though its changes reached the disk.
    Commit {
        writes: bool,
        succeeds: bool,
    },
    Restore,
}

fn step() -> impl Strategy<Value = Step> {
    let bytes = || vec(any::<u8>(), 0..4);
    prop_oneof![
        4 => bytes().prop_map(Step::Add),
        2 => (0..5_u32, bytes()).prop_map(|(id, bytes)| Step::Set(id, bytes)),
        2 => (0..5_u32).prop_map(Step::Delete),
        1 => Just(Step::DeleteStore),
        3 => (0..3).prop_map(|luck| Step::Commit { writes: luck > 0, succeeds: luck > 1 }),
        1 => Just(Step::Restore),
    ]
}

/// Every record that a store has had, by its id less one.
type Model = BTreeMap<&'static str, Vec<Option<Vec<u8>>>>;

/// Sets or removes a record of the model, and says whether there was one.
fn replace(model: &mut Model, name: &'static str, id: u32, bytes: Option<Vec<u8>>) -> bool {
    let record = model.entry(name).or_default().get_mut((id as usize).wrapping_sub(1));
    record.filter(|record| record.is_some()).map(|record| *record = bytes).is_some()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_committed_changes_rebuild_the_stores_whatever_failed_on_the_way(
        steps in vec((prop::sample::select(vec!["a", "b"]), step()), 0..40),
    ) {
        let (mut env, mut disk, mut model) = (environment(Stores::default()), Stores::default(), Model::new());
        for (name, step) in steps.into_iter().chain([("", Step::Commit { writes: true, succeeds: true })]) {
            let stores = &mut env.services.stores;
            match step {
                Step::Add(bytes) => {
                    let id = stores.open(name)?.add_record(&bytes)?;
                    model.entry(name).or_default().push(Some(bytes));
                    prop_assert_eq!(id as usize, model[name].len());
                }
                Step::Set(id, bytes) => {
                    let is_set = stores.open(name)?.set_record(id, &bytes).is_ok();
                    prop_assert_eq!(is_set, replace(&mut model, name, id, Some(bytes)));
                }
                Step::Delete(id) => {
                    let is_deleted = stores.open(name)?.delete_record(id).is_ok();
                    prop_assert_eq!(is_deleted, replace(&mut model, name, id, None));
                }
                Step::DeleteStore => prop_assert_eq!(stores.delete(name).is_ok(), model.remove(name).is_some()),
                Step::Commit { writes, succeeds } => drop(env.commit(true, |changes, stores| {
                    changes.iter().filter(|_| writes).for_each(|change| disk.apply(change.clone()));
                    assert!(!writes || disk == *stores);
                    succeeds.then_some(()).ok_or(())
                })),
                Step::Restore => env = restored(&env),
            }
        }

        let mut compacted = Stores::default();
        disk.to_changes().into_iter().for_each(|change| compacted.apply(change));
        let found = compacted.iter().map(|(name, store)| {
            (name, (1..store.next_record_id()).map(|id| store.record(id).ok().map(Vec::from)).collect())
        });
        prop_assert_eq!(found.collect::<BTreeMap<_, Vec<_>>>(), model);
        prop_assert_eq!(env.services.stores.size_available(), RecordStores::QUOTA - compacted.size());
    }
}
