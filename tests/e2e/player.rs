//! A player who looks at the `slate` screen and presses keys.

use candybar::{Color, Image, Key, Point, Rect, Size, TestPhone};
use candybar_phone::Input;

/// In cells.
pub const BOARD: Size = Size::new(19, 20);
const CELL: i32 = 12;
const GRASS: Color = Color::rgb(0xB5DD63);
const APPLE: Color = Color::rgb(0x8E1712);
const SKIN: Color = Color::rgb(0x3B6BEB);

/// The board as it shows, in cells.
pub struct Sight {
    frame: Image,
    corner: Point,
    pub head: Point,
    pub food: Point,
}

impl Sight {
    pub fn of(phone: &mut TestPhone) -> Self {
        let frame = phone.frame().clone();
        let find = |color, from: i32| {
            let mut pixels = (from..frame.height())
                .flat_map(|y| (0..frame.width()).map(move |x| Point::new(x, y)));
            pixels.find(|&at| frame.pixel(at) == Some(color)).unwrap()
        };
        let first_grass = find(GRASS, 0);
        let corner = Point::new(6, first_grass.y);
        let cell = |at: Point| Point::new((at.x - corner.x) / CELL, (at.y - corner.y) / CELL);
        let (head, food) = (cell(find(Color::WHITE, corner.y)), cell(find(APPLE, corner.y)));
        Self { frame, corner, head, food }
    }

    fn is_free(&self, cell: Point) -> bool {
        Rect::from(BOARD).contains(cell)
            && self.frame.pixel(self.corner + (cell.x * CELL + 6, cell.y * CELL + 6)) != Some(SKIN)
    }
}

/// Lets the snake take one step.
pub fn step(phone: &mut TestPhone) {
    let head = Sight::of(phone).head;
    while Sight::of(phone).head == head {
        phone.run("wait 10ms\nexpect no-text 'Game over'");
    }
}

/// Steers to so many foods with 2, 4, 6 and 8.
pub fn eat(phone: &mut TestPhone, foods: usize) {
    for _ in 0..foods {
        let food = Sight::of(phone).food;
        while Sight::of(phone).head != food {
            let sight = Sight::of(phone);
            let ways = [
                (Key::Num2, (0, -1)),
                (Key::Num8, (0, 1)),
                (Key::Num4, (-1, 0)),
                (Key::Num6, (1, 0)),
            ];
            let open = ways
                .map(|(key, step)| (key, sight.head + step))
                .into_iter()
                .filter(|&(_, cell)| sight.is_free(cell));
            let (key, _) = open
                .min_by_key(|&(_, cell)| (cell.x - food.x).abs() + (cell.y - food.y).abs())
                .unwrap();
            phone.input(Input::KeyDown(key));
            phone.input(Input::KeyUp(key));
            step(phone);
        }
    }
}
