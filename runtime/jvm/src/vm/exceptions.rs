//! Making exceptions, finding their handlers, and their stack traces.

use std::time::Duration;

use super::Vm;
use super::methods::Frame;
use super::run::Then;
use crate::classes::MethodId;
use crate::code::ENTRY;
use crate::op::Address;
use crate::throw::Cause;
use crate::translate::lock_register;
use crate::{ClassId, Ref, Result, Throw};

/// The most frames in a stack trace.
const MAX_TRACE: usize = 32;
const THROW_COST: Duration = Duration::from_micros(2);
const UNWIND_COST: Duration = Duration::from_nanos(200);

impl Vm {
    /// Throws in the running thread. One that nothing catches ends the thread.
    #[cold]
    pub(super) fn raise(&mut self, throw: Throw) -> Then {
        if *throw.0 == Cause::Retry {
            return if self.threads.current().status.wait.is_some() {
                Then::Switch
            } else {
                Then::Continue
            };
        }
        self.tail_call = None;
        self.charge(THROW_COST);
        let mut exception = self.exception(&throw);
        loop {
            let thread = self.threads.current();
            let mut frames = self.methods.frames(&self.classes, thread);
            let (Some(frame), caller) = (frames.next(), frames.next()) else { return Then::End };
            drop(frames);
            if let Some(handler) = self.handler(frame, exception) {
                return self.catch(handler, exception);
            }
            exception = self.abandon(frame, exception);
            self.charge(UNWIND_COST);
            let (Some(caller), thread) = (caller, self.threads.current_mut()) else {
                return Then::End;
            };
            thread.callers.pop();
            (thread.at, thread.base) = (caller.at, caller.base);
        }
    }

    /// Compares names, so that a handler for a class that is missing does no harm.
    fn handler(&self, frame: Frame, exception: Ref) -> Option<Address> {
        let (pool, thrown) =
            (&self.classes[frame.method.class].file.pool, self.heap.tables.header(exception).class);
        let is_a = |name: &str| {
            self.classes.lineage(thrown).any(|class| *self.classes[class].name == *name)
        };
        let mut catches = self.methods.code.catches_at(frame.at);
        catches
            .find(|catch| catch.class == 0 || pool.class(catch.class).is_ok_and(is_a))
            .map(|catch| catch.target)
    }

    fn catch(&mut self, handler: Address, exception: Ref) -> Then {
        self.note_catch(handler, exception);
        let method = self.methods.owner(handler);
        let declaration = self.classes.method(method);
        let lock = lock_register(&self.classes[method.class].file, declaration);
        let locals = declaration.code.as_ref().map_or(0, |body| body.max_locals);
        self.threads.current_mut().at = handler;
        self.set_register(locals + u16::from(lock.is_some()), exception);
        // A loop may consist of nothing but throwing and catching.
        if self.heap.is_due(0) {
            self.collect(0);
        }
        if self.fuel < 0 { Then::Switch } else { Then::Continue }
    }

    /// Does what a frame owes as an exception passes through it, and gives the exception that goes on.
    fn abandon(&mut self, Frame { method, at, .. }: Frame, exception: Ref) -> Ref {
        let lock = lock_register(&self.classes[method.class].file, self.classes.method(method));
        if let Some(lock) = lock
            .filter(|_| self.methods.code.sites_in(at..at + 1).iter().all(|site| site.pc != ENTRY))
        {
            // The method's own code may have let go of the monitor, and then there is nothing to do.
            self.unlock(self.register(lock)).ok();
        }
        if !self.classes.is_initializer(method) {
            return exception;
        }
        self.end_initialization(method.class, false);
        let thrown = self.heap.tables.header(exception).class;
        if self.classes.lineage(thrown).any(|class| &*self.classes[class].name == "java/lang/Error")
        {
            return exception;
        }
        let field = |word| self.heap.tables.field::<Ref>(exception, word).unwrap_or_default();
        let (message, trace) = (self.string(field(self.known.message)), field(self.known.trace));
        let cause = [Ok(self.classes[thrown].java_name()), message]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>();
        let error =
            self.exception(&Throw::new("java/lang/ExceptionInInitializerError", cause.join(": ")));
        self.heap.tables.set_field(error, self.known.trace, trace);
        error
    }

    /// The object for an exception.
    pub(super) fn exception(&mut self, throw: &Throw) -> Ref {
        let made = match &*throw.0 {
            Cause::New { class, message } => self.new_exception(class, message.as_deref()),
            Cause::Object(object) if self.is_instance(*object, self.known.throwable) => Ok(*object),
            _ => {
                self.new_exception("java/lang/VerifyError", Some("what is thrown is no Throwable"))
            }
        };
        made.unwrap_or(self.spare_error)
    }

    fn new_exception(&mut self, class: &str, message: Option<&str>) -> Result<Ref> {
        let class = self.classes.load(class)?;
        let exception = self.new_object(class)?;
        let message = message.map_or(Ok(Ref::NULL), |message| self.new_string(message))?;
        self.heap.tables.set_field(exception, self.known.message, message);
        self.fill_trace(exception).map(|()| exception)
    }

    /// Notes the running thread's frames in an exception, but for those of its own constructors.
    pub fn fill_trace(&mut self, throwable: Ref) -> Result<()> {
        let class = self.expect(throwable, self.known.throwable).and(self.class_of(throwable))?;
        let frames = self
            .threads
            .running
            .iter()
            .flat_map(|thread| self.methods.frames(&self.classes, thread));
        let is_making_it = |frame: &Frame| {
            self.classes.lineage(class).any(|class| class == frame.method.class)
                && self.classes.method_key(frame.method).0 == "<init>"
        };
        let mut trace = Vec::with_capacity(3 * MAX_TRACE);
        for Frame { method, at, .. } in frames.skip_while(is_making_it).take(MAX_TRACE) {
            trace.extend(
                [method.class.0, method.index, self.methods.code.origins[at as usize]]
                    .map(u32::from),
            );
        }
        let trace = self.new_array_of(self.known.ints, &trace)?;
        self.heap.tables.set_field(throwable, self.known.trace, trace);
        Ok(())
    }

    /// An exception's frames from the top down, as in `a.B.run(B.java:12)`.
    pub fn trace(&self, throwable: Ref) -> Vec<String> {
        let trace = self.heap.tables.field(throwable, self.known.trace).unwrap_or_default();
        let entries =
            self.array::<u32>(trace).unwrap_or_default().as_chunks().0.iter().take(MAX_TRACE);
        entries
            .filter_map(|&[class, index, pc]| {
                self.place(self.classes.checked(class)?, index as u16, pc as u16)
            })
            .collect()
    }

    fn place(&self, id: ClassId, index: u16, pc: u16) -> Option<String> {
        let class = &self.classes[id];
        let line = class.file.methods.get(usize::from(index))?.code.as_ref()?.line_at(pc);
        let (class, source, (name, _)) = (
            class.java_name(),
            class.file.source(),
            self.classes.method_key(MethodId { class: id, index }),
        );
        Some(match source.zip(line) {
            Some((source, line)) => format!("{class}.{name}({source}:{line})"),
            None => format!("{class}.{name}(bytecode {pc})"),
        })
    }
}
