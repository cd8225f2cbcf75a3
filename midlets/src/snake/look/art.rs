//! Pixel art.

use candybar_midp::{Color, Device, FontSize, Image};

const ICON: &str = "
    .++++++++++++++.
    ++++++++++++++++
    +++########+++++
    ++#######o##++++
    ++##########rr++
    ++###+#####+++++
    ++###+++++++++++
    ++##########++++
    +++##########+++
    ++++++++++###+++
    ++++++++++###+++
    +++rr+########++
    ++rrrr######++++
    ++rrrr++++++++++
    +++rr+++++++++++
    .++++++++++++++.";

const TROPHY: &str = "
    ..#####..
    ###+#####
    #.#+###.#
    #.#+###.#
    .#######.
    ...###...
    ....#....
    ...###...
    ..=====..";

/// The launcher's icon, on a field of this colour.
pub fn icon(field: u32) -> Option<Image> {
    let colors = [('+', field), ('#', 0x2450C8), ('o', 0xFFFFFF), ('r', 0xD62828)];
    Image::from_art(ICON, &colors.map(|(symbol, rgb)| (symbol, Color::rgb(rgb)))).ok()
}

/// A gold, silver or bronze cup.
pub fn trophy(device: &Device, place: usize) -> Option<Image> {
    let metal = [0xF2B200, 0xA3AEBF, 0xC9793A][place];
    sized(device, TROPHY, &[('#', metal), ('+', 0xFFF6D6), ('=', 0x6B4A2B)])
}

/// Art of 9 by 9 pixels, enlarged to go beside the device's text. Without colour, all but `+` is black.
pub fn sized(device: &Device, art: &str, colors: &[(char, u32)]) -> Option<Image> {
    let color = |&(symbol, rgb): &(char, u32)| match symbol {
        _ if device.is_color() => (symbol, Color::rgb(rgb)),
        '+' => (symbol, Color::WHITE),
        _ => (symbol, Color::BLACK),
    };
    let side = (device.font(FontSize::Medium).height() + 4) / 9 * 9;
    let image = Image::from_art(art, &colors.iter().map(color).collect::<Vec<_>>());
    image.and_then(|image| image.scaled((side, side))).ok()
}
