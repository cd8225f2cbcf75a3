//! `Sprite`.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Layer, Precision, Size, Sprite};

use super::layer;
use super::tiled::tiled;
use crate::natives::lcdui::{charge_pixels, index, thrown, thrown_for_array, transform};
use crate::natives::{Cx, natives};
use crate::peers::game::AnyLayer;
use crate::peers::{Peers, no_peer};

natives! {
    "javax/microedition/lcdui/game/Sprite" {
        "create(Ljavax/microedition/lcdui/Image;II)V" => create,
        "copy(Ljavax/microedition/lcdui/game/Sprite;)V" => copy,
        "setImage(Ljavax/microedition/lcdui/Image;II)V" => set_image,
        "defineReferencePixel(II)V" => define_reference_pixel,
        "setRefPixelPosition(II)V" => set_ref_pixel_position,
        "getRefPixelX()I" => ref_pixel_x,
        "getRefPixelY()I" => ref_pixel_y,
        "setFrame(I)V" => set_frame,
        "getFrame()I" => frame,
        "getRawFrameCount()I" => raw_frame_count,
        "getFrameSequenceLength()I" => frame_sequence_length,
        "setFrameSequence([I)V" => set_frame_sequence,
        "nextFrame()V" => next_frame,
        "prevFrame()V" => prev_frame,
        "setTransform(I)V" => set_transform,
        "defineCollisionRectangle(IIII)V" => define_collision_rectangle,
        "collidesWith(Ljavax/microedition/lcdui/game/Sprite;Z)Z" => collides_with_sprite,
        "collidesWith(Ljavax/microedition/lcdui/game/TiledLayer;Z)Z" => collides_with_tiles,
        "collidesWith(Ljavax/microedition/lcdui/Image;IIZ)Z" => collides_with_image,
    }
}

fn sprite(peers: &Peers, this: Ref) -> Result<&Sprite> {
    let AnyLayer::Sprite(sprite) = peers.layers.get(this)? else { return Err(no_peer(this)) };
    Ok(sprite)
}

fn sprite_mut<'a>(cx: &'a mut Cx, this: Ref) -> Result<&'a mut Sprite> {
    let AnyLayer::Sprite(sprite) = cx.peers.layers.get_mut(this)? else {
        return Err(no_peer(this));
    };
    Ok(sprite)
}

fn weigh(cx: &mut Cx, this: Ref, steps: usize) -> Result<()> {
    charge_pixels(cx.vm, steps);
    layer::weigh(cx, this, steps * size_of::<usize>())
}

fn create(cx: &mut Cx, this: Ref, source: Ref, width: i32, height: i32) -> Result<()> {
    let sprite = Sprite::with_frames(cx.peers.images.get(source)?.clone(), (width, height))
        .map_err(thrown)?;
    weigh(cx, this, 0)?;
    layer::adopt(cx, this, source, AnyLayer::Sprite(sprite))
}

fn copy(cx: &mut Cx, this: Ref, original: Ref) -> Result<()> {
    let sprite = sprite(cx.peers, original)?.clone();
    weigh(cx, this, sprite.frame_sequence_length())?;
    layer::adopt(cx, this, cx.vm.field(original, 0)?, AnyLayer::Sprite(sprite))
}

fn set_image(cx: &mut Cx, this: Ref, source: Ref, width: i32, height: i32) -> Result<()> {
    let image = cx.peers.images.get(source)?.clone();
    sprite_mut(cx, this)?.set_image(image, (width, height)).map_err(thrown)?;
    layer::keep_source(cx, this, source)
}

fn define_reference_pixel(cx: &mut Cx, this: Ref, x: i32, y: i32) -> Result<()> {
    sprite_mut(cx, this).map(|sprite| sprite.define_reference_pixel((x, y)))
}

fn set_ref_pixel_position(cx: &mut Cx, this: Ref, x: i32, y: i32) -> Result<()> {
    sprite_mut(cx, this).map(|sprite| sprite.set_ref_pixel_position((x, y)))
}

fn ref_pixel_x(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(sprite(cx.peers, this)?.ref_pixel_position().x)
}

fn ref_pixel_y(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(sprite(cx.peers, this)?.ref_pixel_position().y)
}

fn set_frame(cx: &mut Cx, this: Ref, step: i32) -> Result<()> {
    sprite_mut(cx, this)?.set_frame(index(step)).map_err(thrown)
}

fn frame(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(sprite(cx.peers, this)?.frame() as i32)
}

fn raw_frame_count(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(sprite(cx.peers, this)?.raw_frame_count() as i32)
}

fn frame_sequence_length(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(sprite(cx.peers, this)?.frame_sequence_length() as i32)
}

fn set_frame_sequence(cx: &mut Cx, this: Ref, array: Ref) -> Result<()> {
    if array.is_null() {
        return sprite_mut(cx, this).map(Sprite::reset_frame_sequence);
    }
    let sequence: Vec<usize> = cx.vm.array::<i32>(array)?.iter().copied().map(index).collect();
    weigh(cx, this, sequence.len())?;
    sprite_mut(cx, this)?.set_frame_sequence(sequence).map_err(thrown_for_array)
}

fn next_frame(cx: &mut Cx, this: Ref) -> Result<()> {
    sprite_mut(cx, this).map(Sprite::next_frame)
}

fn prev_frame(cx: &mut Cx, this: Ref) -> Result<()> {
    sprite_mut(cx, this).map(Sprite::prev_frame)
}

fn set_transform(cx: &mut Cx, this: Ref, code: i32) -> Result<()> {
    let transform = transform(code)?;
    sprite_mut(cx, this).map(|sprite| sprite.set_transform(transform))
}

fn define_collision_rectangle(
    cx: &mut Cx,
    this: Ref,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    sprite_mut(cx, this)?.define_collision_rectangle((x, y, width, height)).map_err(thrown)
}

/// Runs a `test` of rectangles and then, if that is asked for and they meet, of the pixels of
/// `layers`, of which the first is the sprite.
#[inline]
fn collides(
    cx: &mut Cx,
    layers: &[Ref],
    pixel_level: bool,
    test: impl Fn(&Peers, Precision) -> Result<bool>,
) -> Result<bool> {
    let meets = test(cx.peers, Precision::Bounds)?;
    if !(meets && pixel_level) {
        return Ok(meets);
    }
    charge_pixels(cx.vm, 2 * sprite(cx.peers, layers[0])?.size().area());
    let lent = layers.iter().try_for_each(|&object| layer::lend(cx, object));
    let result = lent.and_then(|()| test(cx.peers, Precision::Pixels));
    layers.iter().for_each(|&object| layer::take_back(cx, object));
    result
}

fn collides_with_sprite(cx: &mut Cx, this: Ref, other: Ref, pixel_level: bool) -> Result<bool> {
    collides(cx, &[this, other], pixel_level, |peers, precision| {
        Ok(sprite(peers, this)?.collides_with(sprite(peers, other)?, precision))
    })
}

fn collides_with_tiles(cx: &mut Cx, this: Ref, other: Ref, pixel_level: bool) -> Result<bool> {
    let Size { width, height } = sprite(cx.peers, this)?.collision_rectangle().size();
    let side = width.max(height);
    let cells = layer::cells_in(tiled(cx.peers, other)?, Size::new(side, side));
    charge_pixels(cx.vm, cells);
    cx.charge_bulk(if pixel_level { layer::PIXELS_A_TILE * cells } else { 0 });
    collides(cx, &[this, other], pixel_level, |peers, precision| {
        Ok(sprite(peers, this)?.collides_with_tiles(tiled(peers, other)?, precision))
    })
}

fn collides_with_image(
    cx: &mut Cx,
    this: Ref,
    image: Ref,
    x: i32,
    y: i32,
    pixel_level: bool,
) -> Result<bool> {
    collides(cx, &[this], pixel_level, |peers, precision| {
        Ok(sprite(peers, this)?.collides_with_image(peers.images.get(image)?, (x, y), precision))
    })
}
