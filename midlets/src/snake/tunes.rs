//! What the game sounds like.

use candybar_midp::Note;

pub const FOOD: &[Note] = &[Note::new(81, 40), Note::new(88, 50)];
pub const LEVEL: &[Note] =
    &[Note::new(72, 70), Note::new(76, 70), Note::new(79, 70), Note::new(84, 140)];
pub const END: &[Note] =
    &[Note::new(67, 120), Note::new(63, 120), Note::new(60, 120), Note::new(55, 260)];
pub const RECORD: &[Note] = &[
    Note::new(79, 90),
    Note::rest(30),
    Note::new(79, 90),
    Note::new(84, 120),
    Note::new(88, 120),
    Note::new(91, 300),
];
