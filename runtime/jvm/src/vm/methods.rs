//! The methods that have been translated, and the frames that run them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::class_file::Access;
use crate::classes::{Classes, MethodId};
use crate::code::Code;
use crate::memo::Target;
use crate::op::{Address, Reg};
use crate::thread::Thread;
use crate::translate::{is_initializer, translate};
use crate::{Host, Result, Throw};

const MAX_FOOTPRINT: usize = 128 << 20;

#[derive(Default)]
pub struct Methods {
    pub code: Code,
    /// Failures are kept too, so that a guest can't have a method translated again and again.
    addresses: FxHashMap<MethodId, Result<Range<Address>>>,
    /// Where each method starts, in order.
    starts: Vec<(Address, MethodId)>,
}

/// A frame of a thread that is not running.
#[derive(Clone, Copy)]
pub struct Frame {
    pub method: MethodId,
    /// The op that it is at, or whose call it waits for.
    pub at: Address,
    pub base: Reg,
    /// Where the next frame's registers start, unless it is the top one.
    pub limit: Option<Reg>,
}

impl Methods {
    /// Where a method's ops are. It is translated if need be.
    pub fn addresses(&mut self, classes: &Classes, method: MethodId) -> Result<Range<Address>> {
        let Self { code, addresses, starts } = self;
        let addresses = addresses.entry(method).or_insert_with(|| {
            let (declaration, start) = (classes.method(method), code.end());
            let Some(body) = &declaration.code else {
                return Err(Throw::new("java/lang/AbstractMethodError", classes.describe(method)));
            };
            if code.footprint() > MAX_FOOTPRINT {
                return Err(Throw::past_limit("there is too much code"));
            }
            translate(&classes[method.class].file, declaration, body, code)
                .map_err(|fault| fault.within(classes.describe(method)))?;
            starts.push((start, method));
            Ok(start..code.end())
        });
        addresses.clone()
    }

    pub fn entry(&mut self, classes: &Classes, method: MethodId) -> Result<Address> {
        self.addresses(classes, method).map(|addresses| addresses.start)
    }

    /// What a call of a method runs.
    pub fn target(
        &mut self,
        classes: &Classes,
        host: &impl Host,
        method: MethodId,
    ) -> Result<Target> {
        if !classes.method(method).access.has(Access::NATIVE) {
            return self.entry(classes, method).map(Target::Code);
        }
        let (class, (name, descriptor)) = (&classes[method.class], classes.method_key(method));
        let native = host.find_native(&class.name, name, descriptor).filter(|_| class.is_library);
        let unsatisfied = || Throw::new("java/lang/UnsatisfiedLinkError", classes.describe(method));
        native.map(Target::Native).ok_or_else(unsatisfied)
    }

    /// The method that an op belongs to.
    pub fn owner(&self, op: Address) -> MethodId {
        self.starts[self.starts.partition_point(|&(start, _)| start <= op) - 1].1
    }

    /// A thread's frames, from the top down.
    pub fn frames(&self, classes: &Classes, thread: &Thread) -> impl Iterator<Item = Frame> {
        let mut callers = thread.callers.iter().rev();
        let top =
            Frame { method: self.owner(thread.at), at: thread.at, base: thread.base, limit: None };
        std::iter::successors(Some(top), move |callee| {
            let caller = callers.next()?;
            let at = caller.resume - Address::from(!classes.is_initializer(callee.method));
            Some(Frame { method: self.owner(at), at, base: caller.base, limit: Some(callee.base) })
        })
    }
}

impl Classes {
    /// Whether a method initialises its class. Its caller then repeats the op that it was at.
    pub(crate) fn is_initializer(&self, method: MethodId) -> bool {
        is_initializer(&self[method.class].file, self.method(method))
    }
}
