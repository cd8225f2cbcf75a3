//! Images, regions and arrays of pixels, copied one pixel at a time.

use std::collections::BTreeMap;

use candybar_midp::{Anchor, Color, Error, Graphics, Image, Point, Rect, Size, Transform};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::scene::*;
use crate::support::{restored, seeded};

/// A part of something of `size`, which may be empty.
fn part_of(size: Size) -> impl Strategy<Value = Rect> {
    let side = |len: i32| (0..=len, 0..=len).prop_map(|(a, b)| (a.min(b), (a - b).abs()));
    (side(size.width), side(size.height))
        .prop_map(|((x, width), (y, height))| Rect::new(x, y, width, height))
}

fn image_and_region() -> impl Strategy<Value = (Image, Rect)> {
    (1..40, 1..12).prop_flat_map(|size| (image(size.into()), part_of(size.into())))
}

/// Checks that `draw` puts these `pixels` with an anchor at a point.
fn check_copy(
    scene: &Scene,
    draw: impl FnOnce(&mut Graphics),
    pixels: Vec<(Place, Color)>,
    at: Point,
    (_, across, down): (Anchor, i32, i32),
) {
    let (width, height) =
        pixels.iter().map(|&((x, y), _)| (x + 1, y + 1)).max().unwrap_or_default();
    let left = i128::from(at.x) - width * i128::from(across) / 2;
    let top = i128::from(at.y) - height * i128::from(down) / 2;
    let pixels = BTreeMap::from_iter(pixels);
    scene.check(draw, |(x, y)| pixels.get(&(x - left, y - top)).copied());
}

/// Where a pixel of a rectangle is in an array, if it is in it.
fn index(offset: usize, scan_length: i32, (x, y): Place, len: usize) -> Option<usize> {
    let index = offset as i128 + y * i128::from(scan_length) + x;
    usize::try_from(index).ok().filter(|&index| index < len)
}

fn fits(offset: usize, scan_length: i32, size: Size, len: usize) -> bool {
    let (right, bottom) = (i128::from(size.width) - 1, i128::from(size.height) - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    right < 0
        || bottom < 0
        || corners.iter().all(|&at| index(offset, scan_length, at, len).is_some())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_image_is_drawn_with_its_anchor_at_the_point(
        scene in scene(), (image, _) in image_and_region(), at in point(), anchor in anchor(),
    ) {
        let (at, pixels) = (scene.aim(at), pixels_of(&image, image.size().into(), Transform::None));
        check_copy(&scene, |g| g.draw_image(&image, at, anchor.0), pixels, at, anchor);
    }

    #[test]
    fn a_region_is_mirrored_then_turned_then_anchored(
        scene in scene(), (image, region) in image_and_region(), transform in transform(),
        at in point(), anchor in anchor(),
    ) {
        let (at, pixels) = (scene.aim(at), pixels_of(&image, region, transform));
        let draw = |g: &mut Graphics| g.draw_region(&image, region, transform, at, anchor.0).unwrap();
        check_copy(&scene, draw, pixels, at, anchor);
    }

    #[test]
    fn a_region_becomes_an_image_of_the_same_pixels(
        (image, region) in image_and_region(), transform in transform(),
    ) {
        let copy = image.region(region, transform).ok();
        let copied = copy.map(|copy| pixels_of(&copy, copy.size().into(), Transform::None));
        let expected = BTreeMap::from_iter(pixels_of(&image, region, transform));
        prop_assert_eq!(BTreeMap::from_iter(copied.unwrap_or_default()), expected);
    }

    #[test]
    fn a_region_must_be_inside_its_image(region in rect(), transform in transform()) {
        let (source, mut target) = (Image::new(TARGET)?, Image::new(TARGET)?);
        let inside = |start: i32, len: i32, end: i32| {
            start >= 0 && len >= 0 && i64::from(start) + i64::from(len) <= end.into()
        };
        let is_legal = inside(region.x, region.width, TARGET.width)
            && inside(region.y, region.height, TARGET.height);
        let g = &mut target.graphics();
        let drawn = g.draw_region(&source, region, transform, (0, 0), Anchor::Center);
        prop_assert_eq!(drawn.is_ok(), is_legal);
        prop_assert_eq!(g.copy_area(region, (0, 0), Anchor::Center).is_ok(), is_legal);
    }

    #[test]
    fn copy_area_reads_all_before_it_writes(
        scene in scene(), area in part_of(TARGET), to in point(), anchor in anchor(),
    ) {
        let (from, to) = (scene.aim_rect(area), scene.aim(to));
        if scene.on_target(place(from.origin())) == place(area.origin()) {
            let pixels = pixels_of(&scene.background, area, Transform::None);
            check_copy(&scene, |g| g.copy_area(from, to, anchor.0).unwrap(), pixels, to, anchor);
        }
    }

    #[test]
    fn draw_rgb_follows_its_offset_and_scan_length_or_draws_nothing(
        scene in scene(), rgb in vec(color().prop_map(Color::to_argb), 300).no_shrink(),
        offset in 0..300_usize, scan_length in prop_oneof![-12..12, number()], area in rect(),
        process_alpha: bool,
    ) {
        let area = scene.aim_rect(area);
        let (is_legal, (left, top)) = (fits(offset, scan_length, area.size(), 300), place(area.origin()));
        let draw = |g: &mut Graphics| match g.draw_rgb(&rgb, offset, scan_length, area, process_alpha) {
            Ok(()) => assert!(is_legal),
            Err(error) => assert!(!is_legal && matches!(error, Error::IndexOutOfBounds { .. })),
        };
        scene.check(draw, |(x, y)| {
            let pixel = rgb[index(offset, scan_length, (x - left, y - top), 300)?];
            let color = if process_alpha { Color::argb(pixel) } else { Color::rgb(pixel) };
            (is_legal && holds(area, (x, y))).then_some(color)
        });
    }

    #[test]
    fn get_rgb_follows_its_offset_and_scan_length_or_writes_nothing(
        (image, region) in image_and_region(), offset in 0..300_usize,
        scan_length in prop_oneof![-45..45_i32, number()],
    ) {
        let (mut rgb, mut expected) = ([7; 300], [7; 300]);
        let is_legal = scan_length.unsigned_abs() >= region.width as u32
            && fits(offset, scan_length, region.size(), 300);
        for (at, color) in pixels_of(&image, region, Transform::None).into_iter().filter(|_| is_legal) {
            expected[index(offset, scan_length, at, 300).unwrap()] = color.to_argb();
        }
        prop_assert_eq!(image.get_rgb(&mut rgb, offset, scan_length, region).is_ok(), is_legal);
        prop_assert_eq!(rgb, expected);
    }

    #[test]
    fn an_image_that_was_drawn_on_draws_and_saves_as_its_pixels_say(
        scene in scene(), painted in self::scene(), area in rect(),
    ) {
        let image = painted.drawn(|g| g.fill_rect(painted.aim_rect(area)));
        prop_assert_eq!(&restored(&image), &image);
        let (at, anchor) = (scene.aim(Point::default()), (Anchor::TopLeft, 0, 0));
        let pixels = pixels_of(&image, TARGET.into(), Transform::None);
        check_copy(&scene, |g| g.draw_image(&image, at, anchor.0), pixels, at, anchor);
    }

    #[test]
    fn a_colour_over_another_is_the_nearest_mix(above in color(), below in color()) {
        let channels = |color: Color| color.to_argb().to_be_bytes().map(|byte| f64::from(byte) / 255.0);
        let (top, bottom, mixed) = (channels(above), channels(below), channels(above.over(below)));
        let through = bottom[0] * (1.0 - top[0]);
        prop_assert!((mixed[0] - top[0] - through).abs() <= 0.5 / 255.0);
        // Over a translucent colour, both the alpha and each colour's share are rounded too.
        let tolerance = if below.alpha() == 255 { 0.5 } else { 2.0 } / 255.0;
        for channel in 1..4 {
            let exact = top[channel] * top[0] + bottom[channel] * through;
            prop_assert!((mixed[channel] * mixed[0] - exact).abs() <= tolerance);
        }
    }
}
