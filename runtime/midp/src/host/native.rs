//! Rust MIDlets as guests.

use std::marker::PhantomData;

use crate::host::{
    App, CanvasEvent, Event, Frozen, Guest, KeyPhase, PointerPhase, SavedGuest, Suite, Surface,
};
use crate::{Canvas, Context, Error, Image, Locale, Midlet, Result, Services, token};

/// The app that runs the Rust MIDlet `M`.
pub fn app<M: Midlet>() -> Box<dyn App> {
    Box::new(NativeApp::<M>(PhantomData))
}

struct NativeApp<M>(PhantomData<M>);

impl<M: Midlet> App for NativeApp<M> {
    fn suite(&self) -> Suite {
        Suite { name: M::NAME.into(), vendor: M::VENDOR.into(), class: String::new() }
    }

    fn name(&self) -> &str {
        M::NAME
    }

    fn title(&self, locale: &Locale) -> &str {
        locale.say(M::TITLE)
    }

    fn icon(&self) -> Option<Image> {
        M::icon()
    }

    fn launch(&self, services: &mut Services) -> Result<Box<dyn Guest>> {
        Ok(Box::new(Native(M::new(&mut Context::new(services))?)))
    }

    fn restore(&self, saved: &SavedGuest) -> Result<Box<dyn Guest>> {
        Ok(Box::new(Native::<M>(saved.deserialized().map_err(Error::damaged)?)))
    }
}

struct Native<M>(M);

impl<M: Midlet> Native<M> {
    fn canvas(&mut self, surface: Surface) -> Result<&mut dyn Canvas<M::Action>> {
        let (canvas, method) = match surface {
            Surface::Screen(id) => (self.0.canvas(id), "canvas"),
            Surface::Item(id) => (self.0.custom_item(id), "custom_item"),
        };
        canvas.ok_or_else(|| Error::other(format!("Midlet::{method} returned no Canvas to show")))
    }
}

impl<M: Midlet> Guest for Native<M> {
    fn start_app(&mut self, services: &mut Services) -> Result<()> {
        self.0.start_app(&mut Context::new(services))
    }

    fn pause_app(&mut self, services: &mut Services) -> Result<()> {
        self.0.pause_app(&mut Context::new(services))
    }

    fn destroy_app(&mut self, services: &mut Services, unconditional: bool) -> Result<()> {
        self.0.destroy_app(&mut Context::new(services), unconditional)
    }

    fn handle(&mut self, services: &mut Services, event: Event) -> Result<()> {
        let cx = &mut Context::new(services);
        match event {
            Event::Action(token) => self.0.command_action(cx, token.action()?),
            Event::ItemChanged(item) => self.0.item_state_changed(cx, item),
            Event::Player(player, event) => self.0.player_update(cx, player, event),
            Event::Record(store, event) => self.0.record_changed(cx, &store, event),
            Event::Canvas(surface, event) => {
                // A MIDlet may drop a canvas as it leaves it, and then has no use for its last events.
                if let Ok(canvas) = self.canvas(surface) {
                    tell(canvas, cx, event);
                }
                Ok(())
            }
        }
    }

    fn run(&mut self, services: &mut Services) -> Result<bool> {
        services
            .display
            .paint_surfaces(|surface, g| self.canvas(surface).map(|canvas| canvas.paint(g)))?;
        Ok(false)
    }

    fn reread_stores(&mut self, services: &mut Services) -> Result<bool> {
        self.0.reread_stores(&mut Context::new(services))
    }

    fn save(&self) -> Result<SavedGuest> {
        SavedGuest::serialized(&self.0).map_err(Error::other)
    }

    fn freeze(&self) -> Result<Box<dyn Frozen>> {
        Ok(Box::new(Encoded::<M>(token::encode(&self.0)?, PhantomData)))
    }
}

struct Encoded<M>(Vec<u8>, PhantomData<M>);

impl<M: Midlet> Frozen for Encoded<M> {
    fn thaw(&self) -> Result<Box<dyn Guest>> {
        Ok(Box::new(Native::<M>(token::decode(&self.0)?)))
    }

    fn weight(&self) -> usize {
        self.0.len()
    }
}

fn tell<A>(canvas: &mut dyn Canvas<A>, cx: &mut Context<A>, event: CanvasEvent) {
    if canvas.game_canvas().is_some_and(|game| !game.observe(cx, event)) {
        return;
    }
    match event {
        CanvasEvent::Key(KeyPhase::Pressed, key) => canvas.key_pressed(cx, key),
        CanvasEvent::Key(KeyPhase::Repeated, key) => canvas.key_repeated(cx, key),
        CanvasEvent::Key(KeyPhase::Released, key) => canvas.key_released(cx, key),
        CanvasEvent::Pointer(PointerPhase::Pressed, at) => canvas.pointer_pressed(cx, at),
        CanvasEvent::Pointer(PointerPhase::Dragged, at) => canvas.pointer_dragged(cx, at),
        CanvasEvent::Pointer(PointerPhase::Released, at) => canvas.pointer_released(cx, at),
        CanvasEvent::Shown => canvas.show_notify(cx),
        CanvasEvent::Hidden => canvas.hide_notify(cx),
        CanvasEvent::Resized(size) => canvas.size_changed(cx, size),
        CanvasEvent::Tick => canvas.tick(cx),
        CanvasEvent::Focus(focused) => canvas.focus_changed(cx, focused),
        CanvasEvent::Traverse(direction) => {
            if !canvas.traverse(cx, direction) {
                cx.display.move_focus(direction);
            }
        }
    }
}
