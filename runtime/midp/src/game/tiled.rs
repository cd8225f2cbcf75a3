//! A large picture made from a grid of small ones.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::layer::{Borrower, Placed, Placement};
use super::sheet::Sheet;
use crate::error::{check_index, require};
use crate::graphics::View;
use crate::wide::{Area, Spot};
use crate::{Graphics, Image, Layer, Result, Size, Transform};

/// A [`Layer`] of cells, each of which holds a tile's number.
///
/// As in MIDP, 0 is an empty cell, the image's own tiles count from 1 along each row in turn, and
/// animated tiles count from -1 down. Painting costs only the cells inside the clip.
///
/// ```
/// # use candybar_midp::*;
/// # let art = Image::new((24, 8))?;
/// let (grass, calm, rough) = (1, 2, 3);
/// let mut land = TiledLayer::new(100, 10, art, (8, 8))?;
/// let water = land.create_animated_tile(calm)?;
/// land.fill_cells(0..100, 9..10, grass)?;
/// land.fill_cells(40..60, 9..10, water)?;
///
/// // One call changes all twenty cells.
/// land.set_animated_tile(water, rough)?;
/// assert_eq!(land.animated_tile(land.cell(50, 9)?)?, rough);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TiledLayer {
    placement: Placement,
    tiles: Sheet,
    /// What each animated tile stands for.
    animated: Vec<i32>,
    columns: usize,
    cells: Vec<i32>,
}

impl TiledLayer {
    /// The most cells that a layer may have.
    pub const MAX_CELLS: usize = 2048 * 2048;

    /// A grid of empty cells. It fails unless the image is a whole number of tiles each way.
    pub fn new(columns: usize, rows: usize, image: Image, tile: impl Into<Size>) -> Result<Self> {
        let count = columns.saturating_mul(rows);
        require(count > 0, "a tiled layer has at least one column and one row")?;
        require(count <= Self::MAX_CELLS, "the tiled layer has too many cells")?;
        let tiles = Sheet::new(image, tile.into())?;
        let (placement, animated, cells) = (Placement::default(), Vec::new(), vec![0; count]);
        Ok(Self { placement, tiles, animated, columns, cells })
    }

    /// Replaces the image's tiles. Fewer than before empty every cell and remove the animated ones.
    pub fn set_static_tile_set(&mut self, image: Image, tile: impl Into<Size>) -> Result<()> {
        let tiles = Sheet::new(image, tile.into())?;
        if tiles.len() < self.tiles.len() {
            self.cells.fill(0);
            self.animated.clear();
        }
        self.tiles = tiles;
        Ok(())
    }

    /// Cells across.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Cells down.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The size of a cell in pixels.
    pub fn cell_size(&self) -> Size {
        self.tiles.piece
    }

    /// The tile in a cell.
    pub fn cell(&self, column: usize, row: usize) -> Result<i32> {
        self.index(column, row).map(|index| self.cells[index])
    }

    /// Puts a tile in a cell.
    pub fn set_cell(&mut self, column: usize, row: usize, tile: i32) -> Result<()> {
        let index = self.index(column, row)?;
        self.check_tile(tile)?;
        self.cells[index] = tile;
        Ok(())
    }

    /// Puts a tile in a block of cells. If any of them is outside the grid, none changes.
    pub fn fill_cells(
        &mut self,
        columns: Range<usize>,
        rows: Range<usize>,
        tile: i32,
    ) -> Result<()> {
        for (range, len) in [(&columns, self.columns), (&rows, self.rows())] {
            require(range.start <= range.end, "a range of cells runs backwards")?;
            check_index(range.end.saturating_sub(1), len)?;
        }
        self.check_tile(tile)?;
        for row in rows {
            self.cells[row * self.columns..][columns.clone()].fill(tile);
        }
        Ok(())
    }

    /// Adds an animated tile that stands for one of the image's tiles or 0, and returns its number.
    pub fn create_animated_tile(&mut self, tile: i32) -> Result<i32> {
        self.check_static(tile)?;
        self.animated.push(tile);
        Ok(-(self.animated.len() as i32))
    }

    /// How many animated tiles there are.
    pub fn animated_tile_count(&self) -> usize {
        self.animated.len()
    }

    /// What an animated tile stands for.
    pub fn animated_tile(&self, animated: i32) -> Result<i32> {
        self.slot(animated).map(|slot| self.animated[slot])
    }

    /// Makes an animated tile stand for another of the image's tiles, or 0.
    pub fn set_animated_tile(&mut self, animated: i32, tile: i32) -> Result<()> {
        let slot = self.slot(animated)?;
        self.check_static(tile)?;
        self.animated[slot] = tile;
        Ok(())
    }

    fn index(&self, column: usize, row: usize) -> Result<usize> {
        check_index(column, self.columns)?;
        check_index(row, self.rows())?;
        Ok(row * self.columns + column)
    }

    /// An animated tile's place in the list. The complement turns -1, -2, ... into 0, 1, ...
    fn slot(&self, animated: i32) -> Result<usize> {
        let slot = !animated as usize;
        check_index(slot, self.animated.len()).map(|()| slot)
    }

    fn check_static(&self, tile: i32) -> Result<()> {
        check_index(tile as usize, self.tiles.len() + 1)
    }

    fn check_tile(&self, tile: i32) -> Result<()> {
        if tile < 0 { self.slot(tile).map(drop) } else { self.check_static(tile) }
    }

    /// The picture for a cell's tile, unless that shows nothing.
    pub(super) fn view(&self, tile: i32) -> Option<View<'_>> {
        let shown = if tile < 0 { self.animated[!tile as usize] } else { tile };
        (shown > 0).then(|| self.tiles.view(shown as usize - 1, Transform::None))?
    }

    /// The corner and the tile of each cell that is not empty and reaches into `area`, if the
    /// layer's own corner is at `corner`.
    pub(super) fn cells_in(&self, area: &Area, corner: Spot) -> impl Iterator<Item = (Spot, i32)> {
        let (width, height) = (self.cell_size().width.into(), self.cell_size().height.into());
        let reached = |pixels: &Range<i64>, start: i64, side: i64, len: usize| {
            let (first, last) = (pixels.start - start, pixels.end - 1 - start);
            let end = if area.is_empty() { 0 } else { last.div_euclid(side) + 1 };
            first.div_euclid(side).max(0)..end.min(len as i64)
        };
        let columns = reached(&area.columns, corner.x, width, self.columns);
        reached(&area.rows, corner.y, height, self.rows()).flat_map(move |row| {
            let cells = &self.cells[row as usize * self.columns..];
            let cell = move |column: i64| {
                (corner + Spot { x: column * width, y: row * height }, cells[column as usize])
            };
            columns.clone().map(cell).filter(|&(_, tile)| tile != 0)
        })
    }
}

impl Layer for TiledLayer {
    fn size(&self) -> Size {
        let Size { width, height } = self.cell_size();
        let (columns, rows) = (self.columns as i32, self.rows() as i32);
        Size::new(width.saturating_mul(columns), height.saturating_mul(rows))
    }
}

impl Borrower for TiledLayer {
    fn lend(&mut self, image: Option<Image>) {
        self.tiles.image = image;
    }
}

impl Placed for TiledLayer {
    fn placement(&self) -> Placement {
        self.placement
    }

    fn placement_mut(&mut self) -> &mut Placement {
        &mut self.placement
    }

    fn draw(&self, g: &mut Graphics, corner: Spot) {
        for (corner, tile) in self.cells_in(&g.clip_area(), corner) {
            if let Some(view) = self.view(tile) {
                g.draw_view(&view, corner);
            }
        }
    }
}
