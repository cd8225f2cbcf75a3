//! Objects and static fields.
//!
//! A reference is a handle: the index of a header, which says where the object's words are. The
//! tables have sizes that are powers of two, so one mask checks an index, and the system gives them
//! real memory only as they fill.

mod collect;
mod saved;

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub use self::saved::SavedHeap;
use crate::classes::STATICS;
use crate::{ClassId, Ref, Value};

/// The most bytes that a guest's objects may take, with all that is attached to them.
pub const HEAP_LIMIT: usize = 64 << 20;

const WORDS: usize = HEAP_LIMIT / 4;
/// A header counts against the limit, so the handles run out no sooner than the words.
const HANDLES: usize = HEAP_LIMIT / size_of::<Header>();

impl Ref {
    /// A small number that no other live object has.
    pub fn index(self) -> usize {
        self.0 as usize % HANDLES
    }
}

/// That of null, and of a free handle, is all zeros: no class, and no index is in its bounds.
#[derive(Clone, Copy, Debug, Default, Zeroable)]
pub struct Header {
    start: u32,
    /// An array's elements, or another object's words.
    pub len: u32,
    pub class: ClassId,
    pub monitor: Monitor,
    marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable, Serialize, Deserialize)]
#[repr(C, packed)]
pub struct Monitor {
    /// The thread's number, or 0 if it is free.
    pub owner: u16,
    pub depth: u16,
    /// Whether a thread may be blocked on it.
    pub is_wanted: bool,
}

impl Monitor {
    /// Takes it once more, unless another thread has it or the count is full.
    #[inline(always)]
    pub fn enter(&mut self, thread: u16) -> Option<()> {
        self.depth =
            self.depth.checked_add(1).filter(|_| self.owner == 0 || self.owner == thread)?;
        self.owner = thread;
        Some(())
    }

    /// Lets go of it once, if the thread has it.
    #[inline(always)]
    pub fn exit(&mut self, thread: u16) -> Option<()> {
        self.depth = self.depth.checked_sub(1).filter(|_| self.owner == thread)?;
        self.owner = if self.depth == 0 { 0 } else { thread };
        Some(())
    }
}

/// The tables, in one block so that the executor needs one pointer. Two have a spare word, for the
/// second half of a wide value.
#[derive(Zeroable)]
pub struct Tables {
    pub statics: [u32; STATICS + 1],
    headers: [Header; HANDLES],
    words: [u32; WORDS + 1],
}

impl Tables {
    #[inline(always)]
    pub fn header(&self, object: Ref) -> &Header {
        &self.headers[object.index()]
    }

    #[inline(always)]
    pub fn monitor(&mut self, object: Ref) -> &mut Monitor {
        &mut self.headers[object.index()].monitor
    }

    /// Where an element is, in a table of elements that have `per_word` to a word or take `words`.
    #[inline(always)]
    fn locate(&self, object: Ref, index: u32, per_word: usize, words: usize) -> Option<usize> {
        let header = self.header(object);
        let at = header.start as usize * per_word + index as usize * words;
        (index < header.len).then_some(at % (WORDS * per_word))
    }

    /// A field, by its first word.
    #[inline(always)]
    pub fn field<T: Value>(&self, object: Ref, word: u32) -> Option<T> {
        Some(T::read(&self.words, self.locate(object, word, 1, 1)?))
    }

    #[inline(always)]
    pub fn set_field<T: Value>(&mut self, object: Ref, word: u32, value: T) -> Option<()> {
        self.locate(object, word, 1, 1).map(|at| value.write(&mut self.words, at))
    }

    /// An element of an array of anything but `long` and `double`.
    #[inline(always)]
    pub fn element<T: Pod>(&mut self, array: Ref, index: u32) -> Option<&mut T> {
        let at = self.locate(array, index, 4 / size_of::<T>(), 1)?;
        Some(&mut bytemuck::cast_slice_mut(&mut self.words)[at])
    }

    /// The two words of an element of an array of `long` or `double`.
    #[inline(always)]
    pub fn wide_element(&mut self, array: Ref, index: u32) -> Option<&mut [u32]> {
        self.locate(array, index, 1, 2).map(|at| &mut self.words[at..at + 2])
    }

    /// Where some of an array's elements are among [`bytes`](Self::bytes).
    pub fn span(&self, array: Ref, elements: Range<usize>, element_size: usize) -> Range<usize> {
        let start = self.header(array).start as usize * 4;
        start + elements.start * element_size..start + elements.end * element_size
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.words)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.words)
    }
}

/// Which handles and words are taken.
#[derive(Default)]
pub struct Allocator {
    /// First the objects' handles in the order of their words, then free ones.
    handles: Vec<Ref>,
    objects: usize,
    /// The words from here on are all zero.
    top: usize,
    /// In bytes, as is the next.
    used: usize,
    threshold: usize,
}

/// What an object of so many words counts against the limit.
pub fn cost(words: usize) -> usize {
    words.saturating_mul(4).saturating_add(size_of::<Header>())
}

impl Allocator {
    /// A new object of zeros, unless it is time to collect.
    #[inline]
    pub fn allocate(
        &mut self,
        tables: &mut Tables,
        class: ClassId,
        len: u32,
        words: usize,
    ) -> Option<Ref> {
        self.allocate_within(
            self.threshold,
            tables,
            Header { len, class, ..Header::default() },
            words,
        )
    }

    #[inline]
    fn allocate_within(
        &mut self,
        limit: usize,
        tables: &mut Tables,
        header: Header,
        words: usize,
    ) -> Option<Ref> {
        self.used = self.used.checked_add(cost(words)).filter(|&used| used <= limit)?;
        if self.objects == self.handles.len() {
            self.handles.push(Ref(self.objects as u32 + 1));
        }
        let object = self.handles[self.objects];
        tables.headers[object.index()] = Header { start: self.top as u32, ..header };
        self.objects += 1;
        self.top += words;
        Some(object)
    }
}

pub struct Heap {
    pub tables: Box<Tables>,
    pub allocator: Allocator,
    /// The bytes that the embedder holds for each of some objects.
    attached: BTreeMap<Ref, usize>,
    pub collections: u64,
}

impl Heap {
    /// The limit, less the header of null.
    const CAPACITY: usize = HEAP_LIMIT - size_of::<Header>();

    pub fn new() -> Self {
        let (tables, allocator) = (bytemuck::zeroed_box(), Allocator::default());
        let mut heap = Self { tables, allocator, attached: BTreeMap::new(), collections: 0 };
        heap.plan_collection(0);
        heap
    }

    /// A new object of zeros, unless the heap is full. A collection may then be overdue.
    pub fn allocate(&mut self, class: ClassId, len: u32, words: usize) -> Option<Ref> {
        let header = Header { len, class, ..Header::default() };
        self.allocator.allocate_within(Self::CAPACITY, &mut self.tables, header, words)
    }

    /// Sets the bytes that count against the limit for an object besides its own, if they fit.
    pub fn attach(&mut self, object: Ref, bytes: usize) -> Option<()> {
        let others = self.used() - self.attached_to(object);
        self.allocator.used = others.checked_add(bytes).filter(|&used| used <= Self::CAPACITY)?;
        self.attached.insert(object, bytes);
        Some(())
    }

    pub fn attached_to(&self, object: Ref) -> usize {
        self.attached.get(&object).copied().unwrap_or(0)
    }

    pub fn used(&self) -> usize {
        self.allocator.used
    }

    pub fn objects(&self) -> &[Ref] {
        &self.allocator.handles[..self.allocator.objects]
    }

    /// Whether it is time to collect before allocating so many bytes more.
    #[inline]
    pub fn is_due(&self, bytes: usize) -> bool {
        self.used().saturating_add(bytes) > self.allocator.threshold
    }
}

const _: () = assert!(size_of::<Header>() == 16);
