//! Lines, outlines and fills.

use candybar_midp::{Anchor, Color, Graphics, Rect, Result, Stroke};

use super::art::{BLUE, GREEN, RED, VIOLET};
use super::tiles::Tiles;
use super::{Cx, Page};

type Drawing = fn(&mut Graphics, Rect);

const SHAPES: [(&str, Color, Drawing); 12] = [
    ("Lines", BLUE, fan),
    ("Dotted", BLUE, |g, area| {
        g.set_stroke(Stroke::Dotted);
        fan(g, area);
    }),
    ("Rect", GREEN, |g, area| g.draw_rect(area)),
    ("Filled", GREEN, |g, area| g.fill_rect(area)),
    ("Round", VIOLET, |g, area| g.draw_round_rect(area, corner(area))),
    ("Filled", VIOLET, |g, area| g.fill_round_rect(area, corner(area))),
    ("Arc", RED, |g, area| g.draw_arc(area, 30, 300)),
    ("Filled", RED, |g, area| g.fill_arc(area, 30, 300)),
    ("Triangle", BLUE, triangle),
    ("Clip", GREEN, |g, area| {
        g.clip_rect(area.split_left(area.width * 2 / 3).0);
        g.fill_arc(area, 0, 360);
    }),
    ("Moved", VIOLET, |g, area| {
        for _ in 0..3 {
            g.draw_rect(Rect { width: area.width / 2, height: area.height / 2, ..area });
            g.translate((area.width / 4, area.height / 4));
        }
    }),
    ("Alpha", BLUE, |g, area| {
        triangle(g, area);
        g.set_color(RED.with_alpha(140));
        g.fill_rect(area.inset(0, area.height / 3));
    }),
];

pub fn open(cx: &mut Cx) -> Result<Page> {
    let tiles = Tiles::show(cx, "Shapes");
    for (label, color, draw) in SHAPES {
        tiles.add(cx, label, |g, area| {
            g.set_color(color);
            draw(g, area);
            Ok(())
        })?;
    }
    Ok(Page::Plain)
}

fn fan(g: &mut Graphics, area: Rect) {
    for end in [Anchor::TopLeft, Anchor::Top, Anchor::TopRight, Anchor::Right, Anchor::BottomRight]
    {
        g.draw_line(Anchor::BottomLeft.of(area), end.of(area));
    }
}

fn triangle(g: &mut Graphics, area: Rect) {
    let [a, b, c] = [Anchor::BottomLeft, Anchor::Top, Anchor::BottomRight].map(|at| at.of(area));
    g.fill_triangle(a, b, c);
}

fn corner(area: Rect) -> (i32, i32) {
    (area.height / 2, area.height / 2)
}
