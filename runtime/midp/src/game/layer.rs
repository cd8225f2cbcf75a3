//! What sprites and tiled layers have in common.

use serde::{Deserialize, Serialize};

use crate::wide::Spot;
use crate::{Graphics, Image, Point, Rect, Size};

/// Where a layer is, and whether it shows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Placement {
    position: Point,
    hidden: bool,
}

/// What each kind of layer supplies.
pub(super) trait Placed {
    fn placement(&self) -> Placement;

    fn placement_mut(&mut self) -> &mut Placement;

    /// Draws it with its top left corner at `corner`.
    fn draw(&self, g: &mut Graphics, corner: Spot);

    /// Draws it `offset` from its position, unless it is hidden.
    fn paint_offset(&self, g: &mut Graphics, offset: Spot) {
        let Placement { position, hidden } = self.placement();
        if !hidden {
            self.draw(g, offset + position);
        }
    }
}

/// A [`Sprite`](crate::Sprite) or a [`TiledLayer`](crate::TiledLayer). It starts visible, at 0, 0.
#[expect(private_bounds, reason = "as in MIDP, there are no other layers")]
pub trait Layer: Placed {
    /// Its width and height in pixels.
    fn size(&self) -> Size;

    /// Where its top left corner is.
    fn position(&self) -> Point {
        self.placement().position
    }

    /// Puts its top left corner at a point.
    fn set_position(&mut self, at: impl Into<Point>) {
        self.placement_mut().position = at.into();
    }

    /// Moves it right and down.
    fn move_by(&mut self, by: impl Into<Point>) {
        self.set_position(self.position() + by);
    }

    /// Its position and its size.
    fn bounds(&self) -> Rect {
        Rect::at(self.position(), self.size())
    }

    /// Whether it is painted, and can collide.
    fn is_visible(&self) -> bool {
        !self.placement().hidden
    }

    /// Shows it or hides it.
    fn set_visible(&mut self, visible: bool) {
        self.placement_mut().hidden = !visible;
    }

    /// Draws it at its position, if it is visible.
    fn paint(&self, g: &mut Graphics) {
        self.paint_offset(g, Spot::default());
    }
}

/// A layer whose image is kept elsewhere and may change, as a Java `Sprite`'s is.
pub trait Borrower {
    /// Gives it an image of the same size as the one that it was made with, or takes that away.
    /// Without one it draws nothing, and no pixel of it collides.
    fn lend(&mut self, image: Option<Image>);
}
