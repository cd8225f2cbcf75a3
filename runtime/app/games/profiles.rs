//! The file of each game's own settings.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::Path;

use anyhow::{Result, ensure};
use candybar_midp::Make;
use candybar_midp::host::{Profile, Suite};
use candybar_skins::{Screen, parse_toml};
use serde::Deserialize;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use crate::{files, settings};

const VERSION: u32 = 1;
const HEADING: &str = "# The phone's menu (F10) writes each game's settings here.\n";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: Option<u32>,
    #[serde(default)]
    game: Vec<Game>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    name: String,
    vendor: String,
    class: String,
    screen: Option<Screen>,
    make: Option<Make>,
    frame_rate: Option<NonZeroU8>,
    encoding: Option<Encoding>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Encoding(String);

impl TryFrom<String> for Encoding {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        candybar_java::parse_encoding(&name).map(Self)
    }
}

/// The settings in a file, of which there need be none.
pub fn load(path: &Path) -> Result<BTreeMap<Suite, Profile>> {
    let Some(text) = settings::read(path)? else { return Ok(BTreeMap::new()) };
    let Contents { version, game } = parse_toml(&path.display().to_string(), &text)?;
    ensure!(version.is_none_or(|own| own == VERSION), "{} is from a later release", path.display());
    let entry = |Game { name, vendor, class, screen, make, frame_rate, encoding }| {
        let (screen, encoding) = (screen.map(|own| own.0), encoding.map(|own| own.0));
        (Suite { name, vendor, class }, Profile { screen, make, frame_rate, encoding })
    };
    Ok(game.into_iter().map(entry).collect())
}

/// Changes one game's settings in the file as it is now, since another window may have written it.
pub fn remember(path: &Path, suite: Suite, profile: Profile) -> Result<()> {
    let mut games = load(path)?;
    games.insert(suite, profile);
    games.retain(|_, profile| *profile != Profile::default());
    let mut document = DocumentMut::new();
    document["version"] = i64::from(VERSION).into();
    document["game"] = Item::ArrayOfTables(ArrayOfTables::from_iter(games.into_iter().map(table)));
    files::create_folder(path.parent().unwrap_or(path))?;
    Ok(files::replace(path, format!("{HEADING}{document}").as_bytes())?)
}

fn table((suite, profile): (Suite, Profile)) -> Table {
    let values: [(&str, Option<Value>); 7] = [
        ("name", Some(suite.name.into())),
        ("vendor", Some(suite.vendor.into())),
        ("class", Some(suite.class.into())),
        ("screen", profile.screen.map(|size| size.to_string().into())),
        ("make", profile.make.map(|make| String::from(make).into())),
        ("frame_rate", profile.frame_rate.map(|rate| i64::from(rate.get()).into())),
        ("encoding", profile.encoding.map(Value::from)),
    ];
    values.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
