//! How large a suite's files may be.

/// The largest jar.
pub const JAR_BYTES: usize = 64 << 20;
/// The most entries in a jar.
pub const ENTRIES: usize = 30_000;
/// The most that one entry unpacks to.
pub const ENTRY_BYTES: usize = 32 << 20;
/// The most that all entries unpack to.
pub const UNPACKED_BYTES: usize = 256 << 20;
/// The largest manifest or JAD.
pub const DESCRIPTOR_BYTES: usize = 4 << 20;
