//! An installed game's file: a card with all that the launcher shows, then the jar as it came. One
//! file is replaced in one step, and the card spares a list of games from opening their jars.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use candybar_java::JarApp;
use candybar_java::suite::{Descriptor, Jar};
use candybar_midp::host::{App, Guest, Profile, SavedGuest, Suite};
use candybar_midp::{Error, Image, Services};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Source;
use crate::files;

/// The last byte is the format's number.
const SIGNATURE: &[u8; 9] = b"CANDYAPP\x01";
/// No launcher shows an icon larger than this.
const ICON_SIDE: i32 = 96;

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub suite: Suite,
    pub version: String,
    pub midlets: Vec<Listing>,
    /// The name of the jar that was installed.
    #[serde(default)]
    file: String,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    /// A PNG file.
    icon: Option<ByteBuf>,
}

/// An installed game, of which only the card has been read.
pub struct Game {
    pub path: PathBuf,
    pub card: Card,
}

/// The file that holds a suite.
pub fn pack(source: &Source) -> Result<Vec<u8>> {
    let jar = &source.jar;
    let midlets = jar.midlets().iter().map(|midlet| Listing {
        name: midlet.name.clone(),
        icon: jar.icon(midlet).map(|icon| icon.shrunk(ICON_SIDE).to_png().into()),
    });
    let card = Card {
        suite: jar.suite(),
        version: jar.version(),
        midlets: midlets.collect(),
        file: jar.file_name().into(),
    };
    let mut file = SIGNATURE.to_vec();
    ciborium::into_writer(&card, &mut file)?;
    ciborium::into_writer(serde_bytes::Bytes::new(&source.jad_bytes), &mut file)?;
    file.extend_from_slice(&source.jar_bytes);
    Ok(file)
}

impl Game {
    pub fn open(path: &Path) -> Result<Self> {
        let (card, _) = read_card(path).with_context(|| unreadable(path))?;
        Ok(Self { path: path.into(), card })
    }

    /// Its name on the command line.
    pub fn handle(&self) -> String {
        files::name(&self.path.with_extension(""))
    }

    pub fn load(&self) -> Result<Jar> {
        let load = || {
            let (_, mut rest) = read_card(&self.path)?;
            let jad: ByteBuf = ciborium::from_reader(&mut rest).ok().context("it is damaged")?;
            let jar = Jar::new(files::read(rest)?, Some(&Descriptor::jad(&jad)?))?;
            // The saves are chosen by the card, which may have been read long ago.
            ensure!(jar.suite() == self.card.suite, "another game has taken its place");
            Ok(jar.with_file_name(&self.card.file))
        };
        load().with_context(|| unreadable(&self.path))
    }

    /// An app for each of its MIDlets. The jar is read when one is launched.
    pub fn into_apps(self) -> Vec<Box<dyn App>> {
        let game = Rc::new(self);
        let app = |index| Box::new(Listed { game: game.clone(), index, app: OnceCell::new() }) as _;
        (0..game.card.midlets.len()).map(app).collect()
    }
}

fn read_card(path: &Path) -> Result<(Card, impl Read + use<>)> {
    let (mut file, mut signature) = (BufReader::new(File::open(path)?), [0; SIGNATURE.len()]);
    let is_ours = file.read_exact(&mut signature).is_ok() && signature == *SIGNATURE;
    ensure!(is_ours, "it is damaged, or from a later release");
    Ok((ciborium::from_reader(&mut file).ok().context("it is damaged")?, file))
}

fn unreadable(path: &Path) -> String {
    format!("can't read {}, so install the game again", path.display())
}

/// One MIDlet of an installed game.
struct Listed {
    game: Rc<Game>,
    index: usize,
    app: OnceCell<JarApp>,
}

impl Listed {
    fn app(&self) -> candybar_midp::Result<&JarApp> {
        if let Some(app) = self.app.get() {
            return Ok(app);
        }
        let jar = self.game.load().map_err(|error| Error::other(format!("{error:#}")))?;
        // An upgrade since the card was read may have changed the MIDlets.
        let is_this =
            |&index: &usize| jar.midlets().get(index).is_some_and(|m| m.name == self.name());
        let index = [self.index].into_iter().chain(0..jar.midlets().len()).find(is_this);
        let index = index.ok_or_else(|| Error::other("it is no longer installed"))?;
        Ok(self.app.get_or_init(|| JarApp::new(jar, index)))
    }
}

impl App for Listed {
    fn suite(&self) -> Suite {
        self.game.card.suite.clone()
    }

    fn name(&self) -> &str {
        &self.game.card.midlets[self.index].name
    }

    fn icon(&self) -> Option<Image> {
        Image::decode(self.game.card.midlets[self.index].icon.as_ref()?).ok()
    }

    fn profile(&self) -> Option<Profile> {
        self.app().ok()?.profile()
    }

    fn launch(&self, services: &mut Services) -> candybar_midp::Result<Box<dyn Guest>> {
        self.app()?.launch(services)
    }

    fn restore(&self, saved: &SavedGuest) -> candybar_midp::Result<Box<dyn Guest>> {
        self.app()?.restore(saved)
    }
}
