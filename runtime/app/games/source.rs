//! Opening a jar or a JAD, and finding the other of the two.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use candybar_java::suite::{Descriptor, Jar, limits};
use percent_encoding::percent_decode_str;

use crate::files::{self, has_extension};
use crate::terminal;

/// A suite, with the files that it was read from.
pub struct Source {
    pub jar: Jar,
    pub jar_bytes: Arc<[u8]>,
    /// Empty if there is no JAD.
    pub jad_bytes: Vec<u8>,
}

impl Source {
    /// Opens a JAD and its jar, or a jar and any JAD of the same name.
    pub fn open(path: &Path) -> Result<Self> {
        let cannot_open = |path: &Path| format!("can't open {}", path.display());
        let is_jad = has_extension(path, "jad");
        let jad_path = if is_jad { Some(path.into()) } else { partner(path, "jad") };
        let (jad, jad_bytes) = match &jad_path {
            Some(path) => read_jad(path).with_context(|| cannot_open(path))?,
            None => Default::default(),
        };
        let jar_path = match is_jad {
            true => jar_of(path, &jad).with_context(|| cannot_open(path))?,
            false => path.into(),
        };
        let open = || {
            let jar_bytes: Arc<[u8]> = read(&jar_path, limits::JAR_BYTES)?.into();
            let jar = Jar::new(jar_bytes.clone(), Some(&jad))?;
            let of_manifest = |(name, _): &(&String, _)| !jad.attributes().contains_key(*name);
            report_garbled(&jar_path, jar.properties().iter().filter(of_manifest));
            anyhow::Ok(Self {
                jar: jar.with_file_name(&files::name(&jar_path)),
                jar_bytes,
                jad_bytes,
            })
        };
        open().with_context(|| cannot_open(&jar_path))
    }
}

/// Reads one byte past `limit` at most, which is enough for the parser to refuse the file.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    Ok(files::read(File::open(path)?.take(limit as u64 + 1))?)
}

fn read_jad(path: &Path) -> Result<(Descriptor, Vec<u8>)> {
    let bytes = read(path, limits::DESCRIPTOR_BYTES)?;
    let jad = Descriptor::jad(&bytes)?;
    report_garbled(path, jad.attributes());
    Ok((jad, bytes))
}

/// A descriptor doesn't say what encoding it is in, and MIDP has it in UTF-8.
fn report_garbled<'a>(file: &Path, attributes: impl IntoIterator<Item = (&'a String, &'a String)>) {
    let mut attributes = attributes.into_iter();
    if let Some((name, _)) = attributes.find(|(_, it)| it.contains(char::REPLACEMENT_CHARACTER)) {
        terminal::say(format!(
            "{}: {name} is not UTF-8, so some letters show as \u{FFFD}; a JAD that is saved as \
             UTF-8 can put them right",
            file.display()
        ));
    }
}

/// The jar that a JAD describes. A URL is only ever a hint at a local file's name.
fn jar_of(path: &Path, jad: &Descriptor) -> Result<PathBuf> {
    ensure!(!jad.attributes().is_empty(), "it is not a JAD: it has no `Name: value` line");
    let url = jad.get("MIDlet-Jar-URL").unwrap_or_default().replace('\\', "/");
    let without_query = url.split(['?', '#']).next().unwrap_or_default();
    let decoded = percent_decode_str(without_query).decode_utf8_lossy();
    let name = decoded.rsplit('/').next().unwrap_or_default();
    // On Windows, a path that is not relative may be another machine's.
    let is_relative = |path: &&str| !path.starts_with(['/', '\\']) && !path.contains(':');
    let places = [&*decoded, &url, name].into_iter().filter(is_relative);
    let mut found = places.filter_map(|place| in_any_case(&path.with_file_name("").join(place)));
    found.find(|jar| !has_extension(jar, "jad")).or_else(|| partner(path, "jar")).with_context(
        || {
            let own = files::name(&path.with_extension("jar"));
            let name = if has_extension(Path::new(name), "jar") { name } else { &own };
            format!(
                "a JAD only describes a game, and nothing is downloaded; put {name:?} beside it"
            )
        },
    )
}

/// The file beside this one that differs in its extension.
fn partner(path: &Path, extension: &str) -> Option<PathBuf> {
    in_any_case(&path.with_extension(extension))
}

/// The file at a path, or else one whose name differs in case, as phones and Windows allowed.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return Some(path.into());
    }
    let name = path.file_name()?;
    let others = files::entries(&Path::new(".").join(path.parent()?));
    let others = others.iter().filter_map(|other| other.file_name());
    let alike = others.filter(|other| other.eq_ignore_ascii_case(name));
    alike.map(|other| path.with_file_name(other)).find(|other| other.is_file())
}
