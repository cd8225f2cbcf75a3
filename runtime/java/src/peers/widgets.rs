//! Which of the display's screens and items each `Displayable` and `Item` stands for.

use std::collections::BTreeMap;

use candybar_jvm::{Ref, Result};
use candybar_midp::host::Surface;
use candybar_midp::{
    Alert, CanvasId, ChoiceGroup, CommandHolder, CustomItem, DateField, Display, Form, Gauge, Id,
    ImageItem, ItemId, List, ScreenId, Spacer, StringItem, TextBox, TextField,
};
use serde::{Deserialize, Serialize};

use super::Cx;
use super::slots::no_peer;

/// What a screen or an item counts against the heap, besides its text.
const BYTES: usize = 512;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Widget {
    Canvas(CanvasId),
    Form(Id<Form>),
    List(Id<List>),
    Alert(Id<Alert>),
    TextBox(Id<TextBox>),
    StringItem(Id<StringItem>),
    ImageItem(Id<ImageItem>),
    Spacer(Id<Spacer>),
    TextField(Id<TextField>),
    DateField(Id<DateField>),
    ChoiceGroup(Id<ChoiceGroup>),
    Gauge(Id<Gauge>),
    CustomItem(Id<CustomItem>),
}

/// The typed id of an object that must be of one kind of [`Widget`].
macro_rules! id_of {
    ($cx:ident, $object:ident, $kind:ident) => {
        match $cx.peers.widgets.get($object)? {
            $crate::peers::widgets::Widget::$kind(id) => id,
            _ => return Err($crate::peers::no_peer($object)),
        }
    };
}
pub(crate) use id_of;

impl Widget {
    pub fn holder(self) -> CommandHolder {
        match self {
            Self::Canvas(id) => id.into(),
            Self::Form(id) => id.into(),
            Self::List(id) => id.into(),
            Self::Alert(id) => id.into(),
            Self::TextBox(id) => id.into(),
            Self::StringItem(id) => id.into(),
            Self::ImageItem(id) => id.into(),
            Self::Spacer(id) => id.into(),
            Self::TextField(id) => id.into(),
            Self::DateField(id) => id.into(),
            Self::ChoiceGroup(id) => id.into(),
            Self::Gauge(id) => id.into(),
            Self::CustomItem(id) => id.into(),
        }
    }
}

pub(crate) fn holder_of(surface: Surface) -> CommandHolder {
    match surface {
        Surface::Screen(id) => id.into(),
        Surface::Item(id) => id.into(),
    }
}

/// Each id here is in the display, so indexing that by one can't panic.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Widgets {
    widgets: BTreeMap<Ref, Widget>,
    objects: BTreeMap<CommandHolder, Ref>,
}

impl Widgets {
    pub fn get(&self, object: Ref) -> Result<Widget> {
        self.widgets.get(&object).copied().ok_or_else(|| no_peer(object))
    }

    pub fn object(&self, holder: CommandHolder) -> Option<Ref> {
        self.objects.get(&holder).copied()
    }

    pub fn screen(&self, object: Ref) -> Result<ScreenId> {
        let CommandHolder::Screen(id) = self.get(object)?.holder() else {
            return Err(no_peer(object));
        };
        Ok(id)
    }

    pub fn item(&self, object: Ref) -> Result<ItemId> {
        let CommandHolder::Item(id) = self.get(object)?.holder() else {
            return Err(no_peer(object));
        };
        Ok(id)
    }

    pub fn surface(&self, object: Ref) -> Result<Surface> {
        match self.get(object)? {
            Widget::Canvas(id) => Ok(id.into()),
            Widget::CustomItem(id) => Ok(id.into()),
            _ => Err(no_peer(object)),
        }
    }

    /// Removes an object's screen or item from the display, if it has one.
    pub fn release(&mut self, display: &mut Display, object: Ref) {
        let Some(widget) = self.widgets.remove(&object) else { return };
        self.objects.remove(&widget.holder());
        // A form's items go one by one, with their own objects.
        while let Widget::Form(form) = widget
            && let Some(&last) = display[form].items().last()
        {
            display.detach(last);
        }
        match widget.holder() {
            CommandHolder::Screen(id) => display.remove(id),
            CommandHolder::Item(id) => display.remove_item(id),
        }
    }
}

/// Gives an object the screen or the item that `add` puts in the display.
pub(crate) fn create(
    cx: &mut Cx,
    object: Ref,
    add: impl FnOnce(&mut Display) -> Result<Widget>,
) -> Result<()> {
    cx.vm.attach(object, BYTES)?;
    let (widgets, display) = (&mut cx.peers.widgets, &mut cx.services.display);
    widgets.release(display, object);
    let widget = add(display)?;
    widgets.widgets.insert(object, widget);
    widgets.objects.insert(widget.holder(), object);
    Ok(())
}

/// Counts the text that a screen or an item now has against the heap.
pub(crate) fn weigh(cx: &mut Cx, object: Ref) -> Result<()> {
    let (widget, display) = (cx.peers.widgets.get(object)?, &cx.services.display);
    let heading = match widget.holder() {
        CommandHolder::Screen(id) => {
            display[id].title.len() + display[id].ticker.as_ref().map_or(0, String::len)
        }
        CommandHolder::Item(id) => display[id].label.len(),
    };
    let body = match widget {
        Widget::Alert(id) => display[id].text.len(),
        Widget::StringItem(id) => display[id].text.len(),
        Widget::TextBox(id) => display[id].size() * size_of::<char>(),
        Widget::TextField(id) => display[id].size() * size_of::<char>(),
        _ => 0,
    };
    cx.vm.attach(object, BYTES + heading + body)
}
