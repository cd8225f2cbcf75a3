//! Why a jar can't be used.

use super::limits;

/// What is wrong with a jar or a descriptor. Each message follows the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JarError {
    /// The bytes are no zip file.
    #[error("it is not a jar")]
    NotAJar,
    /// It begins as a zip file does, but has no usable list of entries.
    #[error("the jar is damaged or cut short")]
    Damaged,
    /// The entry with this name can't be unpacked, for this reason.
    #[error("{0:?} in the jar is damaged ({1})")]
    DamagedEntry(String, String),
    /// An entry needs a password.
    #[error("the jar is encrypted")]
    Encrypted,
    /// It is past [`limits::JAR_BYTES`].
    #[error("a jar is at most {} MiB", limits::JAR_BYTES >> 20)]
    TooLarge,
    /// It is past [`limits::ENTRIES`].
    #[error("a jar has at most {} entries", limits::ENTRIES)]
    TooManyEntries,
    /// The entry with this name is past [`limits::ENTRY_BYTES`].
    #[error("{0:?} in the jar unpacks to more than {max} MiB", max = limits::ENTRY_BYTES >> 20)]
    EntryTooLarge(String),
    /// It is past [`limits::UNPACKED_BYTES`].
    #[error("the jar unpacks to more than {} MiB", limits::UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    /// A manifest or a JAD is past [`limits::DESCRIPTOR_BYTES`].
    #[error("a manifest or a JAD is at most {} MiB", limits::DESCRIPTOR_BYTES >> 20)]
    DescriptorTooLarge,
    /// It is a zip file around the jar with this name.
    #[error("it is an archive with {0:?} in it; unpack that first")]
    Wrapped(String),
    /// It is a program for a desktop JVM.
    #[error("it is a desktop Java program, not a phone's MIDlet")]
    Desktop,
    /// Neither descriptor names a MIDlet.
    #[error("it names no MIDlet: neither its manifest nor a JAD has a MIDlet-1 line")]
    NoMidlet,
    /// It has the class of none of its MIDlets. This is the first one's.
    #[error("the jar lacks its MIDlet's class, {0:?}")]
    MissingClass(String),
}
