//! The heap in a snapshot. Garbage and the order of free handles are kept too, since a guest can
//! tell both, by its free memory and its hash codes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Heap, Monitor, Ref};
use crate::classes::{Classes, Shape};
use crate::value::Words;
use crate::{ClassId, Damaged};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedHeap {
    /// The objects' handles in the order of their words, then the free ones in the order of use.
    handles: Words,
    /// Each object's class and length.
    objects: Words,
    words: Words,
    monitors: BTreeMap<Ref, Monitor>,
    attached: BTreeMap<Ref, usize>,
    threshold: usize,
    collections: u64,
}

impl SavedHeap {
    pub fn weight(&self) -> usize {
        [&self.handles, &self.objects, &self.words].map(|words| 4 * words.0.len()).iter().sum()
    }
}

impl Heap {
    pub fn save(&self) -> SavedHeap {
        let headers = self.objects().iter().map(|&object| (object, self.tables.header(object)));
        let monitors = headers.clone().map(|(object, header)| (object, header.monitor));
        SavedHeap {
            handles: Words(bytemuck::cast_slice(&self.allocator.handles).to_vec()),
            objects: Words(
                headers.flat_map(|(_, header)| [header.class.0.into(), header.len]).collect(),
            ),
            words: Words(self.tables.words[..self.allocator.top].to_vec()),
            monitors: monitors.filter(|&(_, monitor)| monitor != Monitor::default()).collect(),
            attached: self.attached.clone(),
            threshold: self.allocator.threshold,
            collections: self.collections,
        }
    }

    /// Fills an empty heap.
    pub fn restore(&mut self, saved: &SavedHeap, classes: &Classes) -> Result<(), Damaged> {
        let mut sorted = saved.handles.0.clone();
        sorted.sort_unstable();
        let is_whole =
            sorted.len() < super::HANDLES && sorted.iter().copied().eq(1..=sorted.len() as u32);
        let objects = saved.objects.0.as_chunks().0;
        Damaged::unless(is_whole && objects.len() <= sorted.len(), "its handles")?;
        self.allocator.handles = bytemuck::cast_slice(&saved.handles.0).to_vec();

        for &[class, len] in objects {
            let class = classes.checked(class).ok_or(Damaged::of("an object's class"))?;
            self.restore_object(class, len, &classes[class].shape)?;
        }
        Damaged::unless(saved.words.0.len() == self.allocator.top, "its objects' contents")?;
        self.tables.words[..self.allocator.top].copy_from_slice(&saved.words.0);
        for (&object, &monitor) in &saved.monitors {
            *self.tables.monitor(object) = monitor;
        }
        for (&object, &bytes) in &saved.attached {
            self.attach(object, bytes).ok_or(Damaged::of("the size of its heap"))?;
        }
        self.allocator.threshold = saved.threshold.min(Self::CAPACITY);
        self.collections = saved.collections;
        Ok(())
    }

    fn restore_object(&mut self, class: ClassId, len: u32, shape: &Shape) -> Result<(), Damaged> {
        if let Shape::Instance { words, .. } = *shape {
            Damaged::unless(len == u32::from(words), "an object's size")?;
        }
        let made = self.allocate(class, len, shape.words(len));
        Damaged::unless(made.is_some(), "the size of its heap")
    }
}
