//! The frame as the translator sees it. Loading a local or a constant only notes where the value
//! is, so that the op which uses it can take it from there.

use std::ops::Range;

use super::flow::Kind;
use crate::code::{Code, Site, Source};
use crate::op::{Op, Pc, Reg, Unary};
use crate::{Result, Throw, Type};

/// How a method's registers are divided.
#[derive(Clone, Copy)]
pub struct Layout {
    pub locals: usize,
    pub stack_start: usize,
    pub stack_end: usize,
}

/// A frame, and the code that has led to it from the start of its block.
///
/// A source is its register itself, a constant, a local, or a lower register of the stack that is
/// its own source. Pushing therefore never overwrites what another register stands for.
pub struct Frame {
    layout: Layout,
    pub kinds: Vec<Kind>,
    sources: Vec<Source>,
    pub code: Code,
    /// The instruction in hand.
    pub pc: Pc,
}

impl Frame {
    pub fn new(layout: Layout, kinds: Vec<Kind>, pc: Pc) -> Self {
        let sources = (0..kinds.len()).map(own).collect();
        Self { layout, kinds, sources, code: Code::default(), pc }
    }

    /// The first register above the stack.
    pub fn top(&self) -> Reg {
        self.kinds.len() as Reg
    }

    pub fn emit(&mut self, op: Op) {
        if let Some(last) = self.code.ops.last_mut()
            && let Some(fused) = last.fused(op)
        {
            *last = fused;
        } else {
            self.code.ops.push(op);
            self.code.origins.push(self.pc);
        }
    }

    /// The frame as it is now, as a site that has yet to be given its op.
    pub fn describe(&mut self, pc: Pc) -> Site {
        let Code { roots, known, .. } = &mut self.code;
        let (first_root, first_known) = (roots.len() as u32, known.len() as u32);
        for (register, (&kind, &source)) in self.kinds.iter().zip(&self.sources).enumerate() {
            match kind {
                Kind::Return(pc) => known.push((register as Reg, Source::Constant(pc.into()))),
                _ if source != own(register) => known.push((register as Reg, source)),
                Kind::Ref => roots.push(register as Reg),
                _ => {}
            }
        }
        let (roots, known) = (first_root..roots.len() as u32, first_known..known.len() as u32);
        Site { op: self.code.end(), pc, height: self.top(), roots, known }
    }

    pub fn push(&mut self, kind: Kind, source: Source) -> Result<()> {
        if self.kinds.len() >= self.layout.stack_end {
            return Err(Throw::bad_code("the stack overflows"));
        }
        self.kinds.push(kind);
        self.sources.push(source);
        Ok(())
    }

    pub fn push_constant(&mut self, value: Type, bits: u64) -> Result<()> {
        let mut halves = Kind::of(value).iter().zip([bits as u32, (bits >> 32) as u32]);
        halves.try_for_each(|(&kind, half)| self.push(kind, Source::Constant(half)))
    }

    /// Pushes the value that is in `register`.
    pub fn push_from(&mut self, value: Type, register: Reg) -> Result<()> {
        let mut halves = Kind::of(value).iter().zip(usize::from(register)..);
        halves.try_for_each(|(&kind, half)| self.push(kind, own(half)))
    }

    /// The registers of the top `words` of the stack.
    fn last(&self, words: usize) -> Result<Range<usize>> {
        let start = self.kinds.len().checked_sub(words);
        let start = start.filter(|&start| start >= self.layout.stack_start);
        Ok(start.ok_or_else(|| Throw::bad_code("the stack underflows"))?..self.kinds.len())
    }

    pub fn discard(&mut self, words: usize) -> Result<()> {
        let start = self.last(words)?.start;
        self.kinds.truncate(start);
        self.sources.truncate(start);
        Ok(())
    }

    /// The `int` or the null that lies under `depth` words, if it is known.
    pub fn constant(&self, depth: usize) -> Option<i32> {
        match self.sources[self.last(depth + 1).ok()?.start] {
            Source::Constant(value) => Some(value.cast_signed()),
            Source::Register(_) => None,
        }
    }

    /// Pops a value that the op has no need to read, and gives its first register.
    pub fn skip(&mut self, value: Type) -> Result<Reg> {
        let registers = self.last(value.words())?;
        self.check(registers.clone(), value)?;
        self.discard(value.words()).map(|()| registers.start as Reg)
    }

    /// Pops a value, and gives a register that holds it.
    pub fn pop(&mut self, value: Type) -> Result<Reg> {
        let registers = self.last(value.words())?;
        let holder = self.holder(registers.clone()).unwrap_or_else(|| {
            self.settle(registers.clone());
            registers.start as Reg
        });
        self.skip(value).map(|_| holder)
    }

    /// Puts the top `words` of the stack in their own registers.
    pub fn settle_top(&mut self, words: usize) -> Result<()> {
        self.last(words).map(|registers| self.settle(registers))
    }

    /// Puts all of the stack in its own registers, as the next block expects.
    pub fn settle_all(&mut self) {
        self.settle(self.layout.stack_start..self.kinds.len());
    }

    fn settle(&mut self, registers: Range<usize>) {
        for register in registers.clone() {
            let is_wide = self.kinds[register] == Kind::Low && register + 1 < registers.end;
            let value = register..register + 1 + usize::from(is_wide);
            self.copy(value.clone(), register as Reg);
            value.for_each(|half| self.sources[half] = own(half));
        }
    }

    /// The first of the registers that hold these, if they lie in a row.
    fn holder(&self, registers: Range<usize>) -> Option<Reg> {
        match self.sources[registers] {
            [Source::Register(only)] => Some(only),
            [Source::Register(low), Source::Register(high)] if high == low + 1 => Some(low),
            _ => None,
        }
    }

    /// Writes what one or two registers stand for to `to`.
    fn copy(&mut self, registers: Range<usize>, to: Reg) {
        match (self.holder(registers.clone()), &self.sources[registers.clone()]) {
            (Some(a), _) if a == to => {}
            (Some(a), [_]) => self.emit(Op::Move(Unary { to, a })),
            (Some(a), _) => self.emit(Op::MoveWide(Unary { to, a })),
            (None, &[Source::Constant(value)]) => self.emit(Op::Const(to, value)),
            (None, &[Source::Constant(low), Source::Constant(high)]) => {
                self.emit(Op::ConstWide(to, i64::from(high) << 32 | i64::from(low)));
            }
            (None, _) => registers.zip(to..).for_each(|(half, to)| self.copy(half..half + 1, to)),
        }
    }

    /// Copies the top `words` to below the next `under`.
    pub fn duplicate(&mut self, words: usize, under: usize) -> Result<()> {
        let moved = self.last(words + under)?;
        for register in moved.end - words..moved.end {
            self.push(self.kinds[register], self.sources[register])?;
        }
        if under > 0 {
            let up = moved.clone().rev().map(|from| (from, from + words));
            let down = (0..words).map(|word| (moved.end + word, moved.start + word));
            for (from, to) in up.chain(down) {
                (self.kinds[to], self.sources[to]) = (self.kinds[from], self.sources[from]);
                if self.holder(to..to + 1).is_some_and(|holder| usize::from(holder) >= moved.start)
                {
                    self.settle(to..to + 1);
                }
            }
        }
        Ok(())
    }

    /// Keeps the low half of the `long` on top, as an `int`.
    pub fn narrow(&mut self) -> Result<()> {
        let source = self.sources[self.last(2)?.start];
        self.skip(Type::Wide)?;
        self.push(Kind::Word, source)
    }

    /// The registers of a local.
    pub fn local(&self, index: u16, value: Type) -> Result<Range<usize>> {
        let registers = usize::from(index)..usize::from(index) + value.words();
        if registers.end > self.layout.locals {
            return Err(Throw::bad_code(format_args!("there is no local {index}")));
        }
        Ok(registers)
    }

    pub fn load(&mut self, index: u16, value: Type) -> Result<()> {
        self.check(self.local(index, value)?, value)?;
        self.push_from(value, index)
    }

    pub fn store(&mut self, index: u16, value: Type) -> Result<()> {
        let (local, stored) = (self.local(index, value)?, self.last(value.words())?);
        if !matches!((value, self.kinds[stored.start]), (Type::Ref, Kind::Return(_))) {
            self.check(stored.clone(), value)?;
        }
        self.vacate(local.clone(), stored.start);
        self.copy(stored.clone(), index);
        self.kinds.copy_within(stored, local.start);
        self.discard(value.words())
    }

    /// Prepares to write to a local: nothing in the stack below `end` may stand for it any longer.
    pub fn vacate(&mut self, local: Range<usize>, end: usize) {
        for register in self.layout.stack_start..end {
            if self.stands_for(register, &local) {
                // The halves of a wide value stay together.
                let is = |kind| usize::from(self.kinds[register] == kind);
                let start = register.saturating_sub(is(Kind::High));
                self.settle(start..end.min(register + 1 + is(Kind::Low)));
            }
        }
    }

    /// Whether an op may write to a local at once.
    pub fn is_vacant(&self, local: &Range<usize>) -> bool {
        !(self.layout.stack_start..self.kinds.len()).any(|at| self.stands_for(at, local))
    }

    fn stands_for(&self, register: usize, local: &Range<usize>) -> bool {
        self.holder(register..register + 1).is_some_and(|holder| local.contains(&holder.into()))
    }

    pub fn check(&self, registers: Range<usize>, value: Type) -> Result<()> {
        let (found, wanted) = (&self.kinds[registers], Kind::of(value));
        if found != wanted {
            return Err(Throw::bad_code(format_args!("it needs {wanted:?} and has {found:?}")));
        }
        Ok(())
    }
}

fn own(register: usize) -> Source {
    Source::Register(register as Reg)
}
