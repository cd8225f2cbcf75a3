//! The collector: it marks from exact roots, then slides the survivors' words together.

use super::{Header, Heap, Ref, Tables};
use crate::classes::{Classes, Shape};

/// The fewest bytes between two collections. A small nursery stays in the processor's cache.
const MIN_GROWTH: usize = 256 << 10;

impl Heap {
    /// Frees what `roots` don't lead to, and gives those of the freed that had something attached.
    /// The next collection leaves room for `needed` bytes, if the limit does.
    pub fn collect(&mut self, classes: &Classes, roots: Vec<Ref>, needed: usize) -> Vec<Ref> {
        for (object, word) in self.tables.mark(classes, roots) {
            let referent = self.tables.field(object, word).unwrap_or_default();
            if !self.tables.header(referent).marked {
                self.tables.set_field(object, word, Ref::NULL);
            }
        }
        let mut released = Vec::new();
        self.attached.retain(|&object, _| {
            let lives = self.tables.header(object).marked;
            released.extend((!lives).then_some(object));
            lives
        });
        self.compact(classes);
        self.collections += 1;
        self.plan_collection(needed);
        released
    }

    /// Lets the heap double, so that collecting costs no more than allocating did.
    pub(super) fn plan_collection(&mut self, needed: usize) {
        let growth = self.used().max(MIN_GROWTH).saturating_add(needed);
        self.allocator.threshold = self.used().saturating_add(growth).min(Self::CAPACITY);
    }

    fn compact(&mut self, classes: &Classes) {
        let (tables, allocator) = (&mut *self.tables, &mut self.allocator);
        let (mut survivors, mut top) = (0, 0);
        for at in 0..allocator.objects {
            let header = &mut tables.headers[allocator.handles[at].index()];
            if !std::mem::take(&mut header.marked) {
                *header = Header::default();
                continue;
            }
            let (start, words) =
                (header.start as usize, classes[header.class].shape.words(header.len));
            if start != top {
                tables.words.copy_within(start..start + words, top);
                header.start = top as u32;
            }
            allocator.handles.swap(survivors, at);
            (survivors, top) = (survivors + 1, top + words);
        }
        tables.words[top..allocator.top].fill(0);
        (allocator.objects, allocator.top) = (survivors, top);
        allocator.used =
            survivors * size_of::<Header>() + top * 4 + self.attached.values().sum::<usize>();
    }
}

impl Tables {
    /// Marks all that the roots lead to, and gives the fields that hold weak references.
    fn mark(&mut self, classes: &Classes, roots: Vec<Ref>) -> Vec<(Ref, u32)> {
        let (mut grey, mut weak) = (Vec::new(), Vec::new());
        let Self { headers, words, .. } = self;
        let shade = |headers: &mut [Header], grey: &mut Vec<Ref>, object: Ref| {
            let header = &mut headers[object.index()];
            if !header.marked && !header.class.is_none() {
                header.marked = true;
                grey.push(object);
            }
        };
        roots.into_iter().for_each(|root| shade(headers, &mut grey, root));
        while let Some(object) = grey.pop() {
            let Header { start, len, class, .. } = headers[object.index()];
            let mut follow =
                |word: u32| shade(headers, &mut grey, Ref(words[(start + word) as usize]));
            match &classes[class].shape {
                Shape::Instance { references, referent, .. } => {
                    references.iter().for_each(|&word| follow(word.into()));
                    weak.extend(referent.map(|word| (object, word.into())));
                }
                Shape::Array { component: Some(_), .. } => (0..len).for_each(follow),
                Shape::Array { component: None, .. } => {}
            }
        }
        weak
    }
}
