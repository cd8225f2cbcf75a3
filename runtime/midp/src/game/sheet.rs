//! An image cut into a sprite's frames or a layer's tiles.

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::graphics::View;
use crate::{Image, Rect, Result, Size, Transform};

/// Pieces of one size, numbered from 0 along each row in turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Sheet {
    image: Image,
    pub piece: Size,
}

impl Sheet {
    pub fn new(image: Image, piece: Size) -> Result<Self> {
        require(piece.area() > 0, "a frame's or a tile's width and height must be positive")?;
        let divides = image.width() % piece.width == 0 && image.height() % piece.height == 0;
        require(divides, "the image is not a whole number of frames or tiles each way")?;
        Ok(Self { image, piece })
    }

    pub fn whole(image: Image) -> Self {
        Self { piece: image.size(), image }
    }

    pub fn len(&self) -> usize {
        self.image.size().area() / self.piece.area()
    }

    /// The piece with an `index` below [`len`](Self::len).
    pub fn view(&self, index: usize, transform: Transform) -> View<'_> {
        let (index, across) = (index as i32, self.image.width() / self.piece.width);
        let corner = (index % across * self.piece.width, index / across * self.piece.height);
        let view = self.image.view(Rect::at(corner, self.piece), transform);
        view.expect("a sheet's pieces are within its image")
    }
}
