//! Building the screen for each of the shell's views.

use candybar_midp::{
    Alert, AlertKind, CanvasId, CanvasScreen, Command, CommandKind, Context, ScreenId,
};

use super::parts::Built;
use super::{Action, Facts, Notice, Order, Shell, View, call, words};
use crate::Request;

impl Shell {
    pub(super) fn show(&mut self, view: Option<View>, facts: &Facts) {
        self.remember_row();
        if let Some(canvas) = self.call_screen.take() {
            self.env.services.stop_ticks(canvas);
        }
        self.rows = None;
        self.env.set_foreground(view.is_some());
        if let Some(view) = &view {
            let (screen, commands) = self.build(view, facts);
            Context::new(&mut self.env.services).set_commands(screen, commands);
        }
        self.shown = view;
    }

    fn build(&mut self, view: &View, facts: &Facts) -> Built {
        let locale = &self.env.services.device().locale.clone();
        let command = |label, kind, action| Command::new(locale.say(label), kind, action);
        let yes_or_no = |order| {
            let yes = command(words::YES, CommandKind::Ok, Action::BackAnd(order));
            vec![yes, command(words::NO, CommandKind::Cancel, Action::Back)]
        };
        let question = |text: String| Alert::new(AlertKind::Question, text);
        let (name, preferences) = (facts.running.map_or("", |(name, _)| name), facts.preferences);
        match view {
            View::Launcher => self.launcher(facts),
            &View::Travel(page) => self.travel(page, facts),
            View::GameSettings => self.game_settings(facts),
            &View::GameSetting(index) => self.game_setting(index, facts),
            View::AskRestart => {
                let restart = Action::LeaveAnd(Box::new(Action::Do(Order::Restart)));
                let yes = command(words::YES, CommandKind::Ok, restart);
                let no = command(words::NO, CommandKind::Cancel, Action::Back);
                (self.alert(question(locale.fill(words::ASK_RESTART, name))), vec![yes, no])
            }
            View::Files => self.files(facts),
            &View::File(file) => self.file(file, facts),
            View::Menu => self.menu(facts, locale),
            View::Keys => self.keys(preferences, locale),
            View::Skins => self.skins(preferences),
            View::Zooms => self.zooms(preferences),
            View::Languages => self.languages(locale),
            View::Call if self.call.answered => (
                self.call_screen(),
                vec![command(words::END_CALL, CommandKind::Back, Action::Back).on_fire()],
            ),
            View::Call => {
                let answer = command(words::ANSWER, CommandKind::Ok, Action::Answer).on_fire();
                (
                    self.call_screen(),
                    vec![answer, command(words::REJECT, CommandKind::Back, Action::Back)],
                )
            }
            View::Dormant => {
                let resume = command(words::RESUME, CommandKind::Ok, Action::Do(Order::Resume));
                let close = Action::Open(View::AskClose { unconditional: false });
                let alert = Alert::new(AlertKind::Info, locale.fill(words::IS_PAUSED, name));
                (self.alert(alert), vec![resume, command(words::CLOSE, CommandKind::Exit, close)])
            }
            &View::AskClose { unconditional } => {
                let text = locale
                    .fill(if unconditional { words::ASK_FORCE } else { words::ASK_CLOSE }, name);
                (self.alert(question(text)), yes_or_no(Order::Close { unconditional }))
            }
            View::AskSwitchOff => {
                let alert = question(locale.say(words::ASK_SWITCH_OFF).into());
                (self.alert(alert), yes_or_no(Order::Ask(Request::SwitchOff)))
            }
            View::Notice(notice @ Notice::NotSaved { .. }) => {
                let retry = command(words::RETRY, CommandKind::Ok, Action::BackAnd(Order::Save));
                (
                    self.alert(notice.alert(facts.apps, locale)),
                    vec![retry, command(words::IGNORE, CommandKind::Cancel, Action::Back)],
                )
            }
            View::Notice(notice) => {
                (self.alert(notice.alert(facts.apps, locale)), vec![Command::ok(Action::Back)])
            }
        }
    }

    fn call_screen(&mut self) -> ScreenId {
        let canvas = self.env.services.display.show("", CanvasScreen::new());
        self.call_screen = Some(canvas);
        self.env.services.start_ticks(canvas, call::TICK);
        self.sound_call(canvas);
        canvas.into()
    }

    /// Rings and redraws for the second that begins.
    pub(super) fn sound_call(&mut self, canvas: CanvasId) {
        let services = &mut self.env.services;
        services.display.repaint(canvas);
        if let Some(ring) = self.call.ring() {
            services.media.play_tones(&ring);
        }
        if !self.call.is_ticking() {
            services.stop_ticks(canvas);
        }
    }
}
