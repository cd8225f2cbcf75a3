//! What all items of a form share: a label, a layout and commands.

use serde::{Deserialize, Serialize};

use crate::lcdui::kinds::kinds;
use crate::lcdui::widget::Widget;
use crate::token::Token;
use crate::{
    Align, ChoiceGroup, Command, CustomItem, DateField, Editor, Form, Gauge, Id, ImageItem, Spacer,
    StringItem, TextField,
};

/// The id of an item of any kind.
pub type ItemId = Id<Item>;

/// How a form places an item: MIDP's layout directives.
///
/// Items flow from left to right in rows. One with a label, and any field, gauge or choice group,
/// has a row to itself unless it is `inline`; an inline field asks for half of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The alignment of its row, and of the rows after it. A change starts a new row.
    pub align: Option<Align>,
    /// Its place in a taller row; by default the bottom.
    pub vertical_align: Option<Align>,
    /// Whether it starts a row.
    pub newline_before: bool,
    /// Whether it ends a row.
    pub newline_after: bool,
    /// Whether it may be narrowed, to half its width, to fit a row.
    pub shrink: bool,
    /// Whether it takes its row's spare width.
    pub expand: bool,
    /// Whether it takes its row's full height.
    pub vertical_expand: bool,
    /// Whether it may share a row whatever it is: MIDP's `LAYOUT_2`.
    pub inline: bool,
    /// The width that it asks for, in place of its own.
    pub width: Option<i32>,
    /// The least height that it asks for.
    pub height: Option<i32>,
}

kinds! {
    /// The kinds of item.
    enum Control in Item {
        StringItem, ImageItem, Spacer, TextField, DateField, ChoiceGroup, Gauge, CustomItem,
    }
}

/// An item of any kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    /// The text above it.
    pub label: String,
    /// How the form places it.
    pub layout: Layout,
    pub(crate) commands: Vec<Command<Token>>,
    pub(crate) control: Control,
    pub(crate) owner: Option<Id<Form>>,
}

/// Evaluates to the widget in a [`Control`], borrowed as the control is.
macro_rules! widget {
    ($control:expr) => {
        match $control {
            Control::StringItem(widget) => widget,
            Control::ImageItem(widget) => widget,
            Control::Spacer(widget) => widget,
            Control::TextField(widget) => widget,
            Control::DateField(widget) => widget,
            Control::ChoiceGroup(widget) => widget,
            Control::Gauge(widget) => widget,
            Control::CustomItem(widget) => widget,
        }
    };
}

impl Item {
    pub(crate) fn widget(&self) -> &dyn Widget {
        widget!(&self.control)
    }

    pub(crate) fn widget_mut(&mut self) -> &mut dyn Widget {
        widget!(&mut self.control)
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        match &self.control {
            Control::TextField(field) => Some(field),
            _ => None,
        }
    }

    /// Its text, if it is a string item.
    pub(crate) fn text(&self) -> &str {
        match &self.control {
            Control::StringItem(item) => &item.text,
            _ => "",
        }
    }

    pub(crate) fn is_focusable(&self) -> bool {
        self.widget().is_interactive() || !self.commands.is_empty()
    }

    /// Whether a row must end before it, and whether one must end after it.
    pub(crate) fn row_breaks(&self) -> (bool, bool) {
        let alone = !self.layout.inline && (self.widget().fills_row() || !self.label.is_empty());
        let text = self.text();
        // Beside another item, the first of several lines would stand above it and be read first.
        let has_lines = self.layout.width.is_none() && text.trim_end_matches('\n').contains('\n');
        (
            alone || self.layout.newline_before || text.starts_with('\n') || has_lines,
            alone || self.layout.newline_after || text.ends_with('\n'),
        )
    }
}
