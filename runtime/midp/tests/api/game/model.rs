//! Painting and collisions, against a list of each layer's pixels.

use std::collections::BTreeMap;

use candybar_midp::*;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::scene::{
    Place, Scene, holds, image, pixels_of, place, point, rect, scene, transform, turned,
};
use crate::support::{restored, seeded};

/// Every sheet is three pieces by two.
const PIECES: i32 = 6;

/// A layer, with what a model says of it. Places are relative to its position.
#[derive(Clone, Debug)]
struct Modelled<L> {
    layer: L,
    pixels: BTreeMap<Place, Color>,
    /// Where it collides by its bounds.
    solid: Vec<Place>,
}

impl<L: Layer> Modelled<L> {
    fn at(mut self, position: Point) -> Self {
        self.layer.set_position(position);
        self
    }

    fn color(&self, (x, y): Place) -> Option<Color> {
        let (left, top) = place(self.layer.position());
        self.pixels.get(&(x - left, y - top)).copied().filter(|_| self.layer.is_visible())
    }

    fn collidable(&self, precision: Precision) -> Vec<Place> {
        let (left, top) = place(self.layer.position());
        let shows = |at: &Place| self.color(*at).is_some_and(|color| color.alpha() > 0);
        let solid = self.solid.iter().map(|(x, y)| (x + left, y + top));
        solid
            .filter(|at| self.layer.is_visible() && (precision == Precision::Bounds || shows(at)))
            .collect()
    }

    fn touches(&self, other: &Modelled<impl Layer>, precision: Precision) -> bool {
        let others = other.collidable(precision);
        self.collidable(precision).iter().any(|at| others.contains(at))
    }
}

fn places(area: Rect) -> impl Iterator<Item = Place> {
    let row = move |y| (area.x..area.right()).map(move |x| place(Point::new(x, y)));
    (area.y..area.bottom()).flat_map(row)
}

fn sheet() -> impl Strategy<Value = (Image, Size)> {
    (1..6, 1..6).prop_flat_map(|(width, height)| {
        (image(Size::new(3 * width, 2 * height)), Just(Size::new(width, height)))
    })
}

fn piece(index: i32, size: Size) -> Rect {
    Rect::at((index % 3 * size.width, index / 3 * size.height), size)
}

fn sprite() -> impl Strategy<Value = Modelled<Sprite>> {
    let collision = proptest::option::of((-3..4, -3..4, 0..9, 0..9).prop_map(Rect::from));
    (sheet(), 0..PIECES, transform(), collision, prop::bool::weighted(0.9)).prop_map(
        |((image, size), frame, transform, collision, visible)| {
            let pixels = BTreeMap::from_iter(pixels_of(&image, piece(frame, size), transform));
            let mut layer = Sprite::with_frames(image, size).unwrap();
            layer.set_frame(frame as usize).unwrap();
            collision.inspect(|&area| layer.define_collision_rectangle(area).unwrap());
            layer.set_transform(transform);
            layer.set_visible(visible);
            let solid = places(collision.unwrap_or(size.into()));
            Modelled { layer, pixels, solid: solid.map(|at| turned(at, size, transform)).collect() }
        },
    )
}

/// Five columns, with two animated tiles.
fn tiles() -> impl Strategy<Value = Modelled<TiledLayer>> {
    let cells = vec(prop_oneof![Just(0), -2..=PIECES], 20);
    (sheet(), [0..=PIECES, 0..=PIECES], cells, prop::bool::weighted(0.9)).prop_map(
        |((image, size), animated, cells, visible)| {
            let mut layer = TiledLayer::new(5, 4, image.clone(), size).unwrap();
            assert_eq!(animated.map(|tile| layer.create_animated_tile(tile)), [Ok(-1), Ok(-2)]);
            layer.set_visible(visible);
            let (mut pixels, mut solid) = (BTreeMap::new(), Vec::new());
            for (index, tile) in (0..).zip(cells).filter(|&(_, tile)| tile != 0) {
                layer.set_cell(index as usize % 5, index as usize / 5, tile).unwrap();
                let cell = Rect::at((index % 5 * size.width, index / 5 * size.height), size);
                solid.extend(places(cell));
                let shown = if tile < 0 { animated[(-tile - 1) as usize] } else { tile };
                if shown > 0 {
                    let colors = pixels_of(&image, piece(shown - 1, size), Transform::None);
                    pixels.extend(places(cell).zip(colors.into_iter().map(|(_, color)| color)));
                }
            }
            Modelled { layer, pixels, solid }
        },
    )
}

fn check_paint(scene: &Scene, model: Modelled<impl Layer>, at: Point) {
    let model = model.at(scene.aim(at));
    scene.check(|g| model.layer.paint(g), |at| model.color(at));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sprite_paints_its_frame(scene in scene(), sprite in sprite(), at in point()) {
        check_paint(&scene, sprite, at);
    }

    #[test]
    fn a_tiled_layer_paints_its_cells(scene in scene(), tiles in tiles(), at in point()) {
        check_paint(&scene, tiles, at - (8, 8));
    }

    #[test]
    fn a_restored_manager_paints_its_window_from_back_to_front(
        scene in scene(), front in sprite(), tiles in tiles(), back in sprite(),
        window in rect(), at in point(), offsets in [(-4..9, -4..9), (-4..9, -4..9), (-4..9, -4..9)],
    ) {
        let (at, [a, b, c]) = (scene.aim(at), offsets.map(|offset| window.origin() + offset));
        let (front, tiles, back) = (front.at(a), tiles.at(b), back.at(c));
        let mut manager = LayerManager::new();
        manager.append(front.layer.clone());
        manager.append(back.layer.clone());
        manager.insert(tiles.layer.clone(), 1)?;
        let is_legal = manager.set_view_window(window).is_ok();
        prop_assert_eq!(is_legal, window.width >= 0 && window.height >= 0);
        let (window, (left, top)) = (manager.view_window(), place(at));
        scene.check(|g| restored(&manager).paint(g, at), |(x, y)| {
            let at = (x - left + i128::from(window.x), y - top + i128::from(window.y));
            let colors = [back.color(at), tiles.color(at), front.color(at)].into_iter().flatten();
            colors.filter(move |_| holds(window, at))
        });
    }

    #[test]
    fn a_sprite_collides_where_both_have_something(
        sprite in sprite(), other in sprite(), tiles in tiles(), (picture, _) in sheet(),
        at in point(), apart in (-6..5, -6..5),
    ) {
        let (sprite, other, tiles) = (sprite.at(at), other.at(at + apart), tiles.at(at + apart));
        let whole = Rect::from(picture.size());
        let (pixels, solid) = (pixels_of(&picture, whole, Transform::None), places(whole).collect());
        let layer = Sprite::new(picture.clone());
        let as_sprite = Modelled { layer, pixels: BTreeMap::from_iter(pixels), solid }.at(at + apart);
        for precision in [Precision::Bounds, Precision::Pixels] {
            let found = [
                sprite.layer.collides_with(&other.layer, precision),
                sprite.layer.collides_with_tiles(&tiles.layer, precision),
                sprite.layer.collides_with_image(&picture, at + apart, precision),
            ];
            let expected = [
                sprite.touches(&other, precision),
                sprite.touches(&tiles, precision),
                sprite.touches(&as_sprite, precision),
            ];
            prop_assert_eq!(found, expected, "by {:?}", precision);
        }
    }

    #[test]
    fn the_reference_pixel_stays_still_through_transforms_and_new_images(
        Modelled { layer: mut sprite, .. } in sprite(), (image, size) in sheet(), transform in transform(),
        reference in (-1 << 29..1 << 29, -9..9), at in (-99..99, -1 << 30..1 << 30),
    ) {
        sprite.define_reference_pixel(reference);
        sprite.set_ref_pixel_position(at);
        sprite.set_transform(transform);
        sprite.set_image(image, size)?;
        let ((x, y), (left, top)) = (turned(place(reference.into()), size, transform), place(sprite.position()));
        prop_assert_eq!((left + x, top + y), place(at.into()));
        prop_assert_eq!(sprite.ref_pixel_position(), at.into());
    }
}
