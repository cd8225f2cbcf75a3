//! The classes that have been loaded.

mod load;
mod members;

use std::ops::{Index, IndexMut, Range};

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::members::MethodId;
use crate::class_file::{Access, ClassFile};
use crate::{Ref, Result, ThreadId};

/// The most words that all static fields may take.
pub(crate) const STATICS: usize = 1 << 16;

/// Where class files come from. Names have slashes and no extension.
pub trait ClassPath {
    /// A class of the library. It wins over a guest's class of the same name, and it alone may have
    /// native methods. A guest can reach only its public and protected parts, and nothing in the
    /// package `candybar`.
    fn library_class(&self, name: &str) -> Option<Vec<u8>>;

    /// One of the guest's own classes.
    fn guest_class(&self, name: &str) -> Option<Vec<u8>>;

    /// Whether a class may be loaded without this interface of its, if that is absent.
    fn is_optional(&self, _interface: &str) -> bool {
        false
    }
}

/// A class, an interface or an array type. Their numbers follow the order of loading.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Zeroable,
    Serialize,
    Deserialize,
)]
pub struct ClassId(pub(crate) u16);

impl ClassId {
    /// Whether it stands for the class of null.
    #[inline(always)]
    pub(crate) fn is_none(self) -> bool {
        self.0 == 0
    }
}

/// What a class's objects hold.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Instance {
        words: u16,
        references: Vec<u16>,
        /// The word of a reference that doesn't keep its object alive.
        referent: Option<u16>,
    },
    Array {
        /// What the elements' descriptor starts with.
        letter: u8,
        /// The elements' class, unless they are primitive.
        component: Option<ClassId>,
    },
}

impl Default for Shape {
    fn default() -> Self {
        Self::Instance { words: 0, references: Vec::new(), referent: None }
    }
}

impl Shape {
    /// The bytes in one of what a header's length counts.
    #[inline]
    pub fn element_size(&self) -> u8 {
        match self {
            Self::Array { letter: b'B' | b'Z', .. } => 1,
            Self::Array { letter: b'C' | b'S', .. } => 2,
            Self::Array { letter: b'J' | b'D', .. } => 8,
            _ => 4,
        }
    }

    /// The words in an object whose header has this length.
    #[inline]
    pub fn words(&self, len: u32) -> usize {
        words_for(len, self.element_size())
    }
}

/// The words that hold `len` elements of a size in bytes.
#[inline(always)]
pub(crate) fn words_for(len: u32, element_size: u8) -> usize {
    (len as usize).saturating_mul(element_size.into()).div_ceil(4)
}

/// How far a class's own initialisation has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Progress {
    #[default]
    Loaded,
    Running(ThreadId),
    Done,
    Failed,
}

#[derive(Debug, Default)]
pub(crate) struct Class {
    pub name: Box<str>,
    pub is_library: bool,
    pub access: Access,
    pub parent: Option<ClassId>,
    /// Every interface that it has, however indirectly, in the order of their numbers.
    pub interfaces: Vec<ClassId>,
    /// An optional interface that it was loaded without.
    pub absent_interface: Option<Box<str>>,
    pub shape: Shape,
    /// An array's is empty.
    pub file: ClassFile,
    /// The first word of each field: in an object, or among the statics.
    pub field_words: Vec<u16>,
    pub statics: Range<usize>,
    /// The indices of the fields and of the methods, sorted by name and descriptor.
    sorted_fields: Vec<u16>,
    sorted_methods: Vec<u16>,
    pub progress: Progress,
    /// Its `java.lang.Class`, once that is made.
    pub mirror: Ref,
}

impl Class {
    /// Its name as Java source has it.
    pub fn java_name(&self) -> String {
        self.name.replace('/', ".")
    }

    pub fn shares_package_with(&self, other: &Class) -> bool {
        let package = |class: &'_ Class| class.name.rfind('/').unwrap_or(0);
        self.is_library == other.is_library
            && self.name[..package(self)] == other.name[..package(other)]
    }
}

pub(crate) struct Classes {
    path: Box<dyn ClassPath>,
    /// The first stands for the class of null.
    classes: Vec<Class>,
    /// Failures are kept too, so that a guest can't have a file parsed again and again.
    by_name: FxHashMap<Box<str>, Result<ClassId>>,
    /// The classes whose supertypes are being loaded.
    loading: Vec<Box<str>>,
    static_words: usize,
    /// The words of the static fields that hold references.
    pub static_references: Vec<u16>,
    /// Whether objects with a weak reference may exist.
    pub has_weak_references: bool,
    /// The bytes of the host's memory that they take, roughly.
    footprint: usize,
}

impl Classes {
    pub fn new(path: Box<dyn ClassPath>) -> Self {
        Self {
            path,
            classes: vec![Class::default()],
            by_name: FxHashMap::default(),
            loading: Vec::new(),
            static_words: 0,
            static_references: Vec::new(),
            has_weak_references: false,
            footprint: 0,
        }
    }

    /// Every class, in the order of loading.
    pub fn all(&self) -> &[Class] {
        &self.classes[1..]
    }

    /// The class with a number that a guest or a snapshot has given.
    pub fn checked(&self, number: u32) -> Option<ClassId> {
        (1..self.classes.len() as u32).contains(&number).then_some(ClassId(number as u16))
    }

    /// A class and its superclasses, from the bottom up.
    pub fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self[class].parent)
    }

    /// Whether an object of one class may be used as one of another.
    pub fn is_subclass(&self, class: ClassId, of: ClassId) -> bool {
        match (self.component(class), self.component(of)) {
            (Some(component), Some(of)) => self.is_subclass(component, of),
            _ => {
                self.lineage(class).any(|class| class == of)
                    || self[class].interfaces.binary_search(&of).is_ok()
            }
        }
    }

    /// The class of an array's elements, if they are references.
    pub fn component(&self, array: ClassId) -> Option<ClassId> {
        match self[array].shape {
            Shape::Array { component, .. } => component,
            Shape::Instance { .. } => None,
        }
    }
}

impl Index<ClassId> for Classes {
    type Output = Class;

    #[inline]
    fn index(&self, class: ClassId) -> &Class {
        &self.classes[usize::from(class.0)]
    }
}

impl IndexMut<ClassId> for Classes {
    fn index_mut(&mut self, class: ClassId) -> &mut Class {
        &mut self.classes[usize::from(class.0)]
    }
}
