//! Random settings to draw under, and the check of a drawing against a model of each pixel.
//!
//! Models work in `i128` and ask only "what goes here?", so they share no method with the library.

use candybar_midp::{Anchor, Color, Graphics, Image, Point, Rect, Size, Stroke, Transform};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub const TARGET: Size = Size::new(23, 19);

/// A place in a model.
pub type Place = (i128, i128);

pub fn place(point: Point) -> Place {
    (point.x.into(), point.y.into())
}

pub fn holds(area: Rect, (x, y): Place) -> bool {
    let (left, top) = place(area.origin());
    (0..area.width.into()).contains(&(x - left)) && (0..area.height.into()).contains(&(y - top))
}

/// Mostly near the target, but also as far away as can be.
pub fn number() -> impl Strategy<Value = i32> + Clone {
    let limits = vec![i32::MIN, i32::MIN + 1, i32::MIN / 2, i32::MAX / 2, i32::MAX - 1, i32::MAX];
    prop_oneof![12 => -5..28, 1 => -300..300, 2 => select(limits), 1 => any::<i32>()]
}

pub fn point() -> impl Strategy<Value = Point> {
    (number(), number()).prop_map(Point::from)
}

/// Even a vast one tends to have its start, its middle, its end or its ellipse's edge on the target.
pub fn rect() -> impl Strategy<Value = Rect> {
    let side = (number(), number(), select(vec![0.0, 0.0, 0.146_446_609_407, 0.5, 1.0]));
    let side =
        side.prop_map(|(at, len, share)| (at.saturating_sub((f64::from(len) * share) as i32), len));
    (side.clone(), side).prop_map(|((x, width), (y, height))| Rect::new(x, y, width, height))
}

pub fn color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![3 => Just(255), 1 => Just(0), 2 => any::<u8>()];
    (any::<u32>(), alpha).prop_map(|(rgb, alpha)| Color::rgb(rgb).with_alpha(alpha))
}

/// An image that is opaque, has holes, or has every degree of alpha.
pub fn image(size: Size) -> impl Strategy<Value = Image> {
    (vec(any::<u32>(), size.area()).no_shrink(), 0..3).prop_map(move |(pixels, kind)| {
        let alpha = |pixel: u32| [255, (pixel >> 31) * 255, pixel >> 24][kind as usize];
        let pixels = pixels.into_iter().map(|pixel| pixel & 0xFF_FFFF | alpha(pixel) << 24);
        Image::from_argb(size, pixels.collect()).unwrap()
    })
}

pub fn transform() -> impl Strategy<Value = Transform> {
    select(Transform::ALL.to_vec())
}

/// An anchor, with how many half widths and half heights it is from the top left corner.
pub fn anchor() -> impl Strategy<Value = (Anchor, i32, i32)> {
    use Anchor::*;
    let rows = [[TopLeft, Top, TopRight], [Left, Center, Right], [BottomLeft, Bottom, BottomRight]];
    (0..3, 0..3).prop_map(move |(x, y)| (rows[y as usize][x as usize], x, y))
}

/// Where a pixel of a picture of `size` goes: mirrored first, then one quarter turn at a time.
pub fn turned((mut x, mut y): Place, size: Size, transform: Transform) -> Place {
    let (mut width, mut height) = (i128::from(size.width), i128::from(size.height));
    let name = format!("{transform:?}");
    if name.starts_with("Mirror") {
        x = width - 1 - x;
    }
    for _ in 0..name.trim_start_matches(char::is_alphabetic).parse().unwrap_or(0) / 90 {
        (x, y, width, height) = (height - 1 - y, x, height, width);
    }
    (x, y)
}

/// Each pixel of a region of an image, with its place after a transform.
pub fn pixels_of(image: &Image, region: Rect, transform: Transform) -> Vec<(Place, Color)> {
    let all = (0..region.height).flat_map(|y| (0..region.width).map(move |x| Point::new(x, y)));
    let color = |at| image.pixel(region.origin() + at).unwrap();
    all.map(|at| (turned(place(at), region.size(), transform), color(at))).collect()
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub background: Image,
    /// On the target, since it is set before the origin moves.
    pub clip: Rect,
    pub origin: Point,
    pub color: Color,
    pub stroke: Stroke,
}

pub fn scene() -> impl Strategy<Value = Scene> {
    let small = (-3..12, -3..10, 0..26, 0..22).prop_map(Rect::from);
    let clip = prop_oneof![3 => Just(Rect::from(TARGET)), 3 => small, 1 => rect()];
    let stroke = select(vec![Stroke::Solid, Stroke::Dotted]);
    (image(TARGET), clip, point(), color(), stroke).prop_map(
        |(background, clip, origin, color, stroke)| Scene {
            background,
            clip,
            origin,
            color,
            stroke,
        },
    )
}

impl Scene {
    /// The coordinates that come nearest to a point of the target.
    pub fn aim(&self, point: Point) -> Point {
        point - self.origin
    }

    pub fn aim_rect(&self, area: Rect) -> Rect {
        Rect::at(self.aim(area.origin()), area.size())
    }

    /// Where some coordinates are on the target.
    pub fn on_target(&self, (x, y): Place) -> Place {
        (x + i128::from(self.origin.x), y + i128::from(self.origin.y))
    }

    pub fn drawn(&self, draw: impl FnOnce(&mut Graphics)) -> Image {
        let mut image = self.background.clone();
        let g = &mut image.graphics();
        g.set_clip(self.clip);
        g.translate(self.origin);
        g.set_color(self.color);
        g.set_stroke(self.stroke);
        draw(g);
        image
    }

    /// Checks that `draw` lays on each pixel inside the clip the colours that `model` gives for
    /// its coordinates, and touches no other.
    pub fn check<Colors: IntoIterator<Item = Color>>(
        &self,
        draw: impl FnOnce(&mut Graphics),
        model: impl Fn(Place) -> Colors,
    ) {
        self.check_drawn(&self.drawn(draw), |at, _| model(at));
    }

    /// The same for a shape in the scene's colour. Where `covers` has no answer, either will do.
    pub fn check_shape(
        &self,
        draw: impl FnOnce(&mut Graphics),
        covers: impl Fn(Place) -> Option<bool>,
    ) {
        let model = |at, changed| covers(at).unwrap_or(changed).then_some(self.color);
        self.check_drawn(&self.drawn(draw), model);
    }

    fn check_drawn<Colors: IntoIterator<Item = Color>>(
        &self,
        drawn: &Image,
        model: impl Fn(Place, bool) -> Colors,
    ) {
        let (left, top) = place(self.origin);
        for ((x, y), before) in pixels_of(&self.background, TARGET.into(), Transform::None) {
            let after = drawn.pixel((x as i32, y as i32)).unwrap();
            let layers = model((x - left, y - top), after != before).into_iter();
            let layers = layers.filter(|_| holds(self.clip, (x, y)));
            assert_eq!(after, layers.fold(before, |below, above| above.over(below)), "at {x}, {y}");
        }
    }
}
