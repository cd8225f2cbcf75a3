//! Images: decoding files, transparency, raw pixels and the eight transforms.

use candybar_midp::{Anchor, Image, Rect, Result, Transform};

use super::tiles::Tiles;
use super::{Cx, Page, art};

const PNG: &[u8] = include_bytes!("samples/hills.png");
const FILES: [(&str, &[u8]); 3] = [
    ("PNG", PNG),
    ("JPEG", include_bytes!("samples/hills.jpg")),
    ("GIF", include_bytes!("samples/hills.gif")),
];

/// A letter that no transform leaves alone.
const LETTER: &str = "
    rrrrr
    b....
    bbb..
    b....
    b....
    b....";

pub fn open(cx: &mut Cx) -> Result<Page> {
    let tiles = Tiles::show(cx, "Images");
    for (format, file) in FILES {
        tiles.add(cx, format, |g, area| {
            g.draw_image(&fitted(&Image::decode(file)?, area)?, area.center(), Anchor::Center);
            Ok(())
        })?;
    }
    tiles.add(cx, "Mutable", |g, area| {
        let mut image = fitted(&Image::decode(PNG)?, area)?;
        let frame = Rect::new(0, 0, image.width() - 1, image.height() - 1);
        image.graphics().draw_rect(frame);
        g.draw_image(&image, area.center(), Anchor::Center);
        Ok(())
    })?;
    tiles.add(cx, "Alpha", |g, area| {
        // One row of pixels that fade in serves for all, since the scan length is 0.
        let fade = |x: i32| art::VIOLET.with_alpha((255 * x / area.width) as u8).to_argb();
        g.fill_arc(area, 0, 360);
        g.draw_rgb(&(0..area.width).map(fade).collect::<Vec<_>>(), 0, 0, area, true)
    })?;
    tiles.add(cx, "Negative", |g, area| {
        let image = fitted(&Image::decode(FILES[2].1)?, area)?;
        let mut rgb = vec![0; image.size().area()];
        image.get_rgb(&mut rgb, 0, image.width(), image.size())?;
        rgb.iter_mut().for_each(|pixel| *pixel = !*pixel);
        g.draw_rgb(&rgb, 0, image.width(), area.centered(image.size()), false)
    })?;
    tiles.add(cx, "Copied", |g, area| {
        let (left, right) = area.split_left(area.width / 2);
        g.draw_image(&fitted(&art::picture(art::GEM)?, left)?, left.center(), Anchor::Center);
        g.copy_area(left, right.origin(), Anchor::TopLeft)
    })?;
    Ok(Page::Plain)
}

pub fn transforms(cx: &mut Cx) -> Result<Page> {
    let tiles = Tiles::show(cx, "Transforms");
    let labels = ["None", "90", "180", "270", "Mirror", "M, 90", "M, 180", "M, 270"];
    for (label, transform) in labels.into_iter().zip(Transform::ALL) {
        tiles.add(cx, label, |g, area| {
            let letter = fitted(&art::picture(LETTER)?, area)?;
            g.draw_region(&letter, letter.size(), transform, area.center(), Anchor::Center)
        })?;
    }
    Ok(Page::Plain)
}

/// An image that is enlarged by whole pixels as far as it fits an area.
fn fitted(image: &Image, area: Rect) -> Result<Image> {
    art::enlarged(image, (area.width / image.width()).min(area.height / image.height()))
}
