//! Elements to choose among in a form.

use serde::{Deserialize, Serialize};

use crate::lcdui::kinds::wraps;
use crate::lcdui::lines::Lines;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply, Widget};
use crate::{Choice, ChoiceKind, Element, Graphics, Phrase, Rect, Size};

/// An item with elements to choose among. It dereferences to its [`Choice`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChoiceGroup(Choice);

wraps!(ChoiceGroup.0: Choice);

impl ChoiceGroup {
    /// A group with radio buttons.
    pub fn exclusive(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Exclusive, elements))
    }

    /// A group with check boxes.
    pub fn multiple(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Multiple, elements))
    }

    /// A group that shows its selected element, and opens a menu of all of them.
    pub fn popup(elements: impl IntoIterator<Item: Into<Element>>) -> Self {
        Self(Choice::new(ChoiceKind::Popup, elements))
    }

    pub(crate) fn is_popup(&self) -> bool {
        self.kind() == ChoiceKind::Popup
    }

    /// A pop-up's selected element has this much of its `area`, and the arrow has the rest.
    fn beside_arrow(theme: &Theme, area: Rect) -> (Rect, Rect) {
        let edge = theme.field_padding().1 - theme.gap;
        let inside = area.inset(edge, edge);
        inside.split_left(inside.width - theme.font.height() - theme.gap)
    }
}

impl Widget for ChoiceGroup {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        Size::new(width, self.lines(theme, Size::new(width, 0)).height())
    }

    fn lines(&self, theme: &Theme, Size { width, .. }: Size) -> Lines {
        let height = |index: usize, width: i32| self.row(theme, index, width).size.height;
        if !self.is_popup() {
            return Lines::of_heights((0..self.len()).map(|index| height(index, width)));
        }
        let text = Self::beside_arrow(theme, Rect::new(0, 0, width, 0)).0;
        let row = self.selected_index().map(|index| height(index, text.width));
        Lines::of_heights([row.unwrap_or(theme.font.height() + 2 * theme.gap)]).padded(text.y)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        let Place { area, focused, .. } = place;
        if !self.is_popup() {
            for index in place.lines.in_view(area.y, g.clip()) {
                let row = self.row(theme, index, area.width);
                row.paint(g, theme, place.line(index), focused && index == self.focus);
            }
            return;
        }
        theme.field(g, area, focused);
        let (text, arrow) = Self::beside_arrow(theme, area);
        if let Some(index) = self.selected_index() {
            self.row(theme, index, text.width).paint(g, theme, text, false);
        }
        let reach = theme.font.height() / 4;
        let tip = arrow.center() + (0, reach / 2);
        g.set_color(theme.colors.muted);
        g.fill_triangle(tip, tip - (reach, reach), tip + (reach, -reach));
    }

    fn fills_row(&self) -> bool {
        true
    }

    fn is_interactive(&self) -> bool {
        !self.is_empty()
    }

    fn activation_label(&self) -> Option<Phrase> {
        self.0.activation_label()
    }

    fn enter(&mut self, step: i32) {
        self.focus = if step > 0 { 0 } else { self.len().saturating_sub(1) };
    }

    fn handle(&mut self, gesture: Gesture, _: &Theme, place: Place) -> Reply {
        let next = |from: usize, step: i32| {
            from.checked_add_signed(step as isize).filter(|&to| to < self.len())
        };
        let (target, selects) = match gesture {
            Gesture::Tap(_) if self.is_popup() => return Reply::Fire,
            Gesture::Activate => (Some(self.focus), true),
            Gesture::Tap(at) => {
                (place.lines.in_view(place.area.y, Rect::at(at, (1, 1))).next(), true)
            }
            _ if self.is_popup() => {
                (gesture.horizontal().and_then(|step| next(self.selected_index()?, step)), true)
            }
            _ => (gesture.vertical().and_then(|step| next(self.focus, step)), false),
        };
        let Some(target) = target else { return Reply::Ignored };
        self.focus = target;
        if selects { self.toggle() } else { Reply::Handled }
    }

    fn cursor(&self, place: Place) -> Rect {
        if self.is_popup() { place.area } else { place.line(self.focus) }
    }
}
