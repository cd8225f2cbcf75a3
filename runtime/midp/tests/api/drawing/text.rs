//! Strings, against the font's own table and against themselves drawn in the open.

use candybar_midp::{Anchor, Color, Font, Image, Point, Rect};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::scene::{Place, anchor, place, point, rect, scene};
use crate::support::{restored, seeded};

const MARGIN: i32 = 40;

/// A string in black, with room all round it.
fn specimen(text: &str, font: Font) -> Image {
    let size = (font.string_width(text) + 2 * MARGIN, font.height() + 2 * MARGIN);
    let mut image = Image::new(size).unwrap();
    let g = &mut image.graphics();
    g.set_font(font);
    g.draw_string(text, (MARGIN, MARGIN), Anchor::TopLeft);
    image
}

fn is_inked(specimen: &Image, (x, y): Place) -> bool {
    let near = |n: i128| n.clamp(-9_999, 9_999) as i32 + MARGIN;
    specimen.pixel((near(x), near(y))) == Some(Color::BLACK)
}

fn text() -> impl Strategy<Value = String> {
    let characters: Vec<char> = "AWfgij_|/ .é\tЖ蛇🐍\u{200B}".chars().collect();
    proptest::collection::vec(select(characters), 0..6).prop_map(String::from_iter)
}

fn styled(height: i32, styles: [bool; 4]) -> Font {
    let all = [Font::bold, Font::italic, Font::underlined, Font::monospace].into_iter();
    all.zip(styles)
        .fold(Font::with_height(height), |font, (style, on)| if on { style(font) } else { font })
}

fn font() -> impl Strategy<Value = Font> {
    (8..60, any::<[bool; 4]>()).prop_map(|(height, styles)| styled(height, styles))
}

#[test]
fn a_plain_glyph_is_the_bits_of_its_record() {
    let (header, records) = include_bytes!("../../../fonts/text-12.bin").split_at(2);
    for record in records.chunks(3 + 2 * usize::from(header[1])).step_by(23) {
        let character = char::from_u32(u16::from_be_bytes([record[0], record[1]]).into()).unwrap();
        let drawn = specimen(&character.to_string(), Font::default());
        for (row, y) in record[3..].chunks(2).zip(0..) {
            let bits = (0..16).fold(0, |bits, x| bits << 1 | u16::from(is_inked(&drawn, (x, y))));
            assert_eq!(bits.to_be_bytes(), row, "row {y} of {character}");
        }
    }
}

#[test]
fn a_restored_image_hides_the_same_strings_as_the_original() {
    let mut cover = Image::filled((200, 200), Color::CLEAR).unwrap();
    cover.graphics().clear(Color::WHITE);
    let [original, restored] = [&cover, &restored(&cover)].map(|cover| {
        let mut page = specimen("Hello", Font::default());
        page.graphics().draw_image(cover, (0, 0), Anchor::TopLeft);
        page.text().count()
    });
    assert_eq!(original, restored);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_string_is_the_same_under_any_clip_origin_and_anchor(
        mut scene in scene(), text in text(), font in font(), at in point(),
        (anchor, across, down) in anchor(), on_baseline: bool,
    ) {
        // An underline or a slanted glyph may touch a pixel twice, which only opaque ink hides.
        scene.color = scene.color.with_alpha(255);
        let (anchor, rise) = if on_baseline {
            let anchors = [Anchor::BaselineLeft, Anchor::Baseline, Anchor::BaselineRight];
            (anchors[across as usize], font.baseline())
        } else {
            (anchor, font.height() * down / 2)
        };
        let (at, specimen) = (scene.aim(at), specimen(&text, font));
        let (x, y) = place(at);
        let (left, top) = (x - i128::from(font.string_width(&text) * across / 2), y - i128::from(rise));
        scene.check_shape(
            |g| {
                g.set_font(font);
                g.draw_string(&text, at, anchor);
            },
            |(x, y)| Some(is_inked(&specimen, (x - left, y - top))),
        );
    }

    #[test]
    fn a_doubled_font_is_the_small_one_with_larger_pixels(text in text(), styles: [bool; 4]) {
        let [small, large] = [14, 28].map(|height| specimen(&text, styled(height, styles)));
        for y in -4..32_i128 {
            for x in -4..i128::from(large.width() - 2 * MARGIN + 8) {
                prop_assert_eq!(is_inked(&large, (x, y)), is_inked(&small, (x >> 1, y >> 1)));
            }
        }
    }

    #[test]
    fn a_label_is_a_shortened_string_in_an_area_of_any_size(
        scene in scene(), text in text(), area in rect(), (anchor, ..) in anchor(),
    ) {
        let label = scene.drawn(|g| g.draw_label(&text, area, anchor));
        let short = Font::default().shorten(&text, area.width);
        prop_assert_eq!(label, scene.drawn(|g| g.draw_string(&short, anchor.of(area), anchor)));
    }

    #[test]
    fn a_paragraph_is_its_wrapped_lines_one_below_another(
        scene in scene(), text in text(), area in rect(),
    ) {
        let (area, font) = (Rect { y: area.y % 99, ..area }, Font::default());
        let whole = scene.drawn(|g| {
            let height = g.draw_paragraph(&text, area, Anchor::TopLeft);
            assert_eq!(height, font.paragraph_size(&text, area.width).height);
        });
        let by_line = scene.drawn(|g| {
            for (line, y) in font.wrap(&text, area.width).zip((area.y..).step_by(14)) {
                g.draw_string(line, Point::new(area.x, y), Anchor::TopLeft);
            }
        });
        prop_assert_eq!(whole.pixels(), by_line.pixels());
    }
}
