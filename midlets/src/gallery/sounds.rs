//! A player for each format, with its volume, loops, position and events.

use std::time::Duration;

use candybar_midp::{
    ChoiceGroup, Clip, Form, Gauge, Id, ItemId, Loops, Note, Player, PlayerEvent, Result, Timer,
};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, command, show};

/// A tone sequence: version 1, then a pitch and a length in 64ths for each note.
const TONES: &[u8] = &[0xFE, 1, 60, 8, 64, 8, 67, 8, 72, 24];

const CLIPS: [(&str, &[u8]); 5] = [
    ("Tones", TONES),
    ("MIDI", include_bytes!("samples/tune.mid")),
    ("WAV, PCM", include_bytes!("samples/pcm.wav")),
    ("WAV, ADPCM", include_bytes!("samples/adpcm.wav")),
    ("MP3", include_bytes!("samples/sweep.mp3")),
];
const LOOPS: [(&str, Loops); 3] =
    [("Once", Loops::Times(1)), ("Twice", Loops::Times(2)), ("For ever", Loops::Forever)];
/// The position gauge counts these.
const TICK: Duration = Duration::from_millis(50);

/// What the page's commands and its timer ask for.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Play,
    Stop,
    Beep,
    ShowPosition,
}

/// A player and its controls. The title shows the player's last event.
#[derive(Serialize, Deserialize)]
pub struct Jukebox {
    form: Id<Form>,
    clip: Id<ChoiceGroup>,
    position: Id<Gauge>,
    volume: Id<Gauge>,
    loops: Id<ChoiceGroup>,
    player: Id<Player>,
    timer: Option<Id<Timer>>,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Sounds", Form::new());
    for (label, request) in
        [("Play", Request::Play), ("Stop", Request::Stop), ("Beep", Request::Beep)]
    {
        cx.add_command(form, command(label, Action::Sound(request)));
    }
    let jukebox = Jukebox {
        form,
        clip: cx.display.append(form, "Clip", ChoiceGroup::popup(CLIPS.map(|(name, _)| name))),
        position: cx.display.append(form, "Position", Gauge::interactive(0..=0, 0)),
        volume: cx.display.append(form, "Volume", Gauge::interactive(0..=10, 8)),
        loops: cx.display.append(form, "Plays", ChoiceGroup::popup(LOOPS.map(|(name, _)| name))),
        player: cx.media.create_player(Clip::decode(TONES)?),
        timer: None,
    };
    jukebox.show_position(cx);
    Ok(Page::Sounds(jukebox))
}

impl Jukebox {
    pub fn obey(&self, cx: &mut Cx, request: Request) -> Result<()> {
        match request {
            Request::Play => self.play(cx)?,
            Request::Stop => cx.media.player(self.player).stop(),
            // A plain tone needs no player.
            Request::Beep => cx.media.play_tones(&[Note::new(81, 150)]),
            Request::ShowPosition => self.show_position(cx),
        }
        Ok(())
    }

    pub fn changed(&mut self, cx: &mut Cx, item: ItemId) -> Result<()> {
        if item == self.clip {
            let (_, file) = CLIPS[cx.display[self.clip].selected_index().unwrap_or(0)];
            cx.media.player(self.player).close();
            self.player = cx.media.create_player(Clip::decode(file)?);
            self.play(cx)?;
        } else if item == self.position {
            let time = TICK * cx.display[self.position].value().unsigned_abs();
            cx.media.player(self.player).set_media_time(time);
        } else if item == self.volume {
            self.apply_volume(cx);
        }
        Ok(())
    }

    /// Shows an event, and keeps the position moving for as long as the player is.
    pub fn heard(&mut self, cx: &mut Cx, event: PlayerEvent) {
        cx.display.screen_mut(self.form).title = format!("{event:?}");
        self.show_position(cx);
        self.stop_timer(cx);
        if cx.media.player(self.player).is_playing() {
            self.timer = Some(cx.schedule_every(Action::Sound(Request::ShowPosition), TICK));
        }
    }

    pub fn close(mut self, cx: &mut Cx) {
        self.stop_timer(cx);
        cx.media.player(self.player).close();
    }

    fn play(&self, cx: &mut Cx) -> Result<()> {
        let (_, loops) = LOOPS[cx.display[self.loops].selected_index().unwrap_or(0)];
        self.apply_volume(cx);
        let mut player = cx.media.player(self.player);
        // Only a stopped player's loops can be set.
        player.stop();
        player.set_loops(loops)?;
        player.start();
        Ok(())
    }

    fn apply_volume(&self, cx: &mut Cx) {
        let percent = 10 * cx.display[self.volume].value() as u8;
        cx.media.player(self.player).set_volume(percent);
    }

    fn show_position(&self, cx: &mut Cx) {
        let player = cx.media.player(self.player);
        let ticks = |time: Duration| (time.as_millis() / TICK.as_millis()) as i32;
        let (now, end) = (ticks(player.media_time()), ticks(player.duration()));
        cx.display[self.position] = Gauge::interactive(0..=end, now);
    }

    fn stop_timer(&mut self, cx: &mut Cx) {
        if let Some(timer) = self.timer.take() {
            cx.cancel(timer);
        }
    }
}
