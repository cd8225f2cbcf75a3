//! The built-in skins at several window sizes, and skins with mistakes.

use std::collections::BTreeSet;

use candybar_midp::{Image, Key, Point, Rect, Size};
use candybar_skins::{Face, Hit, Skin};

const TOML: &str = "[device]\nscreen = '96x65'\n\n[artwork]\nfile = 'a.svg'\n";
const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">
    <rect id="screen" width="96" height="65"/>
    <g transform="translate(40 70)"><g id="key-5" transform="scale(2)"><rect width="5" height="5" style="fill:red"/></g></g>
</svg>"#;

fn load(toml: &str, svg: &str) -> Result<Skin, String> {
    let read = |file: &str| match file {
        "skin.toml" => Ok(toml.to_owned()),
        "a.svg" => Ok(svg.to_owned()),
        _ => Err(std::io::Error::other("no such file")),
    };
    Skin::load(read).map_err(|error| error.to_string())
}

fn face(skin: &Skin, window: Option<Size>) -> Face {
    let screen = skin.device().screen;
    Face::new(skin, window.unwrap_or(skin.size(screen)), screen)
}

/// The pixels that `change` changes, all of which the face must tell of.
fn changed(face: &mut Face, change: impl FnOnce(&mut Face)) -> Vec<Point> {
    let (before, width) = (face.pixels().to_vec(), face.size().width);
    face.take_changes();
    change(face);
    let told = face.take_changes();
    let differing = (0..)
        .zip(before.iter().zip(face.pixels()))
        .filter(|(_, (a, b))| (*a ^ *b) & 0xFF_FFFF != 0);
    let points: Vec<_> =
        differing.map(|(index, _)| Point::new(index % width, index / width)).collect();
    assert!(points.iter().all(|&at| told.iter().any(|area| area.contains(at))));
    points
}

#[test]
fn at_any_window_size_each_key_lights_up_where_a_click_lands_on_it() {
    for skin in ["slate", "classic", "pocket"].map(|name| Skin::built_in(name).unwrap()) {
        for window in [None, Some(Size::new(900, 500)), Some(Size::new(530, 1100))] {
            let face = &mut face(&skin, window);
            for key in Key::all() {
                let lit = changed(face, |face| face.light(BTreeSet::from([key])));
                assert!(lit.len() > 150, "{key} has {} lit pixels", lit.len());
                // A pixel that the outline barely touches may go either way.
                let is_inside = |at: &&Point| {
                    [(0, 1), (0, -1), (1, 0), (-1, 0)]
                        .iter()
                        .all(|&step| lit.contains(&(**at + step)))
                };
                let mut inside = lit.iter().step_by(97).filter(is_inside);
                assert!(inside.all(|&at| face.hit(at) == Some(Hit::Key(key))), "{key}");
                assert_eq!(changed(face, |face| face.light(BTreeSet::new())), lit);
            }
        }
    }
}

#[test]
fn each_built_in_skin_fits_768_pixels_and_shows_its_screen_in_whole_pixels() {
    for (name, scale) in Skin::built_in_names().zip([1, 3, 2, 1]) {
        let skin = Skin::built_in(name).unwrap();
        let (face, screen) = (&mut face(&skin, None), skin.device().screen);
        assert!(face.size().height <= 720);
        face.show(&Image::new(screen).unwrap(), true);
        let mut dot = Image::new(screen).unwrap();
        dot.graphics().fill_rect((10, 20, 1, 1));
        let pixels = changed(face, |face| face.show(&dot, true));
        assert_eq!(pixels.len(), scale * scale, "{name}");
        assert!(pixels.iter().all(
            |&at| face.hit(at) == Some(Hit::Screen) && face.to_screen(at) == Point::new(10, 20)
        ));
    }
}

#[test]
fn only_the_rows_that_differ_from_the_last_frame_count_as_changed() {
    let face = &mut face(&Skin::built_in("bare").unwrap(), None);
    let mut frame = Image::new(face.size()).unwrap();
    face.show(&frame, true);
    face.take_changes();
    face.show(&frame, true);
    assert_eq!(face.take_changes(), []);
    frame.graphics().fill_rect((10, 20, 5, 3));
    face.show(&frame, true);
    assert_eq!(face.take_changes(), [Rect::new(0, 20, frame.width(), 3)]);
}

#[test]
fn any_screen_fits_any_skin_in_any_window() {
    for skin in Skin::built_in_names().map(|name| Skin::built_in(name).unwrap()) {
        for screen in [(84, 48), (1280, 48), (84, 1280), (480, 800)].map(Size::from) {
            for window in [Size::new(1, 1), Size::new(7, 300), skin.size(screen)] {
                let face = &mut Face::new(&skin, window, screen);
                face.light(Key::all().collect());
                let pixels = changed(face, |face| {
                    face.show(&Image::filled(screen, 0x7F0102.into()).unwrap(), true)
                });
                assert!(pixels.iter().step_by(53).all(|&at| face.hit(at) == Some(Hit::Screen)));
                assert!(window != skin.size(screen) || pixels.len() > 2000);
            }
        }
    }
}

#[test]
fn a_key_may_be_a_group_inside_transforms_with_its_own_style() {
    let face = &mut face(&load(TOML, SVG).unwrap(), None);
    assert_eq!(changed(face, |face| face.light(BTreeSet::from([Key::Num5, Key::Red]))).len(), 100);
    assert_eq!(
        [(49, 79), (50, 79)].map(|at| face.hit(at.into())),
        [Some(Hit::Key(Key::Num5)), None]
    );
}

#[test]
fn the_description_sets_the_device() {
    let skin = load(
        "[device]\nscreen = '176x208'\ncolors = 4096\nplatform = 'X1'\nkey_codes = { up = -59 }",
        "",
    )
    .unwrap();
    let device = skin.device();
    assert_eq!(
        (device.screen, device.colors, &*device.platform),
        (Size::new(176, 208), 4096, "X1")
    );
    assert_eq!([Key::Up, Key::Down].map(|key| device.key_code(key)), [Some(-59), Some(-2)]);
}

#[test]
fn a_colour_may_be_written_as_in_svg() {
    for red in ["#ff0000", "#F00", "red", "rgb(255, 0, 0)"] {
        let skin = load(&format!("{TOML}\nbackdrop = '{red}'"), SVG).unwrap();
        let wide = Face::new(&skin, Size::new(400, 100), skin.device().screen);
        assert_eq!(wide.pixels()[0] & 0xFF_FFFF, 0xFF_0000, "{red}");
    }
}

#[test]
fn each_mistake_is_named_with_its_file_and_line() {
    let in_toml = |from, to| load(&TOML.replace(from, to), SVG);
    let in_svg = |from, to| load(TOML, &SVG.replace(from, to));
    for (result, message) in [
        (in_toml("96x65", "9x6"), "skin.toml:2: a screen is from 84x48"),
        (in_toml("screen", "screan"), "skin.toml:2: unknown field `screan`"),
        (in_toml("\n\n", "\ncolors = 1\n"), "skin.toml:3: a screen has 2 to"),
        (in_toml("a.svg", "b.svg"), "skin.toml:5: can't read b.svg: no such file"),
        (in_toml("svg'", "svg'\nbackdrop = 'rde'"), "skin.toml:6: \"rde\" is not an opaque"),
        (in_toml("svg'", "svg'\nbackdrop = '#0008'"), "skin.toml:6: \"#0008\" is not an opaque"),
        (in_toml("svg'", "svg'\npressed = 'url(#x)'"), "skin.toml:6: a.svg has no gradient"),
        (in_svg("key-5", "key-x"), "a.svg:3: \"x\" is not a key"),
        (in_svg("key-5", "key-Fire"), "a.svg:3: write this id as \"key-fire\""),
        (in_svg("</g></g>", "</g><text>5</text></g>"), "a.svg:3: text is not drawn"),
        (in_svg("</g></g>", "</g>"), "a.svg:4: expected 'g' tag"),
        (in_svg("\"96\"", "\"196\""), "a.svg:2: the drawing needs a shape"),
        (in_svg("\"screen\"", "\"lcd\""), "a.svg:1: the drawing needs a shape"),
        (in_svg("\"100\"", "\"9000\""), "a.svg:1: the drawing is more than 4096"),
    ] {
        let error = result.err().unwrap();
        assert!(error.starts_with(message), "{error}");
    }
}
