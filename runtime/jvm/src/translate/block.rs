//! The translation of one block's instructions, apart from those in `control`.

use std::ops::ControlFlow;

use super::Method;
use super::flow::{Flow, Kind};
use super::frame::Frame;
use crate::bytecode::{Instruction, Operator};
use crate::class_file::{Constant, Signature, field_type};
use crate::code::{Catch, Code, Site};
use crate::op::{Binary, Call, Dispatch, Link, Op, Pc, Reg, Store, Unary};
use crate::{Result, Throw, Type};

pub struct Block<'a> {
    pub method: &'a Method<'a>,
    pub flow: &'a mut Flow,
    pub frame: Frame,
    /// Where the instruction in hand ends.
    pub end: Pc,
    /// The instruction after it, if that is in this block.
    next: Option<&'a Instruction>,
    /// The frame before it, if a thread may be suspended there.
    site: Option<Site>,
}

impl<'a> Block<'a> {
    pub fn translate(method: &'a Method, flow: &'a mut Flow, mut frame: Frame) -> Result<Code> {
        let start = frame.pc;
        let Ok(first) = method.instructions.binary_search_by_key(&start, |&(pc, _)| pc) else {
            return Err(Throw::bad_code(format_args!("no instruction starts at {start}")));
        };
        let site = frame.describe(start);
        frame.code.add_site(site);
        let mut block = Self { method, flow, frame, end: start, next: None, site: None };
        let mut rest = method.instructions[first..].iter().peekable();
        while let Some((pc, instruction)) = rest.next() {
            block.frame.pc = *pc;
            block.end = rest.peek().map_or(method.is_target.len() as Pc, |(end, _)| *end);
            let next = rest.peek().filter(|(pc, _)| !method.is_target[usize::from(*pc)]);
            block.next = next.map(|(_, next)| next);
            match block.instruction(instruction).map_err(|fault| fault.within(pc))? {
                ControlFlow::Continue(()) if block.next.is_some() => continue,
                ControlFlow::Continue(()) => block.goto(block.end)?,
                ControlFlow::Break(()) => {}
            }
            break;
        }
        Ok(block.frame.code)
    }

    /// Translates an instruction, and says whether the next may follow it.
    fn instruction(&mut self, instruction: &Instruction) -> Result<ControlFlow<()>> {
        self.flow.spend(1 + self.frame.kinds.len() - self.method.layout.locals)?;
        let frame = &mut self.frame;
        match *instruction {
            Instruction::Push(value, bits) => frame.push_constant(value, bits)?,
            Instruction::PushConstant(constant) => self.constant(constant)?,
            Instruction::Load(value, local) => frame.load(local, value)?,
            Instruction::Store(value, local) => frame.store(local, value)?,
            Instruction::Increment(to, b) => {
                let local = frame.local(to, Type::Word)?;
                frame.check(local.clone(), Type::Word)?;
                frame.vacate(local, frame.kinds.len());
                frame.emit(Op::AddConst(Binary { to, a: to, b }));
            }
            Instruction::Pop(words) => frame.discard(words)?,
            Instruction::Duplicate { words, under } => frame.duplicate(words, under)?,
            Instruction::Swap => frame.duplicate(1, 1).and_then(|()| frame.discard(1))?,
            Instruction::LongToInt => frame.narrow()?,
            Instruction::Unary(operand, result, op) => {
                let a = frame.pop(operand)?;
                self.produce(result, false, |to| op(Unary { to, a }))?;
            }
            Instruction::Binary(operator) => self.binary(operator)?,
            Instruction::Length => {
                let a = frame.pop(Type::Ref)?;
                self.produce(Type::Word, true, |to| Op::Length(Unary { to, a }))?;
            }
            Instruction::StoreElement(element, op, at_constant) => {
                let value = frame.pop(element)?;
                let op = if let (Some(op), Some(index)) = (at_constant, frame.constant(0)) {
                    frame.skip(Type::Word)?;
                    op(Store { index, array: frame.pop(Type::Ref)?, value })
                } else {
                    op(Store { index: frame.pop(Type::Word)?, array: frame.pop(Type::Ref)?, value })
                };
                self.emit_throwing(op)?;
            }
            Instruction::Get { constant, is_static } => {
                let field = self.field(constant, is_static)?;
                let object = (!is_static).then(|| self.frame.pop(Type::Ref)).transpose()?;
                self.produce(field, true, |to| Op::Unlinked(Link::Get { to, object }, constant))?;
            }
            Instruction::Put { constant, is_static } => {
                let field = self.field(constant, is_static)?;
                let value = self.frame.pop(field)?;
                let object = (!is_static).then(|| self.frame.pop(Type::Ref)).transpose()?;
                self.emit_throwing(Op::Unlinked(Link::Put { value, object }, constant))?;
            }
            Instruction::Invoke(dispatch, constant) => self.invoke(dispatch, constant)?,
            Instruction::New(class) => {
                self.may_suspend()?;
                self.produce(Type::Ref, true, |to| Op::Unlinked(Link::New { to }, class))?;
            }
            Instruction::NewPrimitives(letter) => self.array(Link::NewPrimitives, letter.into())?,
            Instruction::NewArray(class) => self.array(Link::NewArray, class)?,
            Instruction::NewArrays(class, dimensions) => {
                let base = self.arguments(&vec![Type::Word; dimensions.into()])?;
                self.emit_throwing(Op::Unlinked(Link::NewArrays { base, dimensions }, class))?;
                self.frame.push_from(Type::Ref, base)?;
            }
            Instruction::CheckCast(class) => {
                let object = frame.pop(Type::Ref)?;
                frame.push_from(Type::Ref, object)?;
                self.emit_throwing(Op::Unlinked(Link::CheckCast(object), class))?;
            }
            Instruction::InstanceOf(class) => {
                let a = frame.pop(Type::Ref)?;
                let op = |to| Op::Unlinked(Link::InstanceOf(Unary { to, a }), class);
                self.produce(Type::Word, true, op)?;
            }
            Instruction::Lock => {
                self.may_suspend()?;
                let object = self.frame.pop(Type::Ref)?;
                self.emit_throwing(Op::Lock(object))?;
            }
            Instruction::Unlock => {
                let object = frame.pop(Type::Ref)?;
                self.emit_throwing(Op::Unlock(object))?;
            }
            Instruction::If { test, of, with_zero, target } => {
                self.branch(test, of, with_zero, target)?;
            }
            Instruction::Goto(target) => return self.goto(target).map(ControlFlow::Break),
            Instruction::Jsr(target) => return self.jsr(target).map(ControlFlow::Break),
            Instruction::Ret(local) => return self.ret(local).map(ControlFlow::Break),
            Instruction::Switch { ref cases, default } => {
                return self.switch(cases, default).map(ControlFlow::Break);
            }
            Instruction::Return(result) => return self.leave(result).map(ControlFlow::Break),
            Instruction::Raise => {
                let exception = frame.pop(Type::Ref)?;
                return self.emit_throwing(Op::Throw(exception)).map(ControlFlow::Break);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn constant(&mut self, constant: u16) -> Result<()> {
        match *self.method.file.pool.get(constant) {
            Constant::Number(value, bits) => self.frame.push_constant(value, bits),
            Constant::String(_) | Constant::Class(_) => {
                self.may_suspend()?;
                self.produce(Type::Ref, true, |to| Op::Unlinked(Link::Constant { to }, constant))
            }
            _ => Err(Throw::bad_code(format_args!("constant {constant} can't be loaded"))),
        }
    }

    fn binary(&mut self, operator: Operator) -> Result<()> {
        let Operator { types: [left, right, result], op, with_constant, commutes, throws } =
            operator;
        let frame = &mut self.frame;
        let (op, a, b) = match (with_constant, frame.constant(0), frame.constant(1)) {
            (Some(op), Some(b), _) => (op, frame.skip(right).and_then(|_| frame.pop(left))?, b),
            (Some(op), _, Some(b)) if commutes => {
                let a = frame.pop(right)?;
                frame.skip(left).map(|_| (op, a, b))?
            }
            _ => {
                let (b, a) = (frame.pop(right)?, frame.pop(left)?);
                return self.produce(result, throws, |to| op(Binary { to, a, b }));
            }
        };
        self.produce(result, throws, |to| op(Binary { to, a, b }))
    }

    fn field(&mut self, constant: u16, is_static: bool) -> Result<Type> {
        if is_static {
            self.may_suspend()?;
        }
        field_type(self.method.file.pool.member(constant)?.2)
    }

    fn array(&mut self, link: fn(Unary) -> Link, constant: u16) -> Result<()> {
        self.may_suspend()?;
        let a = self.frame.pop(Type::Word)?;
        self.produce(Type::Ref, true, |to| Op::Unlinked(link(Unary { to, a }), constant))
    }

    fn invoke(&mut self, dispatch: Dispatch, constant: u16) -> Result<()> {
        let (_, name, descriptor) = self.method.file.pool.member(constant)?;
        if name.starts_with('<') && (name, dispatch) != ("<init>", Dispatch::Special) {
            return Err(Throw::bad_code(format_args!("it calls {name}")));
        }
        let Signature { arguments, result } =
            Signature::parse(descriptor, dispatch == Dispatch::Static)?;
        let call = Call { base: self.arguments(&arguments)?, end: self.end };
        self.emit_throwing(Op::Unlinked(Link::Invoke(dispatch, call), constant))?;
        result.map_or(Ok(()), |result| self.frame.push_from(result, call.base))
    }

    /// Pops values that an op takes from their own registers, and gives the first of those.
    fn arguments(&mut self, types: &[Type]) -> Result<Reg> {
        self.frame.settle_top(types.iter().map(|argument| argument.words()).sum())?;
        self.may_suspend()?;
        types.iter().rev().try_for_each(|&argument| self.frame.skip(argument).map(drop))?;
        Ok(self.frame.top())
    }

    /// Notes that the instruction in hand may wait, start a frame or collect garbage.
    fn may_suspend(&mut self) -> Result<()> {
        let site = self.site.insert(self.frame.describe(self.frame.pc));
        self.flow.spend(self.frame.kinds.len() + size_of_val(self.frame.code.known_at(site)))
    }

    /// Emits an op with a result, which goes straight to the local that it is about to be stored in.
    fn produce(&mut self, result: Type, throws: bool, op: impl FnOnce(Reg) -> Op) -> Result<()> {
        let is_vacant =
            |local| self.frame.local(local, result).is_ok_and(|l| self.frame.is_vacant(&l));
        let to = match self.next {
            Some(&Instruction::Store(value, local)) if value == result && is_vacant(local) => local,
            _ => self.frame.top(),
        };
        if throws {
            self.emit_throwing(op(to))?;
        } else {
            self.frame.emit(op(to));
        }
        self.frame.push_from(result, to)
    }

    fn emit_throwing(&mut self, op: Op) -> Result<()> {
        let Self { method, flow, frame, .. } = self;
        let address = frame.code.end();
        if let Some(site) = self.site.take() {
            frame.code.add_site(Site { op: address, ..site });
        }
        flow.spend(method.body.handlers.len() / 8)?;
        for handler in &method.body.handlers {
            if handler.covers.contains(&frame.pc) {
                let kinds = [&frame.kinds[..method.layout.stack_start], &[Kind::Ref]].concat();
                let target = flow.reach(handler.target, &kinds)?;
                frame.code.catches.push(Catch { op: address, class: handler.class, target });
            }
        }
        frame.emit(op);
        Ok(())
    }
}
