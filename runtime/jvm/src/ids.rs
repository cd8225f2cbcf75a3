//! The numbers that stand for objects and threads.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// A Java reference. It stays the same for as long as its object lives.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Pod,
    Zeroable,
    Serialize,
    Deserialize,
)]
#[repr(transparent)]
pub struct Ref(pub(crate) u32);

impl Ref {
    /// Java's `null`.
    pub const NULL: Self = Self(0);

    /// Whether it is `null`.
    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// Itself, unless it is `null`.
    pub fn some(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }
}

/// A thread's number. Once it has ended, a later thread may have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ThreadId(pub(crate) u16);
