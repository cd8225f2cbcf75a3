//! A MIDlet that does what a test tells it to, and notes all that it hears.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::sync::mpsc;
use std::time::Duration;

use candybar_midp::host::Surface;
use candybar_midp::*;
use candybar_phone::TestPhone;
use serde::{Deserialize, Serialize};

/// A command's action is the word that is noted when it arrives.
pub type Cx<'a> = Context<'a, String>;
type Job = Box<dyn FnOnce(&mut Cx)>;

pub const SLATE: (i32, i32) = (240, 320);
pub const CLASSIC: (i32, i32) = (96, 65);
pub const SIZES: [(i32, i32); 5] = [(84, 48), CLASSIC, (128, 128), SLATE, (320, 240)];

/// The action of the timer on which the MIDlet looks for a job.
const POLL: &str = "poll";
const POLL_PERIOD: Duration = Duration::from_millis(10);

// A MIDlet's own state is plain data, so closures reach it this way.
thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
    static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn note(event: impl Into<String>) {
    HEARD.with_borrow_mut(|heard| heard.push(event.into()));
}

/// A phone that runs the MIDlet.
pub struct Probe(TestPhone);

impl Probe {
    /// Starts the MIDlet on a screen of some size, and has it `build` what the test needs.
    pub fn on<T: 'static>(
        screen: (i32, i32),
        build: impl FnOnce(&mut Cx) -> T + 'static,
    ) -> (Self, T) {
        HEARD.take();
        let mut probe =
            Self(TestPhone::on::<Puppet>(Device { screen: screen.into(), ..Device::default() }));
        let built = probe.with(build);
        (probe, built)
    }

    /// The same on a 240x320 screen.
    pub fn new<T: 'static>(build: impl FnOnce(&mut Cx) -> T + 'static) -> (Self, T) {
        Self::on(SLATE, build)
    }

    /// Shows a form with one item, whose label is "Item".
    pub fn item<I: Into<Control> + 'static>(item: I) -> (Self, Id<I>) {
        Self::new(|cx| {
            let form = cx.display.show("", Form::new());
            cx.display.append(form, "Item", item)
        })
    }

    /// Runs `job` in a callback of the MIDlet.
    #[track_caller]
    pub fn with<T: 'static>(&mut self, job: impl FnOnce(&mut Cx) -> T + 'static) -> T {
        let (sender, result) = mpsc::channel();
        JOB.set(Some(Box::new(move |cx| sender.send(job(cx)).unwrap())));
        self.run("wait 10ms");
        result.try_recv().expect("the MIDlet is running")
    }

    /// Runs a script, and returns what the MIDlet has heard since the last call.
    #[track_caller]
    pub fn hears(&mut self, script: &str) -> Vec<String> {
        self.run(script);
        HEARD.take()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.text().iter().any(|shown| shown == text)
    }

    /// The least area that holds every pixel of a colour.
    pub fn area_of(&mut self, color: Color) -> Rect {
        let frame = self.frame();
        let pixels = (0..).zip(frame.pixels()).filter(|&(_, &pixel)| pixel == color.to_argb());
        let area = |(index, _)| Rect::new(index % frame.width(), index / frame.width(), 1, 1);
        pixels.map(area).fold(Rect::default(), Rect::union)
    }
}

impl Deref for Probe {
    type Target = TestPhone;

    fn deref(&self) -> &TestPhone {
        &self.0
    }
}

impl DerefMut for Probe {
    fn deref_mut(&mut self) -> &mut TestPhone {
        &mut self.0
    }
}

/// A command whose action is its label.
pub fn command(label: &str, kind: CommandKind) -> Command<String> {
    Command::new(label, kind, label.into())
}

#[derive(Serialize, Deserialize)]
struct Puppet {
    /// The surface that the phone last asked for.
    surface: Option<Surface>,
}

/// What a surface is painted in: all of it at once, or a part.
pub const WHOLE: Color = Color::rgb(0x00_AA00);
pub const PART: Color = Color::rgb(0xAA_0000);

impl Midlet for Puppet {
    const NAME: &str = "Puppet";
    type Action = String;

    fn new(cx: &mut Cx) -> Result<Self> {
        cx.schedule_every(POLL.into(), POLL_PERIOD);
        Ok(Self { surface: None })
    }

    fn command_action(&mut self, cx: &mut Cx, action: String) -> Result<()> {
        if action != POLL {
            note(action);
        } else if let Some(job) = JOB.take() {
            job(cx);
        }
        Ok(())
    }

    fn item_state_changed(&mut self, cx: &mut Cx, item: ItemId) -> Result<()> {
        note(format!("{} changed", cx.display[item].label));
        Ok(())
    }

    fn canvas(&mut self, id: CanvasId) -> Option<&mut dyn Canvas<String>> {
        self.surface = Some(id.into());
        Some(self)
    }

    fn custom_item(&mut self, id: Id<CustomItem>) -> Option<&mut dyn Canvas<String>> {
        self.surface = Some(id.into());
        Some(self)
    }
}

impl Canvas<String> for Puppet {
    fn paint(&self, g: &mut Graphics) {
        let is_whole = g.clip() == g.bounds();
        note(if is_whole { "paint" } else { "paint part" });
        g.clear(if is_whole { WHOLE } else { PART });
    }

    fn key_pressed(&mut self, _: &mut Cx, key: Key) {
        note(format!("press {key}"));
    }

    fn key_repeated(&mut self, _: &mut Cx, key: Key) {
        note(format!("repeat {key}"));
    }

    fn key_released(&mut self, _: &mut Cx, key: Key) {
        note(format!("release {key}"));
    }

    fn pointer_pressed(&mut self, _: &mut Cx, at: Point) {
        note(format!("touch {} {}", at.x, at.y));
    }

    fn pointer_released(&mut self, _: &mut Cx, _: Point) {
        note("lift");
    }

    fn show_notify(&mut self, _: &mut Cx) {
        note("show");
    }

    /// It reads the surface, which would end the MIDlet if that were freed already.
    fn hide_notify(&mut self, cx: &mut Cx) {
        note(match self.surface.expect("the phone has asked for it") {
            Surface::Screen(id) => format!("hide {}", cx.display[ScreenId::from(id)].title),
            Surface::Item(id) => format!("hide {}", cx.display[ItemId::from(id)].label),
        });
    }

    fn size_changed(&mut self, _: &mut Cx, size: Size) {
        note(format!("size {size}"));
    }

    fn focus_changed(&mut self, _: &mut Cx, focused: bool) {
        note(if focused { "focus" } else { "blur" });
    }

    /// It keeps left and right to itself.
    fn traverse(&mut self, _: &mut Cx, direction: GameAction) -> bool {
        note(format!("traverse {direction:?}"));
        matches!(direction, GameAction::Left | GameAction::Right)
    }
}
