//! The event loop's natives: each call of the queue as the numbers of a `candybar.Event`.

use std::time::Duration;

use candybar_jvm::{Ref, Result};
use candybar_midp::host::{CanvasEvent, Event, Surface};
use candybar_midp::{CommandHolder, Size, State};

use super::lcdui::keys::action_code;
use super::{Cx, natives};
use crate::peers::events::{self, Call};
use crate::peers::widgets::{Widget, holder_of};
use crate::peers::{failure, frames};

natives! {
    "candybar/Events" {
        "next(Lcandybar/Event;)V" => next,
        "nextNews(Lcandybar/Event;)V" => next_news,
    }
    "candybar/Failures" {
        "end(Ljava/lang/Throwable;)V" => failure::end,
        "mention(Ljava/lang/Throwable;)V" => failure::mention,
        "suspect(Ljava/lang/Throwable;)V" => failure::suspect,
    }
    "javax/microedition/lcdui/Dispatcher" {
        "announceTask()V" => announce_task,
    }
}

// The channels of `Events`.
const RELIEVED: i32 = -2;
const NOTHING: i32 = -1;
const LIFECYCLE: i32 = 0;
const SCREENS: i32 = 1;

// The numbers of `Dispatcher`. Keys and touches take one for each of their phases.
const COMMAND: i32 = 0;
const KEY: i32 = 1;
const POINTER: i32 = 4;
const SHOWN: i32 = 7;
const HIDDEN: i32 = 8;
const RESIZED: i32 = 9;
const FOCUSED: i32 = 10;
const BLURRED: i32 = 11;
const TRAVERSED: i32 = 12;
const CHANGED: i32 = 13;
const PAINT: i32 = 14;
const TASK: i32 = 15;

/// A channel, a target, and what happened with its two details.
type Message = (i32, Ref, [i32; 3]);

const NO_MESSAGE: Message = (NOTHING, Ref::NULL, [0; 3]);

fn next(cx: &mut Cx, event: Ref) -> Result<()> {
    let message = next_message(cx);
    fill(cx, event, message)
}

fn next_news(cx: &mut Cx, event: Ref) -> Result<()> {
    let message = cx.peers.events.take_news().and_then(|call| message(cx, call));
    fill(cx, event, message.unwrap_or(NO_MESSAGE))
}

fn fill(cx: &mut Cx, event: Ref, (channel, target, [what, first, second]): Message) -> Result<()> {
    cx.vm.set_field(event, 1, target)?;
    [(0, channel), (2, what), (3, first), (4, second)]
        .into_iter()
        .try_for_each(|(word, value)| cx.vm.set_field(event, word, value))
}

fn next_message(cx: &mut Cx) -> Message {
    if cx.peers.events.thread != Some(cx.vm.current_thread()) {
        return (RELIEVED, Ref::NULL, [0; 3]);
    }
    let message = match next_call(cx) {
        Ok(call) => message(cx, call),
        Err(until) => {
            cx.peers.events.park(cx.vm, until);
            None
        }
    };
    message.unwrap_or(NO_MESSAGE)
}

/// The event thread's next call, or else when there will be one without an event.
fn next_call(cx: &mut Cx) -> std::result::Result<Call, Option<Duration>> {
    // An error in the library's own code, such as a full stack, may have cut a paint short.
    frames::release(cx);
    let has_ended = cx.services.state() == State::Destroyed || cx.peers.failures.cause().is_some();
    if has_ended || cx.peers.frames.is_painting() {
        return Err(None);
    }
    events::catch_up(cx);
    let paint = frames::next_paint(cx);
    cx.peers.events.take(cx.vm.now(), paint, cx.peers.frames.begun())
}

/// There is none for a screen or an item that has been collected since the call was queued.
fn message(cx: &mut Cx, call: Call) -> Option<Message> {
    let (holder, numbers) = match call {
        Call::Start => return Some((LIFECYCLE, Ref::NULL, [0, 0, 0])),
        Call::Pause => return Some((LIFECYCLE, Ref::NULL, [1, 0, 0])),
        Call::Destroy => return Some((LIFECYCLE, Ref::NULL, [2, 0, 0])),
        Call::Task => return Some((SCREENS, Ref::NULL, [TASK, 0, 0])),
        Call::Paint(surface) => {
            let target = cx.peers.widgets.object(holder_of(surface))?;
            frames::claim(cx, surface);
            return Some((SCREENS, target, [PAINT, 0, 0]));
        }
        Call::Size(screen, Size { width, height }) => {
            let is_form = |object| matches!(cx.peers.widgets.get(object), Ok(Widget::Form(_)));
            let narrows = cx.peers.widgets.object(screen.into()).is_some_and(is_form);
            (
                screen.into(),
                [RESIZED, if narrows { cx.services.display.row_width() } else { width }, height],
            )
        }
        Call::Screen(Event::Action(token)) => {
            token.action().ok().map(|(holder, command)| (holder, [COMMAND, command, 0]))?
        }
        Call::Screen(Event::ItemChanged(item)) => (CommandHolder::Item(item), [CHANGED, 0, 0]),
        Call::Screen(Event::Canvas(surface, event)) => {
            // The display can be asked only of what it still has.
            cx.peers.widgets.object(holder_of(surface))?;
            (holder_of(surface), canvas_numbers(cx, surface, event)?)
        }
        Call::Screen(Event::Player(..) | Event::Record(..)) => return None,
    };
    Some((SCREENS, cx.peers.widgets.object(holder)?, numbers))
}

fn canvas_numbers(cx: &Cx, surface: Surface, event: CanvasEvent) -> Option<[i32; 3]> {
    Some(match (event, surface) {
        (CanvasEvent::Key(phase, key), _) => {
            [KEY + phase as i32, cx.services.device().key_code(key)?, 0]
        }
        (CanvasEvent::Pointer(phase, at), _) => [POINTER + phase as i32, at.x, at.y],
        (CanvasEvent::Shown, _) => [SHOWN, 0, 0],
        (CanvasEvent::Hidden, _) => [HIDDEN, 0, 0],
        (CanvasEvent::Resized(size), _) => [RESIZED, size.width, size.height],
        (CanvasEvent::Focus(true), Surface::Item(item)) => {
            [FOCUSED, cx.services.display[item].entered().map_or(0, action_code), 0]
        }
        (CanvasEvent::Focus(_), _) => [BLURRED, 0, 0],
        (CanvasEvent::Traverse(direction), _) => [TRAVERSED, action_code(direction), 0],
        (CanvasEvent::Tick, _) => return None,
    })
}

fn announce_task(cx: &mut Cx) -> Result<()> {
    cx.peers.events.push_task(cx.vm, cx.peers.frames.begun());
    Ok(())
}
