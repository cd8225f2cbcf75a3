//! What a running machine asks of its embedder.

use super::Vm;
use crate::{Ref, Result};

/// The embedder's side of a running machine.
pub trait Host {
    /// The number by which to call a native method of the library.
    fn find_native(&self, class: &str, name: &str, descriptor: &str) -> Option<u16>;

    /// Runs a native method. It returns, throws or suspends its thread, and never runs Java code.
    fn call_native(&mut self, native: u16, vm: &mut Vm) -> Result<()>;

    /// An object that was given to [`Vm::attach`] has been collected. Its `Ref` will be reused.
    fn release(&mut self, object: Ref);
}
