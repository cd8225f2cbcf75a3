//! Saving, loading, rewinding and changing speed, as the keys and the menu ask.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use candybar_midp::host::{SoundEvent, Suite};
use candybar_midp::{Phrase, State};
use candybar_phone::{Album, Page, Slot, Speed, Travel};

use super::Driver;
use crate::folders::Folders;
use crate::saves::{self, SaveFile};
use crate::slots::{self, Slots};
use crate::terminal;

const SAVED: Phrase = Phrase::new("Saved to slot {}", "已存入位置 {}");
const LOADED: Phrase = Phrase::new("Loaded slot {}", "已读取位置 {}");
const LOADED_OTHER: Phrase = Phrase::new("State loaded", "已读档");
const EMPTY: Phrase = Phrase::new("Slot {} is empty", "位置 {} 是空的");
const NOT_SAVED: Phrase = Phrase::new("The state was not saved", "存档失败");
const NOT_LOADED: Phrase = Phrase::new("The state was not loaded", "读档失败");
const NOT_REWOUND: Phrase = Phrase::new("Can't rewind", "无法倒带");
const NOT_RESTORED: Phrase = Phrase::new("The saves were not restored", "存档未能恢复");

/// A step ends after this long, even if the screen has not changed.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Traveller {
    /// The slot that the user chose last, and whose that is.
    chosen: Option<(Slots, Slot)>,
    /// Whether a jar's state is kept as the run ends, for the next launch to offer.
    keeps_place: bool,
    /// Whether virtual time is out of step with the wall clock, which sound can't be.
    pub(super) is_out_of_step: bool,
    /// What the window is to say for a moment.
    pub remark: Option<String>,
}

impl Driver {
    /// Has a jar's next launch offer to continue from where this run ends. This run's own launches
    /// do so if it `offers`.
    pub fn keep_place(&mut self, offers: bool) {
        self.traveller.keeps_place = true;
        if offers {
            self.phone.ask_to_open();
        }
    }

    pub(super) fn travel(&mut self, travel: Travel) -> Result<()> {
        let locale = self.phone.device().locale.clone();
        match travel {
            Travel::Show(page) => self.show_album(page)?,
            Travel::Save(slot) => self.save(slot).context(locale.say(NOT_SAVED))?,
            Travel::Load(slot) => self.load(slot).context(locale.say(NOT_LOADED))?,
            Travel::Restore(index) => self.restore(index).context(locale.say(NOT_RESTORED))?,
            Travel::Rewind(length) => self.rewind(length + self.phone.time_aside()),
            Travel::Speed(speed) => self.set_speed(speed),
            Travel::Step => self.step(),
            Travel::Open(app) => self.open(app)?,
            Travel::Answer { app, continues } => {
                self.answer(app, continues).context(locale.say(NOT_LOADED))?
            }
        }
        Ok(())
    }

    /// Rewinds for the user, whose fingers are not where they were then.
    pub fn rewind(&mut self, length: Duration) {
        match self.phone.rewind(length) {
            Ok(_) => self.phone.let_go(),
            Err(error) => {
                let failure = self.phone.device().locale.say(NOT_REWOUND);
                self.phone.report_failure(format!("{failure}: {error}"));
            }
        }
    }

    /// Silences the speaker while time is out of step, and has it catch up afterwards.
    pub fn set_in_step(&mut self, is_in_step: bool) {
        let was_in_step = !std::mem::replace(&mut self.traveller.is_out_of_step, !is_in_step);
        if let Some(speaker) = self.speaker.as_mut().filter(|_| is_in_step != was_in_step) {
            let is_heard = is_in_step && self.preferences.sound;
            let events = if is_heard { self.phone.sounding() } else { vec![SoundEvent::Hush] };
            events.into_iter().for_each(|event| speaker.send(event));
        }
    }

    /// Keeps a jar's state as the run ends.
    pub(super) fn save_place(&mut self) -> Result<()> {
        let is_jar = self.game().is_ok_and(|(suite, _)| suite.is_of_a_jar());
        if self.traveller.keeps_place && is_jar && self.is_playing() {
            let slots = self.game()?.1;
            let state = self.phone.save_state()?;
            slots.write(&slots.offer(), &state).context("the game's state was not kept")?;
        }
        Ok(())
    }

    fn is_playing(&self) -> bool {
        self.phone.state() != State::Destroyed
    }

    fn folders(&self) -> Result<&Folders> {
        self.folders.as_ref().context("this run keeps no files")
    }

    fn game_at(&self, app: usize) -> Result<(Suite, Slots)> {
        let (suite, midlet) = self.phone.identify(app).context("there is no such game")?;
        let slots = Slots::new(&self.folders()?.states(), &suite, midlet);
        Ok((suite, slots))
    }

    /// The game that runs, or that ran last.
    fn game(&self) -> Result<(Suite, Slots)> {
        self.game_at(self.phone.launched())
    }

    fn slot_in_use(&self, slots: &Slots) -> Slot {
        let chosen = self.traveller.chosen.as_ref().filter(|(owner, _)| owner == slots);
        chosen.map_or_else(|| slots.newest(), |&(_, slot)| slot)
    }

    /// Says what has become of a slot, which is then the one in use if it has a number.
    fn settle_on(&mut self, slots: Slots, slot: Slot, news: Phrase) {
        let locale = &self.phone.device().locale;
        self.traveller.remark = Some(match slot {
            Slot::Numbered(number) => {
                self.traveller.chosen = Some((slots, slot));
                locale.fill(news, number)
            }
            _ => locale.say(LOADED_OTHER).into(),
        });
    }

    fn show_album(&mut self, page: Page) -> Result<()> {
        let ((suite, slots), clock) = (self.game()?, self.phone.clock());
        let backups = SaveFile::backups(&self.folders()?.saves(), &suite);
        let backups = backups.iter().rev().map_while(|path| slots::written(path, clock)).collect();
        let album =
            Album { slots: slots.cards(clock), current: Some(self.slot_in_use(&slots)), backups };
        self.phone.show_album(page, album);
        Ok(())
    }

    fn save(&mut self, chosen: Option<Slot>) -> Result<()> {
        let slots = self.game()?.1;
        let slot = chosen.unwrap_or_else(|| self.slot_in_use(&slots));
        slots.write(&slots.path(slot), &self.phone.save_state()?)?;
        if chosen.is_some() {
            self.phone.leave_menu();
        }
        self.settle_on(slots, slot, SAVED);
        Ok(())
    }

    fn load(&mut self, slot: Option<Slot>) -> Result<()> {
        let slots = self.game()?.1;
        let slot = slot.unwrap_or_else(|| self.slot_in_use(&slots));
        if let (Slot::Numbered(number), false) = (slot, slots.path(slot).exists()) {
            self.traveller.remark = Some(self.phone.device().locale.fill(EMPTY, number));
            return Ok(());
        }
        let before = self.is_playing().then(|| self.phone.save_state().ok()).flatten();
        self.load_file(&slots.path(slot))?;
        let kept = before.map(|state| slots.write(&slots.path(Slot::BeforeLoad), &state));
        if let Some(Err(error)) = kept {
            terminal::say(format!("this load can't be undone: {error}"));
        }
        self.settle_on(slots, slot, LOADED);
        Ok(())
    }

    /// Loads a state for the user, whose fingers are not where they were then.
    fn load_file(&mut self, path: &Path) -> Result<()> {
        self.phone.load_state(&slots::read(path)?)?;
        self.phone.let_go();
        Ok(())
    }

    fn restore(&mut self, index: usize) -> Result<()> {
        let (suite, folder) = (self.game()?.0, self.folders()?.saves());
        let backup = SaveFile::backups(&folder, &suite).into_iter().rev().nth(index);
        let backup = backup.context("that backup has gone")?;
        self.phone.close();
        self.phone.leave_menu();
        saves::command::restore(&folder, &suite, &backup)?;
        self.phone.launch(self.phone.launched());
        Ok(())
    }

    fn set_speed(&mut self, speed: Speed) {
        if std::mem::replace(&mut self.preferences.speed, speed) != speed {
            self.phone.set_preferences(self.preferences.clone());
        }
    }

    fn step(&mut self) {
        self.set_speed(Speed::Paused);
        let phone = &mut self.phone;
        let (shown, end) = (phone.frame().clone(), phone.now() + LONGEST_FRAME);
        while phone.now() < end && *phone.frame() == shown {
            phone.advance_to(phone.next_change().map_or(end, |change| change.min(end)));
        }
    }

    fn open(&mut self, app: usize) -> Result<()> {
        match slots::card(&self.game_at(app)?.1.offer(), self.phone.clock()) {
            None => self.phone.launch(app),
            card => {
                let album = Album { slots: vec![(Slot::Closed, card)], ..Album::default() };
                self.phone.show_album(Page::Continue(app), album);
            }
        }
        Ok(())
    }

    fn answer(&mut self, app: usize, continues: bool) -> Result<()> {
        let slots = self.game_at(app)?.1;
        if continues {
            self.load_file(&slots.offer())?;
        } else {
            self.phone.launch(app);
        }
        if self.is_playing() {
            // On a disk that can't be changed, the same offer comes again.
            slots.withdraw_offer().ok();
        }
        Ok(())
    }
}
