//! Whether a sprite touches a sprite, a tiled layer or an image.

use crate::graphics::View;
use crate::wide::{Area, Spot};
use crate::{Image, Layer, Point, Sprite, TiledLayer};

/// How closely a collision is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// It is enough that the rectangles overlap.
    Bounds,
    /// Where they overlap, both must have a pixel that is not wholly clear.
    Pixels,
}

impl Sprite {
    /// Whether both sprites are visible and touch inside their collision rectangles.
    ///
    /// ```
    /// # use candybar_midp::*;
    /// let slope = Sprite::new(Image::from_art("#. \n .#", &[('#', Color::BLACK)])?);
    /// let mut other = slope.clone();
    /// other.move_by((1, 0));
    /// assert!(slope.collides_with(&other, Precision::Bounds));
    /// assert!(!slope.collides_with(&other, Precision::Pixels));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn collides_with(&self, other: &Sprite, precision: Precision) -> bool {
        let common = self.collision_area().intersection(&other.collision_area());
        self.is_visible()
            && other.is_visible()
            && self.meets(&common, precision, || Some((other.view()?, other.position().into())))
    }

    /// Whether both are visible and the sprite touches a cell that is not empty. A cell with an
    /// animated tile is not empty, even while that tile shows nothing.
    pub fn collides_with_tiles(&self, layer: &TiledLayer, precision: Precision) -> bool {
        let mut area = self.collision_area();
        if precision == Precision::Pixels {
            area = area.intersection(&Area::at(self.position().into(), self.size()));
        }
        let meets = |(at, tile)| self.meets(&area, precision, || Some((layer.view(tile)?, at)));
        self.is_visible()
            && layer.is_visible()
            && layer.cells_in(&area, layer.position().into()).any(meets)
    }

    /// Whether the sprite is visible and touches an image whose top left corner is at a point.
    pub fn collides_with_image(
        &self,
        image: &Image,
        at: impl Into<Point>,
        precision: Precision,
    ) -> bool {
        let at = Spot::from(at.into());
        let common = self.collision_area().intersection(&Area::at(at, image.size()));
        self.is_visible() && self.meets(&common, precision, || Some((image.whole(), at)))
    }

    /// Whether it collides in the area that it has in `common` with another picture.
    fn meets<'a>(
        &self,
        common: &Area,
        precision: Precision,
        other: impl FnOnce() -> Option<(View<'a>, Spot)>,
    ) -> bool {
        let overlap =
            || Some(pixels_overlap(common, [(self.view()?, self.position().into()), other()?]));
        !common.is_empty() && (precision == Precision::Bounds || overlap() == Some(true))
    }
}

/// Whether two pictures, each with its corner, show a pixel at the same place in `area`.
fn pixels_overlap(area: &Area, pictures: [(View, Spot); 2]) -> bool {
    let within =
        |area: Area, (view, at): &(View, Spot)| area.intersection(&Area::at(*at, view.size()));
    let Area { columns, mut rows } = pictures.iter().fold(area.clone(), within);
    let both_show = |spot: Spot| pictures.iter().all(|(view, at)| view.shows(spot - *at));
    rows.any(|y| columns.clone().any(|x| both_show(Spot { x, y })))
}
