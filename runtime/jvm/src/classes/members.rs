//! Finding fields and methods by name and descriptor, and choosing among overrides.

use serde::{Deserialize, Serialize};

use super::{Class, ClassId, Classes};
use crate::class_file::{Access, Declaration};
use crate::{Result, Throw};

/// A member's name and descriptor.
type Key<'a> = (&'a str, &'a str);

/// A method, by its class and its place in the class file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MethodId {
    pub class: ClassId,
    pub index: u16,
}

impl MethodId {
    /// A number that no other method has.
    #[inline(always)]
    pub fn number(self) -> u32 {
        u32::from(self.class.0) << 16 | u32::from(self.index ^ self.class.0.wrapping_mul(37))
    }
}

/// A field, by its class and its place in the class file.
#[derive(Clone, Copy, Debug)]
pub struct FieldId {
    pub class: ClassId,
    pub index: u16,
}

impl Class {
    fn find(&self, members: &[Declaration], sorted: &[u16], key: Key) -> Option<u16> {
        let key_of = |&index: &u16| self.file.key(&members[usize::from(index)]);
        sorted.binary_search_by_key(&key, key_of).ok().map(|at| sorted[at])
    }
}

impl Classes {
    pub fn method(&self, method: MethodId) -> &Declaration {
        &self[method.class].file.methods[usize::from(method.index)]
    }

    pub fn method_key(&self, method: MethodId) -> Key<'_> {
        self[method.class].file.key(self.method(method))
    }

    /// A method as messages name it.
    pub fn describe(&self, method: MethodId) -> String {
        self.describe_member(method.class, self.method_key(method))
    }

    fn describe_member(&self, class: ClassId, (name, descriptor): Key) -> String {
        let gap = if descriptor.starts_with('(') { "" } else { " " };
        format!("{}.{name}{gap}{descriptor}", self[class].java_name())
    }

    pub fn field(&self, field: FieldId) -> &Declaration {
        &self[field.class].file.fields[usize::from(field.index)]
    }

    pub fn field_word(&self, field: FieldId) -> u16 {
        self[field.class].field_words[usize::from(field.index)]
    }

    pub fn declared_method(&self, class: ClassId, key: Key) -> Option<MethodId> {
        let owner = &self[class];
        owner
            .find(&owner.file.methods, &owner.sorted_methods, key)
            .map(|index| MethodId { class, index })
    }

    fn declared_field(&self, class: ClassId, key: Key) -> Option<FieldId> {
        let owner = &self[class];
        owner
            .find(&owner.file.fields, &owner.sorted_fields, key)
            .map(|index| FieldId { class, index })
    }

    /// The field that a class has under this key. A library class's code sees every field, and a
    /// guest's sees no hidden one of the library's.
    pub fn find_field(&self, is_library: bool, class: ClassId, key: Key) -> Result<FieldId> {
        let mut owners = self.lineage(class).flat_map(|class| {
            let inherited = self[class].parent.map_or(&[][..], |parent| &self[parent].interfaces);
            let added = self[class]
                .interfaces
                .iter()
                .rev()
                .filter(|id| inherited.binary_search(id).is_err());
            std::iter::once(class).chain(added.copied())
        });
        let is_visible =
            |field: &FieldId| self.is_visible(is_library, field.class, self.field(*field));
        let field = owners.find_map(|owner| self.declared_field(owner, key).filter(is_visible));
        field.ok_or_else(|| {
            Throw::new("java/lang/NoSuchFieldError", self.describe_member(class, key))
        })
    }

    /// The method that a class has under this key, with the same limits as for a field.
    pub fn find_method(&self, is_library: bool, class: ClassId, key: Key) -> Result<MethodId> {
        let inherits = !key.0.starts_with('<');
        let interfaces = self[class].interfaces.iter().rev().copied();
        let mut owners =
            self.lineage(class).chain(interfaces).take_while(|&owner| inherits || owner == class);
        let is_visible =
            |method: &MethodId| self.is_visible(is_library, method.class, self.method(*method));
        let method = owners.find_map(|owner| self.declared_method(owner, key).filter(is_visible));
        method.ok_or_else(|| {
            Throw::new("java/lang/NoSuchMethodError", self.describe_member(class, key))
        })
    }

    /// Obfuscators and inliners are careless with access among a guest's own classes, and phones
    /// let them be.
    fn is_visible(&self, to_library: bool, owner: ClassId, member: &Declaration) -> bool {
        to_library
            || !self[owner].is_library
            || member.access.has(Access::PUBLIC | Access::PROTECTED)
    }

    /// The method that a virtual call of `called` runs on an object of `class`.
    pub fn select(&self, class: ClassId, called: MethodId) -> Result<MethodId> {
        if !self.is_subclass(class, called.class) {
            let (class, called) = (self[class].java_name(), self.describe(called));
            return Err(Throw::incompatible(format_args!("{class} has no {called}")));
        }
        let key = self.method_key(called);
        let declared = |owner| {
            let is_virtual = |&method: &MethodId| {
                !self.method(method).access.has(Access::STATIC | Access::PRIVATE)
            };
            self.declared_method(owner, key).filter(is_virtual)
        };
        if self[called.class].access.has(Access::INTERFACE) {
            // An interface has a higher number than those that it extends.
            let defaults = self[class].interfaces.iter().rev().filter_map(|&owner| declared(owner));
            let mut defaults = defaults.filter(|&method| self.method(method).code.is_some());
            return Ok(self
                .lineage(class)
                .find_map(declared)
                .or_else(|| defaults.next())
                .unwrap_or(called));
        }
        let below: Vec<_> =
            self.lineage(class).take_while(|&owner| owner != called.class).collect();
        Ok(below.into_iter().rev().filter_map(declared).fold(called, |chosen, method| {
            let overrides = self.method(chosen).access.has(Access::PUBLIC | Access::PROTECTED)
                || self[chosen.class].shares_package_with(&self[method.class]);
            if overrides { method } else { chosen }
        }))
    }
}
