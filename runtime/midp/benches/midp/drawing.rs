//! Each drawing routine, on a 240x320 screen.

use std::hint::black_box;

use candybar_midp::{Anchor, Color, Font, Graphics, Image, Rect, Stroke, Transform};
use criterion::Criterion;

use crate::{SCREEN, screen, stripes};

const BOX: Rect = Rect::new(20, 20, 100, 100);
const ENDLESS: Rect = Rect::new(i32::MIN / 2, i32::MIN / 2, i32::MAX, i32::MAX);

pub fn time<T>(c: &mut Criterion, name: &str, mut draw: impl FnMut(&mut Graphics) -> T) {
    let mut screen = screen();
    let g = &mut screen.graphics();
    c.bench_function(name, |b| b.iter(|| draw(black_box(g))));
}

pub fn shapes(c: &mut Criterion) {
    time(c, "shapes/fill screen", |g| g.fill_rect(SCREEN));
    time(c, "shapes/fill screen, translucent", |g| g.clear(Color::argb(0x8033_6699)));
    time(c, "shapes/fill_rect 8x8", |g| g.fill_rect((20, 20, 8, 8)));
    time(c, "shapes/draw_rect 100x100", |g| g.draw_rect(BOX));
    time(c, "shapes/line across screen", |g| g.draw_line((0, 0), (239, 319)));
    time(c, "shapes/line across screen, dotted", |g| {
        g.set_stroke(Stroke::Dotted);
        g.draw_line((0, 0), (239, 319));
    });
    time(c, "shapes/line across all of i32", |g| {
        g.draw_line((i32::MIN, i32::MIN), (i32::MAX, i32::MAX));
    });
    time(c, "shapes/fill_round_rect 100x100", |g| g.fill_round_rect(BOX, (20, 20)));
    time(c, "shapes/draw_round_rect 100x100", |g| g.draw_round_rect(BOX, (20, 20)));
    time(c, "shapes/fill_arc 100x100, whole", |g| g.fill_arc(BOX, 0, 360));
    time(c, "shapes/fill_arc 100x100, 300 degrees", |g| g.fill_arc(BOX, 30, 300));
    time(c, "shapes/fill_arc across half of i32", |g| g.fill_arc(ENDLESS, 30, 300));
    time(c, "shapes/draw_arc 100x100, 300 degrees", |g| g.draw_arc(BOX, 30, 300));
    time(c, "shapes/fill_triangle 100x100", |g| g.fill_triangle((70, 20), (20, 119), (119, 90)));
}

pub fn images(c: &mut Criterion) {
    for (kind, alphas) in [("opaque", &[255][..]), ("masked", &[255, 0]), ("alpha", &[200, 90])] {
        for (width, height) in [(16, 16), (240, 320)] {
            let image = stripes(width, height, alphas);
            time(c, &format!("images/{kind} {width}x{height}"), |g| {
                g.draw_image(&image, (0, 0), Anchor::TopLeft);
            });
        }
    }
    let sprite = stripes(32, 32, &[255, 0]);
    for transform in [Transform::None, Transform::Mirror, Transform::Rot90] {
        time(c, &format!("images/masked 32x32, {transform:?}"), |g| {
            g.draw_region(&sprite, sprite.size(), transform, (20, 20), Anchor::TopLeft)
        });
    }
    let picture = stripes(SCREEN.width, SCREEN.height, &[255]);
    time(c, "images/draw_rgb screen", |g| {
        g.draw_rgb(picture.pixels(), 0, SCREEN.width, SCREEN, false)
    });
    time(c, "images/copy_area screen", |g| g.copy_area(SCREEN, (1, 1), Anchor::TopLeft));
    let mut rgb = vec![0; SCREEN.area()];
    c.bench_function("images/get_rgb screen", |b| {
        b.iter(|| picture.get_rgb(black_box(&mut rgb), 0, SCREEN.width, SCREEN));
    });
    let file = picture.to_png();
    c.bench_function("images/decode PNG screen", |b| b.iter(|| Image::decode(black_box(&file))));
}

pub fn text(c: &mut Criterion) {
    const LATIN: &str = "The quick brown fox jumps over";
    let lines = [
        ("30 letters", Font::default(), LATIN),
        ("30 letters, bold italic", Font::default().bold().italic(), LATIN),
        ("15 letters, doubled", Font::with_height(28), &LATIN[..15]),
        ("15 hanzi", Font::default(), "贪吃蛇吃到食物以后就会变得更长"),
    ];
    for (name, font, line) in lines {
        time(c, &format!("text/{name}"), |g| {
            g.set_font(font);
            g.draw_string(black_box(line), (2, 20), Anchor::TopLeft);
        });
    }
    let page = format!("{LATIN} ").repeat(20);
    time(c, "text/wrapped page", |g| g.draw_paragraph(&page, SCREEN, Anchor::TopLeft));
}
