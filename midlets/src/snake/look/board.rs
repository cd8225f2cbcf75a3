//! Drawing the field, the snake and the food.

use candybar_midp::{Color, Graphics, Point, Rect, Stroke};

use crate::snake::body::Snake;
use crate::snake::grid::{Cell, Direction, Grid};

const GRASS: [u32; 2] = [0xB5DD63, 0xAAD557];
const WALL: u32 = 0x5B8F35;
const SKIN: u32 = 0x3B6BEB;
const OUTLINE: u32 = 0x1B3A8F;
const RED: u32 = 0xE5322D;

/// A grid's place on the screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    grid: Grid,
    cell: i32,
    in_color: bool,
}

impl Board {
    /// The grid in the largest whole cells that fit `room` with the wall around them.
    pub fn fit(grid: Grid, room: Rect, in_color: bool) -> Self {
        let room = Self::inside_wall(room);
        let cell = (room.width / grid.columns).min(room.height / grid.rows).max(1);
        Self::at(
            grid,
            room.centered((grid.columns * cell, grid.rows * cell)).origin(),
            cell,
            in_color,
        )
    }

    /// The grid from a corner, in cells of this side.
    pub fn at(grid: Grid, corner: Point, cell: i32, in_color: bool) -> Self {
        Self {
            area: Rect::at(corner, (grid.columns * cell, grid.rows * cell)),
            grid,
            cell,
            in_color,
        }
    }

    /// About 400 cells that fill `room`, or fewer where those would be too small to see.
    pub fn grid_for(room: Rect) -> Grid {
        let room = Self::inside_wall(room);
        let cell = ((room.size().area() / 380).isqrt() as i32)
            .min(room.width / 19)
            .min(room.height / 8)
            .max(4);
        // With an even number of rows, one path visits every cell, so the board can always be filled.
        Grid { columns: room.width / cell, rows: room.height / cell / 2 * 2 }
    }

    fn inside_wall(room: Rect) -> Rect {
        let margin = (room.size().shorter_side() / 48).max(2);
        room.inset(margin, margin)
    }

    pub fn square(self, cell: Cell) -> Rect {
        Rect::at(
            self.area.origin() + (cell.x * self.cell, cell.y * self.cell),
            (self.cell, self.cell),
        )
    }

    pub fn paint_field(self, g: &mut Graphics, has_walls: bool) {
        if !self.in_color {
            g.set_color(Color::BLACK);
            g.set_stroke(if has_walls { Stroke::Solid } else { Stroke::Dotted });
            g.draw_rect(Rect::at(
                self.area.origin() - (2, 2),
                (self.area.width + 2, self.area.height + 2),
            ));
            return;
        }
        if has_walls {
            let thickness = (self.cell / 4).max(1);
            g.set_color(WALL);
            g.fill_rect(self.area.inset(-thickness, -thickness));
        }
        g.set_color(GRASS[0]);
        g.fill_rect(self.area);
        g.set_color(GRASS[1]);
        for cell in self.grid.cells().filter(|cell| (cell.x + cell.y) % 2 == 1) {
            g.fill_rect(self.square(cell));
        }
    }

    pub fn paint_food(self, g: &mut Graphics, cell: Cell) {
        let square = self.square(cell);
        if !self.in_color {
            let (ring, third) = (trim(square), (self.cell - 1) / 3);
            g.set_color(Color::BLACK);
            g.fill_rect(ring.inset(third, 0));
            g.fill_rect(ring.inset(0, third));
            g.set_color(Color::WHITE);
            g.fill_rect(ring.inset(third.max(1), third.max(1)));
            return;
        }
        let unit = (self.cell + 4) / 12;
        let apple = square.inset(unit, unit).offset((0, unit));
        g.set_color(0x8E1712);
        g.fill_arc(apple, 0, 360);
        g.set_color(RED);
        g.fill_arc(apple.inset(unit, unit), 0, 360);
        g.set_color(0xFFB4A8);
        g.fill_rect(Rect::at(apple.origin() + (2 * unit, 2 * unit), (2 * unit, 2 * unit)));
        g.set_color(0x2E6B1F);
        g.fill_rect((square.center().x, square.y, 2 * unit, 3 * unit));
    }

    pub fn paint_snake(self, g: &mut Graphics, snake: &Snake, is_alive: bool) {
        let edge = (self.cell / 12).max(1);
        let margin = self.cell / 10;
        g.clipped(self.area, |g| {
            if !self.in_color {
                g.set_color(Color::BLACK);
                self.segments(snake).for_each(|segment| g.fill_rect(trim(segment)));
                let eye = (self.cell / 3).max(1);
                g.set_color(Color::WHITE);
                g.fill_rect(trim(self.square(snake.head())).inset(eye, eye));
                return;
            }
            let layers = if self.cell < 8 {
                &[(OUTLINE, 0), (SKIN, 1)][..]
            } else {
                &[(OUTLINE, margin), (SKIN, margin + edge)]
            };
            for &(color, inset) in layers {
                let round = (self.cell - 2 * inset) * 3 / 4;
                g.set_color(color);
                for segment in self.segments(snake) {
                    g.fill_round_rect(segment.inset(inset, inset), (round, round));
                }
                g.fill_round_rect(
                    self.square(snake.head()).inset(inset - margin, inset - margin),
                    (round + 2, round + 2),
                );
            }
            self.paint_face(g, snake.head(), snake.heading(), is_alive);
        });
    }

    /// For each step from tail to head, the two cells that it joins; through an edge, each half.
    fn segments(self, snake: &Snake) -> impl Iterator<Item = Rect> {
        snake.cells().skip(1).flat_map(move |(cell, direction)| {
            let from = cell - direction.times(1);
            let far_side = (!self.grid.contains(from)).then(|| self.grid.wrap(from));
            let pair =
                move |from: Cell| self.square(from).union(self.square(from + direction.times(1)));
            [Some(from), far_side].into_iter().flatten().map(pair)
        })
    }

    fn paint_face(self, g: &mut Graphics, head: Cell, heading: Direction, is_alive: bool) {
        let square = self.square(head);
        // A square of `side` pixels, moved forwards and sideways from the middle of the head.
        let spot = |side: i32, forwards: i32, sideways: i32| {
            let across = heading.times(sideways);
            square
                .centered((side, side))
                .offset(heading.times(forwards) + Point::new(across.y, across.x))
        };
        // Parts with the head's parity sit evenly on both sides.
        let even = |side: i32| (side + (self.cell - side) % 2).max(1);
        let (eye, pupil) = (even(self.cell / 3), even(self.cell / 8));
        for sideways in [-1, 1].map(|side| side * (self.cell / 4).max(1)) {
            g.set_color(Color::WHITE);
            g.fill_round_rect(spot(eye, self.cell / 12, sideways), (eye, eye));
            g.set_color(if is_alive { 0x0B1633 } else { RED });
            if self.cell >= 10 {
                g.fill_rect(
                    spot(pupil, self.cell / 12, sideways).offset(heading.times(self.cell / 24)),
                );
            }
        }
        if is_alive && self.cell >= 10 {
            let tongue = |forwards: i32| spot(even(self.cell / 12), forwards, 0);
            g.set_color(RED);
            g.fill_rect(tongue(self.cell * 7 / 12).union(tongue(self.cell * 3 / 4)));
        }
    }
}

/// Leaves out the last column and row, so that runs side by side stay apart in one colour.
fn trim(area: Rect) -> Rect {
    Rect { width: (area.width - 1).max(1), height: (area.height - 1).max(1), ..area }
}
