//! Objects, arrays and strings for natives. Null gives a `NullPointerException`, and an object of
//! the wrong class a `ClassCastException`. Nothing here collects garbage.

use std::ops::Range;
use std::time::Duration;

use super::Vm;
use crate::classes::Shape;
use crate::{ClassId, Element, Ref, Result, Throw, Value, heap};

/// What copying or clearing costs in virtual time.
const BYTES_PER_NANOSECOND: usize = 4;

impl Vm {
    /// An instance field. Fields lie in the order of their declaration, a superclass's first.
    #[inline]
    pub fn field<T: Value>(&self, object: Ref, word: usize) -> Result<T> {
        self.heap.tables.field(object, word as u32).ok_or_else(Throw::null_pointer)
    }

    /// Sets an instance field.
    #[inline]
    pub fn set_field<T: Value>(&mut self, object: Ref, word: usize, value: T) -> Result<()> {
        self.heap.tables.set_field(object, word as u32, value).ok_or_else(Throw::null_pointer)
    }

    /// An array's elements.
    #[inline]
    pub fn array<T: Element>(&self, array: Ref) -> Result<&[T]> {
        let bytes = self.typed_span::<T>(array)?;
        Ok(bytemuck::cast_slice(&self.heap.tables.bytes()[bytes]))
    }

    /// An array's elements, to change them.
    #[inline]
    pub fn array_mut<T: Element>(&mut self, array: Ref) -> Result<&mut [T]> {
        let bytes = self.typed_span::<T>(array)?;
        Ok(bytemuck::cast_slice_mut(&mut self.heap.tables.bytes_mut()[bytes]))
    }

    /// Some of an array's elements, or an `ArrayIndexOutOfBoundsException`.
    #[inline]
    pub fn slice<T: Element>(&self, array: Ref, offset: i32, len: i32) -> Result<&[T]> {
        let elements = self.array(array)?;
        Ok(&elements[within(elements.len(), offset, len)?])
    }

    /// The same, to change them.
    #[inline]
    pub fn slice_mut<T: Element>(&mut self, array: Ref, offset: i32, len: i32) -> Result<&mut [T]> {
        let elements = self.array_mut(array)?;
        within(elements.len(), offset, len).map(|range| &mut elements[range])
    }

    #[inline]
    fn typed_span<T: Element>(&self, array: Ref) -> Result<Range<usize>> {
        let header = self.heap.tables.header(array);
        match self.classes[header.class].shape {
            Shape::Array { letter, .. } if T::LETTERS.contains(&letter) => {
                Ok(self.heap.tables.span(array, 0..header.len as usize, size_of::<T>()))
            }
            _ => Err(self.bad_cast(self.class_of(array)?, "an array of that type")),
        }
    }

    /// A new array of a primitive type.
    pub fn new_array<T: Element>(&mut self, items: &[T]) -> Result<Ref> {
        let class = match T::LETTERS[0] {
            b'C' => self.known.chars,
            letter => self.classes.array_of_primitives(letter)?,
        };
        self.new_array_of(class, items)
    }

    /// A new array whose elements are of the named class.
    pub fn new_object_array(&mut self, class: &str, items: &[Ref]) -> Result<Ref> {
        let component = self.classes.load(class)?;
        self.classes.array_of(component).and_then(|class| self.new_array_of(class, items))
    }

    pub(super) fn new_array_of<T: Element>(&mut self, class: ClassId, items: &[T]) -> Result<Ref> {
        let array = self.allocate(class, u32::try_from(items.len()).unwrap_or(u32::MAX))?;
        self.array_mut(array)?.copy_from_slice(items);
        Ok(array)
    }

    pub(super) fn new_object(&mut self, class: ClassId) -> Result<Ref> {
        let words = self.instance_words(class, "java/lang/InstantiationException")?;
        self.allocate(class, words.into())
    }

    #[inline]
    fn allocate(&mut self, class: ClassId, len: u32) -> Result<Ref> {
        let words = self.classes[class].shape.words(len);
        self.heap.allocate(class, len, words).ok_or_else(Throw::out_of_memory)
    }

    /// `multianewarray`. It may collect.
    pub(super) fn new_arrays(&mut self, class: ClassId, lengths: &[i32]) -> Result<Ref> {
        let classes = std::iter::successors(Some(class), |&array| self.classes.component(array));
        let is_array = |class: &ClassId| matches!(self.classes[*class].shape, Shape::Array { .. });
        let levels = classes.take_while(is_array).zip(lengths);
        let levels = levels.map(|(class, &len)| {
            u32::try_from(len).map(|len| (class, len)).map_err(|_| Throw::negative_size(len))
        });
        let levels = levels.collect::<Result<Vec<_>>>()?;
        if levels.is_empty() || levels.len() < lengths.len() {
            return Err(Throw::bad_code("an array has the wrong number of dimensions"));
        }
        let bytes = levels.iter().rev().fold(0, |inner: usize, &(class, len)| {
            inner
                .saturating_mul(len as usize)
                .saturating_add(heap::cost(self.classes[class].shape.words(len)))
        });
        if self.heap.is_due(bytes) {
            self.make_room(bytes)?;
        }
        self.charge_for(bytes);
        self.nested_arrays(&levels)
    }

    fn nested_arrays(&mut self, levels: &[(ClassId, u32)]) -> Result<Ref> {
        let ((class, len), inner) = (levels[0], &levels[1..]);
        let array = self.allocate(class, len)?;
        for index in (0..len).take_while(|_| !inner.is_empty()) {
            let element = self.nested_arrays(inner)?;
            self.heap.tables.set_field(array, index, element);
        }
        Ok(array)
    }

    /// `System.arraycopy`.
    pub fn copy_array(&mut self, from: Ref, at: i32, to: Ref, to_at: i32, len: i32) -> Result<()> {
        let (source, target) = (self.class_of(from)?, self.class_of(to)?);
        let shape = &self.classes[source].shape;
        let wanted = self.classes.component(source).and(self.classes.component(target));
        if wanted.is_none() && (source != target || matches!(shape, Shape::Instance { .. })) {
            return Err(self.bad_store(source));
        }
        let (tables, size) = (&self.heap.tables, shape.element_size().into());
        let span = |array, at| {
            within(tables.header(array).len as usize, at, len)
                .map(|range| tables.span(array, range, size))
        };
        let (mut bytes, start) = (span(from, at)?, span(to, to_at)?.start);

        // The elements before one that doesn't fit are still copied.
        let mut misfit = None;
        if let Some(wanted) =
            wanted.filter(|_| source != target && !self.classes.is_subclass(source, target))
        {
            let elements: &[Ref] = bytemuck::cast_slice(&tables.bytes()[bytes.clone()]);
            let count = elements
                .iter()
                .take_while(|&&element| element.is_null() || self.is_instance(element, wanted))
                .count();
            misfit =
                elements.get(count).map(|&element| self.bad_store(tables.header(element).class));
            bytes.end = bytes.start + count * size;
        }
        self.charge_for(bytes.len());
        self.heap.tables.bytes_mut().copy_within(bytes, start);
        misfit.map_or(Ok(()), Err)
    }

    fn charge_for(&mut self, bytes: usize) {
        self.charge(Duration::from_nanos((bytes / BYTES_PER_NANOSECOND) as u64));
    }

    /// A string's characters.
    #[inline]
    pub fn chars(&self, string: Ref) -> Result<&[u16]> {
        self.expect(string, self.known.string)?;
        self.array(self.field(string, self.known.string_value as usize)?)
    }

    /// A string's text, with U+FFFD for each lone surrogate.
    pub fn string(&self, string: Ref) -> Result<String> {
        let chars = self.chars(string)?;
        // `from_utf16_lossy` starts with half of this room, which games' text always outgrows.
        let mut text = String::with_capacity(chars.len());
        let decoded = char::decode_utf16(chars.iter().copied());
        text.extend(decoded.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)));
        Ok(text)
    }

    /// A new string.
    pub fn new_string(&mut self, text: &str) -> Result<Ref> {
        self.new_string_utf16(&text.encode_utf16().collect::<Vec<_>>())
    }

    /// A new string of these characters.
    pub fn new_string_utf16(&mut self, chars: &[u16]) -> Result<Ref> {
        let (value, string) =
            (self.new_array_of(self.known.chars, chars)?, self.new_object(self.known.string)?);
        self.heap.tables.set_field(string, self.known.string_value, value);
        Ok(string)
    }
}

#[inline]
fn within(count: usize, offset: i32, len: i32) -> Result<Range<usize>> {
    let end = i64::from(offset) + i64::from(len);
    if offset < 0 || len < 0 || end > count as i64 {
        return Err(Throw::bad_index(format_args!("{len} elements from {offset} on, of {count}")));
    }
    Ok(offset as usize..end as usize)
}
