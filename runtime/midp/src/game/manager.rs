//! A stack of layers, seen through a window.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::layer::Placed;
use crate::error::{check_index, require};
use crate::id::Table;
use crate::wide::Spot;
use crate::{Graphics, Id, Point, Rect, Result, Sprite, TiledLayer};

/// The id of a layer of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the kind")]
pub enum LayerId {
    Sprite(Id<Sprite>),
    TiledLayer(Id<TiledLayer>),
}

/// Layers in order, with index 0 nearest to the player. The manager owns them, and the MIDlet
/// indexes it by their ids.
///
/// ```
/// # use candybar_midp::*;
/// # let (art, mut screen) = (Image::filled((8, 8), Color::BLACK)?, Image::new((96, 65))?);
/// let mut world = LayerManager::new();
/// let hero = world.append(Sprite::new(art.clone()));
/// let walls = world.append(TiledLayer::new(100, 8, art, (8, 8))?);
///
/// world[hero].move_by((300, 20));
/// assert!(!world[hero].collides_with_tiles(&world[walls], Precision::Bounds));
///
/// // The view follows the hero.
/// world.set_view_window(world[hero].bounds().centered(screen.size()))?;
/// world.paint(&mut screen.graphics(), (0, 0));
/// assert_eq!(screen.pixel((48, 32)), Some(Color::BLACK));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LayerManager {
    sprites: Table<Sprite>,
    tiled_layers: Table<TiledLayer>,
    order: Vec<LayerId>,
    view_window: Rect,
}

/// A kind of layer that a manager has a table for.
trait Managed: Sized {
    fn table(manager: &LayerManager) -> &Table<Self>;

    fn table_mut(manager: &mut LayerManager) -> &mut Table<Self>;

    fn erase(id: Id<Self>) -> LayerId;
}

macro_rules! managed {
    ($kind:ident in $table:ident) => {
        impl Managed for $kind {
            fn table(manager: &LayerManager) -> &Table<Self> {
                &manager.$table
            }

            fn table_mut(manager: &mut LayerManager) -> &mut Table<Self> {
                &mut manager.$table
            }

            fn erase(id: Id<Self>) -> LayerId {
                LayerId::$kind(id)
            }
        }
    };
}

managed!(Sprite in sprites);
managed!(TiledLayer in tiled_layers);

#[expect(private_bounds, reason = "`Managed` is `Sprite` and `TiledLayer`, and can be no more")]
impl LayerManager {
    /// A manager with no layers, whose view window starts at 0, 0 and has no end.
    pub fn new() -> Self {
        Self {
            sprites: Table::default(),
            tiled_layers: Table::default(),
            order: Vec::new(),
            view_window: Rect::new(0, 0, i32::MAX, i32::MAX),
        }
    }

    /// Adds a [`Sprite`] or a [`TiledLayer`] behind all the others.
    pub fn append<L: Managed>(&mut self, layer: L) -> Id<L> {
        self.place(layer, self.order.len())
    }

    /// Adds a layer at an index, which is at most the number of layers.
    pub fn insert<L: Managed>(&mut self, layer: L, index: usize) -> Result<Id<L>> {
        check_index(index, self.order.len() + 1)?;
        Ok(self.place(layer, index))
    }

    fn place<L: Managed>(&mut self, layer: L, index: usize) -> Id<L> {
        let id = L::table_mut(self).insert(layer);
        self.order.insert(index, L::erase(id));
        id
    }

    /// Moves a layer to another index. It keeps its id.
    pub fn set_index<L: Managed>(&mut self, id: Id<L>, index: usize) -> Result<()> {
        check_index(index, self.order.len())?;
        require(self.get(id).is_some(), "the layer is not in the manager")?;
        self.order.retain(|&other| other != L::erase(id));
        self.order.insert(index, L::erase(id));
        Ok(())
    }

    /// Takes a layer out, if it is in.
    pub fn remove<L: Managed>(&mut self, id: Id<L>) -> Option<L> {
        self.order.retain(|&other| other != L::erase(id));
        L::table_mut(self).remove(id)
    }

    /// A layer, unless it was removed.
    pub fn get<L: Managed>(&self, id: Id<L>) -> Option<&L> {
        L::table(self).get(id)
    }

    /// The layers, from the nearest to the furthest.
    pub fn layers(&self) -> &[LayerId] {
        &self.order
    }

    /// The part of the layers that is painted.
    pub fn view_window(&self) -> Rect {
        self.view_window
    }

    /// Sets the part of the layers that is painted. It fails if a side is negative.
    pub fn set_view_window(&mut self, window: impl Into<Rect>) -> Result<()> {
        let window = window.into();
        require(window.size().shorter_side() >= 0, "a view window has no negative side")?;
        self.view_window = window;
        Ok(())
    }

    /// Draws what the view window shows, with its top left corner at a point.
    pub fn paint(&self, g: &mut Graphics, at: impl Into<Point>) {
        let at = at.into();
        let offset = Spot::from(at) - self.view_window.origin();
        g.clipped(Rect::at(at, self.view_window.size()), |g| {
            for &layer in self.order.iter().rev() {
                match layer {
                    LayerId::Sprite(id) => self[id].paint_offset(g, offset),
                    LayerId::TiledLayer(id) => self[id].paint_offset(g, offset),
                }
            }
        });
    }
}

impl Default for LayerManager {
    fn default() -> Self {
        Self::new()
    }
}

impl<L: Managed> Index<Id<L>> for LayerManager {
    type Output = L;

    fn index(&self, id: Id<L>) -> &L {
        &L::table(self)[id]
    }
}

impl<L: Managed> IndexMut<Id<L>> for LayerManager {
    fn index_mut(&mut self, id: Id<L>) -> &mut L {
        &mut L::table_mut(self)[id]
    }
}
