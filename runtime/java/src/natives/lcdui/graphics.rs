//! The natives of `Graphics` that change or read its pen.

use candybar_jvm::{Ref, Result, Vm};
use candybar_midp::{Color, Graphics, Pen, Size, Stroke};

use super::{charge_pixels, constant, font};
use crate::natives::{Cx, natives};
use crate::peers::pictures::Brush;

/// What starting a row costs, in pixels.
const PIXELS_A_ROW: usize = 4;

natives! {
    "javax/microedition/lcdui/Graphics" {
        "open(Ljavax/microedition/lcdui/Image;)V" => open,
        "translate(II)V" => translate,
        "getTranslateX()I" => translate_x,
        "getTranslateY()I" => translate_y,
        "getColor()I" => color,
        "setColor(I)V" => set_color,
        "getGrayScale()I" => gray_scale,
        "getDisplayColor(I)I" => display_color,
        "useFont(Ljavax/microedition/lcdui/Font;)V" => use_font,
        "getStrokeStyle()I" => stroke_style,
        "setStrokeStyle(I)V" => set_stroke_style,
        "getClipX()I" => clip_x,
        "getClipY()I" => clip_y,
        "getClipWidth()I" => clip_width,
        "getClipHeight()I" => clip_height,
        "clipRect(IIII)V" => clip_rect,
        "setClip(IIII)V" => set_clip,
    }
}

/// Charges for drawing something of `size`, or as much of it as the clip could hold, which it gives.
#[inline]
pub(crate) fn charge(vm: &mut Vm, g: &Graphics, size: Size) -> Size {
    let clip = g.clip();
    let size = Size::new(size.width.min(clip.width).max(0), size.height.min(clip.height).max(0));
    charge_pixels(vm, size.area() + size.height as usize * PIXELS_A_ROW);
    size
}

/// Gives a `Graphics` the settings that it starts with, for all of an `Image`.
pub(super) fn reset(cx: &mut Cx, this: Ref, target: Ref) -> Result<()> {
    let mut pen = Pen::new(cx.peers.images.get(target)?.size());
    pen.font = font::font(cx, Ref::NULL)?;
    cx.peers.brushes.insert(this, Brush { pen, target });
    Ok(())
}

#[inline]
pub(crate) fn pen<'a>(cx: &'a mut Cx, this: Ref) -> Result<&'a mut Pen> {
    Ok(&mut cx.peers.brushes.get_mut(this)?.pen)
}

fn open(cx: &mut Cx, this: Ref, target: Ref) -> Result<()> {
    cx.vm.attach(this, size_of::<Brush>())?;
    reset(cx, this, target)
}

fn translate(cx: &mut Cx, this: Ref, x: i32, y: i32) -> Result<()> {
    pen(cx, this).map(|pen| pen.translate((x, y).into()))
}

fn translate_x(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.translation().x)
}

fn translate_y(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.translation().y)
}

fn color(cx: &mut Cx, this: Ref) -> Result<u32> {
    Ok(pen(cx, this)?.color.with_alpha(0).to_argb())
}

fn set_color(cx: &mut Cx, this: Ref, rgb: u32) -> Result<()> {
    pen(cx, this).map(|pen| pen.color = Color::rgb(rgb))
}

fn gray_scale(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.color.gray().into())
}

fn display_color(cx: &mut Cx, _: Ref, rgb: u32) -> Result<u32> {
    let color = Color::rgb(rgb);
    Ok(if cx.services.device().is_color() { color } else { color.monochrome() }
        .with_alpha(0)
        .to_argb())
}

fn use_font(cx: &mut Cx, this: Ref, object: Ref) -> Result<()> {
    let font = font::font(cx, object)?;
    pen(cx, this).map(|pen| pen.font = font)
}

fn stroke_style(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok((pen(cx, this)?.stroke == Stroke::Dotted).into())
}

fn set_stroke_style(cx: &mut Cx, this: Ref, style: i32) -> Result<()> {
    let stroke = constant(&[Stroke::Solid, Stroke::Dotted], 0, style, "stroke style")?;
    pen(cx, this).map(|pen| pen.stroke = stroke)
}

fn clip_x(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.clip().x)
}

fn clip_y(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.clip().y)
}

fn clip_width(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.clip().width)
}

fn clip_height(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(pen(cx, this)?.clip().height)
}

fn clip_rect(cx: &mut Cx, this: Ref, x: i32, y: i32, width: i32, height: i32) -> Result<()> {
    pen(cx, this).map(|pen| pen.clip_rect((x, y, width, height).into()))
}

fn set_clip(cx: &mut Cx, this: Ref, x: i32, y: i32, width: i32, height: i32) -> Result<()> {
    pen(cx, this).map(|pen| pen.set_clip((x, y, width, height).into()))
}
