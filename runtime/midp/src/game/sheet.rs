//! An image cut into a sprite's frames or a layer's tiles.

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::graphics::View;
use crate::{Image, Rect, Result, Size, Transform};

/// Pieces of one size, numbered from 0 along each row in turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Sheet {
    /// Absent while a [`Borrower`](crate::host::Borrower) is not in use.
    pub image: Option<Image>,
    whole: Size,
    pub piece: Size,
}

impl Sheet {
    pub fn new(image: Image, piece: Size) -> Result<Self> {
        require(piece.area() > 0, "a frame's or a tile's width and height must be positive")?;
        let divides = image.width() % piece.width == 0 && image.height() % piece.height == 0;
        require(divides, "the image is not a whole number of frames or tiles each way")?;
        Ok(Self { piece, ..Self::whole(image) })
    }

    pub fn whole(image: Image) -> Self {
        Self { whole: image.size(), piece: image.size(), image: Some(image) }
    }

    pub fn len(&self) -> usize {
        self.whole.area() / self.piece.area()
    }

    /// The piece with an `index` below [`len`](Self::len).
    pub fn view(&self, index: usize, transform: Transform) -> Option<View<'_>> {
        let (index, across) = (index as i32, self.whole.width / self.piece.width);
        let corner = (index % across * self.piece.width, index / across * self.piece.height);
        self.image.as_ref()?.view(Rect::at(corner, self.piece), transform).ok()
    }
}
