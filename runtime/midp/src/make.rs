//! The makers of phones, and what a game can tell them apart by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Key;

/// Whose phone a game is to find itself on. It prints and parses by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[expect(missing_docs, reason = "each is named after its maker")]
pub enum Make {
    /// No maker's: the usual key codes, and the skin's own platform name.
    #[default]
    Standard,
    Nokia,
    SonyEricsson,
    Samsung,
    Siemens,
    Motorola,
    Lg,
}

impl Make {
    /// All of them.
    pub const ALL: [Make; 7] = {
        use Make::*;
        [Standard, Nokia, SonyEricsson, Samsung, Siemens, Motorola, Lg]
    };

    /// Its name, and the `microedition.platform` of one of its common phones.
    fn names(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Standard => ("Standard", None),
            Self::Nokia => ("Nokia", Some("Nokia6230i/03.40")),
            Self::SonyEricsson => ("Sony Ericsson", Some("SonyEricssonK750i/R1CA021")),
            Self::Samsung => ("Samsung", Some("SAMSUNG-SGH-E700")),
            Self::Siemens => ("Siemens", Some("SIEMENS-CX65/25")),
            Self::Motorola => ("Motorola", Some("Motorola-E398")),
            Self::Lg => ("LG", Some("LG-G1600/1.0")),
        }
    }

    /// The `microedition.platform` of one of its common phones.
    pub fn platform(self) -> Option<&'static str> {
        self.names().1
    }

    /// A key's code, where that is not the usual one.
    pub(crate) fn key_code(self, key: Key) -> Option<i32> {
        use Key::*;
        let codes = match self {
            Self::Siemens => [-59, -60, -61, -62, -26, -1, -4],
            Self::Motorola => [-1, -6, -2, -5, -20, -21, -22],
            _ => return None,
        };
        let keys = [Up, Down, Left, Right, Fire, SoftLeft, SoftRight];
        keys.into_iter().zip(codes).find_map(|(known, code)| (known == key).then_some(code))
    }
}

impl fmt::Display for Make {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.names().0)
    }
}

impl FromStr for Make {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-'], "");
        Self::ALL.into_iter().find(|make| letters(make.names().0) == letters(name)).ok_or_else(
            || {
                let names = Self::ALL.map(String::from).join(", ");
                format!("{name:?} is not a make of phone; the makes are {names}")
            },
        )
    }
}

/// The name as one word, for a command line or a file.
impl From<Make> for String {
    fn from(make: Make) -> Self {
        make.names().0.to_lowercase().replace(' ', "-")
    }
}

impl TryFrom<String> for Make {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}
