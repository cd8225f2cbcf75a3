//! A guest's values in a form that the services can hold without knowing their type.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// One of a guest's actions, encoded. Equal actions give equal tokens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(#[serde(with = "serde_bytes")] Vec<u8>);

impl Token {
    /// Encodes an action.
    ///
    /// # Panics
    /// If its `Serialize` fails, which a derived one never does.
    pub fn new(action: &impl Serialize) -> Self {
        Self(encode(action).expect("an action can be serialised"))
    }

    /// The action again.
    pub fn action<A: DeserializeOwned>(&self) -> Result<A> {
        decode(&self.0)
    }
}

/// A value as CBOR.
pub(crate) fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).map_err(Error::other)?;
    Ok(bytes)
}

/// The value that [`encode`] was given.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let unreadable = |cause| Error::other(format!("a stored value is unreadable: {cause}"));
    ciborium::from_reader(bytes).map_err(unreadable)
}
