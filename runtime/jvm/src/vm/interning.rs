//! The one string for each text: literals, and what `String.intern` has been given.

use rustc_hash::FxHashMap;

use super::Vm;
use crate::{Ref, Result};

type Table = FxHashMap<Box<[u16]>, Ref>;

/// What an entry counts against the heap, besides its copy of the characters.
const ENTRY_BYTES: usize = 96;

#[derive(Default)]
pub(super) struct Interned {
    /// Linked code holds these, so they stay for good. The limit on classes bounds them.
    pub literals: Table,
    /// These go once the guest no longer has them.
    pub others: Table,
}

impl Vm {
    /// `String.intern`.
    pub fn intern(&mut self, string: Ref) -> Result<Ref> {
        let (chars, Interned { literals, others }) = (self.chars(string)?, &self.interned);
        if let Some(&interned) = literals.get(chars).or_else(|| others.get(chars)) {
            return Ok(interned);
        }
        let chars: Box<[u16]> = chars.into();
        self.attach(string, ENTRY_BYTES + size_of_val(&*chars))?;
        self.interned.others.insert(chars, string);
        Ok(string)
    }

    /// The string for a literal with these characters.
    pub(super) fn literal(&mut self, chars: &[u16]) -> Result<Ref> {
        if let Some(&string) = self.interned.literals.get(chars) {
            return Ok(string);
        }
        let earlier = self.interned.others.remove(chars);
        let string = earlier.map_or_else(|| self.new_string_utf16(chars), Ok)?;
        self.interned.literals.insert(chars.into(), string);
        Ok(string)
    }

    /// Drops the entries of strings that have just been collected.
    pub(super) fn forget_collected_strings(&mut self) {
        let tables = &self.heap.tables;
        self.interned.others.retain(|_, string| !tables.header(*string).class.is_none());
    }

    /// A table of these strings, for a machine that is being restored.
    pub(super) fn table_of(&self, strings: &[u32]) -> Result<Table> {
        strings.iter().map(|&string| Ok((self.chars(Ref(string))?.into(), Ref(string)))).collect()
    }
}

/// A table's strings, in an order that doesn't depend on their hashes.
pub(super) fn strings_of(table: &Table) -> Vec<u32> {
    let mut strings: Vec<u32> = table.values().map(|string| string.0).collect();
    strings.sort_unstable();
    strings
}
