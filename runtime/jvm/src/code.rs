//! Translated methods, one after another, with what the machine must know about their ops.

use std::ops::Range;

use crate::op::{Address, Case, Op, Pc, Reg};

/// The `pc` of a site before a method's first instruction.
pub const ENTRY: Pc = Pc::MAX;

/// Where the value of a register really is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Register(Reg),
    Constant(u32),
}

/// An op at which a thread may be suspended, and the frame just before it.
#[derive(Clone, Debug)]
pub struct Site {
    pub op: Address,
    /// The instruction that runs next.
    pub pc: Pc,
    /// How many registers are in use.
    pub height: u16,
    /// Its part of [`Code::roots`].
    pub roots: Range<u32>,
    /// Its part of [`Code::known`].
    pub known: Range<u32>,
}

/// A handler that covers an op.
#[derive(Clone, Copy, Debug)]
pub struct Catch {
    pub op: Address,
    /// The constant that names what it catches, or 0 for anything.
    pub class: u16,
    pub target: Address,
}

/// The code of a block, of a method, or of the whole machine. Sites and catches are in the order of
/// their ops.
#[derive(Debug, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// The instruction behind each op.
    pub origins: Vec<Pc>,
    pub cases: Vec<Case>,
    pub catches: Vec<Catch>,
    pub sites: Vec<Site>,
    /// Registers that hold references.
    pub roots: Vec<Reg>,
    /// Registers whose value the translator knew, and so may not have written.
    pub known: Vec<(Reg, Source)>,
}

impl Code {
    /// The address of the next op.
    pub fn end(&self) -> Address {
        self.ops.len() as Address
    }

    /// Adds a site. With no op between two, the later one says all that matters.
    pub fn add_site(&mut self, site: Site) {
        self.sites.pop_if(|last| last.op == site.op);
        self.sites.push(site);
    }

    /// Adds `other` at the end, with each of its jumps led to what `place` makes of its target.
    pub fn append(&mut self, mut other: Code, place: impl Fn(Address) -> Address) {
        let (start, first_case) = (self.end(), self.cases.len() as u32);
        for op in &mut other.ops {
            if let Op::TableSwitch(switch, _) | Op::SearchSwitch(switch) = op {
                switch.first += first_case;
            }
        }
        let jumps = other.ops.iter_mut().filter_map(Op::jump_mut);
        for jump in jumps.chain(other.cases.iter_mut().map(|case| &mut case.jump)) {
            jump.target = place(jump.target);
        }
        let shift = |range: Range<u32>, by: usize| range.start + by as u32..range.end + by as u32;
        for site in other.sites {
            let (roots, known) =
                (shift(site.roots, self.roots.len()), shift(site.known, self.known.len()));
            self.add_site(Site { op: start + site.op, roots, known, ..site });
        }
        let moved =
            |catch: Catch| Catch { op: start + catch.op, target: place(catch.target), ..catch };
        self.catches.extend(other.catches.into_iter().map(moved));
        self.ops.append(&mut other.ops);
        self.origins.append(&mut other.origins);
        self.cases.append(&mut other.cases);
        self.roots.append(&mut other.roots);
        self.known.append(&mut other.known);
    }

    /// The site at an op where a thread is suspended.
    pub fn site(&self, op: Address) -> &Site {
        let index = self.sites.binary_search_by_key(&op, |site| site.op);
        &self.sites[index.expect("a thread is suspended only at a site")]
    }

    pub fn sites_in(&self, ops: Range<Address>) -> &[Site] {
        let index = |op| self.sites.partition_point(|site| site.op < op);
        &self.sites[index(ops.start)..index(ops.end)]
    }

    pub fn roots_at(&self, site: &Site) -> &[Reg] {
        &self.roots[site.roots.start as usize..site.roots.end as usize]
    }

    pub fn known_at(&self, site: &Site) -> &[(Reg, Source)] {
        &self.known[site.known.start as usize..site.known.end as usize]
    }

    /// The handlers that cover an op, in the order of trying them.
    pub fn catches_at(&self, op: Address) -> impl Iterator<Item = &Catch> {
        let first = self.catches.partition_point(|catch| catch.op < op);
        self.catches[first..].iter().take_while(move |catch| catch.op == op)
    }

    /// How much of the host's memory it takes, in bytes.
    pub fn footprint(&self) -> usize {
        size_of_val(&*self.ops)
            + size_of_val(&*self.origins)
            + size_of_val(&*self.cases)
            + size_of_val(&*self.catches)
            + size_of_val(&*self.sites)
            + size_of_val(&*self.roots)
            + size_of_val(&*self.known)
    }
}
