//! A suite: a jar, with its manifest and its JAD read.

use std::collections::BTreeMap;
use std::sync::Arc;

use candybar_midp::Image;
use candybar_midp::host::Suite;

use super::{Archive, Descriptor, JarError};

/// A name is cut to this many characters, so that it suits a list and a message.
const LONGEST_NAME: usize = 80;
/// Lines past this many are ignored. Real suites have a few dozen at most.
const MAX_MIDLETS: usize = 256;
/// A list reads the icon of each MIDlet, so a larger file, packed and unpacked, is passed over.
const MAX_ICON_BYTES: usize = 2 << 20;
/// The same for a picture that would take long to shrink.
const MAX_ICON_PIXELS: usize = 512 * 512;

/// A suite that has at least one MIDlet. Clones share their data.
#[derive(Clone, Debug)]
pub struct Jar(Arc<Contents>, Arc<str>);

#[derive(Debug)]
struct Contents {
    archive: Archive,
    attributes: Descriptor,
    midlets: Vec<MidletEntry>,
    suite: Suite,
}

/// What a `MIDlet-<n>` attribute says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MidletEntry {
    /// Its name: one line, and never empty.
    pub name: String,
    /// The path of its icon in the jar, which may be empty or wrong.
    pub icon: String,
    /// Its class, with dots: `game.Main`.
    pub class: String,
}

impl Jar {
    /// Reads a jar, and takes the attributes of its JAD, if it has one, over its manifest's.
    pub fn new(jar: impl Into<Arc<[u8]>>, jad: Option<&Descriptor>) -> Result<Self, JarError> {
        let archive = Archive::new(jar)?;
        let manifest = archive.read("META-INF/MANIFEST.MF").transpose()?.unwrap_or_default();
        let (manifest, jad) = (Descriptor::manifest(&manifest)?, jad.cloned().unwrap_or_default());

        let is_present = |midlet: &MidletEntry| archive.has_class(&midlet.internal_name());
        let own = entries(&manifest, &archive);
        let mut midlets = own.clone();
        for (number, midlet) in entries(&jad, &archive) {
            if is_present(&midlet) || !own.contains_key(&number) {
                midlets.insert(number, midlet);
            }
        }
        let midlets: Vec<_> = midlets.into_values().take(MAX_MIDLETS).collect();
        let Some(first) = midlets.iter().find(|midlet| is_present(midlet)) else {
            return Err(why_nothing_runs(&archive, &manifest, &midlets));
        };
        archive.read(&format!("{}.class", first.internal_name())).transpose()?;

        // A jar is often moved without its JAD, so the manifest alone says whose saves these are.
        let suite = match own.values().next().filter(|_| own.values().any(is_present)) {
            Some(first) => identity(&[&manifest], first),
            None => identity(&[&manifest, &jad], &midlets[0]),
        };
        let attributes = Descriptor(manifest.0.into_iter().chain(jad.0).collect());
        Ok(Self(Arc::new(Contents { archive, attributes, midlets, suite }), "".into()))
    }

    /// The same suite, from a file of this name, which often says what phone it is for.
    pub fn with_file_name(self, name: &str) -> Self {
        Self(self.0, name.into())
    }

    /// The name of its file, which is empty unless it was given.
    pub fn file_name(&self) -> &str {
        &self.1
    }

    /// Its files.
    pub fn archive(&self) -> &Archive {
        &self.0.archive
    }

    /// Its application properties: the JAD's attributes, and the rest from the manifest.
    pub fn properties(&self) -> &BTreeMap<String, String> {
        self.0.attributes.attributes()
    }

    /// One of its [properties](Self::properties), as [`Descriptor::get`] finds it.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.0.attributes.get(name)
    }

    /// Its version as written, which may be empty.
    pub fn version(&self) -> String {
        self.attribute("MIDlet-Version").map(one_line).unwrap_or_default()
    }

    /// Its MIDlets, in the order of their numbers.
    pub fn midlets(&self) -> &[MidletEntry] {
        &self.0.midlets
    }

    /// Whose record stores it uses. That stays the same from one version to the next.
    pub fn suite(&self) -> Suite {
        self.0.suite.clone()
    }

    /// A MIDlet's icon, or else the suite's, if either can be read.
    pub fn icon(&self, midlet: &MidletEntry) -> Option<Image> {
        let paths = [midlet.icon.as_str()].into_iter().chain(self.attribute("MIDlet-Icon"));
        paths
            .filter(|path| self.archive().work_of(path) <= MAX_ICON_BYTES)
            .filter_map(|path| self.archive().resource(path))
            .filter_map(|file| Image::decode(&file).ok())
            .find(|icon| icon.size().area() <= MAX_ICON_PIXELS)
    }
}

impl MidletEntry {
    /// Its class, with slashes: `game/Main`.
    pub fn internal_name(&self) -> String {
        self.class.replace('.', "/")
    }

    /// Reads `name, icon, class`. A name may have commas, and all but the class may be missing.
    pub(crate) fn parse(value: &str) -> Option<Self> {
        let mut fields = value.trim_end_matches([',', ' ']).rsplitn(3, ',').map(str::trim);
        let class = fields.next().filter(|class| !class.is_empty())?;
        let class = class.trim_end_matches(".class").trim_start_matches('/').replace('/', ".");
        let (name, icon) = match (fields.next(), fields.next()) {
            (Some(icon), Some(name)) => (name, icon),
            (name, _) => (name.unwrap_or_default(), ""),
        };
        let names = [name, class.rsplit('.').next().unwrap_or_default(), "MIDlet"];
        let name = names.into_iter().map(one_line).find(|name| !name.is_empty())?;
        Some(Self { name, icon: icon.into(), class })
    }

    /// Follows a class that was moved to another package after the descriptor was written.
    fn located_in(self, archive: &Archive) -> Self {
        if archive.has_class(&self.internal_name()) {
            return self;
        }
        let classes = archive.names().filter_map(|name| name.strip_suffix(".class"));
        let simple_name = self.class.rsplit('.').next();
        let mut namesakes = classes.filter(|class| class.rsplit('/').next() == simple_name);
        match (namesakes.next(), namesakes.next()) {
            (Some(only), None) => Self { class: only.replace('/', "."), ..self },
            _ => self,
        }
    }
}

/// A descriptor's MIDlets by their numbers, which may have gaps.
fn entries(descriptor: &Descriptor, archive: &Archive) -> BTreeMap<u32, MidletEntry> {
    let entry = |(name, value): (&String, &String)| {
        let number = name.to_ascii_lowercase().strip_prefix("midlet-")?.parse().ok()?;
        Some((number, MidletEntry::parse(value)?))
    };
    let all: BTreeMap<_, _> = descriptor.attributes().iter().filter_map(entry).collect();
    let first = all.into_iter().take(MAX_MIDLETS);
    first.map(|(number, midlet)| (number, midlet.located_in(archive))).collect()
}

fn identity(descriptors: &[&Descriptor], first: &MidletEntry) -> Suite {
    let get = |name| descriptors.iter().find_map(|descriptor| descriptor.get(name)).map(one_line);
    Suite {
        name: get("MIDlet-Name").unwrap_or_else(|| first.name.clone()),
        vendor: get("MIDlet-Vendor").unwrap_or_default(),
        class: first.class.clone(),
    }
}

fn why_nothing_runs(archive: &Archive, manifest: &Descriptor, midlets: &[MidletEntry]) -> JarError {
    let inner_jar = archive.names().find(|name| name.to_ascii_lowercase().ends_with(".jar"));
    match (midlets.first(), manifest.get("Main-Class"), inner_jar) {
        (Some(midlet), ..) => JarError::MissingClass(one_line(&midlet.class)),
        (None, Some(_), _) => JarError::Desktop,
        (None, None, Some(name)) => JarError::Wrapped(one_line(name)),
        (None, None, None) => JarError::NoMidlet,
    }
}

fn one_line(text: &str) -> String {
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().take(LONGEST_NAME).map(plain).collect::<String>().trim().into()
}
