//! `TiledLayer`.

use std::ops::Range;

use candybar_jvm::{Ref, Result, Throw};
use candybar_midp::{Size, TiledLayer};

use super::layer;
use crate::natives::lcdui::{charge_pixels, illegal, index, thrown};
use crate::natives::{Cx, natives};
use crate::peers::game::AnyLayer;
use crate::peers::{Peers, no_peer};

natives! {
    "javax/microedition/lcdui/game/TiledLayer" {
        "create(IILjavax/microedition/lcdui/Image;II)V" => create,
        "setStaticTileSet(Ljavax/microedition/lcdui/Image;II)V" => set_static_tile_set,
        "createAnimatedTile(I)I" => create_animated_tile,
        "setAnimatedTile(II)V" => set_animated_tile,
        "getAnimatedTile(I)I" => animated_tile,
        "setCell(III)V" => set_cell,
        "getCell(II)I" => cell,
        "fillCells(IIIII)V" => fill_cells,
        "getCellWidth()I" => cell_width,
        "getCellHeight()I" => cell_height,
        "getColumns()I" => columns,
        "getRows()I" => rows,
    }
}

pub(super) fn tiled(peers: &Peers, this: Ref) -> Result<&TiledLayer> {
    let AnyLayer::Tiled(layer) = peers.layers.get(this)? else { return Err(no_peer(this)) };
    Ok(layer)
}

fn tiled_mut<'a>(cx: &'a mut Cx, this: Ref) -> Result<&'a mut TiledLayer> {
    let AnyLayer::Tiled(layer) = cx.peers.layers.get_mut(this)? else { return Err(no_peer(this)) };
    Ok(layer)
}

fn cell_count(cx: &Cx, this: Ref) -> Result<usize> {
    tiled(cx.peers, this).map(|layer| layer.columns() * layer.rows())
}

fn create(
    cx: &mut Cx,
    this: Ref,
    columns: i32,
    rows: i32,
    source: Ref,
    width: i32,
    height: i32,
) -> Result<()> {
    let (image, cells) = (cx.peers.images.get(source)?.clone(), Size::new(columns, rows).area());
    if cells > TiledLayer::MAX_CELLS {
        return Err(Throw::out_of_memory());
    }
    layer::weigh(cx, this, cells * size_of::<i32>())?;
    charge_pixels(cx.vm, cells);
    let tiled = TiledLayer::new(index(columns.max(0)), index(rows.max(0)), image, (width, height));
    layer::adopt(cx, this, source, AnyLayer::Tiled(tiled.map_err(thrown)?))
}

fn set_static_tile_set(cx: &mut Cx, this: Ref, source: Ref, width: i32, height: i32) -> Result<()> {
    let image = cx.peers.images.get(source)?.clone();
    tiled_mut(cx, this)?.set_static_tile_set(image, (width, height)).map_err(thrown)?;
    charge_pixels(cx.vm, cell_count(cx, this)? / 4);
    layer::keep_source(cx, this, source)
}

fn create_animated_tile(cx: &mut Cx, this: Ref, tile: i32) -> Result<i32> {
    let numbers = cell_count(cx, this)? + tiled(cx.peers, this)?.animated_tile_count() + 1;
    layer::weigh(cx, this, numbers * size_of::<i32>())?;
    tiled_mut(cx, this)?.create_animated_tile(tile).map_err(thrown)
}

fn set_animated_tile(cx: &mut Cx, this: Ref, animated: i32, tile: i32) -> Result<()> {
    tiled_mut(cx, this)?.set_animated_tile(animated, tile).map_err(thrown)
}

fn animated_tile(cx: &mut Cx, this: Ref, animated: i32) -> Result<i32> {
    tiled(cx.peers, this)?.animated_tile(animated).map_err(thrown)
}

fn set_cell(cx: &mut Cx, this: Ref, column: i32, row: i32, tile: i32) -> Result<()> {
    tiled_mut(cx, this)?.set_cell(index(column), index(row), tile).map_err(thrown)
}

fn cell(cx: &mut Cx, this: Ref, column: i32, row: i32) -> Result<i32> {
    tiled(cx.peers, this)?.cell(index(column), index(row)).map_err(thrown)
}

fn span(start: i32, len: i32) -> Result<Range<usize>> {
    let len = usize::try_from(len).map_err(|_| illegal("the number of cells is negative"))?;
    Ok(index(start)..index(start).saturating_add(len))
}

fn fill_cells(
    cx: &mut Cx,
    this: Ref,
    column: i32,
    row: i32,
    columns: i32,
    rows: i32,
    tile: i32,
) -> Result<()> {
    tiled_mut(cx, this)?
        .fill_cells(span(column, columns)?, span(row, rows)?, tile)
        .map_err(thrown)?;
    charge_pixels(cx.vm, Size::new(columns.max(1), rows).area());
    Ok(())
}

fn cell_width(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(tiled(cx.peers, this)?.cell_size().width)
}

fn cell_height(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(tiled(cx.peers, this)?.cell_size().height)
}

fn columns(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(tiled(cx.peers, this)?.columns() as i32)
}

fn rows(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(tiled(cx.peers, this)?.rows() as i32)
}
