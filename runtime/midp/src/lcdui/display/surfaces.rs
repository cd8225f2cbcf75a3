//! Canvases and custom items: their pixels, whether they show, and the keys that they hold.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::input::{KeyPhase, PointerPhase};
use crate::lcdui::event::{CanvasEvent, DisplayEvent, Surface};
use crate::lcdui::theme::Theme;
use crate::{
    Anchor, Body, Color, Display, GameAction, Graphics, Image, Key, Point, Rect, Result, Size,
};

type Events = VecDeque<DisplayEvent>;

/// A surface of the current screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pad {
    /// Where it is on the phone's screen.
    area: Rect,
    pixels: Image,
    dirty: Rect,
    shown: bool,
}

impl Pad {
    fn is_due(&self) -> bool {
        self.shown && !self.dirty.is_empty()
    }
}

/// What a guest has been told of its surfaces. The events it gets are the differences from this.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Surfaces {
    pads: BTreeMap<Surface, Pad>,
    sizes: BTreeMap<Surface, Size>,
    focus: Option<Surface>,
    held: BTreeSet<Key>,
    /// What is being touched, and where on it.
    touched: Option<(Surface, Point)>,
}

impl Surfaces {
    pub fn pixels(&self, surface: Surface) -> Option<&Image> {
        self.pads.get(&surface).map(|pad| &pad.pixels)
    }

    pub fn invalidate(&mut self, surface: Surface, area: Rect) {
        if let Some(pad) = self.pads.get_mut(&surface) {
            pad.dirty = pad.dirty.union(area.intersection(pad.pixels.size().into()));
        }
    }

    pub fn invalidate_all(&mut self) {
        self.pads.values_mut().for_each(|pad| pad.dirty = pad.pixels.size().into());
    }

    pub fn forget(&mut self, surface: Surface) {
        self.sizes.remove(&surface);
    }

    pub fn forget_sizes(&mut self) {
        self.sizes.clear();
    }

    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    pub fn press(&mut self, key: Key, events: &mut Events) {
        self.held.insert(key);
        self.tell_focus(CanvasEvent::Key(KeyPhase::Pressed, key), events);
    }

    /// Passes on a repeat or a release if the surface saw the press, and says whether it did.
    pub fn continue_key(&mut self, phase: KeyPhase, key: Key, events: &mut Events) -> bool {
        let is_held = self.held.contains(&key);
        if is_held {
            self.tell_focus(CanvasEvent::Key(phase, key), events);
        }
        if phase == KeyPhase::Released {
            self.held.remove(&key);
        }
        is_held
    }

    pub fn touch(&mut self, at: Point, events: &mut Events) {
        let under = self.pads.iter().find(|(_, pad)| pad.shown && pad.area.contains(at));
        self.touched = under.map(|(&surface, _)| (surface, at));
        self.continue_touch(PointerPhase::Pressed, at, events);
    }

    pub fn continue_touch(&mut self, phase: PointerPhase, at: Point, events: &mut Events) {
        let Some((surface, _)) = self.touched else { return };
        let origin = self.pads.get(&surface).map(|pad| pad.area.origin()).unwrap_or_default();
        events.push_back(DisplayEvent::Canvas(surface, CanvasEvent::Pointer(phase, at - origin)));
        self.touched = (phase != PointerPhase::Released).then_some((surface, at));
    }

    fn tell_focus(&self, event: CanvasEvent, events: &mut Events) {
        events.extend(self.focus.map(|surface| DisplayEvent::Canvas(surface, event)));
    }

    /// Takes the keys from the surface that has them, releasing any that are down.
    fn blur(&mut self, events: &mut Events) {
        for key in std::mem::take(&mut self.held) {
            self.tell_focus(CanvasEvent::Key(KeyPhase::Released, key), events);
        }
        if let Some(Surface::Item(_)) = self.focus {
            self.tell_focus(CanvasEvent::Focus(false), events);
        }
        self.focus = None;
    }

    /// Catches up with which surfaces are `placed` on the screen, whether they are `visible`, and
    /// which has the `focus`.
    fn update(
        &mut self,
        placed: &BTreeMap<Surface, Rect>,
        visible: bool,
        focus: Option<Surface>,
        events: &mut Events,
    ) {
        if self.focus != focus {
            self.blur(events);
        }
        let stays = |surface: &Surface| visible && placed.contains_key(surface);
        if let Some((_, at)) = self.touched.filter(|(surface, _)| !stays(surface)) {
            self.continue_touch(PointerPhase::Released, at, events);
        }
        self.pads.retain(|&surface, pad| {
            if !stays(&surface) && std::mem::take(&mut pad.shown) {
                events.push_back(DisplayEvent::Canvas(surface, CanvasEvent::Hidden));
            }
            placed.contains_key(&surface)
        });
        for (&surface, &area) in placed {
            let blank = || Image::blank(area.size());
            let fresh = || Pad { area, pixels: blank(), dirty: Rect::default(), shown: false };
            let pad = self.pads.entry(surface).or_insert_with(fresh);
            pad.area = area;
            if self.sizes.insert(surface, area.size()) != Some(area.size()) {
                (pad.pixels, pad.dirty) = (blank(), area.size().into());
                events.push_back(DisplayEvent::Canvas(surface, CanvasEvent::Resized(area.size())));
            }
            if visible && !std::mem::replace(&mut pad.shown, true) {
                pad.dirty = area.size().into();
                events.push_back(DisplayEvent::Canvas(surface, CanvasEvent::Shown));
            }
        }
        if std::mem::replace(&mut self.focus, focus) != focus
            && matches!(focus, Some(Surface::Item(_)))
        {
            self.tell_focus(CanvasEvent::Focus(true), events);
        }
    }
}

impl Display {
    /// Whether a key with this meaning is held down on the canvas or custom item that has the keys.
    /// A tap between two calls goes unseen, unlike with [`GameCanvas`](crate::GameCanvas).
    pub fn is_key_down(&self, action: GameAction) -> bool {
        self.surfaces.held.iter().any(|key| key.game_action() == Some(action))
    }

    pub(super) fn settle_surfaces(&mut self, theme: &Theme) {
        let (placed, focus) = match self.current.map(|id| (id, &self.screens[id])) {
            Some((id, screen)) if matches!(screen.body, Body::CanvasScreen(_)) => {
                let surface = Surface::Screen(id.cast());
                (BTreeMap::from([(surface, screen.areas(theme).content)]), Some(surface))
            }
            _ => (self.custom_items(theme), self.focused_item().map(|id| Surface::Item(id.cast()))),
        };
        let visible = self.is_unobscured();
        let focus = focus.filter(|surface| visible && placed.contains_key(surface));
        self.surfaces.update(&placed, visible, focus, &mut self.events);
    }

    pub(crate) fn due_surfaces(&self) -> impl Iterator<Item = Surface> {
        self.surfaces.pads.iter().filter(|(_, pad)| pad.is_due()).map(|(&surface, _)| surface)
    }

    pub(crate) fn picture(&self) -> Option<&Image> {
        self.surfaces.pixels(Surface::Screen(self.current?.cast()))
    }

    pub(crate) fn take_paint(&mut self, surface: Surface) -> Option<(Rect, &Image)> {
        let pad = self.surfaces.pads.get_mut(&surface)?;
        Some((std::mem::take(&mut pad.dirty), &pad.pixels))
    }

    pub(crate) fn present(&mut self, surface: Surface, frame: &Image, area: Rect) -> bool {
        self.settle();
        let Some(pad) = self.surfaces.pads.get_mut(&surface).filter(|pad| pad.shown) else {
            return false;
        };
        let mut g = pad.pixels.graphics();
        g.set_clip(area);
        g.draw_image(frame, (0, 0), Anchor::TopLeft);
        self.redraw();
        true
    }

    pub(crate) fn paint_surfaces(
        &mut self,
        mut paint: impl FnMut(Surface, &mut Graphics) -> Result<()>,
    ) -> Result<()> {
        // A busy MIDlet is painted before it has had all of its events.
        self.settle();
        let is_news = |event: &DisplayEvent| {
            matches!(event, DisplayEvent::Canvas(_, CanvasEvent::Resized(_) | CanvasEvent::Shown))
        };
        if self.due_surfaces().next().is_none() || self.events.iter().any(is_news) {
            return Ok(());
        }
        self.redraw();
        let theme = self.theme();
        for (&surface, pad) in self.surfaces.pads.iter_mut().filter(|(_, pad)| pad.is_due()) {
            let g = &mut pad.pixels.graphics();
            g.set_clip(std::mem::take(&mut pad.dirty));
            if let Surface::Item(_) = surface {
                g.clear(theme.colors.background);
            }
            g.set_color(Color::BLACK);
            g.set_font(theme.font);
            paint(surface, g)?;
        }
        Ok(())
    }
}
