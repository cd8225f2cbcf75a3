//! The machine on assembled classes: what no compiler of today writes, and what none should.
//! Compiled Java runs on the real library, in `runtime/java/tests`.

mod assembler;
mod limits;
mod linking;
mod malformed;
mod rig;
mod stack;
mod subroutines;
