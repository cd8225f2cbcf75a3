//! What sprites and tiled layers share. A layer's image is lent to it for each use, since a guest
//! may draw on that at any time.

use candybar_jvm::{Ref, Result};
use candybar_midp::host::Borrower;
use candybar_midp::{Image, Layer, Size, TiledLayer};

use crate::natives::lcdui::charge_pixels;
use crate::natives::lcdui::graphics::charge;
use crate::natives::{Cx, natives};
use crate::peers::game::AnyLayer;

/// What finding and starting a tile costs, in pixels.
pub(super) const PIXELS_A_TILE: usize = 30;

natives! {
    "javax/microedition/lcdui/game/Layer" {
        "setPosition(II)V" => set_position,
        "move(II)V" => move_by,
        "getX()I" => x,
        "getY()I" => y,
        "getWidth()I" => width,
        "getHeight()I" => height,
        "setVisible(Z)V" => set_visible,
        "isVisible()Z" => is_visible,
    }
    "javax/microedition/lcdui/game/Sprite" {
        "paint(Ljavax/microedition/lcdui/Graphics;)V" => paint,
    }
    "javax/microedition/lcdui/game/TiledLayer" {
        "paint(Ljavax/microedition/lcdui/Graphics;)V" => paint,
    }
}

/// Evaluates an expression for whichever kind of layer an [`AnyLayer`] holds.
macro_rules! either {
    ($any:expr, $layer:ident => $work:expr) => {
        match $any {
            AnyLayer::Sprite($layer) => $work,
            AnyLayer::Tiled($layer) => $work,
        }
    };
}

impl Borrower for AnyLayer {
    fn lend(&mut self, image: Option<Image>) {
        either!(self, layer => layer.lend(image));
    }
}

/// Makes `layer` the peer of an object that is drawn from the `Image` `source`.
pub(super) fn adopt(cx: &mut Cx, this: Ref, source: Ref, layer: AnyLayer) -> Result<()> {
    cx.peers.layers.insert(this, layer);
    keep_source(cx, this, source)
}

/// Has the object keep the `Image` that its layer has just been given, and the layer let go of it.
pub(super) fn keep_source(cx: &mut Cx, this: Ref, source: Ref) -> Result<()> {
    take_back(cx, this);
    cx.vm.set_field(this, 0, source)
}

/// Counts a layer and some more bytes against the heap.
pub(super) fn weigh(cx: &mut Cx, this: Ref, bytes: usize) -> Result<()> {
    cx.vm.attach(this, size_of::<AnyLayer>().saturating_add(bytes))
}

/// Gives a layer its image, until [`take_back`].
#[inline]
pub(super) fn lend(cx: &mut Cx, this: Ref) -> Result<()> {
    let image = cx.peers.images.get(cx.vm.field(this, 0)?)?.clone();
    cx.peers.layers.get_mut(this).map(|layer| layer.lend(Some(image)))
}

#[inline]
pub(super) fn take_back(cx: &mut Cx, this: Ref) {
    if let Ok(layer) = cx.peers.layers.get_mut(this) {
        layer.lend(None);
    }
}

fn paint(cx: &mut Cx, this: Ref, graphics: Ref) -> Result<()> {
    let (brush, source) = (*cx.peers.brushes.get(graphics)?, cx.vm.field(this, 0)?);
    let (layer, image) = (cx.peers.layers.get_mut(this)?, cx.peers.images.get(source)?.clone());
    if source == brush.target {
        charge_pixels(cx.vm, image.size().area());
    }
    let g = &mut cx.peers.images.get_mut(brush.target)?.graphics_with(brush.pen);
    layer.lend(Some(image));
    either!(&*layer, layer => layer.paint(g));
    layer.lend(None);
    let drawn = charge(cx.vm, g, either!(&*layer, layer => layer.size()));
    if let AnyLayer::Tiled(layer) = layer {
        charge_pixels(cx.vm, PIXELS_A_TILE * cells_in(layer, drawn));
    }
    Ok(())
}

/// The most cells of a layer that an area of `size` reaches.
pub(super) fn cells_in(layer: &TiledLayer, size: Size) -> usize {
    let count = |pixels: i32, side: i32, cells: usize| ((pixels / side) as usize + 2).min(cells);
    let cell = layer.cell_size();
    count(size.width, cell.width, layer.columns()) * count(size.height, cell.height, layer.rows())
}

fn set_position(cx: &mut Cx, this: Ref, x: i32, y: i32) -> Result<()> {
    either!(cx.peers.layers.get_mut(this)?, layer => layer.set_position((x, y)));
    Ok(())
}

fn move_by(cx: &mut Cx, this: Ref, x: i32, y: i32) -> Result<()> {
    either!(cx.peers.layers.get_mut(this)?, layer => layer.move_by((x, y)));
    Ok(())
}

fn x(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(either!(cx.peers.layers.get(this)?, layer => layer.position().x))
}

fn y(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(either!(cx.peers.layers.get(this)?, layer => layer.position().y))
}

fn width(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(either!(cx.peers.layers.get(this)?, layer => layer.size().width))
}

fn height(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(either!(cx.peers.layers.get(this)?, layer => layer.size().height))
}

fn set_visible(cx: &mut Cx, this: Ref, visible: bool) -> Result<()> {
    either!(cx.peers.layers.get_mut(this)?, layer => layer.set_visible(visible));
    Ok(())
}

fn is_visible(cx: &mut Cx, this: Ref) -> Result<bool> {
    Ok(either!(cx.peers.layers.get(this)?, layer => layer.is_visible()))
}
