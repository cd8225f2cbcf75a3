//! The game API: a sprite that walks a tiled garden and gathers gems.

use std::time::Duration;

use candybar_midp::{
    Anchor, Canvas, CanvasId, CanvasScreen, GameAction, GameCanvas, Graphics, Id, Layer,
    LayerManager, Point, Precision, Rect, Result, Sprite, TiledLayer, Transform,
};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, art, show};

const FRAME: Duration = Duration::from_millis(40);
/// The side of a tile, and of a frame of the walker, before they are enlarged.
const TILE: i32 = 8;

/// A wall, and two frames of water.
const TILES: &str = "
    ggg.gggg................
    ggg.gggg.bb.........bb..
    ggg.ggggb..b..b.b..b..b.
    ............bb...bb.....
    ggggggg.................
    ggggggg..bb.........bb..
    ggggggg.b..b..b.b..b..b.
    ............bb...bb.....";
const WALL: i32 = 1;
const WAVES: [i32; 2] = [2, 3];

/// Two frames of a bird that faces right.
const WALKER: &str = "
    ...rrr.....rrr..
    ...r+rrr...r+rrr
    r..rrr.....rrr..
    rrrrrr..rrrrrr..
    rrrrrr..rrrrrr..
    .rrrr....rrrr...
    ..r.r.....rr....
    .r...r....rr....";

const MAP: [&str; 12] = [
    "################",
    "#..............#",
    "#.@.*...~~~..*.#",
    "#.......~~~....#",
    "#..##...~~.....#",
    "#..##.......#..#",
    "#......*....#..#",
    "#.~~........#..#",
    "#.~~...######..#",
    "#...*..........#",
    "#............*.#",
    "################",
];

/// The garden and all that is in it.
#[derive(Serialize, Deserialize)]
pub struct Garden {
    screen: CanvasId,
    canvas: GameCanvas,
    world: LayerManager,
    walker: Id<Sprite>,
    gems: Vec<Id<Sprite>>,
    ground: Id<TiledLayer>,
    /// The animated tile.
    water: i32,
    /// The side of one of the art's pixels, which is also the length of a step.
    scale: i32,
    frames: usize,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let screen = show(cx, "Game", CanvasScreen::new());
    let scale = (cx.display.size(screen).height / (TILE * MAP.len() as i32) + 1).min(8);
    let (side, mut world) = (TILE * scale, LayerManager::new());
    let picture = |art| art::enlarged(&art::picture(art)?, scale);

    // Layers that are appended first are in front.
    let mut walker = Sprite::with_frames(picture(WALKER)?, (side, side))?;
    walker.define_reference_pixel((side / 2, side / 2));
    walker.define_collision_rectangle(walker.bounds().inset(scale, scale))?;
    let walker = world.append(walker);

    let mut ground = TiledLayer::new(MAP[0].len(), MAP.len(), picture(TILES)?, (side, side))?;
    let (water, mut gems) = (ground.create_animated_tile(WAVES[0])?, Vec::new());
    for (row, cells) in MAP.into_iter().enumerate() {
        for (column, cell) in cells.chars().enumerate() {
            let corner = (column as i32 * side, row as i32 * side);
            match cell {
                '#' => ground.set_cell(column, row, WALL)?,
                '~' => ground.set_cell(column, row, water)?,
                '@' => world[walker].set_position(corner),
                '*' => {
                    let gem = world.append(Sprite::new(picture(art::GEM)?));
                    world[gem].set_position(corner);
                    gems.push(gem);
                }
                _ => {}
            }
        }
    }
    let (ground, canvas) = (world.append(ground), GameCanvas::new(cx, screen));
    let garden = Garden { screen, canvas, world, walker, gems, ground, water, scale, frames: 0 };
    Ok(Page::Game(Box::new(garden)))
}

impl Garden {
    fn walk(&mut self) {
        let keys = self.canvas.key_states();
        let along = |back, forth| i32::from(keys.contains(forth)) - i32::from(keys.contains(back));
        let across = along(GameAction::Left, GameAction::Right);
        let down = along(GameAction::Up, GameAction::Down);
        let walker = &mut self.world[self.walker];
        if across != 0 {
            walker.set_transform(if across < 0 { Transform::Mirror } else { Transform::None });
        }
        if (across, down) != (0, 0) {
            walker.next_frame();
        }
        // Each direction by itself, so that it slides along a wall.
        for step in [Point::new(across * self.scale, 0), Point::new(0, down * self.scale)] {
            self.world[self.walker].move_by(step);
            if self.world[self.walker]
                .collides_with_tiles(&self.world[self.ground], Precision::Bounds)
            {
                self.world[self.walker].move_by(-step);
            }
        }
    }

    fn gather(&mut self) {
        let world = &mut self.world;
        self.gems.retain(|&gem| {
            let is_reached = world[self.walker].collides_with(&world[gem], Precision::Pixels);
            world[gem].set_visible(!is_reached);
            !is_reached
        });
    }

    fn draw(&mut self, cx: &mut Cx) -> Result<()> {
        let waves = WAVES[self.frames / 12 % WAVES.len()];
        self.world[self.ground].set_animated_tile(self.water, waves)?;

        // The view follows the walker as far as the garden's edges.
        let garden = self.world[self.ground].size();
        let view = self.world[self.walker].bounds().centered(self.canvas.size());
        let x = view.x.min(garden.width - view.width).max(0);
        let y = view.y.min(garden.height - view.height).max(0);
        self.world.set_view_window(Rect { x, y, ..view })?;

        let g = &mut self.canvas.graphics();
        g.clear(art::PAPER);
        self.world.paint(g, (0, 0));
        let score = format!("{} to find", self.gems.len());
        let label = Rect::new(0, 0, g.font().string_width(&score) + 4, g.font().height() + 2);
        let label = label.offset((0, g.bounds().height - label.height));
        g.fill_rect(label);
        g.set_color(art::VIOLET);
        g.draw_label(&score, label, Anchor::Center);
        self.canvas.flush_graphics(cx);
        Ok(())
    }

    pub fn close(self, cx: &mut Cx) {
        cx.stop_ticks(self.screen);
    }
}

impl Canvas<Action> for Garden {
    fn game_canvas(&mut self) -> Option<&mut GameCanvas> {
        Some(&mut self.canvas)
    }

    fn paint(&self, g: &mut Graphics) {
        self.canvas.paint(g);
    }

    fn show_notify(&mut self, cx: &mut Cx) {
        cx.start_ticks(self.screen, FRAME);
        self.tick(cx);
    }

    fn hide_notify(&mut self, cx: &mut Cx) {
        cx.stop_ticks(self.screen);
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.frames += 1;
        self.walk();
        self.gather();
        self.draw(cx).expect("the tiles exist, and the view has the canvas's size");
    }
}
