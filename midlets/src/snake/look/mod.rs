//! Painting the pit on any screen, in colour or in black and white.

pub mod art;
mod board;
mod card;

use candybar_midp::{Anchor, Color, Device, Font, FontSize, Graphics, Image, Phrase, Rect, Size};
use serde::{Deserialize, Serialize};

use self::board::Board;
use self::card::{Card, Line};
use super::body::Snake;
use super::collision::Collision;
use super::food::Food;
use super::game::Game;
use super::grid::{Cell, Direction, Grid};
use super::phase::Phase;
use super::rules::Rules;
use super::words;

const HEDGE: u32 = 0x24421D;
const PALE: u32 = 0xD7EFB4;
const GOLD: u32 = 0xFFD84D;

/// What there is to paint.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: Option<&'a Game>,
    pub phase: Phase,
    /// Those of the next game, if there is none.
    pub rules: Rules,
    pub best: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Look {
    device: Device,
    size: Size,
}

impl Look {
    pub fn new(device: &Device, size: Size) -> Self {
        Self { device: device.clone(), size }
    }

    /// The grid of a new game.
    pub fn grid(&self) -> Grid {
        Board::grid_for(self.split().1)
    }

    pub fn paint(&self, g: &mut Graphics, scene: Scene) {
        g.clear(self.paper(HEDGE));
        let Some(game) = scene.game else { return self.paint_title(g, scene) };
        let (status, room) = self.split();
        let board = Board::fit(game.snake.grid(), room, self.device.is_color());
        self.paint_status(g, status, game, scene.best);
        board.paint_field(g, game.rules().has_walls());
        if let Some(Food(cell)) = game.food {
            board.paint_food(g, cell);
        }
        board.paint_snake(
            g,
            &game.snake,
            !matches!(scene.phase, Phase::Over { cause: Some(_), .. }),
        );

        // The player is about to steer, so these cards keep clear of the head.
        // A board from another screen may be narrower than they are.
        let across = board.area.inset((board.area.width - room.width) / 2, 0);
        let (upper, lower) = across.split_top(across.height / 2);
        let is_head_high = upper.contains(board.square(game.snake.head()).origin());
        let (half, edge) =
            if is_head_high { (lower, Anchor::Bottom) } else { (upper, Anchor::Top) };
        match scene.phase {
            Phase::Running => {}
            Phase::Title => {
                let lines = vec![
                    self.heading(words::SNAKE).spare(),
                    self.hint(words::KEYS).spare(),
                    self.prompt(words::TO_CONTINUE),
                ];
                self.card(lines).paint(g, half, edge);
            }
            Phase::Paused => self.card(vec![self.heading(words::PAUSED)]).paint(g, half, edge),
            Phase::Over { cause, place } => {
                let card = self.card(self.ending(game.score, cause, place));
                card.paint(g, room, Anchor::Center);
            }
        }
    }

    /// The strip with the level and the score, and the room for the board.
    fn split(&self) -> (Rect, Rect) {
        // Large digits need no room for tails.
        let font = self.score_font();
        let height = if self.gap() > 2 { font.baseline() } else { font.height() };
        Rect::from(self.size).split_top(height + self.gap() / 3)
    }

    fn paint_status(&self, g: &mut Graphics, strip: Rect, game: &Game, best: u32) {
        let (strip, locale) =
            (strip.inset(self.gap() + 1, 0).offset((0, self.gap() / 2)), &self.device.locale);
        let font = self.font(if self.gap() > 2 { FontSize::Medium } else { FontSize::Small });
        let (score, best) =
            (game.score.to_string(), locale.fill(words::BEST_N, best.max(game.score)));
        let beside_score = (strip.width - self.score_font().string_width(&score)) / 2 - self.gap();
        let has_room_for_best = font.string_width(&best) < beside_score;
        g.set_font(font);
        g.set_color(self.ink(PALE));
        g.draw_label(&words::name_of(game.rules(), locale), strip, Anchor::Left);
        if has_room_for_best {
            g.draw_label(&best, strip, Anchor::Right);
        }
        g.set_font(self.score_font());
        g.set_color(self.ink(0xFFFFFF));
        g.draw_label(
            &score,
            strip.offset((0, self.gap() / 4)),
            if has_room_for_best { Anchor::Center } else { Anchor::Right },
        );
    }

    fn paint_title(&self, g: &mut Graphics, scene: Scene) {
        let (bounds, locale) = (g.bounds(), &self.device.locale);
        if self.device.is_color() {
            Board::fit(Board::grid_for(bounds), bounds, true).paint_field(g, true);
        }
        let level = words::name_of(scene.rules, locale);
        let standing = format!("{level}   {}", locale.fill(words::BEST_N, scene.best));
        let logo = self.bold(Font::with_height(self.size.shorter_side() * 7 / 40));
        let name = Line {
            font: if self.gap() > 2 { logo } else { self.heading(words::SNAKE).font },
            ..self.heading(words::SNAKE)
        };
        let picture = |image| Line::new("", logo, Color::CLEAR).with_picture(image).spare();
        let lines = vec![
            picture(self.mascot()),
            name,
            picture(self.keypad()),
            self.hint(words::KEYS),
            Line::new(standing, self.text_font(), self.ink(0xFFFFFF)),
            self.prompt(words::TO_START),
        ];
        self.card(lines).paint(g, bounds, Anchor::Center);
    }

    fn ending(&self, score: u32, cause: Option<Collision>, place: Option<usize>) -> Vec<Line> {
        let cause = match cause {
            Some(Collision::Wall) => words::HIT_WALL,
            Some(Collision::Itself) => words::BIT_ITSELF,
            None => words::WON,
        };
        let score = Line::new(
            self.device.locale.fill(words::SCORE_N, score),
            self.font(FontSize::Medium),
            self.ink(0xFFFFFF),
        );
        let trophy = place.and_then(|place| art::trophy(&self.device, place));
        let mut lines =
            vec![self.heading(words::GAME_OVER), self.hint(cause), score.with_picture(trophy)];
        if let Some(place) = place {
            lines.extend([
                self.prompt(words::PLACES[place]).spare(),
                self.hint(words::TO_SIGN).spare(),
            ]);
        }
        lines
    }

    /// A snake that winds towards a food.
    fn mascot(&self) -> Option<Image> {
        use Direction::{Down, Right, Up};
        let mut snake = Snake::new(Grid { columns: 18, rows: 3 });
        let path = [Right, Down, Right, Right, Up, Up, Right, Right, Down, Right, Right];
        for (way, step) in path.into_iter().zip(0..) {
            snake.step(way, step >= 7).ok()?;
        }
        let side = Board::fit(self.grid(), self.split().1, true).square(Cell::default()).width;
        // The picture leaves out the columns where the snake began.
        let mut image = Image::filled((10 * side, 3 * side), Color::CLEAR).ok()?;
        let g = &mut image.graphics();
        let board = Board::at(snake.grid(), (-8 * side, 0).into(), side, self.device.is_color());
        board.paint_snake(g, &snake, true);
        board.paint_food(g, snake.head() + (2, 0));
        Some(image)
    }

    /// The four keys that steer, around the one that pauses.
    fn keypad(&self) -> Option<Image> {
        let font = self.font(FontSize::Medium);
        let (width, height) = (font.height() * 2 + 2, font.height() + self.gap() + 2);
        let mut image = Image::filled((3 * width, 3 * height), Color::CLEAR).ok()?;
        let g = &mut image.graphics();
        g.set_font(font.bold());
        for (digit, column, row) in
            [("2", 1, 0), ("4", 0, 1), ("5", 1, 1), ("6", 2, 1), ("8", 1, 2)]
        {
            let key = Rect::new(column * width, row * height, width, height).inset(1, 1);
            g.set_color(self.ink(if digit == "5" { GOLD } else { PALE }));
            g.fill_round_rect(key, (height / 3, height / 3));
            g.set_color(self.paper(HEDGE));
            g.draw_label(digit, key, Anchor::Center);
        }
        Some(image)
    }

    fn card(&self, lines: Vec<Line>) -> Card {
        Card { lines, paper: self.paper(0x1B3316), edge: self.ink(0x0F200C), gap: self.gap() }
    }

    fn heading(&self, text: Phrase) -> Line {
        let font = self.font(if self.gap() > 1 { FontSize::Large } else { FontSize::Medium });
        Line::new(self.device.locale.say(text), self.bold(font), self.ink(0xFFFFFF))
    }

    /// The font in bold, unless that would blur hanzi.
    fn bold(&self, font: Font) -> Font {
        if self.device.locale.is_chinese() { font } else { font.bold() }
    }

    fn hint(&self, text: Phrase) -> Line {
        Line::new(self.device.locale.say(text), self.text_font(), self.ink(PALE))
    }

    fn prompt(&self, text: Phrase) -> Line {
        Line { color: self.ink(GOLD), ..self.hint(text) }
    }

    fn font(&self, size: FontSize) -> Font {
        self.device.font(size)
    }

    fn text_font(&self) -> Font {
        self.font(if self.gap() > 1 { FontSize::Medium } else { FontSize::Small })
    }

    fn score_font(&self) -> Font {
        if self.gap() > 2 {
            Font::with_height(2 * self.font(FontSize::Medium).height())
        } else {
            self.font(FontSize::Small)
        }
    }

    fn gap(&self) -> i32 {
        self.size.shorter_side() / 44
    }

    /// A colour for lines and text, which is black without colour.
    fn ink(&self, rgb: u32) -> Color {
        if self.device.is_color() { rgb.into() } else { Color::BLACK }
    }

    /// A colour for backgrounds, which is white without colour.
    fn paper(&self, rgb: u32) -> Color {
        if self.device.is_color() { rgb.into() } else { Color::WHITE }
    }
}
