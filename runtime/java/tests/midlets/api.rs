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

#[test]
fn random_calls_with_extreme_arguments_throw_only_what_is_specified() {
    for seed in 0..6 {
        let phone = &mut launch("Monkey", &seed.to_string());
        for _ in 0..12 {
            phone.run("press down fire right 2 soft-left up \n tap 60 90").frame();
        }
        assert_eq!(phone.messages, [""; 0], "seed {seed}");
        assert!(phone.printed.len() > 5, "seed {seed} made too few calls");
    }
}
