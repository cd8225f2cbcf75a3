//! Files as Windows editors save them read like clean ones, or are refused with the cause.

use crate::jars::jar;
use crate::program::{Home, Outcome};

const SKIN: &str = "# caf\u{e9}\n[device]\nscreen = '128x96'\n[artwork]\nfile = 'phone.svg'\n";
const DRAWING: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='128' height='96'>
    <rect id='screen' width='128' height='96'/>\n</svg>\n";

type Editor<'a> = &'a dyn Fn(&str) -> Vec<u8>;

/// Runs a game whose JAD, manifest, settings, skin and script have all been through `save`.
fn play(save: Editor) -> Outcome {
    let home = Home::new();
    let manifest = save("MIDlet-1: Caf\u{e9},,Counter\n");
    home.write("b.jar", jar("", &[("meta-inf/manifest.mf", &manifest)]));
    for (name, text) in [
        ("a.jad", "MIDlet-Jar-URL: b.jar\nNote: caf\u{e9}\n"),
        ("data/settings.toml", "skin = 'mine'\nzoom = 2\n"),
        ("data/skins/mine/skin.toml", SKIN),
        ("data/skins/mine/phone.svg", DRAWING),
        ("a.script", "seed 1\nwait 1s\nexpect text caf\u{e9}\nprint hash\n"),
    ] {
        home.write(name, save(text));
    }
    home.run("a.jad --headless --data-dir data --script a.script")
}

#[test]
fn line_ends_blank_lines_and_byte_order_marks_make_no_difference() {
    let clean = play(&|text| text.into()).ok();
    let crlf = |text: &str| text.replace('\n', "\r\n");
    let marked = |text: &str| format!("\u{feff}{}", crlf(text));
    let ways: [Editor; 6] = [
        &|text| crlf(text.trim_end()).into(),
        &|text| marked(text).into(),
        &|text| marked(&format!("\n{}", text.replace('\n', " \t\n\n"))).into(),
        &|text| (crlf(text) + "\x1a").into(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let outcome = play(way);
        assert_eq!((outcome.err, outcome.out), (String::new(), clean.clone()), "way {number}");
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let home = Home::new();
    for unmarked in [&b"caf\xE9"[..], b"b\0l\0u\0r\0"] {
        home.write("a.script", unmarked);
        home.run("--headless --script a.script").ends(2, "line 1 is not UTF-8");
    }
}

#[test]
fn a_windows_path_in_double_quotes_gets_a_hint() {
    let home = Home::new();
    home.write("data/settings.toml", r#"skin = "C:\Users\me""#);
    home.script("", "").ends(2, "needs single quotes");
}
