//! Nothing shown is ahead of the storage.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use candybar_midp::Key;
use candybar_midp::host::{Change, Stores, Suite};
use candybar_phone::{Input, MemoryStorage, OpenError, Opened, Storage, Trouble};

use crate::probe::launch_on;

/// A storage that counts its commits, and can be made to fail.
#[derive(Default)]
struct Disk {
    memory: MemoryStorage,
    commits: Rc<Cell<u32>>,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    fn open(&mut self, suite: &Suite) -> Result<Opened, OpenError> {
        self.memory.open(suite)
    }

    fn commit(&mut self, changes: &[Change], stores: &Stores) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::Error::other("the disk is full"));
        }
        self.commits.set(self.commits.get() + 1);
        self.memory.commit(changes, stores)
    }

    fn close(&mut self) {
        self.memory.close();
    }
}

#[test]
fn changes_are_committed_together_before_a_frame_or_a_printed_line_leaves() {
    let disk = Disk::default();
    let (commits, mut phone) = (disk.commits.clone(), launch_on(&[("command", "save save")], disk));
    phone.input(Input::KeyDown(Key::Fire));
    assert!(phone.text().contains(&"2 saves".into()));
    assert_eq!(commits.get(), 1);
    phone.input(Input::KeyDown(Key::Num5));
    assert!(!phone.take_output().printed.is_empty());
    assert_eq!(commits.get(), 2);
    phone.run("wait 1s\npress 1").relaunch().run("expect text '4 saves'");
    assert_eq!(commits.get(), 2);
}

#[test]
fn a_failed_commit_is_reported_once_then_marked_until_one_succeeds() {
    let disk = Disk::default();
    let (is_full, mut phone) = (disk.is_full.clone(), launch_on(&[("command", "save")], disk));
    is_full.set(true);
    phone.run(
        "press fire\nexpect text 'the disk is full'\nexpect no-text '1 saves'\nexpect state paused",
    );
    phone.run("command Retry\nexpect text 'the disk is full'\ncommand Ignore");
    phone.run("press fire\nexpect text '2 saves'\nexpect text 'Not saved'");
    is_full.set(false);
    phone.run("press fire\nexpect no-text 'Not saved'").relaunch().run("expect text '3 saves'");
    assert_eq!(phone.trouble(), None);
}

#[test]
fn what_a_midlet_saves_as_it_exits_is_kept_until_the_user_retries_or_gives_up() {
    for (answer, shown, trouble) in
        [("Retry", "1 saves", None), ("Ignore", "0 saves", Some(Trouble::NotSaved))]
    {
        let disk = Disk::default();
        let (is_full, mut phone) =
            (disk.is_full.clone(), launch_on(&[("command", "save notify_destroyed")], disk));
        is_full.set(true);
        phone.run("press fire\nexpect state destroyed\nexpect text 'could not save'");
        is_full.set(false);
        phone.run(&format!(
            "command {answer}\nexpect text Applications\npress fire\nexpect text '{shown}'"
        ));
        assert_eq!(phone.trouble(), trouble);
    }
}
