//! The screens that both Snakes have besides the pit.

use candybar_midp::{
    Alert, Capitals, Command, CommandKind, Context, Element, Form, Id, List, Phrase, Result,
    ScreenId, Services, StringItem, TextBox,
};
use serde::Serialize;

use super::look::art;
use super::phase::Phase;
use super::pit::{News, Pit};
use super::scores::Entry;
use super::words;

const LONGEST_NAME: usize = 10;

/// A command with a label in the user's language.
pub fn command<A>(cx: &Services, label: Phrase, action: A) -> Command<A> {
    Command::new(cx.say(label), CommandKind::Screen, action)
}

/// The commands that start, pause and resume a game and sign its score. The first is on Fire.
pub fn play_commands<A: From<News>>(
    cx: &Services,
    pit: &Pit,
    [start, pause, resume]: [A; 3],
) -> Vec<Command<A>> {
    let new_game = if pit.phase == Phase::Title { words::START } else { words::RESTART };
    let play = match pit.phase {
        Phase::Title => pit.unfinished().map(|_| (words::CONTINUE, resume)),
        Phase::Running => Some((words::PAUSE, pause)),
        Phase::Paused => Some((words::RESUME, resume)),
        Phase::Over { .. } => None,
    };
    let sign = pit.new_place().map(|_| (words::ENTER_NAME, News::Signing.into()));
    let labelled = play.into_iter().chain([(new_game, start)]).chain(sign);
    let mut commands = labelled.map(|(label, action)| command(cx, label, action));
    commands.next().map(Command::on_fire).into_iter().chain(commands).collect()
}

/// "Sound off" or "Sound on", whichever would be a change.
pub fn sound_command<A>(cx: &Services, pit: &Pit, action: A) -> Command<A> {
    command(cx, if pit.settings.sound { words::SOUND_OFF } else { words::SOUND_ON }, action)
}

pub fn show_scores<A: Serialize>(cx: &mut Context<A>, title: Phrase, pit: &Pit, back: A) {
    let row = |(place, entry): (usize, &Entry)| {
        Element::new(entry.score.to_string(), art::trophy(cx.device(), place))
            .with_note(&entry.name)
    };
    let (title, rows): (_, Vec<_>) =
        (cx.say(title), pit.scores.entries().iter().enumerate().map(row).collect());
    let screen: ScreenId = if rows.is_empty() {
        let mut alert = Alert::new(None, cx.say(words::NO_SCORES)).modal();
        alert.image = art::trophy(cx.device(), 0);
        cx.display.show(title, alert).into()
    } else {
        cx.display.show(title, List::implicit(rows)).into()
    };
    cx.set_commands(screen, [Command::back(back).on_fire()]);
}

pub fn show_help<A: Serialize>(cx: &mut Context<A>, particulars: Phrase, back: A) {
    let (title, text) =
        (cx.say(words::HELP), format!("{}\n\n{}", cx.say(words::HOW_TO_PLAY), cx.say(particulars)));
    let form = cx.display.show(title, Form::new());
    cx.display.append(form, "", StringItem::new(text));
    cx.set_commands(form, [Command::back(back).on_fire()]);
}

/// Asks for the name to put to a new high score. `sign` makes the action that OK delivers.
pub fn ask_name<A: Serialize>(
    cx: &mut Context<A>,
    pit: &Pit,
    sign: fn(Id<TextBox>) -> A,
    cancel: A,
) -> Result<()> {
    let (title, text_box) = (
        cx.say(words::YOUR_NAME),
        TextBox::new(&pit.settings.name, LONGEST_NAME, Capitals::Words)?,
    );
    let text_box = cx.display.show(title, text_box);
    cx.set_commands(text_box, [Command::ok(sign(text_box)), Command::cancel(cancel)]);
    Ok(())
}

/// Puts the name that was entered to the new high score.
pub fn sign(cx: &mut Services, pit: &mut Pit, text_box: Id<TextBox>) -> Result<()> {
    let name = cx.display[text_box].text().split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(place) = pit.new_place() {
        pit.scores.sign(place, &name, &mut cx.stores)?;
    }
    pit.change_settings(cx, |settings| settings.name = name)
}
