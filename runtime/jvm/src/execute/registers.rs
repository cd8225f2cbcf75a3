//! Reading an op's operands and writing its result.

use crate::Value;
use crate::op::{Binary, Branch, Reg, Unary};
use crate::thread::{Stack, WINDOW};

/// The top frame's words.
pub struct Registers<'a>(&'a mut [u32; WINDOW]);

impl<'a> Registers<'a> {
    #[inline(always)]
    pub fn at(stack: &'a mut Stack, base: Reg) -> Self {
        Self(stack[usize::from(base)..].first_chunk_mut().expect("the stack ends with a window"))
    }

    #[inline(always)]
    pub fn get<T: Value>(&self, register: Reg) -> T {
        T::read(self.0, register.into())
    }

    #[inline(always)]
    pub fn set<T: Value>(&mut self, register: Reg, value: T) {
        value.write(self.0, register.into());
    }

    #[inline(always)]
    pub fn copy(&mut self, op: Unary) {
        self.unary(op, |a: u32| a);
    }

    #[inline(always)]
    pub fn unary<A: Value, T: Value>(&mut self, Unary { to, a }: Unary, f: impl FnOnce(A) -> T) {
        self.set(to, f(self.get(a)));
    }

    #[inline(always)]
    pub fn binary<A: Value, B, T: Value>(
        &mut self,
        op: Binary<impl Operand<B>>,
        f: impl FnOnce(A, B) -> T,
    ) {
        self.set(op.to, f(self.get(op.a), op.b.value(self)));
    }

    #[inline(always)]
    pub fn test(
        &self,
        branch: Branch<impl Operand<i32>>,
        holds: impl FnOnce(&i32, &i32) -> bool,
    ) -> bool {
        holds(&self.get(branch.a), &branch.b.value(self))
    }
}

/// A register or a constant.
pub trait Operand<T>: Copy {
    fn value(self, registers: &Registers) -> T;
}

impl<T: Value> Operand<T> for Reg {
    #[inline(always)]
    fn value(self, registers: &Registers) -> T {
        registers.get(self)
    }
}

impl Operand<i32> for i16 {
    #[inline(always)]
    fn value(self, _: &Registers) -> i32 {
        self.into()
    }
}

impl Operand<i32> for i32 {
    #[inline(always)]
    fn value(self, _: &Registers) -> i32 {
        self
    }
}
