//! What the inner loop leaves to the outer one.

use crate::classes::MethodId;
use crate::memo::Cast;
use crate::op::Call;
use crate::{ClassId, Ref};

/// Why the loop has stopped. The thread is at the op concerned, which has had no effect.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    OutOfFuel,
    /// The thread's first frame has returned.
    Finished,
    Native(Call, u16),
    /// The op is one that the loop leaves to the machine.
    Slow,
    UnknownCall(ClassId, MethodId),
    UnknownCast(ClassId, Cast),
    /// An object of so many words must wait for a collection.
    Collect(usize),
    /// The array is null, or lacks this element.
    BadElement(Ref, i32),
    BadCast(ClassId, Cast),
    NullPointer,
    NegativeSize(i32),
    DivisionByZero,
    StackOverflow,
}
