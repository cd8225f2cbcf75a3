//! A MIDlet that never has enough is stopped, or pays in its own time.

use crate::support::{launch, said, wait};

#[test]
fn what_grows_without_end_is_refused() {
    for (mode, stop) in [
        ("timers", "java.lang.OutOfMemoryError after 254"),
        ("images", "java.lang.OutOfMemoryError after 3"),
        ("records", "javax.microedition.rms.RecordStoreFullException after 15"),
        ("kept-strings", "java.lang.OutOfMemoryError after 15"),
    ] {
        let phone = &mut launch("Glutton", mode);
        wait(phone, 2000);
        assert_eq!(said(phone), stop);
    }
}

#[test]
fn interned_strings_go_when_nothing_holds_them_also_after_a_load() {
    let phone = &mut launch("Glutton", "dropped-strings");
    let state = phone.save_state().unwrap();
    phone.load_state(&state).unwrap();
    wait(phone, 2000);
    assert_eq!(said(phone), "java.lang.IllegalStateException after 40");
}

#[test]
fn work_in_bulk_takes_virtual_time_and_leaves_the_midlet_its_farewell() {
    for (mode, most) in [
        ("writing", 120),
        ("reading", 450),
        ("tunes", 60),
        ("pictures", 30),
        ("listing", 1000),
        ("colliding", 250),
        ("notifying", 65_000),
    ] {
        let phone = &mut launch("Glutton", mode);
        phone.close();
        wait(phone, 0);
        let times = said(phone);
        assert!(times.parse().is_ok_and(|times| (1..=most).contains(&times)), "{mode}: {times}");
    }
}
