//! Holds the class library to its sources, and to the standard's lists of classes and members.

mod listing;

use std::collections::BTreeSet;
use std::process::Command;

use listing::Listing;

fn names(file: &str) -> BTreeSet<&str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
}

fn assert_none(what: &str, found: impl IntoIterator<Item = impl ToString>) {
    let found: Vec<_> = found.into_iter().map(|item| item.to_string()).collect();
    assert!(found.is_empty(), "{} {what}:\n{}", found.len(), found.join("\n"));
}

fn standard() -> Listing {
    Listing::parse(concat!(include_str!("standard.txt"), include_str!("makers.txt")))
}

#[test]
fn the_jar_is_built_from_the_sources() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/build-library");
    let output = Command::new("bash").args([script, "--check"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_standard_class_and_member_is_there_as_declared() {
    let (standard, library) = (standard(), Listing::of_library());
    let faults = standard.entries.keys().filter_map(|name| {
        let (wanted, found) = (standard.find(name, &standard), library.find(name, &standard));
        (found != wanted).then(|| format!("{name}\n  wanted {wanted:?}\n  found  {found:?}"))
    });
    assert_none("differ from the standard", faults);
}

#[test]
fn nothing_else_is_public_but_the_stated_additions() {
    let (standard, library) = (standard(), Listing::of_library());
    let extra = library.entries.keys().filter(|name| standard.find(name, &standard).is_none());
    // An added class stands for its members.
    let extra: BTreeSet<&str> = extra
        .map(|name| (name, listing::class_of(name)))
        .map(|(name, class)| if standard.entries.contains_key(class) { name } else { class })
        .collect();
    let stated = names(include_str!("beyond.txt"));
    assert_none("are in only one of the library and beyond.txt", &extra ^ &stated);
}

#[test]
fn no_method_is_empty_without_a_stated_reason() {
    let library = Listing::of_library();
    let trivial: BTreeSet<&str> = library.trivial.iter().map(String::as_str).collect();
    let stated = names(include_str!("trivial.txt"));
    assert_none("are trivial in only one of the library and trivial.txt", &trivial ^ &stated);
}
