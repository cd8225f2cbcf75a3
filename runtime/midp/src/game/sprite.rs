//! A picture that moves, turns and steps through frames.

use serde::{Deserialize, Serialize};

use super::layer::{Borrower, Placed, Placement};
use super::sheet::Sheet;
use crate::error::{check_index, require};
use crate::graphics::View;
use crate::wide::{Area, Spot};
use crate::{Graphics, Image, Layer, Point, Rect, Result, Size, Transform};

/// A [`Layer`] that shows one frame of an image at a time.
///
/// ```
/// # use candybar_midp::*;
/// let art = Image::from_art("#..### \n #..#..", &[('#', Color::BLACK)])?;
/// let mut hero = Sprite::with_frames(art, (3, 2))?;
/// hero.next_frame();
///
/// // A sprite turns about its reference pixel.
/// hero.define_reference_pixel((2, 0));
/// hero.set_ref_pixel_position((10, 10));
/// hero.set_transform(Transform::Rot90);
/// assert_eq!(hero.ref_pixel_position(), Point::new(10, 10));
/// assert_eq!(hero.bounds(), Rect::new(9, 8, 2, 3));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sprite {
    placement: Placement,
    frames: Sheet,
    /// Without one, every frame shows in order.
    sequence: Option<Vec<usize>>,
    step: usize,
    transform: Transform,
    /// This and the collision rectangle are in the frame as it is before the transform.
    reference: Point,
    collision: Rect,
}

impl Sprite {
    /// A sprite whose only frame is the whole image.
    pub fn new(image: Image) -> Self {
        Self::of(Sheet::whole(image))
    }

    /// A sprite whose frames are cut from an image, and numbered from 0 along each row in turn.
    /// It fails unless the image is a whole number of frames each way.
    pub fn with_frames(image: Image, frame: impl Into<Size>) -> Result<Self> {
        Sheet::new(image, frame.into()).map(Self::of)
    }

    fn of(frames: Sheet) -> Self {
        Self {
            placement: Placement::default(),
            collision: frames.piece.into(),
            frames,
            sequence: None,
            step: 0,
            transform: Transform::None,
            reference: Point::default(),
        }
    }

    /// Replaces the frames, and keeps the reference pixel still. Fewer frames than before reset
    /// the sequence, and frames of another size reset the collision rectangle.
    pub fn set_image(&mut self, image: Image, frame: impl Into<Size>) -> Result<()> {
        let frames = Sheet::new(image, frame.into())?;
        if frames.len() < self.frames.len() {
            self.reset_frame_sequence();
        }
        if frames.piece != self.frames.piece {
            self.collision = frames.piece.into();
        }
        self.about_reference(|sprite| sprite.frames = frames);
        Ok(())
    }

    /// How many frames the image has.
    pub fn raw_frame_count(&self) -> usize {
        self.frames.len()
    }

    /// How many steps the frame sequence has.
    pub fn frame_sequence_length(&self) -> usize {
        self.sequence.as_ref().map_or(self.frames.len(), Vec::len)
    }

    /// Sets the order in which frames show, and goes to its start. It needs at least one frame.
    pub fn set_frame_sequence(&mut self, sequence: impl Into<Vec<usize>>) -> Result<()> {
        let sequence = sequence.into();
        require(!sequence.is_empty(), "a frame sequence has at least one frame")?;
        sequence.iter().try_for_each(|&frame| check_index(frame, self.frames.len()))?;
        (self.sequence, self.step) = (Some(sequence), 0);
        Ok(())
    }

    /// Goes back to showing every frame in order, from the first.
    pub fn reset_frame_sequence(&mut self) {
        (self.sequence, self.step) = (None, 0);
    }

    /// Its place in the frame sequence, which need not be the number of the frame that shows.
    pub fn frame(&self) -> usize {
        self.step
    }

    /// Goes to a place in the frame sequence.
    pub fn set_frame(&mut self, step: usize) -> Result<()> {
        check_index(step, self.frame_sequence_length())?;
        self.step = step;
        Ok(())
    }

    /// Steps on through the sequence, from its end to its start.
    pub fn next_frame(&mut self) {
        self.step = (self.step + 1) % self.frame_sequence_length();
    }

    /// Steps back through the sequence, from its start to its end.
    pub fn prev_frame(&mut self) {
        self.step = self.step.checked_sub(1).unwrap_or(self.frame_sequence_length() - 1);
    }

    /// Chooses the pixel of the untransformed frame that the sprite turns about; 0, 0 at first.
    /// It may be outside the frame. The sprite does not move.
    pub fn define_reference_pixel(&mut self, pixel: impl Into<Point>) {
        self.reference = pixel.into();
    }

    /// Where the reference pixel is painted.
    pub fn ref_pixel_position(&self) -> Point {
        self.locate(self.reference.into()).saturate()
    }

    /// Moves the sprite so that its reference pixel is at a point.
    pub fn set_ref_pixel_position(&mut self, at: impl Into<Point>) {
        self.pin(at.into().into());
    }

    /// How it is turned and mirrored.
    pub fn transform(&self) -> Transform {
        self.transform
    }

    /// Replaces the transform. The reference pixel stays still, so the position may change.
    pub fn set_transform(&mut self, transform: Transform) {
        self.about_reference(|sprite| sprite.transform = transform);
    }

    /// The part of the untransformed frame that collides.
    pub fn collision_rectangle(&self) -> Rect {
        self.collision
    }

    /// Sets the part of the untransformed frame that collides; all of it at first. It may reach
    /// outside the frame, where pixels count as clear. It fails if a side is negative.
    pub fn define_collision_rectangle(&mut self, area: impl Into<Rect>) -> Result<()> {
        let area = area.into();
        require(area.size().shorter_side() >= 0, "a collision rectangle has no negative side")?;
        self.collision = area;
        Ok(())
    }

    /// Where the collision rectangle is painted.
    pub(super) fn collision_area(&self) -> Area {
        let first = Spot::from(self.collision.origin());
        let last = first + Point::new(self.collision.width - 1, self.collision.height - 1);
        let (a, b) = (self.locate(first), self.locate(last));
        let corner = Spot { x: a.x.min(b.x), y: a.y.min(b.y) };
        Area::at(corner, self.transform.size(self.collision.size()))
    }

    /// The frame that shows.
    pub(super) fn view(&self) -> Option<View<'_>> {
        let frame = self.sequence.as_ref().map_or(self.step, |sequence| sequence[self.step]);
        self.frames.view(frame, self.transform)
    }

    /// Where a pixel of the untransformed frame is painted.
    fn locate(&self, pixel: Spot) -> Spot {
        self.transform.spot(pixel, self.frames.piece) + self.position()
    }

    fn pin(&mut self, reference: Spot) {
        let error = reference - self.locate(self.reference.into());
        self.set_position((error + self.position()).saturate());
    }

    /// Makes a change, and then moves the reference pixel back to where it was.
    fn about_reference(&mut self, change: impl FnOnce(&mut Self)) {
        let reference = self.locate(self.reference.into());
        change(self);
        self.pin(reference);
    }
}

impl Layer for Sprite {
    fn size(&self) -> Size {
        self.transform.size(self.frames.piece)
    }
}

impl Borrower for Sprite {
    fn lend(&mut self, image: Option<Image>) {
        self.frames.image = image;
    }
}

impl Placed for Sprite {
    fn placement(&self) -> Placement {
        self.placement
    }

    fn placement_mut(&mut self) -> &mut Placement {
        &mut self.placement
    }

    fn draw(&self, g: &mut Graphics, corner: Spot) {
        if let Some(view) = self.view() {
            g.draw_view(&view, corner);
        }
    }
}
