//! Small drawings, to see what the models mean.

use candybar_midp::{Anchor, Font, Graphics, Image, Stroke, Transform};

use crate::support::{art, assert_picture};

#[track_caller]
fn assert_draws(draw: impl FnOnce(&mut Graphics), expected: &str) {
    let mut image = Image::new(art(expected).size()).unwrap();
    draw(&mut image.graphics());
    assert_picture(&image, expected);
}

#[test]
fn an_outline_is_a_pixel_larger_than_a_fill() {
    let draw = |g: &mut Graphics| {
        g.draw_rect((0, 0, 3, 2));
        g.fill_rect((5, 0, 3, 2));
    };
    assert_draws(
        draw,
        "####.###.
         #..#.###.
         ####.....",
    );
}

#[test]
fn a_line_has_both_its_ends_and_a_dotted_one_every_other_pixel() {
    let draw = |g: &mut Graphics| {
        g.draw_line((0, 0), (6, 2));
        g.set_stroke(Stroke::Dotted);
        g.draw_line((0, 3), (6, 3));
    };
    assert_draws(
        draw,
        "##.....
         ..###..
         .....##
         #.#.#.#",
    );
}

#[test]
fn angles_run_anticlockwise_from_three_o_clock() {
    let draw = |g: &mut Graphics| {
        g.draw_arc((0, 0, 6, 6), 0, 360);
        g.fill_arc((8, 0, 7, 7), 90, 270);
    };
    assert_draws(
        draw,
        "..###.....##...
         .#...#...###...
         #.....#.####...
         #.....#.#######
         #.....#.#######
         .#...#...#####.
         ..###.....###..",
    );
}

#[test]
fn the_eight_transforms_mirror_and_then_turn_clockwise() {
    let hook = art("### #..");
    let draw = |g: &mut Graphics| {
        for (transform, x) in Transform::ALL.into_iter().zip((0..).step_by(4)) {
            g.draw_region(&hook, hook.size(), transform, (x, 0), Anchor::TopLeft).unwrap();
        }
    };
    assert_draws(
        draw,
        "###.##....#.#...###..#..#...##.
         #....#..###.#.....#..#..###.#..
         .....#......##......##......#..",
    );
}

#[test]
fn text_can_be_bold_italic_and_underlined() {
    let plain = Font::with_height(8);
    let draw = |g: &mut Graphics| {
        for (font, x) in [plain, plain.bold(), plain.italic(), plain.underlined()]
            .into_iter()
            .zip([0, 7, 15, 23])
        {
            g.set_font(font);
            g.draw_string("T", (x, 0), Anchor::TopLeft);
        }
    };
    assert_draws(
        draw,
        "..............................
         ###....####.....###....###....
         .#......##.......#......#.....
         .#......##......#.......#.....
         .#......##......#.......#.....
         .#......##......#.......#.....
         .#......##......#.......#.....
         .......................####...",
    );
}
