//! Jars, manifests and JADs, as games have them.

use std::io::{Cursor, Write};

use candybar_java::suite::{Archive, Clue, Descriptor, Guess, Jar, JarError, limits};
use candybar_midp::Image;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MANIFEST: &str = "META-INF/MANIFEST.MF";
/// Where a zip file's directory entry has its flags, its date and its two sizes.
const FLAGS: usize = 8;
const DATE: usize = 14;
const PACKED_SIZE: usize = 20;
const SIZE: usize = 24;

fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default();
        let stored = options.compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, if bytes.is_empty() { stored } else { options }).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Changes a field of every entry in a zip file's directory.
fn with_field(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + field..][..value.len()].copy_from_slice(value);
        }
    }
    zip
}

/// A suite that has the classes `a.A` and `B`, and a 3x2 `icon.png`.
fn suite(manifest: &str, jad: &str) -> Result<Jar, JarError> {
    let icon = Image::new((3, 2)).unwrap().to_png();
    let files = [(MANIFEST, manifest.as_bytes()), ("a/A.class", b"A"), ("B.class", b"B")];
    let files = files.into_iter().chain([("icon.png", &icon[..]), ("empty.png", b"")]);
    Jar::new(zip(files), Some(&Descriptor::jad(jad.as_bytes())?))
}

fn midlets(manifest: &str, jad: &str) -> Vec<String> {
    let jar = suite(manifest, jad).unwrap();
    jar.midlets().iter().map(|it| format!("{}|{}|{}", it.name, it.icon, it.class)).collect()
}

#[test]
fn a_manifest_is_found_in_any_case_and_its_lines_continue_even_inside_a_letter() {
    let manifest = b"MIDlet-1: \xE8\x9B\r\n \x87,,\r\n B\r\n\r\nUrl: a\n  b: c\rEmpty:\n\x1A";
    let jar = Jar::new(zip([("meta-inf/Manifest.mf", &manifest[..]), ("B.class", b"B")]), None);
    let properties: Vec<_> = jar.unwrap().properties().clone().into_iter().collect();
    let wanted = [("Empty", ""), ("MIDlet-1", "蛇,,B"), ("Url", "a b: c")];
    assert_eq!(properties, wanted.map(|(name, value)| (name.into(), value.into())));
}

#[test]
fn descriptors_may_have_byte_order_marks_and_stray_bytes() {
    let text = "\u{FEFF}Name: 蛇\r\n s\r\n";
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(Descriptor::jad(bytes).unwrap().get("name"), Some("蛇s"));
    }
    assert_eq!(Descriptor::jad(b"Name: caf\xE9\n").unwrap().get("Name"), Some("caf\u{FFFD}"));
}

#[test]
fn an_indented_line_of_a_jad_is_an_attribute_if_it_reads_as_one() {
    let jad = Descriptor::jad(b" A : 1\n  B: h\n ttp://x\n MIDlet-C:3\n\tD:\t4 \n").unwrap();
    let values = ["A", "B", "MIDlet-C", "D"].map(|name| jad.get(name).unwrap());
    assert_eq!(values, ["1", "http://x", "3", "4"]);
}

#[test]
fn midlet_lines_are_read_leniently_and_in_the_order_of_their_numbers() {
    let lines =
        "MIDlet-10: B\nmidlet-2: Me, too , /i.png , a/A.class,\nMIDlet-4: Two, B\nMIDlet-5:";
    assert_eq!(midlets(lines, ""), ["Me, too|/i.png|a.A", "Two||B", "B||B"]);
}

#[test]
fn the_jad_overrides_the_manifest_unless_its_class_is_absent() {
    assert_eq!(midlets("MIDlet-1: Own,,B", "MIDlet-1: Jad,,a.A"), ["Jad||a.A"]);
    assert_eq!(midlets("MIDlet-1: Own,,B", "MIDlet-1: Jad,,Absent"), ["Own||B"]);
    assert_eq!(midlets("", "MIDlet-1: Jad,,B\nMicroEdition-Profile: MIDP-9"), ["Jad||B"]);
    let jar = suite("MIDlet-1: A,,B\nKept: 1\nBoth: 1", "Both: 2").unwrap();
    assert_eq!([jar.attribute("Kept"), jar.attribute("Both")], [Some("1"), Some("2")]);
}

#[test]
fn a_jad_changes_whose_saves_they_are_only_if_the_jar_cannot_run_alone() {
    let jad = "MIDlet-Name: Jad\nMIDlet-Vendor: Shop\nMIDlet-1: Jad,,a.A";
    let identity = |manifest, jad| {
        let suite = suite(manifest, jad).unwrap().suite();
        [suite.name, suite.vendor, suite.class]
    };
    assert_eq!(identity("MIDlet-1: Own,,B", jad), ["Own", "", "B"]);
    assert_eq!(identity("MIDlet-1: Own,,B", ""), ["Own", "", "B"]);
    assert_eq!(identity("Manifest-Version: 1.0", jad), ["Jad", "Shop", "a.A"]);
}

#[test]
fn an_icon_that_is_empty_or_missing_gives_way_to_the_suites() {
    let width = |manifest: &str| {
        let jar = suite(manifest, "").unwrap();
        jar.icon(&jar.midlets()[0]).map(|icon| icon.width())
    };
    assert_eq!(width("MIDlet-1: A, /Icon.png, B"), Some(3));
    assert_eq!(width("MIDlet-1: A, empty.png, B\nMIDlet-Icon: icon.png"), Some(3));
    assert_eq!(width("MIDlet-1: A, absent.png, B\nMIDlet-Icon:"), None);
}

#[test]
fn an_icon_that_is_too_large_is_passed_over() {
    let is_shown = |side, padding| {
        let icon = [Image::new((side, side)).unwrap().to_png(), vec![0; padding]].concat();
        let files = [(MANIFEST, &b"MIDlet-1: A,i,B"[..]), ("B.class", b"B"), ("i", &icon)];
        let jar = Jar::new(zip(files), None).unwrap();
        jar.icon(&jar.midlets()[0]).is_some()
    };
    assert_eq!([is_shown(512, 0), is_shown(513, 0), is_shown(9, 2 << 20)], [true, false, false]);
}

#[test]
fn resources_are_found_leniently_and_classes_exactly() {
    let files = [("res\\Map", "upper"), ("res/map", "lower"), ("res/", ""), ("a.class/", "class")];
    let archive = Archive::new(zip(files.map(|(name, text)| (name, text.as_bytes())))).unwrap();
    for (name, text) in
        [("/res/map", "lower"), ("res//x/.././Map", "upper"), ("\\RES\\MAP", "upper")]
    {
        assert_eq!(archive.resource(name).unwrap(), text.as_bytes(), "{name}");
    }
    assert_eq!(archive.resource("res").or(archive.resource("")).or(archive.class("A")), None);
    assert_eq!(archive.class("a").unwrap(), b"class");
}

#[test]
fn a_jar_that_cannot_run_says_why() {
    let error = |bytes: Vec<u8>| Jar::new(bytes, None).unwrap_err();
    assert_eq!(error(b"<html>".into()), JarError::NotAJar);
    assert_eq!(error(with_field(zip([("a", &b"a"[..])]), FLAGS, &[1])), JarError::Encrypted);
    assert_eq!(error(zip([("in/a.JAR", &b""[..])])), JarError::Wrapped("in/a.JAR".into()));
    assert_eq!(suite("Main-Class: B", "").unwrap_err(), JarError::Desktop);
    assert_eq!(suite("", "").unwrap_err(), JarError::NoMidlet);
    assert_eq!(suite("MIDlet-1: A,,b", "").unwrap_err(), JarError::MissingClass("b".into()));
}

#[test]
fn a_midlets_class_is_followed_to_another_package_if_it_has_no_namesake() {
    assert_eq!(suite("MIDlet-1: Game,,old.A", "").unwrap().midlets()[0].class, "a.A");
    let two =
        zip([(MANIFEST, &b"MIDlet-1: Game,,A"[..]), ("a/A.class", b"A"), ("b/A.class", b"A")]);
    assert_eq!(Jar::new(two, None).unwrap_err(), JarError::MissingClass("A".into()));
}

#[test]
fn no_damage_to_a_jar_panics_or_changes_what_is_read() {
    let class = [7; 300];
    let whole = zip([(MANIFEST, &b"MIDlet-1: A,,B"[..]), ("B.class", &class)]);
    for at in 0..whole.len() {
        let changed = [1, 0x80, 0xFF].map(|flip| {
            let mut damaged = whole.clone();
            damaged[at] ^= flip;
            damaged
        });
        for damaged in changed.into_iter().chain([whole[..at].to_vec()]) {
            if let Ok(jar) = Jar::new(damaged, None) {
                assert_eq!(jar.archive().class("B").unwrap(), class, "damaged at {at}");
            }
        }
    }
}

#[test]
fn each_limit_refuses_a_jar_before_anything_is_unpacked() {
    let error = |bytes: Vec<u8>| Archive::new(bytes).err();
    let names: Vec<_> = (0..=limits::ENTRIES).map(|number| number.to_string()).collect();
    let entries = |count: usize| zip(names[..count].iter().map(|name| (&**name, &b""[..])));
    let claiming =
        |count, size: usize| with_field(entries(count), SIZE, &(size as u32).to_le_bytes());
    assert_eq!(error(vec![0; limits::JAR_BYTES + 1]), Some(JarError::TooLarge));
    assert_eq!(error(entries(limits::ENTRIES)), None);
    assert_eq!(error(entries(limits::ENTRIES + 1)), Some(JarError::TooManyEntries));
    assert_eq!(error(claiming(8, limits::ENTRY_BYTES)), None);
    assert_eq!(error(claiming(9, limits::ENTRY_BYTES)), Some(JarError::UnpacksTooLarge));
    let overlapping = with_field(entries(9), PACKED_SIZE, &(32_u32 << 20).to_le_bytes());
    assert_eq!(error(overlapping), Some(JarError::UnpacksTooLarge));
    let too_large = JarError::EntryTooLarge("0".into());
    assert_eq!(error(claiming(1, limits::ENTRY_BYTES + 1)), Some(too_large));
    let long = vec![b' '; limits::DESCRIPTOR_BYTES + 1];
    assert_eq!(Descriptor::jad(&long), Err(JarError::DescriptorTooLarge));
}

#[test]
fn an_entry_that_expands_past_its_stated_size_is_damaged() {
    let liar = with_field(zip([("bomb", &vec![0; 1 << 20][..])]), SIZE, &100_u32.to_le_bytes());
    let archive = Archive::new(liar).unwrap();
    assert_eq!(archive.resource("bomb"), None);
    assert!(matches!(archive.verify(), Err(JarError::DamagedEntry(name, _)) if name == "bomb"));
}

/// The screen and the make that a jar is taken to be for. Its one class has this text.
fn guess(name: &str, jad: &str, class: &str, pictures: &[(i32, i32)]) -> String {
    let pictures: Vec<_> =
        pictures.iter().map(|&size| Image::new(size).unwrap().to_png()).collect();
    let pictures = ["a", "b"].into_iter().zip(pictures.iter().map(Vec::as_slice));
    let files = [(MANIFEST, &b"MIDlet-1: A,,B"[..]), ("B.class", class.as_bytes())];
    let jad = Descriptor::jad(jad.as_bytes()).unwrap();
    let jar = Jar::new(zip(files.into_iter().chain(pictures)), Some(&jad)).unwrap();
    let Guess { screen, make } = Guess::of(&jar.with_file_name(name));
    let screen = screen.map_or("?".into(), |(size, clue): (_, Clue)| format!("{size} by {clue:?}"));
    format!("{screen}, {}", make.map_or("?".into(), |(make, clue)| format!("{make} by {clue:?}")))
}

#[test]
fn a_files_name_gives_a_size_a_model_or_a_maker() {
    for (name, expected) in [
        ("2x4 Box240X320.jar", "240x320 by FileName, ?"),
        ("rally_176_220.jar", "176x220 by FileName, ?"),
        ("Rally_N3510i.jar", "96x65 by FileName, Nokia by FileName"),
        ("rally-nokia6230i.jar", "208x208 by FileName, Nokia by FileName"),
        ("rally_k750i_128x160.jar", "128x160 by FileName, Sony Ericsson by FileName"),
        ("Rally E398.jar", "176x204 by FileName, Motorola by FileName"),
        ("rally_siemens_c100.jar", "?, Siemens by FileName"),
        ("Moto Algebra 2048 v3 4x4.jar", "?, ?"),
    ] {
        assert_eq!(guess(name, "", "B", &[]), expected, "{name}");
    }
}

#[test]
fn the_descriptor_says_more_of_the_screen_than_the_files_name() {
    let nokia = "Nokia-MIDlet-Original-Display-Size: 176, 208";
    assert_eq!(guess("a_240x320.jar", nokia, "B", &[]), "176x208 by Descriptor, ?");
    let jad = "MIDxlet-ScreenSize: large\nMot-Program-Space-Requirement: 9";
    assert_eq!(guess("", jad, "B", &[]), "?, Motorola by Descriptor");
    let jad = "MIDlet-Jar-URL: http://s40.example/a_cx65.jar";
    assert_eq!(guess("1.jar", jad, "B", &[]), "132x176 by FileName, Siemens by FileName");
}

#[test]
fn pictures_and_classes_decide_what_names_leave_open() {
    let (early, siemens) = ("MicroEdition-Profile: MIDP-1.0", "com/siemens/mp/game/Light");
    assert_eq!(guess("", early, siemens, &[]), "101x80 by Apis, Siemens by Apis");
    assert_eq!(guess("", early, siemens, &[(101, 64)]), "101x64 by Pictures, Siemens by Apis");
    assert_eq!(guess("", "", &format!("{siemens} com/nokia/mid/ui"), &[]), "?, Nokia by Apis");
    assert_eq!(guess("", early, &format!("{siemens} com/samsung/util/SM"), &[]), "?, ?");
    assert_eq!(guess("", "", "B", &[(128, 128), (176, 208)]), "176x208 by Pictures, ?");
    assert_eq!(guess("", "", "B", &[(128, 128), (230, 300)]), "?, ?");
}

#[test]
fn a_jar_from_before_large_screens_gets_a_screen_of_its_day() {
    let screen = |year: u16| {
        let new_years_day = (year - 1980) << 9 | 1 << 5 | 1;
        let zip = zip([(MANIFEST, &b"MIDlet-1: A,,B"[..]), ("B.class", b"B")]);
        let jar = Jar::new(with_field(zip, DATE, &new_years_day.to_le_bytes()), None).unwrap();
        Guess::of(&jar).screen
    };
    assert_eq!([1980, 2004, 2005].map(screen), [None, Some(((176, 208).into(), Clue::Age)), None]);
}
