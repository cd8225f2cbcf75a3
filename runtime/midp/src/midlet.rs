//! The two traits that a guest implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{
    CanvasId, Context, CustomItem, GameAction, GameCanvas, Graphics, Id, Image, ItemId, Key,
    Phrase, Player, PlayerEvent, Point, RecordEvent, Result, Size,
};

/// An application on the phone.
///
/// It is constructed [`Paused`](crate::State::Paused), and the phone moves it on with
/// [`start_app`](Self::start_app), [`pause_app`](Self::pause_app) and
/// [`destroy_app`](Self::destroy_app). An error or a panic in any callback ends it with a message
/// on the phone; after an error, `destroy_app` runs first.
///
/// The type holds all of the MIDlet's own state, as plain data that serde can save.
#[expect(unused_variables, reason = "the default callbacks ignore their arguments")]
pub trait Midlet: Serialize + DeserializeOwned + 'static {
    /// Its name. With [`VENDOR`](Self::VENDOR), it says whose saves are whose, so keep both the
    /// same from release to release.
    const NAME: &str;
    /// What the launcher and the phone's messages call it, in each language.
    const TITLE: Phrase = Phrase::new(Self::NAME, Self::NAME);
    /// Who made it.
    const VENDOR: &str = "";

    /// What its commands, timers and canvases tell it: usually an enum.
    type Action: Serialize + DeserializeOwned;

    /// The picture in the launcher, best 16 by 16 pixels.
    fn icon() -> Option<Image> {
        None
    }

    /// Constructs it.
    fn new(cx: &mut Context<Self::Action>) -> Result<Self>;

    /// It has become Active, for the first time or after a pause. With
    /// [`Error::Refused`](crate::Error::Refused) it stays Paused.
    fn start_app(&mut self, cx: &mut Context<Self::Action>) -> Result<()> {
        Ok(())
    }

    /// It has become Paused, for a call, the phone's own menu or a loss of window focus.
    fn pause_app(&mut self, cx: &mut Context<Self::Action>) -> Result<()> {
        Ok(())
    }

    /// It is about to be destroyed, and should save. Unless the request is `unconditional`, it
    /// lives on by returning [`Error::Refused`](crate::Error::Refused).
    fn destroy_app(&mut self, cx: &mut Context<Self::Action>, unconditional: bool) -> Result<()> {
        Ok(())
    }

    /// The user chose a command, a timer fired, or an action was posted.
    fn command_action(
        &mut self,
        cx: &mut Context<Self::Action>,
        action: Self::Action,
    ) -> Result<()> {
        Ok(())
    }

    /// The user changed an item of a form.
    fn item_state_changed(&mut self, cx: &mut Context<Self::Action>, item: ItemId) -> Result<()> {
        Ok(())
    }

    /// Something happened to a player.
    fn player_update(
        &mut self,
        cx: &mut Context<Self::Action>,
        player: Id<Player>,
        event: PlayerEvent,
    ) -> Result<()> {
        Ok(())
    }

    /// A record changed in a store that it [listens](crate::StoreMut::set_listening) to.
    fn record_changed(
        &mut self,
        cx: &mut Context<Self::Action>,
        store: &str,
        event: RecordEvent,
    ) -> Result<()> {
        Ok(())
    }

    /// A load or a rewind has taken it back, and its record stores, which never go back, are now
    /// newer than it is. It returns whether it has read them again. If it hasn't, the phone keeps a
    /// backup of them before it overwrites any.
    fn reread_stores(&mut self, cx: &mut Context<Self::Action>) -> Result<bool> {
        Ok(false)
    }

    /// The value that paints a canvas screen and takes its keys.
    fn canvas(&mut self, id: CanvasId) -> Option<&mut dyn Canvas<Self::Action>> {
        None
    }

    /// The value that paints a custom item and takes its keys.
    fn custom_item(&mut self, id: Id<CustomItem>) -> Option<&mut dyn Canvas<Self::Action>> {
        None
    }
}

/// What paints a [`CanvasScreen`](crate::CanvasScreen) or a [`CustomItem`] and takes its input.
/// It tells its MIDlet of an event by [posting](Context::post) an action of type `A`.
///
/// Keys and touches arrive only between `show_notify` and `hide_notify`, and every key that was
/// pressed is released before `hide_notify`.
#[expect(unused_variables, reason = "the default callbacks ignore their arguments")]
pub trait Canvas<A> {
    /// Draws at least the part inside the clip. The rest keeps its pixels.
    /// [`Display::repaint`](crate::Display::repaint) asks for a call.
    fn paint(&self, g: &mut Graphics);

    /// A key went down.
    fn key_pressed(&mut self, cx: &mut Context<A>, key: Key) {}

    /// A key is still down.
    fn key_repeated(&mut self, cx: &mut Context<A>, key: Key) {}

    /// A key came up.
    fn key_released(&mut self, cx: &mut Context<A>, key: Key) {}

    /// The screen was touched or clicked.
    fn pointer_pressed(&mut self, cx: &mut Context<A>, at: Point) {}

    /// The touch moved.
    fn pointer_dragged(&mut self, cx: &mut Context<A>, at: Point) {}

    /// The touch ended.
    fn pointer_released(&mut self, cx: &mut Context<A>, at: Point) {}

    /// It is about to be painted and shown.
    fn show_notify(&mut self, cx: &mut Context<A>) {}

    /// Another screen, a menu or a pause has hidden it.
    fn hide_notify(&mut self, cx: &mut Context<A>) {}

    /// Its size, before it first shows and after the size or the [`Device`](crate::Device) changes.
    fn size_changed(&mut self, cx: &mut Context<A>, size: Size) {}

    /// The period given to [`start_ticks`](crate::Services::start_ticks) has passed. This takes
    /// the place of a game's thread.
    fn tick(&mut self, cx: &mut Context<A>) {}

    /// The [`GameCanvas`] that it owns, if any. The phone keeps that one's keys and size up to date.
    fn game_canvas(&mut self) -> Option<&mut GameCanvas> {
        None
    }

    /// For a custom item: it has gained or lost the focus.
    fn focus_changed(&mut self, cx: &mut Context<A>, focused: bool) {}

    /// For a custom item with the focus: the user pressed a direction. Return `true` if that
    /// moved something inside the item, and `false` to let the form move on.
    fn traverse(&mut self, cx: &mut Context<A>, direction: GameAction) -> bool {
        false
    }
}
