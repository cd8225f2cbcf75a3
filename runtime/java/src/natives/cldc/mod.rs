//! The natives of `java.lang`, `java.io` and `java.util`.

mod buffer;
mod character;
mod class;
mod console;
mod encodings;
mod floats;
mod integers;
mod math;
mod streams;
mod string;
mod system;
mod thread;

use std::time::Duration;

use candybar_jvm::{Throw, Vm};

pub use self::encodings::parse_encoding;
use super::Native;

pub(super) const TABLES: &[&[Native]] = &[
    buffer::NATIVES,
    character::NATIVES,
    class::NATIVES,
    console::NATIVES,
    encodings::NATIVES,
    floats::NATIVES,
    integers::NATIVES,
    math::NATIVES,
    streams::NATIVES,
    string::NATIVES,
    system::NATIVES,
    thread::NATIVES,
];

/// Charges for a pass over so many elements, so that long ones can't hold the host while the
/// guest's clock stands still. A short pass is covered by the cost of the call.
fn charge_pass(vm: &mut Vm, elements: usize) {
    if elements > 64 {
        vm.charge(Duration::from_nanos(elements as u64 * 2));
    }
}

fn number_format(text: &str) -> Throw {
    Throw::new("java/lang/NumberFormatException", format!("For input string: \"{text}\""))
}

#[cold]
fn string_index(index: i32) -> Throw {
    let message = format!("String index out of range: {index}");
    Throw::new("java/lang/StringIndexOutOfBoundsException", message)
}
