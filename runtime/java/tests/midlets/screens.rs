//! The phone's own screens and items, as a user works them.

use candybar_midp::Device;

use crate::support::{after, launch, said};

#[test]
fn an_implicit_list_sends_its_select_command_if_it_has_one_and_an_element() {
    for (mode, sent) in
        [("", "select 1"), ("own select", "Eat 1"), ("no select", ""), ("empty", "")]
    {
        assert_eq!(after(&mut launch("Screens", mode), "press down fire"), sent);
    }
}

#[test]
fn a_commands_own_label_and_a_tickers_new_text_show() {
    let phone = &mut launch("Screens", "");
    assert_eq!(after(phone.run("expect text 'Old news'"), "command Done"), "Done 0");
    phone.run("expect text 'Fresh news'");
}

#[test]
fn an_alert_gives_way_to_the_previous_or_the_named_screen() {
    for mode in ["alert", "first alert"] {
        let phone = &mut launch("Screens", mode);
        phone.run("expect text 'It is done' \n wait 2s \n expect text Apple");
        assert_eq!(after(phone, "press fire"), "select 0");
    }
}

#[test]
fn an_alert_with_a_listener_tells_it_and_stays() {
    let phone = &mut launch("Screens", "heard alert");
    assert_eq!(after(phone, "wait 5s \n expect text 'It is done'"), "dismiss 0");
}

#[test]
fn a_text_box_takes_text() {
    assert_eq!(after(&mut launch("Screens", "box"), "type Ada \n command Done"), "Done Ada");
}

#[test]
fn a_field_starts_in_its_initial_mode_each_time_and_a_password_has_no_capitals() {
    let phone = &mut launch("Screens", "modes");
    assert_eq!(after(phone, "press 2 pound 3"), "Code A, Code A3");
    assert_eq!(after(phone, "press down 2 up 4"), "Secret a, Code A3G");
}

#[test]
fn a_picture_far_too_wide_for_the_screen_gives_way_to_its_text() {
    launch("Screens", "pictures").run("expect text Panorama \n expect no-text Wide");
}

#[test]
fn a_custom_item_is_measured_as_its_form_is_set_and_for_the_width_that_it_gets() {
    let phone = &mut launch("Screens", "late");
    assert_eq!(phone.messages, [""; 0]);
    let calls = said(phone);
    let [wanted, told, "traverse 0"] = calls.split(", ").collect::<Vec<_>>()[..] else {
        panic!("{calls}")
    };
    assert_eq!(told, wanted);
}

#[test]
fn each_item_of_a_form_tells_of_the_users_changes() {
    let phone = &mut launch("Screens", "form");
    assert!(after(phone, "type Ada").ends_with("Name Ada"));
    assert_eq!(after(phone, "press down right"), "Size 3");
    assert_eq!(after(phone, "press down fire"), "Extras true");
    assert_eq!(after(phone, "press down fire fire"), "When 1167609600000");
    assert_eq!(after(phone, "press down fire"), "Go Send");
}

#[test]
fn a_custom_item_is_measured_painted_and_traversed() {
    let phone = &mut launch("Screens", "custom");
    assert_eq!(said(phone), "size 100x20, traverse 0");
    assert_eq!(after(phone, "press right \n expect text 'at 1'"), "traverse 5, Dial changed");
    assert_eq!(after(phone, "press 0"), "traverse 0, size 100x30");
    assert_eq!(after(phone, "press down right up"), "traverse 6, out, Next 1, traverse 1");
}

#[test]
fn a_tall_custom_item_scrolls_to_the_part_that_it_names() {
    let phone = &mut launch("Screens", "tall");
    phone.run("expect no-text foot");
    assert_eq!(after(phone, "press down down \n expect text foot"), "sees to less, sees to foot");
}

#[test]
fn a_form_hears_of_its_size_at_first_and_when_it_changes() {
    let phone = &mut launch("Screens", "tall");
    assert!(said(phone).contains("form true 264"));
    assert!(!after(phone, "interrupt \n resume").contains("form"));
    phone.set_device(Device { screen: (240, 400).into(), ..Device::default() });
    assert!(after(phone, "").contains("form true 344"));
}
