//! Players on the virtual clock: what the MIDlet hears of, and what the speaker is told.

use std::time::Duration;

use candybar_midp::PlayerEvent::*;
use candybar_midp::host::{Environment, Event, SoundEvent, Stores};
use candybar_midp::{Clip, Error, Id, Loops, Note, Player, PlayerEvent, PlayerMut};

use crate::support::{environment, events, restored};

const ONCE: Loops = Loops::Times(1);

fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// An instruction for the speaker, in short.
#[derive(Debug, PartialEq)]
enum Told {
    Play(u128, Loops, f32),
    Gain(f32),
    Stop,
}

struct Deck {
    env: Environment,
    id: Id<Player>,
}

impl Deck {
    fn new(length: u64, loops: Loops) -> Self {
        let mut env = environment(Stores::default());
        let id = env.services.media.create_player(Clip::from_notes(&[Note::new(69, length)]));
        env.services.media.player(id).set_loops(loops).unwrap();
        Self { env, id }
    }

    fn started(length: u64, loops: Loops) -> Self {
        let mut deck = Self::new(length, loops);
        deck.player().start();
        assert_eq!(deck.run_to(0), [(0, Started)]);
        assert_eq!(deck.told(), [Told::Play(0, loops, 1.0)]);
        deck
    }

    fn player(&mut self) -> PlayerMut<'_> {
        self.env.services.media.player(self.id)
    }

    /// The player's events up to a time, each with its own.
    fn run_to(&mut self, end: u64) -> Vec<(u128, PlayerEvent)> {
        let mut heard = Vec::new();
        loop {
            let now = self.env.services.clock().uptime();
            for event in events(&mut self.env) {
                let Event::Player(_, event) = event else { panic!("{event:?} is not a player's") };
                heard.push((now.as_millis(), event));
            }
            if now == millis(end) {
                return heard;
            }
            self.env.advance_to(self.env.next_deadline().unwrap_or(Duration::MAX).min(millis(end)));
        }
    }

    fn told(&mut self) -> Vec<Told> {
        let short = |event| match event {
            SoundEvent::Play { from, loops, gain, .. } => Told::Play(from.as_millis(), loops, gain),
            SoundEvent::Gain(_, gain) => Told::Gain(gain),
            SoundEvent::Stop(_) | SoundEvent::Hush => Told::Stop,
        };
        self.env.take_sounds().into_iter().map(|sound| short(sound.event)).collect()
    }
}

#[test]
fn each_pass_ends_with_an_event_and_the_speaker_needs_no_more_words() {
    let mut deck = Deck::started(100, Loops::Times(2));
    assert_eq!(deck.run_to(999), [(100, EndOfMedia), (100, Started), (200, EndOfMedia)]);
    assert!(!deck.player().is_playing());
    assert_eq!(deck.player().media_time(), millis(100));
    assert_eq!((deck.told(), deck.env.next_deadline()), (vec![], None));
}

#[test]
fn a_finished_player_starts_again_from_the_beginning_with_all_its_loops() {
    let mut deck = Deck::started(100, Loops::Times(2));
    deck.run_to(500);
    deck.player().start();
    assert_eq!(deck.told(), [Told::Play(0, Loops::Times(2), 1.0)]);
    assert_eq!(deck.run_to(999).last(), Some(&(700, EndOfMedia)));
}

#[test]
fn starting_or_stopping_twice_does_nothing_more() {
    let mut deck = Deck::started(100, ONCE);
    deck.run_to(30);
    deck.player().start();
    deck.player().stop();
    deck.player().stop();
    assert_eq!((deck.run_to(999), deck.told()), (vec![(30, Stopped)], vec![Told::Stop]));
}

#[test]
fn a_stopped_player_goes_on_from_its_place_with_the_passes_that_were_left() {
    let mut deck = Deck::started(100, Loops::Times(3));
    deck.run_to(130);
    deck.player().stop();
    deck.run_to(500);
    deck.player().start();
    assert_eq!(deck.told(), [Told::Stop, Told::Play(30, Loops::Times(2), 1.0)]);
    assert_eq!(deck.run_to(999).last(), Some(&(670, EndOfMedia)));
}

#[test]
fn seeking_moves_the_end_and_goes_no_further_than_it() {
    let mut deck = Deck::started(100, ONCE);
    deck.run_to(10);
    assert_eq!(deck.player().set_media_time(millis(80)), millis(80));
    assert_eq!(deck.told(), [Told::Play(80, ONCE, 1.0)]);
    assert_eq!(deck.run_to(50), [(30, EndOfMedia)]);

    assert_eq!(deck.player().set_media_time(Duration::MAX), millis(100));
    deck.player().set_media_time(millis(40));
    deck.player().start();
    assert_eq!(deck.told(), [Told::Play(40, ONCE, 1.0)]);
}

#[test]
fn loops_are_at_least_one_and_are_set_only_while_stopped() {
    let mut deck = Deck::new(100, ONCE);
    assert!(matches!(deck.player().set_loops(Loops::Times(0)), Err(Error::IllegalArgument(_))));
    deck.player().start();
    assert!(matches!(deck.player().set_loops(Loops::Forever), Err(Error::IllegalState(_))));
}

#[test]
fn muting_keeps_the_volume_and_only_real_changes_are_announced() {
    let mut deck = Deck::started(100, ONCE);
    deck.player().set_volume(200);
    deck.player().set_volume(50);
    deck.player().set_muted(true);
    deck.player().set_muted(false);
    assert_eq!(deck.told(), [0.5, 0.0, 0.5].map(Told::Gain));
    assert_eq!(deck.run_to(0), [(0, VolumeChanged); 3]);
}

#[test]
fn in_the_background_a_player_goes_on_unheard() {
    let mut deck = Deck::started(100, Loops::Times(3));
    deck.env.set_foreground(false);
    deck.player().set_media_time(millis(10));
    assert_eq!(deck.run_to(120), [(90, EndOfMedia), (90, Started)]);
    assert_eq!(deck.told(), [Told::Stop]);

    deck.env.set_foreground(true);
    deck.env.set_foreground(true);
    assert_eq!(deck.told(), [Told::Play(30, Loops::Times(2), 1.0)]);
}

#[test]
fn an_empty_clip_on_an_endless_loop_lets_time_move_on() {
    let heard = Deck::started(0, Loops::Forever).run_to(25);
    assert_eq!(heard, [(10, EndOfMedia), (10, Started), (20, EndOfMedia), (20, Started)]);
}

#[test]
fn closing_silences_a_player_for_good() {
    let mut deck = Deck::started(100, Loops::Forever);
    deck.player().close();
    assert_eq!((deck.run_to(999), deck.told()), (vec![(0, Closed)], vec![Told::Stop]));
}

#[test]
fn a_restored_player_goes_on_as_the_original_does() {
    let mut deck = Deck::started(100, Loops::Times(3));
    deck.run_to(150);
    let mut copy = Deck { env: restored(&deck.env), id: deck.id };
    assert_eq!(copy.run_to(999), deck.run_to(999));
}
