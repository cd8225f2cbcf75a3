//! Key codes and game actions, by the numbers of `Canvas` and of this make of phone.

use candybar_jvm::{Ref, Result};
use candybar_midp::{GameAction, Key};

use super::illegal;
use crate::natives::{Cx, natives};

/// Each action with its constant, and the key that is best for it.
pub(crate) const ACTIONS: [(GameAction, i32, Key); 9] = [
    (GameAction::Up, 1, Key::Up),
    (GameAction::Down, 6, Key::Down),
    (GameAction::Left, 2, Key::Left),
    (GameAction::Right, 5, Key::Right),
    (GameAction::Fire, 8, Key::Fire),
    (GameAction::A, 9, Key::Num1),
    (GameAction::B, 10, Key::Num3),
    (GameAction::C, 11, Key::Num7),
    (GameAction::D, 12, Key::Num9),
];

natives! {
    "javax/microedition/lcdui/Keys" {
        "code(I)I" => code,
        "name(I)Ljava/lang/String;" => name,
        "gameAction(I)I" => game_action,
        "hasTouch()Z" => has_touch,
    }
}

pub(crate) fn action_code(action: GameAction) -> i32 {
    ACTIONS.iter().find(|(known, ..)| *known == action).map_or(0, |&(_, code, _)| code)
}

fn entry(code: i32) -> Result<(GameAction, i32, Key)> {
    let entry = ACTIONS.into_iter().find(|&(_, known, _)| known == code);
    entry.ok_or_else(|| illegal(format_args!("there is no game action {code}")))
}

pub(super) fn action(code: i32) -> Result<GameAction> {
    Ok(entry(code)?.0)
}

fn key(cx: &Cx, code: i32) -> Option<Key> {
    Key::all().find(|&key| cx.services.device().key_code(key) == Some(code))
}

fn code(cx: &mut Cx, action: i32) -> Result<i32> {
    Ok(cx.services.device().key_code(entry(action)?.2).unwrap_or_default())
}

/// Games find the soft keys by these names.
fn name(cx: &mut Cx, code: i32) -> Result<Ref> {
    let key = key(cx, code).ok_or_else(|| illegal(format_args!("no key has the code {code}")))?;
    cx.vm.new_string(&match key {
        Key::SoftLeft => "SOFT1".into(),
        Key::SoftRight => "SOFT2".into(),
        Key::Fire => "SELECT".into(),
        _ => key.to_char().map_or_else(|| key.to_string().to_uppercase(), String::from),
    })
}

fn game_action(cx: &mut Cx, code: i32) -> Result<i32> {
    Ok(key(cx, code).and_then(Key::game_action).map_or(0, action_code))
}

fn has_touch(cx: &mut Cx) -> Result<bool> {
    Ok(cx.services.device().touch)
}
