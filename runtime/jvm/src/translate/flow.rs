//! A method's blocks, and what each register holds as they start.

use std::collections::{BTreeMap, BTreeSet};

use crate::code::Code;
use crate::op::{Address, Op, Pc, Reg};
use crate::{Result, Throw, Type};

/// What a register holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing yet, or different things by different ways here.
    Unusable,
    Word,
    Low,
    High,
    Ref,
    /// Where a subroutine returns to.
    Return(Pc),
}

impl Kind {
    /// What the registers of a value hold.
    pub fn of(value: Type) -> &'static [Kind] {
        match value {
            Type::Word => &[Self::Word],
            Type::Wide => &[Self::Low, Self::High],
            Type::Ref => &[Self::Ref],
        }
    }
}

/// A block's number, which stands for its address until the method is laid out.
pub type Label = Address;

struct Block {
    kinds: Vec<Kind>,
    code: Code,
}

/// The blocks that are known to be reached.
///
/// A block is copied for each set of return addresses that it is reached with. That expands
/// subroutines in place, so that a register has one kind at each op and `ret` is a plain jump.
pub struct Flow {
    labels: BTreeMap<(Pc, Vec<(Reg, Pc)>), Label>,
    blocks: Vec<Block>,
    /// Blocks whose code is missing or out of date.
    stale: BTreeSet<(Pc, Label)>,
    /// The steps that are left before the method counts as too complex. A byte of memory is a step too.
    budget: usize,
}

impl Flow {
    pub fn new(budget: usize) -> Self {
        Self { labels: BTreeMap::new(), blocks: Vec::new(), stale: BTreeSet::new(), budget }
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        let left = self.budget.checked_sub(steps);
        left.map(|left| self.budget = left).ok_or_else(|| Throw::bad_code("it is too complex"))
    }

    /// Notes a way to `pc`, and gives the block that it leads to.
    pub fn reach(&mut self, pc: Pc, kinds: &[Kind]) -> Result<Label> {
        self.spend(kinds.len() + 16)?;
        let returns = kinds.iter().zip(0..).filter_map(|(kind, register)| match kind {
            Kind::Return(pc) => Some((register, *pc)),
            _ => None,
        });
        let next = self.blocks.len() as Label;
        let label = *self.labels.entry((pc, returns.collect())).or_insert(next);
        let Some(block) = self.blocks.get_mut(label as usize) else {
            self.blocks.push(Block { kinds: kinds.to_vec(), code: Code::default() });
            self.stale.insert((pc, label));
            return self.spend(size_of::<Block>() + size_of_val(kinds)).map(|()| label);
        };
        if block.kinds.len() != kinds.len() {
            return Err(Throw::bad_code(format_args!("the stack at {pc} has two heights")));
        }
        for (known, kind) in block.kinds.iter_mut().zip(kinds) {
            if known != kind && *known != Kind::Unusable {
                *known = Kind::Unusable;
                self.stale.insert((pc, label));
            }
        }
        Ok(label)
    }

    /// A block to translate, until none is left.
    pub fn next_stale(&mut self) -> Option<(Pc, Label, Vec<Kind>)> {
        let (pc, label) = self.stale.pop_first()?;
        Some((pc, label, self.blocks[label as usize].kinds.clone()))
    }

    pub fn finish(&mut self, label: Label, code: Code) {
        self.blocks[label as usize].code = code;
    }

    /// Appends the prologue and every block to `code`, in the order of the bytecode.
    pub fn lay_out(mut self, prologue: Code, code: &mut Code) {
        let order: Vec<Label> = self.labels.into_values().collect();
        let blocks =
            order.iter().map(|&label| std::mem::take(&mut self.blocks[label as usize].code));
        let mut parts: Vec<Code> = std::iter::once(prologue).chain(blocks).collect();
        let (mut addresses, mut end) = (vec![0; order.len()], code.end());
        for (part, &next) in parts.iter_mut().zip(&order) {
            let falls_through = |op: &mut Op| matches!(op, Op::Goto(jump) if (jump.target, jump.distance) == (next, 0));
            if part.ops.pop_if(falls_through).is_some() {
                part.origins.pop();
            }
            end += part.end();
            addresses[next as usize] = end;
        }
        for part in parts {
            code.append(part, |label| addresses[label as usize]);
        }
    }
}
