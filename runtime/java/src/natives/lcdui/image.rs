//! `Image`: making one, and reading its pixels.

#![expect(clippy::too_many_arguments, reason = "they are the Java methods'")]

use candybar_jvm::{Ref, Result, Throw};
use candybar_midp::{Color, Image, Size};

use super::{charge_pixels, illegal, index, thrown, thrown_for_array, transform};
use crate::natives::{Cx, natives};
use crate::peers::Peers;
use crate::peers::pictures::adopt;

/// What decoding costs for each byte of a file and each pixel of its picture, in pixels.
const DECODING: usize = 10;

natives! {
    "javax/microedition/lcdui/Image" {
        "fill(III)Ljavax/microedition/lcdui/Image;" => fill,
        "share(Ljavax/microedition/lcdui/Image;)Ljavax/microedition/lcdui/Image;" => share,
        "load(Ljava/lang/String;)Ljavax/microedition/lcdui/Image;" => load,
        "decode([BII)Ljavax/microedition/lcdui/Image;" => decode,
        "cut(Ljavax/microedition/lcdui/Image;IIIII)Ljavax/microedition/lcdui/Image;" => cut,
        "assemble([IIIZ)Ljavax/microedition/lcdui/Image;" => assemble,
        "getWidth()I" => width,
        "getHeight()I" => height,
        "getRGB([IIIIIII)V" => get_rgb,
    }
}

/// The pixels of an `Image` that may be null.
pub(super) fn optional(peers: &Peers, object: Ref) -> Result<Option<Image>> {
    if object.is_null() { Ok(None) } else { peers.images.get(object).cloned().map(Some) }
}

pub(crate) fn fill(cx: &mut Cx, this: Ref, width: i32, height: i32, argb: u32) -> Result<Ref> {
    adopt(cx, this, Image::filled((width, height), Color::argb(argb)).map_err(thrown)?)
}

pub(crate) fn share(cx: &mut Cx, this: Ref, source: Ref) -> Result<Ref> {
    adopt(cx, this, cx.peers.images.get(source)?.clone())
}

fn decoded(cx: &mut Cx, file: &[u8]) -> candybar_midp::Result<Image> {
    let image = Image::decode(file);
    // A few bytes may have had the largest picture unpacked before they failed.
    let pixels = image.as_ref().map_or(Image::MAX_PIXELS / DECODING, |image| image.size().area());
    charge_pixels(cx.vm, DECODING * (file.len() + pixels));
    image
}

fn load(cx: &mut Cx, this: Ref, name: Ref) -> Result<Ref> {
    let name = cx.vm.string(name)?;
    let failed = |cause: String| Throw::new("java/io/IOException", format!("{name}: {cause}"));
    let file = cx.resource(&name).ok_or_else(|| failed("it is not in the jar".into()))?;
    let image = decoded(cx, &file).map_err(|error| failed(error.to_string()))?;
    adopt(cx, this, image)
}

fn decode(cx: &mut Cx, this: Ref, array: Ref, offset: i32, len: i32) -> Result<Ref> {
    let file = cx.vm.slice::<u8>(array, offset, len)?.to_vec();
    let image = decoded(cx, &file).map_err(illegal)?;
    adopt(cx, this, image)
}

fn cut(
    cx: &mut Cx,
    this: Ref,
    source: Ref,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    code: i32,
) -> Result<Ref> {
    let region = cx.peers.images.get(source)?.region((x, y, width, height), transform(code)?);
    adopt(cx, this, region.map_err(thrown)?)
}

fn assemble(
    cx: &mut Cx,
    this: Ref,
    array: Ref,
    width: i32,
    height: i32,
    alpha: bool,
) -> Result<Ref> {
    let size = Size::new(width, height);
    let pixels = cx.vm.slice::<u32>(array, 0, size.area().try_into().unwrap_or(i32::MAX))?;
    let pixels =
        pixels.iter().map(|&pixel| if alpha { pixel } else { Color::rgb(pixel).to_argb() });
    adopt(cx, this, Image::from_argb(size, pixels.collect()).map_err(thrown)?)
}

fn width(cx: &mut Cx, this: Ref) -> Result<i32> {
    cx.peers.images.get(this).map(Image::width)
}

fn height(cx: &mut Cx, this: Ref) -> Result<i32> {
    cx.peers.images.get(this).map(Image::height)
}

fn get_rgb(
    cx: &mut Cx,
    this: Ref,
    array: Ref,
    offset: i32,
    scan_length: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    let (image, rgb) = (cx.peers.images.get(this)?, cx.vm.array_mut(array)?);
    image
        .get_rgb(rgb, index(offset), scan_length, (x, y, width, height))
        .map_err(thrown_for_array)?;
    charge_pixels(cx.vm, Size::new(width, height).area());
    Ok(())
}
