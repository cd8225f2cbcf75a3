//! Guessing the phone that a game was made for. MIDP has no attribute for it.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use candybar_midp::host::Profile;
use candybar_midp::{Device, Make, Size};
use memchr::memmem;

use super::apis::MAKERS;
use super::{Jar, MidletEntry, models};

/// Makers' attributes that give a width and a height.
const ATTRIBUTES: [&[&str]; 5] = [
    &["Nokia-MIDlet-Original-Display-Size"],
    &["Nokia-MIDlet-Target-Display-Size"],
    &["MIDxlet-ScreenSize"],
    &["MIDlet-ScreenSize"],
    &["LGE-MIDlet-Target-LCD-Width", "LGE-MIDlet-Target-LCD-Height"],
];

/// How the names of makers' attributes start. Nokia's are in builds for all makes.
const ATTRIBUTE_STARTS: [(&str, Make); 3] =
    [("Mot-", Make::Motorola), ("Siemens-", Make::Siemens), ("LGE-", Make::Lg)];

/// How many classes, and how many other files, are looked into, so that a launch stays quick.
const MAX_FILES: usize = 300;
/// How much of a class is searched. The names that it uses come first.
const CLASS_START: usize = 16 << 10;
/// The largest jar that Nokia's early 128x128 phones took.
const SMALL_JAR: usize = 64 << 10;
/// The years of games before phones had 240x320 screens, and about the largest screen then. Some
/// games of those years refuse a larger one. An earlier date is no date at all.
const EARLY_YEARS: RangeInclusive<u16> = 2001..=2004;
const LARGE_EARLY_SCREEN: Size = Size { width: 176, height: 208 };

/// What a guess rests on, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// An attribute of the manifest or the JAD.
    Descriptor,
    /// A size, a model or a maker in the name of the jar's file, as in `game_176x208.jar`.
    FileName,
    /// A picture that fills a common screen.
    Pictures,
    /// The maker's classes that it uses.
    Apis,
    /// The year in which it was built.
    Age,
}

/// The phone that a jar was probably made for, as far as anything hints at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Its screen.
    pub screen: Option<(Size, Clue)>,
    /// Its maker.
    pub make: Option<(Make, Clue)>,
}

impl Guess {
    /// Looks at the descriptor and the file's name, and into the jar only if those leave doubt.
    pub fn of(jar: &Jar) -> Self {
        let url = jar.attribute("MIDlet-Jar-URL").and_then(|url| url.rsplit('/').next());
        let names = || [jar.file_name()].into_iter().chain(url);
        let named = names().find_map(models::named_in);
        let by_apis = LazyCell::new(|| make_by_apis(jar));
        let make = (named.map(|(make, _)| (make, Clue::FileName)))
            .or_else(|| Some(((*by_apis)?, Clue::Apis)))
            .or_else(|| Some((make_by_attributes(jar)?, Clue::Descriptor)));
        let screen = (stated_size(jar).map(|size| (size, Clue::Descriptor)))
            .or_else(|| Some((names().find_map(size_in)?, Clue::FileName)))
            .or_else(|| Some((named?.1?, Clue::FileName)))
            .or_else(|| Some((size_in(jar.attribute("MIDlet-Name")?)?, Clue::Descriptor)))
            .or_else(|| Some((largest_filled(jar)?, Clue::Pictures)))
            .or_else(|| Some((early_screen(jar, || *by_apis)?, Clue::Apis)))
            .or_else(|| is_early(jar).then_some((LARGE_EARLY_SCREEN, Clue::Age)));
        Self { screen, make }
    }

    /// What the game is to be run with.
    pub fn profile(self) -> Profile {
        let (screen, make) = (self.screen.map(|(size, _)| size), self.make.map(|(make, _)| make));
        Profile { screen, make, ..Profile::default() }
    }
}

fn stated_size(jar: &Jar) -> Option<Size> {
    ATTRIBUTES.into_iter().find_map(|names| {
        let values: Option<Vec<_>> = names.iter().map(|name| jar.attribute(name)).collect();
        Device::parse_screen(&values?.join("x").replace([',', '*'], "x")).ok()
    })
}

/// A size such as `176x208`, or a common one such as `176_208`.
fn size_in(name: &str) -> Option<Size> {
    // People who type in Cyrillic use its letter for the cross.
    let name = name.to_lowercase().replace(['х', '×'], "x");
    let mut words = name.split(|c: char| !c.is_ascii_digit() && c != 'x');
    words.find_map(|word| Device::parse_screen(word.trim_matches('x')).ok()).or_else(|| {
        let numbers =
            name.split(|c: char| !c.is_ascii_digit()).map(|word| word.parse().unwrap_or(0));
        let mut pairs = numbers.clone().zip(numbers.skip(1));
        pairs.find(|pair| Device::COMMON_SCREENS.contains(pair)).map(Size::from)
    })
}

fn make_by_attributes(jar: &Jar) -> Option<Make> {
    let is_used = |start| jar.properties().keys().any(|name| name.starts_with(start));
    ATTRIBUTE_STARTS.into_iter().find_map(|(start, make)| is_used(start).then_some(make))
}

/// The one maker whose classes a jar uses. A jar that uses several makers' looks for itself which
/// phone it is on, and Nokia's key codes are the usual ones.
fn make_by_apis(jar: &Jar) -> Option<Make> {
    let archive = jar.archive();
    let classes = archive.names().filter(|name| name.ends_with(".class")).take(MAX_FILES);
    let mut unused = MAKERS.map(|(package, make)| (memmem::Finder::new(package), make)).to_vec();
    let mut used = Vec::new();
    for class in classes.filter_map(|name| archive.start(name, CLASS_START)) {
        let found = unused.extract_if(.., |(package, _)| package.find(&class).is_some());
        used.extend(found.map(|(_, make)| make));
    }
    match used[..] {
        [only] => Some(only),
        _ => used.contains(&Make::Nokia).then_some(Make::Nokia),
    }
}

/// The screen of a maker's usual phone, in the days of MIDP 1.0, when each had few.
fn early_screen(jar: &Jar, make: impl Fn() -> Option<Make>) -> Option<Size> {
    jar.attribute("MicroEdition-Profile").filter(|&profile| profile == "MIDP-1.0")?;
    Some(Size::from(match make()? {
        Make::Nokia if jar.archive().bytes().len() > SMALL_JAR => (176, 208),
        Make::Nokia | Make::Samsung | Make::Lg => (128, 128),
        Make::Siemens => (101, 80),
        _ => return None,
    }))
}

fn is_early(jar: &Jar) -> bool {
    let year = |midlet: &MidletEntry| jar.archive().year_of_class(&midlet.internal_name());
    jar.midlets().iter().find_map(year).is_some_and(|year| EARLY_YEARS.contains(&year))
}

/// The largest common screen that a picture fills. A small one among larger pictures is more likely
/// a sheet of tiles.
fn largest_filled(jar: &Jar) -> Option<Size> {
    let archive = jar.archive();
    let files = archive.names().filter(|name| !name.ends_with(".class")).take(MAX_FILES);
    let sizes: Vec<_> = files.filter_map(|name| png_size(&archive.start(name, 24)?)).collect();
    let common = sizes.iter().filter(|size| Device::COMMON_SCREENS.contains(size));
    let &(width, height) = common.max_by_key(|(width, height)| width * height)?;
    let is_dwarfed = width < 176 && sizes.iter().any(|other| other.0 > width && other.1 >= height);
    (!is_dwarfed).then(|| Size::new(width, height))
}

fn png_size(start: &[u8]) -> Option<(i32, i32)> {
    let header = start.strip_prefix(b"\x89PNG")?.get(12..20)?;
    Some((i32::from_be_bytes(*header.first_chunk()?), i32::from_be_bytes(*header.last_chunk()?)))
}
