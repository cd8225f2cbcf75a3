//! Elements to choose among: the model behind a list, a choice group and a menu.

use serde::{Deserialize, Serialize};

use super::kinds::wraps;
use crate::error::check_index;
use crate::{Font, Image, Result};

/// How the user chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChoiceKind {
    /// The highlighted element is the selected one, as in a menu.
    Implicit,
    /// One element, with radio buttons.
    Exclusive,
    /// Any number, with check boxes.
    Multiple,
    /// One element, from a menu that opens on Fire.
    Popup,
}

/// One thing to choose. A string converts to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Element {
    /// What it says.
    pub text: String,
    /// A picture before the text. One taller than two lines is scaled down.
    pub image: Option<Image>,
    /// A font in place of the phone's.
    pub font: Option<Font>,
    /// A few words at the right end of its row, which show where there is room.
    pub note: String,
    marked: bool,
}

impl Element {
    /// An element with a picture, if there is one.
    pub fn new(text: impl Into<String>, image: impl Into<Option<Image>>) -> Self {
        Self { text: text.into(), image: image.into(), ..Self::default() }
    }

    /// The same with a [`note`](Self::note).
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl<S: Into<String>> From<S> for Element {
    fn from(text: S) -> Self {
        Self::new(text, None)
    }
}

/// The elements of a [`List`] or a [`ChoiceGroup`](crate::ChoiceGroup), and which are selected.
/// Unless it is [`ChoiceKind::Multiple`] or empty, exactly one is.
///
/// ```
/// # use candybar_midp::List;
/// let mut list = List::exclusive(["Junior", "Middle", "Senior"]);
/// list.set_selected(2, true)?;
/// list.insert(0, "Toddler")?;
/// assert_eq!(list.selected_index(), Some(3));
/// # Ok::<(), candybar_midp::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    kind: ChoiceKind,
    elements: Vec<Element>,
    /// The selected element of an exclusive or a pop-up choice.
    chosen: usize,
    /// The highlighted element, and the first one in view.
    pub(super) focus: usize,
    pub(super) top: usize,
    /// Whether long text wraps, as it does at first, or is shortened to one line.
    pub wraps: bool,
}

impl Choice {
    pub(super) fn new(kind: ChoiceKind, elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        let elements = elements.into_iter().map(|element| unmarked(element.into())).collect();
        Self { kind, elements, chosen: 0, focus: 0, top: 0, wraps: true }
    }

    /// How the user chooses.
    pub fn kind(&self) -> ChoiceKind {
        self.kind
    }

    /// The elements, in order.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.elements.is_empty()
    }

    /// Adds an element at the end, and returns its index.
    pub fn append(&mut self, element: impl Into<Element>) -> usize {
        self.elements.push(unmarked(element.into()));
        self.len() - 1
    }

    /// Adds an element before the one at `index`, or at the end.
    pub fn insert(&mut self, index: usize, element: impl Into<Element>) -> Result<()> {
        check_index(index, self.len() + 1)?;
        let shifts = |at: usize| usize::from(index <= at && !self.elements.is_empty());
        (self.chosen, self.focus) =
            (self.chosen + shifts(self.chosen), self.focus + shifts(self.focus));
        self.elements.insert(index, unmarked(element.into()));
        Ok(())
    }

    /// Replaces an element, and leaves it selected or not as it was.
    pub fn set(&mut self, index: usize, element: impl Into<Element>) -> Result<()> {
        check_index(index, self.len())?;
        self.elements[index] = Element { marked: self.elements[index].marked, ..element.into() };
        Ok(())
    }

    /// Removes an element.
    pub fn delete(&mut self, index: usize) -> Result<()> {
        check_index(index, self.len())?;
        self.elements.remove(index);
        let last = self.len().saturating_sub(1);
        for at in [&mut self.chosen, &mut self.focus, &mut self.top] {
            *at = (*at - usize::from(index < *at)).min(last);
        }
        Ok(())
    }

    /// Removes every element.
    pub fn delete_all(&mut self) {
        self.elements.clear();
        (self.chosen, self.focus, self.top) = (0, 0, 0);
    }

    /// The selected element, unless there are none or the choice is multiple.
    pub fn selected_index(&self) -> Option<usize> {
        match self.kind {
            _ if self.is_empty() => None,
            ChoiceKind::Multiple => None,
            ChoiceKind::Implicit => Some(self.focus),
            ChoiceKind::Exclusive | ChoiceKind::Popup => Some(self.chosen),
        }
    }

    /// Whether there is an element at `index`, and it is selected.
    pub fn is_selected(&self, index: usize) -> bool {
        self.selected_index() == Some(index)
            || self.elements.get(index).is_some_and(|element| element.marked)
    }

    /// Selects an element. Only a multiple choice can deselect one; the others ignore that.
    pub fn set_selected(&mut self, index: usize, selected: bool) -> Result<()> {
        check_index(index, self.len())?;
        if self.kind == ChoiceKind::Multiple {
            self.elements[index].marked = selected;
        } else if selected {
            (self.chosen, self.focus) = (index, index);
        }
        Ok(())
    }
}

fn unmarked(element: Element) -> Element {
    Element { marked: false, ..element }
}

/// A screen of elements to choose among. It dereferences to its [`Choice`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct List(Choice);

wraps!(List.0: Choice);

impl List {
    /// A menu. Give it a [`Command::select`](crate::Command::select), and on that action read
    /// [`selected_index`](Choice::selected_index).
    pub fn implicit(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Implicit, elements))
    }

    /// A list with radio buttons.
    pub fn exclusive(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Exclusive, elements))
    }

    /// A list with check boxes.
    pub fn multiple(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Multiple, elements))
    }
}
