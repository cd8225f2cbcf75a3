//! Guessing the screen that a game was made for. MIDP has no attribute for it.

use candybar_midp::{Device, Size};

use super::Jar;

/// Makers' attributes that give a width and a height.
const ATTRIBUTES: [&[&str]; 5] = [
    &["Nokia-MIDlet-Original-Display-Size"],
    &["Nokia-MIDlet-Target-Display-Size"],
    &["MIDxlet-ScreenSize"],
    &["MIDlet-ScreenSize"],
    &["LGE-MIDlet-Target-LCD-Width", "LGE-MIDlet-Target-LCD-Height"],
];

/// The screens of common phones.
const SCREENS: [(i32, i32); 22] = [
    (96, 65),
    (101, 64),
    (101, 80),
    (128, 128),
    (130, 130),
    (120, 160),
    (128, 160),
    (132, 176),
    (176, 208),
    (176, 220),
    (208, 208),
    (220, 176),
    (240, 320),
    (320, 240),
    (240, 400),
    (400, 240),
    (352, 416),
    (320, 480),
    (360, 640),
    (640, 360),
    (480, 640),
    (480, 800),
];

/// What a guess rests on, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// An attribute of the manifest or the JAD.
    Descriptor,
    /// A size in the name of the jar's file, as in `game_176x208.jar`.
    FileName,
    /// A picture that fills a common screen.
    Pictures,
}

/// The screen that a jar was probably made for, if anything hints at one.
pub fn likely_screen(jar: &Jar, file_name: &str) -> Option<(Size, Clue)> {
    let stated = |names: &[&str]| {
        let values: Option<Vec<_>> = names.iter().map(|name| jar.attribute(name)).collect();
        Device::parse_screen(&values?.join("x").replace([',', '*'], "x")).ok()
    };
    let mut words = file_name.split(|c: char| !c.is_ascii_digit() && !c.eq_ignore_ascii_case(&'x'));
    let stated = ATTRIBUTES.into_iter().find_map(stated);
    let named = words.find_map(|word| Device::parse_screen(word.trim_matches(['x', 'X'])).ok());
    (stated.map(|size| (size, Clue::Descriptor)))
        .or(named.map(|size| (size, Clue::FileName)))
        .or_else(|| Some((largest_filled(jar)?, Clue::Pictures)))
}

fn largest_filled(jar: &Jar) -> Option<Size> {
    let archive = jar.archive();
    let sizes = archive.names().filter_map(|name| png_size(&archive.resource(name)?));
    sizes.filter(|size| SCREENS.contains(size)).map(Size::from).max_by_key(|size| size.area())
}

/// Reads the header alone, as decoding every picture would take far longer.
fn png_size(file: &[u8]) -> Option<(i32, i32)> {
    let header = file.strip_prefix(b"\x89PNG")?.get(12..20)?;
    Some((i32::from_be_bytes(*header.first_chunk()?), i32::from_be_bytes(*header.last_chunk()?)))
}
