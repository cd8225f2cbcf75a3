//! Pixel art, and the colours that the pages draw in.

use candybar_midp::{Color, Device, FontSize, Image, Result};

// All of these are dark enough to show as black on a monochrome screen.
pub const BLUE: Color = Color::rgb(0x24_70E8);
pub const GREEN: Color = Color::rgb(0x1F_8A4C);
pub const RED: Color = Color::rgb(0xD9_3A3A);
pub const VIOLET: Color = Color::rgb(0x7A_48D6);
/// Light enough to show as white.
pub const PAPER: Color = Color::rgb(0xE3_ECFA);

const ICON: &str = "
    .bbbbbbbbbbbbbb.
    bbbbbbbbbbbbbbbb
    bb++++++++++++bb
    bb++++++++rr++bb
    bb+++++++rrrr+bb
    bb+++++++rrrr+bb
    bb++++++++rr++bb
    bb+++g++++++++bb
    bb++ggg+++++++bb
    bb+ggggg++g+++bb
    bb+ggggggggg++bb
    bb+gggggggggg+bb
    bb+gggggggggg+bb
    bb++++++++++++bb
    bbbbbbbbbbbbbbbb
    .bbbbbbbbbbbbbb.";

pub const HEART: &str = "
    .rr...rr.
    rrrr.rrrr
    rrrrrrrrr
    rrrrrrrrr
    .rrrrrrr.
    ..rrrrr..
    ...rrr...
    ....r....";

pub const EMPTY_HEART: &str = "
    .rr...rr.
    r..r.r..r
    r...r...r
    r.......r
    .r.....r.
    ..r...r..
    ...r.r...
    ....r....";

pub const LEAF: &str = "
    ....ggggg
    ..ggggggg
    .gggg+ggg
    .ggg+gggg
    .gg+gggg.
    .g+gggg..
    .ggggg...
    g........";

pub const GEM: &str = "
    ..vvvvv..
    .v+v+v+v.
    vvvvvvvvv
    v+vv+vv+v
    .v+v+v+v.
    ..vv+vv..
    ...vvv...
    ....v....";

/// The launcher's picture.
pub fn icon() -> Result<Image> {
    picture(ICON)
}

/// The same, about a quarter of a phone's screen across.
pub fn large_icon(device: &Device) -> Result<Image> {
    enlarged(&icon()?, device.screen.shorter_side() / 64)
}

/// Art at one pixel for each character.
pub fn picture(art: &str) -> Result<Image> {
    Image::from_art(art, &[('b', BLUE), ('g', GREEN), ('r', RED), ('v', VIOLET), ('+', PAPER)])
}

/// Art that is enlarged to go with a phone's text.
pub fn beside_text(art: &str, device: &Device) -> Result<Image> {
    enlarged(&picture(art)?, device.font(FontSize::Medium).height() / 7)
}

/// A copy with each pixel `scale` pixels wide.
pub fn enlarged(image: &Image, scale: i32) -> Result<Image> {
    image.scaled((image.width() * scale.max(1), image.height() * scale.max(1)))
}
