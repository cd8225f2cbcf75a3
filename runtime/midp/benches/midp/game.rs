//! Tiled layers, collisions, and a whole frame of a game.

use std::hint::black_box;

use candybar_midp::{Layer, LayerManager, Precision, Rect, Sprite, TiledLayer, Transform};
use criterion::Criterion;

use crate::drawing::time;
use crate::{SCREEN, stripes};

fn land(side: usize) -> TiledLayer {
    let mut land = TiledLayer::new(side, side, stripes(64, 16, &[255]), (16, 16)).unwrap();
    land.fill_cells(0..side, 0..side, 2).unwrap();
    land
}

pub fn layers(c: &mut Criterion) {
    for side in [20, 200, 2_000] {
        let land = land(side);
        time(c, &format!("game/paint {side}x{side} cells"), |g| land.paint(g));
    }

    // Stripes that interlock never touch, so every pixel is checked.
    let (sprite, gaps) = (stripes(32, 32, &[255, 0]), stripes(32, 32, &[0, 255]));
    let (sprite, gaps) = (Sprite::new(sprite), Sprite::new(gaps));
    for precision in [Precision::Bounds, Precision::Pixels] {
        c.bench_function(&format!("game/collide 32x32, {precision:?}"), |b| {
            b.iter(|| black_box(&sprite).collides_with(black_box(&gaps), precision));
        });
    }

    let mut world = LayerManager::new();
    for (index, transform) in (0..50).zip(Transform::ALL.into_iter().cycle()) {
        let id = world.append(sprite.clone());
        world[id].set_transform(transform);
        world[id].set_position((105 + index * 4, 105 + index * 37 % 280));
    }
    world.append(land(200));
    world.set_view_window(Rect::at((105, 105), SCREEN)).unwrap();
    time(c, "game/frame of tiles and 50 sprites", |g| world.paint(g, (0, 0)));
}
