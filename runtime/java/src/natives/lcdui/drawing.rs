//! The natives of `Graphics` that draw.

#![expect(clippy::too_many_arguments, reason = "they are the Java methods'")]

use candybar_jvm::{Ref, Result};
use candybar_midp::{Anchor, Graphics, Image, Size};

use super::graphics::charge;
use super::{
    PIXELS_A_CHAR, charge_pixels, font, illegal, index, substring, thrown, thrown_for_array,
    transform,
};
use crate::natives::{Cx, natives};

// The anchors of `Graphics`.
const HCENTER: i32 = 1;
const VCENTER: i32 = 2;
const LEFT: i32 = 4;
const RIGHT: i32 = 8;
const TOP: i32 = 16;
const BOTTOM: i32 = 32;
pub(crate) const BASELINE: i32 = 64;

natives! {
    "javax/microedition/lcdui/Graphics" {
        "drawLine(IIII)V" => draw_line,
        "fillRect(IIII)V" => fill_rect,
        "drawRect(IIII)V" => draw_rect,
        "fillRoundRect(IIIIII)V" => fill_round_rect,
        "drawRoundRect(IIIIII)V" => draw_round_rect,
        "fillArc(IIIIII)V" => fill_arc,
        "drawArc(IIIIII)V" => draw_arc,
        "fillTriangle(IIIIII)V" => fill_triangle,
        "drawString(Ljava/lang/String;III)V" => draw_string,
        "drawSubstring(Ljava/lang/String;IIIII)V" => draw_substring,
        "drawChar(CIII)V" => draw_char,
        "drawChars([CIIIII)V" => draw_chars,
        "drawImage(Ljavax/microedition/lcdui/Image;III)V" => draw_image,
        "drawRegion(Ljavax/microedition/lcdui/Image;IIIIIIII)V" => draw_region,
        "drawRGB([IIIIIIIZ)V" => draw_rgb,
        "copy(IIIIIII)V" => copy_area,
    }
}

/// The anchor for some bits, of which `barred` is the one that does not suit what is drawn.
#[inline]
pub(crate) fn anchor(bits: i32, barred: i32) -> Result<Anchor> {
    use Anchor::*;
    let wrong = || Err(illegal(format_args!("the anchor can't be {bits}")));
    let row = match bits & !(LEFT | HCENTER | RIGHT) {
        _ if bits == 0 => return Ok(TopLeft),
        vertical if vertical == barred => return wrong(),
        TOP => [TopLeft, Top, TopRight],
        VCENTER => [Left, Center, Right],
        BOTTOM => [BottomLeft, Bottom, BottomRight],
        BASELINE => [BaselineLeft, Baseline, BaselineRight],
        _ => return wrong(),
    };
    match bits & (LEFT | HCENTER | RIGHT) {
        LEFT => Ok(row[0]),
        HCENTER => Ok(row[1]),
        RIGHT => Ok(row[2]),
        _ => wrong(),
    }
}

/// Draws something that is no larger than `size`.
#[inline]
fn draw<T>(
    cx: &mut Cx,
    this: Ref,
    size: (i32, i32),
    work: impl FnOnce(&mut Graphics) -> T,
) -> Result<T> {
    let g = &mut cx.peers.graphics(this)?;
    charge(cx.vm, g, size.into());
    Ok(work(g))
}

/// The side of the box around some coordinates.
pub(crate) fn spread(coordinates: impl IntoIterator<Item = i32>) -> i32 {
    let (least, most) = coordinates
        .into_iter()
        .fold((i32::MAX, i32::MIN), |(least, most), at| (least.min(at), most.max(at)));
    most.saturating_sub(least).saturating_add(1)
}

fn draw_line(cx: &mut Cx, this: Ref, x1: i32, y1: i32, x2: i32, y2: i32) -> Result<()> {
    // Each of its rows has only a few pixels, unless it has few rows.
    let rows = spread([y1, y2]);
    let across = (spread([x1, x2]) / rows).saturating_add(8);
    draw(cx, this, (across, rows), |g| g.draw_line((x1, y1), (x2, y2)))
}

fn fill_rect(cx: &mut Cx, this: Ref, x: i32, y: i32, w: i32, h: i32) -> Result<()> {
    draw(cx, this, (w, h), |g| g.fill_rect((x, y, w, h)))
}

fn draw_rect(cx: &mut Cx, this: Ref, x: i32, y: i32, w: i32, h: i32) -> Result<()> {
    draw(cx, this, (w, h), |g| g.draw_rect((x, y, w, h)))
}

fn fill_round_rect(
    cx: &mut Cx,
    this: Ref,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    across: i32,
    down: i32,
) -> Result<()> {
    draw(cx, this, (w, h), |g| g.fill_round_rect((x, y, w, h), (across, down)))
}

fn draw_round_rect(
    cx: &mut Cx,
    this: Ref,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    across: i32,
    down: i32,
) -> Result<()> {
    draw(cx, this, (w, h), |g| g.draw_round_rect((x, y, w, h), (across, down)))
}

fn fill_arc(
    cx: &mut Cx,
    this: Ref,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    start: i32,
    sweep: i32,
) -> Result<()> {
    draw(cx, this, (w, h), |g| g.fill_arc((x, y, w, h), start, sweep))
}

fn draw_arc(
    cx: &mut Cx,
    this: Ref,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    start: i32,
    sweep: i32,
) -> Result<()> {
    draw(cx, this, (w, h), |g| g.draw_arc((x, y, w, h), start, sweep))
}

fn fill_triangle(
    cx: &mut Cx,
    this: Ref,
    x1: i32,
    y1: i32,
    x2: i32,
    y2: i32,
    x3: i32,
    y3: i32,
) -> Result<()> {
    let size = (spread([x1, x2, x3]), spread([y1, y2, y3]));
    draw(cx, this, size, |g| g.fill_triangle((x1, y1), (x2, y2), (x3, y3)))
}

fn draw_text(cx: &mut Cx, this: Ref, text: &str, at: (i32, i32), bits: i32) -> Result<()> {
    let (anchor, mut g) = (anchor(bits, VCENTER)?, cx.peers.graphics(this)?);
    let height = g.font().height();
    charge(cx.vm, &g, Size::new((text.len() as i32).saturating_mul(height / 2), height));
    charge_pixels(cx.vm, text.len() * PIXELS_A_CHAR);
    g.draw_string(text, at, anchor);
    Ok(())
}

fn draw_string(cx: &mut Cx, this: Ref, string: Ref, x: i32, y: i32, bits: i32) -> Result<()> {
    draw_text(cx, this, &cx.vm.string(string)?, (x, y), bits)
}

fn draw_substring(
    cx: &mut Cx,
    this: Ref,
    string: Ref,
    offset: i32,
    len: i32,
    x: i32,
    y: i32,
    bits: i32,
) -> Result<()> {
    draw_text(cx, this, &substring(cx.vm, string, offset, len)?, (x, y), bits)
}

fn draw_char(cx: &mut Cx, this: Ref, unit: u16, x: i32, y: i32, bits: i32) -> Result<()> {
    draw_text(cx, this, font::character(unit).encode_utf8(&mut [0; 4]), (x, y), bits)
}

fn draw_chars(
    cx: &mut Cx,
    this: Ref,
    array: Ref,
    offset: i32,
    len: i32,
    x: i32,
    y: i32,
    bits: i32,
) -> Result<()> {
    draw_text(cx, this, &String::from_utf16_lossy(cx.vm.slice(array, offset, len)?), (x, y), bits)
}

/// Draws from an `Image`, which may be the target itself. `work` gives the size of what it drew.
#[inline]
pub(crate) fn draw_from(
    cx: &mut Cx,
    this: Ref,
    source: Ref,
    work: impl FnOnce(&mut Graphics, &Image) -> Result<Size>,
) -> Result<()> {
    let (brush, images) = (cx.peers.brushes.get(this)?, &mut cx.peers.images);
    let copy;
    let (target, source): (_, &Image) = match images.pair(brush.target, source) {
        Some((target, source)) => (target, source),
        None => {
            copy = images.get(source)?.clone();
            charge_pixels(cx.vm, copy.size().area());
            (images.get_mut(brush.target)?, &copy)
        }
    };
    let g = &mut target.graphics_with(brush.pen);
    let size = work(g, source)?;
    charge(cx.vm, g, size);
    Ok(())
}

fn draw_image(cx: &mut Cx, this: Ref, source: Ref, x: i32, y: i32, bits: i32) -> Result<()> {
    draw_from(cx, this, source, |g, image| {
        g.draw_image(image, (x, y), anchor(bits, BASELINE)?);
        Ok(image.size())
    })
}

fn draw_region(
    cx: &mut Cx,
    this: Ref,
    source: Ref,
    from_x: i32,
    from_y: i32,
    w: i32,
    h: i32,
    code: i32,
    x: i32,
    y: i32,
    bits: i32,
) -> Result<()> {
    if cx.peers.brushes.get(this)?.target == source {
        return Err(illegal("an image can't be drawn on itself"));
    }
    draw_from(cx, this, source, |g, image| {
        let (transform, anchor) = (transform(code)?, anchor(bits, BASELINE)?);
        g.draw_region(image, (from_x, from_y, w, h), transform, (x, y), anchor).map_err(thrown)?;
        Ok(transform.size((w, h).into()))
    })
}

fn draw_rgb(
    cx: &mut Cx,
    this: Ref,
    array: Ref,
    offset: i32,
    scan_length: i32,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    alpha: bool,
) -> Result<()> {
    let mut g = cx.peers.graphics(this)?;
    charge(cx.vm, &g, (w, h).into());
    g.draw_rgb(cx.vm.array(array)?, index(offset), scan_length, (x, y, w, h), alpha)
        .map_err(thrown_for_array)
}

fn copy_area(
    cx: &mut Cx,
    this: Ref,
    from_x: i32,
    from_y: i32,
    w: i32,
    h: i32,
    x: i32,
    y: i32,
    bits: i32,
) -> Result<()> {
    let anchor = anchor(bits, BASELINE)?;
    cx.peers.graphics(this)?.copy_area((from_x, from_y, w, h), (x, y), anchor).map_err(thrown)?;
    charge_pixels(cx.vm, 2 * Size::new(w, h).area());
    Ok(())
}
