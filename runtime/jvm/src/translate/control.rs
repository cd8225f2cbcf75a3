//! The translation of jumps, switches, subroutines and returns.

use super::block::Block;
use super::flow::Kind;
use crate::bytecode::Test;
use crate::code::Source;
use crate::op::{Branch, Case, Jump, Op, Pc, Switch};
use crate::{Result, Throw, Type};

impl Block<'_> {
    fn jump(&mut self, to: Pc) -> Result<Jump> {
        self.frame.settle_all();
        let target = self.flow.reach(to, &self.frame.kinds)?;
        Ok(Jump { target, distance: i32::from(to) - i32::from(self.end) })
    }

    pub fn goto(&mut self, target: Pc) -> Result<()> {
        self.jump(target).map(|jump| self.frame.emit(Op::Goto(jump)))
    }

    pub fn branch(&mut self, test: Test, of: Type, with_zero: bool, target: Pc) -> Result<()> {
        let known = if with_zero { Some(0) } else { self.frame.constant(0) };
        let op = if let Some(b) = known.and_then(|known| i16::try_from(known).ok()) {
            if !with_zero {
                self.frame.skip(of)?;
            }
            let branch = Branch { a: self.frame.pop(of)?, b, jump: self.jump(target)? };
            match test {
                Test::Eq => Op::IfEqConst(branch),
                Test::Ne => Op::IfNeConst(branch),
                Test::Lt => Op::IfLtConst(branch),
                Test::Ge => Op::IfGeConst(branch),
                Test::Gt => Op::IfGtConst(branch),
                Test::Le => Op::IfLeConst(branch),
            }
        } else {
            let (b, a, jump) = (self.frame.pop(of)?, self.frame.pop(of)?, self.jump(target)?);
            let (straight, swapped) = (Branch { a, b, jump }, Branch { a: b, b: a, jump });
            match test {
                Test::Eq => Op::IfEq(straight),
                Test::Ne => Op::IfNe(straight),
                Test::Lt => Op::IfLt(straight),
                Test::Ge => Op::IfGe(straight),
                Test::Gt => Op::IfLt(swapped),
                Test::Le => Op::IfGe(swapped),
            }
        };
        self.frame.emit(op);
        Ok(())
    }

    pub fn switch(&mut self, cases: &[(i32, Pc)], default: Pc) -> Result<()> {
        let (key, first) = (self.frame.pop(Type::Word)?, self.frame.code.cases.len() as u32);
        for &(key, target) in cases.iter().chain(&[(0, default)]) {
            let jump = self.jump(target)?;
            self.frame.code.cases.push(Case { key, jump });
        }
        let switch = Switch { key, len: cases.len() as u16, first };
        let has_no_gaps = cases.is_sorted_by(|a, b| a.0.checked_add(1) == Some(b.0));
        self.frame.emit(match cases.first() {
            Some(&(lowest, _)) if has_no_gaps => Op::TableSwitch(switch, lowest),
            _ => Op::SearchSwitch(switch),
        });
        Ok(())
    }

    pub fn jsr(&mut self, target: Pc) -> Result<()> {
        self.frame.push(Kind::Return(self.end), Source::Constant(self.end.into()))?;
        self.goto(target)
    }

    pub fn ret(&mut self, local: u16) -> Result<()> {
        let register = self.frame.local(local, Type::Word)?.start;
        // Forgetting the address lets the ways through different calls join again.
        match std::mem::replace(&mut self.frame.kinds[register], Kind::Unusable) {
            Kind::Return(target) => self.goto(target),
            _ => Err(Throw::bad_code(format_args!("local {local} is not a return address"))),
        }
    }

    pub fn leave(&mut self, result: Option<Type>) -> Result<()> {
        if result != self.method.result {
            return Err(Throw::bad_code("it returns the wrong type"));
        }
        let op = match result {
            None => Op::Return(self.end),
            Some(Type::Wide) => Op::ReturnWide(self.frame.pop(Type::Wide)?, self.end),
            Some(value) => Op::ReturnWord(self.frame.pop(value)?, self.end),
        };
        let unlock = self.method.lock.map(Op::Unlock);
        let initialized = self.method.is_initializer.then_some(Op::Initialized);
        unlock.into_iter().chain(initialized).chain([op]).for_each(|op| self.frame.emit(op));
        Ok(())
    }
}
