//! The outer loop: it gives threads their turns, and deals with whatever stops the inner one.

use std::time::Duration;

use super::Vm;
use super::schedule::{QUANTUM, interrupted, ticks};
use crate::execute::{Stop, execute};
use crate::memo::Cast;
use crate::op::{Address, Call, Op, Pc, Reg};
use crate::thread::{Caller, Resume, Ticks};
use crate::throw::Cause;
use crate::{Host, Ref, Result, Throw, Value, heap};

const NATIVE_COST: i64 = ticks(Duration::from_nanos(100)) as i64;
/// So that threads which only hand each other the turn still let time pass.
const SWITCH_COST: i64 = ticks(Duration::from_micros(2)) as i64;

/// What the running thread does after a stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Then {
    Continue,
    Switch,
    End,
}

impl Vm {
    /// Moves the clock up to `from` if it is behind, and runs threads until all of them wait, the
    /// clock reaches `until`, or a native calls [`halt`](Self::halt).
    pub fn run(&mut self, host: &mut impl Host, from: Duration, until: Duration) {
        (self.deadline, self.fuel) = (self.clock().max(ticks(from)), 0);
        self.is_halted = false;
        while !self.is_halted && self.start_turn(ticks(until)) {
            let then = self.take_turn(host);
            self.forget_provisional_links();
            self.fuel -= SWITCH_COST;
            self.end_turn();
            self.threads.queue.extend(self.threads.running.take().filter(|_| then != Then::End));
        }
    }

    /// Picks a thread to run, and says whether there is one.
    fn start_turn(&mut self, until: Ticks) -> bool {
        let now = self.clock();
        for thread in
            self.threads.others().filter(|thread| thread.until.is_some_and(|until| until <= now))
        {
            thread.wake(&mut self.heap.tables);
        }
        let ready = self.threads.queue.iter().position(|thread| thread.status.wait.is_none());
        let Some(ready) = ready.filter(|_| now < until) else { return false };
        self.threads.running = self.threads.queue.remove(ready);
        self.deadline =
            (now + QUANTUM).min(until).min(self.threads.next_timeout().unwrap_or(until));
        self.fuel = (self.deadline - now) as i64;
        true
    }

    fn take_turn(&mut self, host: &mut impl Host) -> Then {
        let resume = &mut self.threads.current_mut().status.resume;
        let mut outcome = match std::mem::replace(resume, Resume::Execute) {
            Resume::Execute => Ok(Then::Continue),
            Resume::Return => Ok(self.step_over()),
            Resume::Interrupted => Err(interrupted()),
        };
        loop {
            let then = outcome.unwrap_or_else(|throw| self.raise(throw));
            self.report_released(host);
            if then != Then::Continue {
                return then;
            }
            if self.probe.is_sampling {
                outcome = self.step_and_sample(host);
                continue;
            }
            let stop = self.execute();
            outcome = self.deal_with(host, stop);
        }
    }

    #[inline(always)]
    pub(super) fn execute(&mut self) -> Stop {
        let Self { methods, heap, memo, threads, fuel, .. } = self;
        let thread = threads.running.as_mut().expect("it is a thread's turn");
        let stack = threads.stacks.of_mut(thread);
        execute(&methods.code, &mut heap.tables, &mut heap.allocator, memo, thread, stack, fuel)
    }

    #[inline(always)]
    pub(super) fn deal_with(&mut self, host: &mut impl Host, stop: Stop) -> Result<Then> {
        match stop {
            Stop::Native(call, native) => return self.call_native(host, call, native),
            Stop::OutOfFuel => return Ok(Then::Switch),
            Stop::Finished => return Ok(Then::End),
            Stop::Slow => return self.slow_op(host),
            Stop::UnknownCall(class, called) => {
                let method = self.classes.select(class, called)?;
                let target = self.methods.target(&self.classes, host, method)?;
                self.memo.add_call(class, called, target);
            }
            Stop::UnknownCast(class, cast) => {
                let wanted = match cast {
                    Cast::To(wanted) => Some(wanted),
                    Cast::Into(array) => self.classes.component(array),
                };
                let holds = wanted.is_some_and(|wanted| self.classes.is_subclass(class, wanted));
                self.memo.casts.insert(class, cast.number(), holds);
            }
            Stop::Collect(words) => self.make_room(heap::cost(words))?,
            Stop::BadElement(array, index) => {
                return array.non_null().and(Err(Throw::bad_index(index)));
            }
            Stop::BadCast(class, Cast::To(wanted)) => {
                return Err(self.bad_cast(class, &self.classes[wanted].java_name()));
            }
            Stop::BadCast(class, Cast::Into(_)) => return Err(self.bad_store(class)),
            Stop::NullPointer => return Err(Throw::null_pointer()),
            Stop::NegativeSize(len) => return Err(Throw::negative_size(len)),
            Stop::DivisionByZero => {
                return Err(Throw::new("java/lang/ArithmeticException", "/ by zero"));
            }
            Stop::StackOverflow => return Err(Throw::stack_overflow()),
        }
        Ok(Then::Continue)
    }

    fn slow_op(&mut self, host: &mut impl Host) -> Result<Then> {
        let at = self.threads.current().at;
        match self.methods.code.ops[at as usize] {
            Op::Unlinked(link, constant) => return self.link(host, link, constant),
            Op::Throw(exception) => {
                return Err(Cause::Object(self.register::<Ref>(exception).non_null()?).into());
            }
            Op::Lock(object) => return self.block(self.register(object)).map(|()| Then::Switch),
            Op::Unlock(object) => self.unlock(self.register(object))?,
            Op::Initialized => self.end_initialization(self.methods.owner(at).class, true),
            Op::NewArrays(base, class, dimensions) => {
                let lengths: Vec<i32> =
                    (base..base + Reg::from(dimensions)).map(|at| self.register(at)).collect();
                let arrays = self.new_arrays(class, &lengths)?;
                self.set_register(base, arrays);
            }
            other => unreachable!("{other:?} never stops the executor as slow"),
        }
        Ok(self.step_over())
    }

    #[inline(always)]
    fn call_native(&mut self, host: &mut impl Host, call: Call, native: u16) -> Result<Then> {
        if self.fuel < 0 {
            return Ok(Then::Switch);
        }
        self.fuel -= NATIVE_COST;
        self.arguments = call.base;
        if self.heap.is_due(0) {
            self.collect(0);
        }
        self.with_room(|vm| {
            vm.report_released(host);
            host.call_native(native, vm)
        })?;
        if let Some(method) = self.tail_call.take() {
            let entry = self.methods.entry(&self.classes, method)?;
            self.push_frame(entry, call.base, self.threads.current().at + 1, call.end)?;
            return Ok(Then::Continue);
        }
        Ok(if self.threads.current().status.resume == Resume::Execute {
            self.step_over()
        } else {
            Then::Switch
        })
    }

    #[inline]
    pub(super) fn report_released(&mut self, host: &mut impl Host) {
        while let Some(object) = self.released.pop() {
            host.release(object);
        }
    }

    /// Goes on to the next op, as the executor would have.
    #[inline]
    pub(super) fn step_over(&mut self) -> Then {
        let at = &mut self.threads.current_mut().at;
        let origins = &self.methods.code.origins[*at as usize..];
        self.fuel -= i64::from(origins[1]) - i64::from(origins[0]);
        *at += 1;
        Then::Continue
    }

    /// Starts a frame whose registers begin at `arguments`, as a call would.
    pub(super) fn push_frame(
        &mut self,
        entry: Address,
        arguments: Reg,
        resume: Address,
        paid: Pc,
    ) -> Result<()> {
        let thread = self.threads.current_mut();
        let base = Caller { resume, base: thread.base, paid }.push(&mut thread.callers, arguments);
        thread.base = base.ok_or_else(Throw::stack_overflow)?;
        let origins = &self.methods.code.origins;
        let from = std::mem::replace(&mut thread.at, entry);
        self.fuel -= i64::from(paid) - i64::from(origins[from as usize])
            + i64::from(origins[entry as usize]);
        Ok(())
    }

    pub(super) fn register<T: Value>(&self, register: Reg) -> T {
        let thread = self.threads.current();
        T::read(self.threads.stacks.of(thread), usize::from(thread.base) + usize::from(register))
    }

    pub(super) fn set_register(&mut self, register: Reg, value: impl Value) {
        value.write(self.threads.registers(), register.into());
    }
}
