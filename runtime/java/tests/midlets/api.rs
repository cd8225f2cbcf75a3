//! MIDlets that check the API's results and exceptions by themselves.

use crate::support::{launch, said};

fn check(class: &str) {
    let mut phone = launch(class, "");
    assert_eq!(said(&mut phone), "checked", "{:#?}", phone.messages);
}

#[test]
fn graphics_images_and_fonts_do_as_specified() {
    check("Drawing");
}

#[test]
fn sprites_tiles_and_the_manager_do_as_specified() {
    check("Layers");
}

#[test]
fn screens_and_items_keep_and_refuse_what_is_specified() {
    check("Widgets");
}
