//! What can go wrong, named after the exceptions that MIDP throws.

use std::fmt::Display;

/// The result of a service call or of a MIDlet's callback.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failed service call. Returned from a callback, it ends the MIDlet with a message on the phone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The MIDlet declines to start or to be destroyed: MIDP's `MIDletStateChangeException`.
    #[error("the MIDlet refused to change state")]
    Refused,
    /// An argument is outside what the call accepts.
    #[error("illegal argument: {0}")]
    IllegalArgument(String),
    /// The call is not allowed at the moment.
    #[error("illegal state: {0}")]
    IllegalState(String),
    /// An index is past the end.
    #[error("index {index} is out of bounds for a length of {len}")]
    IndexOutOfBounds {
        /// The index that was asked for.
        index: usize,
        /// How many elements there are.
        len: usize,
    },
    /// An image is damaged, of an unknown format, or too large.
    #[error("unusable image: {0}")]
    Image(String),
    /// A sound is damaged, of an unknown format, or too large.
    #[error("unusable sound: {0}")]
    Media(String),
    /// There is no record store of this name.
    #[error("there is no record store named {0:?}")]
    StoreNotFound(String),
    /// The suite's record stores would outgrow their quota.
    #[error("the record stores are full")]
    StoreFull,
    /// There is no record with this id.
    #[error("there is no record {0}")]
    InvalidRecordId(u32),
    /// Anything else, such as a failure of the MIDlet's own.
    #[error("{0}")]
    Other(String),
}

impl Error {
    /// An error of the MIDlet's own.
    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// What is wrong with a save state that can't be decoded.
    #[doc(hidden)]
    pub fn damaged(cause: impl Display) -> Self {
        Self::Other(format!("it is damaged ({:.100})", cause.to_string()))
    }
}

/// Fails with [`Error::IllegalArgument`] unless `holds`.
pub(crate) fn require(holds: bool, complaint: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::IllegalArgument(complaint.into())) }
}

/// Fails with [`Error::IndexOutOfBounds`] unless `index` is below `len`.
pub(crate) fn check_index(index: usize, len: usize) -> Result<()> {
    if index < len { Ok(()) } else { Err(Error::IndexOutOfBounds { index, len }) }
}
