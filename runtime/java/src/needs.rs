//! What a jar needs and Candybar lacks.

use std::collections::{BTreeMap, BTreeSet};

use candybar_jvm::{ClassFile, Reference};
use candybar_midp::host::Audio;
use candybar_midp::{Clip, SoundFormat};

use crate::library;
use crate::suite::{Jar, api_of};

/// An API or a sound format that a jar uses and Candybar doesn't have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lack {
    /// What to call it.
    pub name: &'static str,
    /// The classes, members or files concerned.
    pub uses: BTreeSet<String>,
}

/// The APIs that the jar's classes name and the library lacks. Linking is lazy, so a game that
/// only tries for one, or uses it on one screen, may run all the same.
pub fn missing_apis(jar: &Jar) -> Vec<Lack> {
    let archive = jar.archive();
    let parsed = |name| Some((name, ClassFile::parse(&library::class(name)?).ok()?));
    let library: Library = library::class_names().filter_map(parsed).collect();
    let lack = |Reference { class, member }: Reference| {
        let class = match class.trim_start_matches('[') {
            element if element == class => class,
            element => element.strip_prefix('L').filter(|_| member.is_none())?.strip_suffix(';')?,
        };
        let dotted = || class.replace('/', ".");
        match (library.contains_key(class), member) {
            (true, Some(member)) if !has_member(&library, class, member) => {
                Some(("methods beyond CLDC and MIDP", format!("{}.{}", dotted(), member.0)))
            }
            (false, _) if !archive.has_class(class) => {
                Some((api_of(class).unwrap_or("other classes"), dotted()))
            }
            _ => None,
        }
    };
    let classes = archive.names().filter_map(|name| archive.class(name.strip_suffix(".class")?));
    let classes = classes.filter_map(|bytes| ClassFile::parse(&bytes).ok());
    by_name(classes.flat_map(|class| class.references().filter_map(lack).collect::<Vec<_>>()))
}

type Library = BTreeMap<&'static str, ClassFile>;

/// Whether a class of the library declares or inherits a field or a method.
fn has_member(library: &Library, class: &str, member: (&str, &str)) -> bool {
    library.get(class).is_some_and(|class| {
        let mut above = class.parent().into_iter().chain(class.interfaces());
        class.fields().chain(class.methods()).any(|own| (own.name, own.descriptor) == member)
            || above.any(|above| has_member(library, above, member))
    })
}

/// The formats of the jar's files that would play as silence.
pub fn silent_sounds(jar: &Jar) -> Vec<Lack> {
    let is_silent =
        |file: &[u8]| Clip::decode(file).is_ok_and(|clip| *clip.audio() == Audio::Silence);
    by_name(jar.archive().names().filter_map(|name| {
        let file = jar.archive().resource(name)?;
        let format = match SoundFormat::of(&file)? {
            SoundFormat::WAV if is_silent(&file) => "compressed WAV",
            format if SoundFormat::AUDIBLE.contains(&format) => return None,
            format => format.name,
        };
        Some((format, name.into()))
    }))
}

fn by_name(uses: impl Iterator<Item = (&'static str, String)>) -> Vec<Lack> {
    let mut lacks: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (name, used) in uses {
        lacks.entry(name).or_default().insert(used);
    }
    lacks.into_iter().map(|(name, uses)| Lack { name, uses }).collect()
}
