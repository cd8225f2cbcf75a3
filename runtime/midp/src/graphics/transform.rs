//! The eight ways to turn and mirror an image.

use serde::{Deserialize, Serialize};

use crate::wide::Spot;
use crate::{Point, Size};

/// A mirroring from left to right, or none, and then a clockwise turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the recipe")]
pub enum Transform {
    #[default]
    None,
    Rot90,
    Rot180,
    Rot270,
    Mirror,
    MirrorRot90,
    MirrorRot180,
    MirrorRot270,
}

impl Transform {
    /// All eight.
    pub const ALL: [Transform; 8] = {
        use Transform::*;
        [None, Rot90, Rot180, Rot270, Mirror, MirrorRot90, MirrorRot180, MirrorRot270]
    };

    /// The same as three steps in order: whether to reverse x, to reverse y, and to swap the two.
    pub(super) fn steps(self) -> (bool, bool, bool) {
        match self {
            Self::None => (false, false, false),
            Self::Rot90 => (false, true, true),
            Self::Rot180 => (true, true, false),
            Self::Rot270 => (true, false, true),
            Self::Mirror => (true, false, false),
            Self::MirrorRot90 => (true, true, true),
            Self::MirrorRot180 => (false, true, false),
            Self::MirrorRot270 => (false, false, true),
        }
    }

    /// The size that an image of `size` has afterwards.
    pub fn size(self, size: Size) -> Size {
        let (_, _, swap) = self.steps();
        if swap { Size::new(size.height, size.width) } else { size }
    }

    /// Where the `pixel` of an image of `size` is afterwards.
    pub fn pixel(self, pixel: Point, size: Size) -> Point {
        self.spot(pixel.into(), size).saturate()
    }

    pub(crate) fn spot(self, pixel: Spot, size: Size) -> Spot {
        let (reverse_x, reverse_y, swap) = self.steps();
        let x = if reverse_x { i64::from(size.width) - 1 - pixel.x } else { pixel.x };
        let y = if reverse_y { i64::from(size.height) - 1 - pixel.y } else { pixel.y };
        if swap { Spot { x: y, y: x } } else { Spot { x, y } }
    }
}
