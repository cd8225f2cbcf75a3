//! Why a snapshot is refused.

/// A snapshot is damaged, or is of other classes than those at hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved Java machine is damaged in {0}")]
pub struct Damaged(pub(crate) &'static str);

impl Damaged {
    pub(crate) fn of(part: &'static str) -> Self {
        Self(part)
    }

    pub(crate) fn unless(is_sound: bool, part: &'static str) -> Result<(), Self> {
        if is_sound { Ok(()) } else { Err(Self(part)) }
    }
}
