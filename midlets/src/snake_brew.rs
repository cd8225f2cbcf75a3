//! Snake as BREW phones had it: a main menu, three stages, and no walls. The game itself is the
//! other Snake's.

use candybar_midp::{
    Alert, AlertKind, Canvas, CanvasId, Command, CommandKind, Context, Element, Id, Image, List,
    Midlet, Phrase, Result, TextBox,
};
use serde::{Deserialize, Serialize};

use crate::snake::look::art;
use crate::snake::pit::{News, Pit};
use crate::snake::rules::{Rules, Stage};
use crate::snake::screens;
use crate::snake::words;

const STAGE: Phrase = Phrase::new("Stage", "难度");
const RECORDS: Phrase = Phrase::new("Records", "纪录");
const QUIT: Phrase = Phrase::new("Quit", "退出");
const SELECTED: Phrase = Phrase::new("{} selected", "已选择{}");
const ASK_QUIT: Phrase = Phrase::new("Quit Snake?", "要退出贪吃蛇吗？");
const ASK_LEAVE: Phrase = Phrase::new("Leave this game?", "要离开这局游戏吗？");
const YES: Phrase = Phrase::new("Yes", "是");
const NO: Phrase = Phrase::new("No", "否");
const HOW_STAGES_GO: Phrase = Phrase::new(
    "There are no walls: the snake comes out on the other side. Only its own body kills, and it quickens as it grows.",
    "没有墙：蛇会从另一边钻出来。只有咬到自己才会结束，蛇越长跑得越快。",
);

const STAGES: [Stage; 3] = [Stage::Junior, Stage::Middle, Stage::Senior];

/// The main menu: each row's label, action, colour and icon.
#[rustfmt::skip]
const MENU: [(Phrase, Action, u32, &str); 6] = [
    (words::CONTINUE, Action::Resume, 0x2FC06A, "#..#..... #..##.... #..###... #..####.. #..#####. #..####.. #..###... #..##.... #..#....."),
    (words::START, Action::Start, 0x2FC06A, "..#...... ..##..... ..###.... ..####... ..#####.. ..####... ..###.... ..##..... ..#......"),
    (STAGE, Action::Stages, 0xE08A00, "......... .......## .......## ....##.## ....##.## .##.##.## .##.##.## .##.##.## ........."),
    (RECORDS, Action::Records, 0xF2B200, "....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#."),
    (words::HELP, Action::Help, 0x8250DF, "..#####.. .##...##. .##...##. .....##.. ....##... ....##... ......... ....##... ....##..."),
    (QUIT, Action::AskQuit, 0xD93A3A, "....#.... .#..#..#. ##..#..## #...#...# #...#...# #.......# ##.....## .##...##. ..#####.."),
];

/// Snake BREW: no walls, and a snake that quickens as it grows.
#[derive(Serialize, Deserialize)]
pub struct SnakeBrew {
    pit: Pit,
    /// The main menu, and the action of each row that it has now.
    menu: Id<List>,
    rows: Vec<Action>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Whatever the main menu's highlighted row does.
    Row,
    Start,
    Pause,
    Resume,
    Stages,
    SetStage(Id<List>),
    ToggleSound,
    Records,
    Sign(Id<TextBox>),
    Help,
    ToMenu,
    ToPit,
    AskLeave,
    AskQuit,
    Quit,
    Pit(News),
}

impl From<News> for Action {
    fn from(news: News) -> Self {
        Self::Pit(news)
    }
}

impl Midlet for SnakeBrew {
    const NAME: &str = "Snake BREW";
    const TITLE: Phrase = Phrase::new(Self::NAME, "贪吃蛇 BREW");
    const VENDOR: &str = "Candybar";
    type Action = Action;

    fn icon() -> Option<Image> {
        art::icon(0xFFD98A)
    }

    fn new(cx: &mut Context<Action>) -> Result<Self> {
        let pit = Pit::load(cx, Rules::Stage(Stage::Middle))?;
        let menu = cx.display.add("", List::implicit(Vec::<Element>::new()));
        cx.display.set_current(menu);
        Ok(Self { pit, menu, rows: Vec::new() })
    }

    fn start_app(&mut self, cx: &mut Context<Action>) -> Result<()> {
        self.update_screens(cx)
    }

    fn pause_app(&mut self, cx: &mut Context<Action>) -> Result<()> {
        self.pit.pause(cx)
    }

    fn destroy_app(&mut self, cx: &mut Context<Action>, _unconditional: bool) -> Result<()> {
        self.pit.pause(cx)
    }

    fn command_action(&mut self, cx: &mut Context<Action>, action: Action) -> Result<()> {
        match action {
            Action::Row => cx.display[self.menu]
                .selected_index()
                .into_iter()
                .for_each(|row| cx.post(self.rows[row])),
            Action::Start => self.pit.start(cx)?,
            Action::Pause => self.pit.pause(cx)?,
            Action::Resume => self.pit.resume(cx),
            Action::Stages => self.show_stages(cx)?,
            Action::SetStage(list) => self.set_stage(cx, list)?,
            Action::ToggleSound => self.pit.toggle_sound(cx)?,
            Action::Records => screens::show_scores(cx, RECORDS, &self.pit, Action::ToMenu),
            Action::Pit(News::Signing) => {
                screens::ask_name(cx, &self.pit, Action::Sign, Action::ToPit)?
            }
            Action::Sign(name) => {
                screens::sign(cx, &mut self.pit, name)?;
                screens::show_scores(cx, RECORDS, &self.pit, Action::ToPit);
            }
            Action::Help => screens::show_help(cx, HOW_STAGES_GO, Action::ToMenu),
            Action::ToMenu => cx.display.set_current(self.menu),
            Action::ToPit => cx.display.set_current(self.pit.id),
            Action::AskLeave => ask(cx, ASK_LEAVE, Action::ToMenu, Action::ToPit),
            Action::AskQuit => ask(cx, ASK_QUIT, Action::Quit, Action::ToMenu),
            Action::Quit => {
                self.destroy_app(cx, true)?;
                cx.notify_destroyed();
            }
            Action::Pit(news) => self.pit.take(cx, news)?,
        }
        self.update_screens(cx)
    }

    fn reread_stores(&mut self, cx: &mut Context<Action>) -> Result<bool> {
        self.pit.reread(cx)?;
        self.update_screens(cx).map(|()| true)
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<Action>> {
        Some(&mut self.pit)
    }
}

impl SnakeBrew {
    /// Brings the menu and the pit's commands up to date with the game, the language and the screen.
    fn update_screens(&mut self, cx: &mut Context<Action>) -> Result<()> {
        let (title, is_unfinished) = (cx.say(Self::TITLE), self.pit.unfinished().is_some());
        cx.display.screen_mut(self.menu).title = title.into();
        cx.display.screen_mut(self.pit.id).title = title.into();

        let rows = &MENU[usize::from(!is_unfinished)..];
        let element = |&(label, _, color, icon): &(Phrase, Action, u32, &str)| {
            Element::new(cx.say(label), art::sized(cx.device(), icon, &[('#', color)]))
        };
        let mut menu = List::implicit(rows.iter().map(element));
        // When Continue comes or goes, the first row is the one that the player wants next.
        let row = cx.display[self.menu].selected_index().filter(|_| rows.len() == self.rows.len());
        menu.set_selected(row.unwrap_or(0), true)?;
        (cx.display[self.menu], self.rows) =
            (menu, rows.iter().map(|&(_, action, ..)| action).collect());
        let quit = Command::new(cx.say(QUIT), CommandKind::Exit, Action::AskQuit);
        cx.set_commands(self.menu, [Command::select(Action::Row), quit]);

        let mut commands =
            screens::play_commands(cx, &self.pit, [Action::Start, Action::Pause, Action::Resume]);
        commands.push(screens::sound_command(cx, &self.pit, Action::ToggleSound));
        commands.push(Command::back(if is_unfinished { Action::AskLeave } else { Action::ToMenu }));
        cx.set_commands(self.pit.id, commands);
        Ok(())
    }

    fn show_stages(&self, cx: &mut Context<Action>) -> Result<()> {
        let mut list = List::implicit(words::STAGES.map(|stage| cx.say(stage)));
        let current =
            STAGES.iter().position(|&stage| Rules::Stage(stage) == self.pit.settings.rules);
        list.set_selected(current.unwrap_or(0), true)?;
        let title = cx.say(STAGE);
        let list = cx.display.show(title, list);
        cx.set_commands(
            list,
            [Command::select(Action::SetStage(list)), Command::back(Action::ToMenu)],
        );
        Ok(())
    }

    fn set_stage(&mut self, cx: &mut Context<Action>, list: Id<List>) -> Result<()> {
        let rules = Rules::Stage(STAGES[cx.display[list].selected_index().unwrap_or(0)]);
        let locale = &cx.device().locale;
        let news = Alert::new(
            AlertKind::Confirmation,
            locale.fill(SELECTED, words::name_of(rules, locale)),
        );
        cx.display.set_current(self.menu);
        cx.display.show("", news);
        self.pit.change_settings(cx, |settings| settings.rules = rules)
    }
}

fn ask(cx: &mut Context<Action>, question: Phrase, yes: Action, no: Action) {
    let alert = Alert::new(AlertKind::Question, cx.say(question));
    let answers = [
        Command::new(cx.say(YES), CommandKind::Ok, yes),
        Command::new(cx.say(NO), CommandKind::Cancel, no),
    ];
    let alert = cx.display.show("", alert);
    cx.set_commands(alert, answers);
}
