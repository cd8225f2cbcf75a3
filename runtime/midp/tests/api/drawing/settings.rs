//! The clip and the origin.

use candybar_midp::{Color, Image, Point, Rect};
use proptest::prelude::*;

use crate::support::scene::{holds, point, rect, scene};
use crate::support::seeded;

#[test]
fn translating_leaves_the_clip_in_place() {
    let mut image = Image::new((80, 80)).unwrap();
    let g = &mut image.graphics();
    g.set_clip((0, 0, 50, 50));
    g.translate((10, 10));
    assert_eq!(g.clip(), Rect::new(-10, -10, 50, 50));
    assert_eq!(g.bounds(), Rect::new(-10, -10, 80, 80));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn clip_rect_narrows_the_clip(scene in scene(), area in rect()) {
        let area = scene.aim_rect(area);
        scene.check_shape(|g| g.clipped(area, |g| g.clear(scene.color)), |at| Some(holds(area, at)));
    }

    #[test]
    fn set_clip_replaces_the_clip(mut scene in scene(), first in rect(), area in rect()) {
        let area = scene.aim_rect(area);
        scene.clip = scene.background.size().into();
        scene.check_shape(
            |g| {
                g.set_clip(first);
                g.set_clip(area);
                g.clear(scene.color);
            },
            |at| Some(holds(area, at)),
        );
    }

    #[test]
    fn clipped_puts_every_setting_back(scene in scene(), area in rect(), by in point()) {
        scene.drawn(|g| {
            let before = (g.clip(), g.translation(), g.color());
            g.clipped(area, |g| {
                g.translate(by);
                g.set_color(Color::CLEAR);
            });
            assert_eq!((g.clip(), g.translation(), g.color()), before);
        });
    }

    #[test]
    fn a_translation_can_always_be_undone(scene in scene(), by in (-i32::MAX.., -i32::MAX..)) {
        scene.drawn(|g| {
            g.translate(by);
            g.translate(-Point::from(by));
            assert_eq!(g.translation(), scene.origin);
        });
    }
}
