//! A custom item: a row of hearts that paints itself and takes keys and touches.

use candybar_midp::{
    Anchor, Canvas, Capitals, CustomItem, Form, GameAction, Graphics, Id, Image, Key, Point,
    Result, StringItem, TextField,
};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, art, show};

const MOST: i32 = 5;

/// A rating from 0 to 5.
#[derive(Serialize, Deserialize)]
pub struct Rating {
    item: Id<CustomItem>,
    remark: Id<StringItem>,
    full: Image,
    empty: Image,
    /// The side of the square that each heart is in.
    pitch: i32,
    hearts: i32,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Custom item", Form::new());
    let full = art::beside_text(art::HEART, cx.device())?;
    let empty = art::beside_text(art::EMPTY_HEART, cx.device())?;
    let pitch = full.width() * 3 / 2;
    let item = cx.display.append(form, "Rating", CustomItem::new((MOST * pitch, pitch)));
    let remark = cx.display.append(form, "", StringItem::new("Left and right rate"));
    cx.display.append(form, "Review", TextField::new("", 80, Capitals::Sentences)?);
    Ok(Page::Custom(Rating { item, remark, full, empty, pitch, hearts: 3 }))
}

impl Rating {
    pub fn changed(&self, cx: &mut Cx) {
        cx.display[self.remark].text = format!("{} out of {MOST}", self.hearts);
    }

    fn rate(&mut self, cx: &mut Cx, hearts: i32) {
        self.hearts = hearts.clamp(0, MOST);
        cx.display.repaint(self.item);
        cx.display.notify_state_changed(self.item);
    }
}

impl Canvas<Action> for Rating {
    fn paint(&self, g: &mut Graphics) {
        for place in 0..MOST {
            let heart = if place < self.hearts { &self.full } else { &self.empty };
            let middle = (place * self.pitch + self.pitch / 2, self.pitch / 2);
            g.draw_image(heart, middle, Anchor::Center);
        }
    }

    /// Keeps left and right, and leaves up and down to the form.
    fn traverse(&mut self, cx: &mut Cx, direction: GameAction) -> bool {
        match direction {
            GameAction::Left => self.rate(cx, self.hearts - 1),
            GameAction::Right => self.rate(cx, self.hearts + 1),
            _ => return false,
        }
        true
    }

    fn key_pressed(&mut self, cx: &mut Cx, key: Key) {
        if key == Key::Clear {
            self.rate(cx, 0);
        }
    }

    fn pointer_pressed(&mut self, cx: &mut Cx, at: Point) {
        self.rate(cx, at.x / self.pitch + 1);
    }
}
