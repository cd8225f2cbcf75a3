//! A second connection to the X server, which watches minifb's window and draws in it.
//!
//! minifb gives only the mouse's present state, so a touchpad's tap, whose press and release come
//! together, would be lost. Nor does it tell when the window is uncovered, let a thread sleep until
//! a key arrives, or send less than the whole window.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use candybar_midp::{Point, Rect, Size};
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event as X;
use x11rb::protocol::xinput::{self, ButtonPressEvent, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, EventMask, ImageFormat,
    NotifyDetail, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::events::Event;
use super::surface::{Cutout, Surface};

const LEFT_BUTTON: u32 = 1;
const WHEEL_UP: u32 = 4;
const WHEEL_DOWN: u32 = 5;

/// The pixels in one request. Any server takes so many, and they stay in the processor's cache.
const STRIP: i32 = 16_000;

/// Sends the server only the pixels that have changed.
pub struct Painter {
    connection: Arc<RustConnection>,
    window: u32,
    context: u32,
    depth: u8,
    strip: Vec<u32>,
}

impl Surface for Painter {
    fn show(&mut self, _: &mut Window, _: Size, changes: &[(Point, Cutout)]) -> Result<()> {
        let Self { connection, window, context, depth, strip } = self;
        for &(at, cutout) in changes {
            let Rect { width, height, .. } = cutout.area;
            let (mut rows, step) = (cutout.rows(), (STRIP / width).max(1));
            for y in (0..height).step_by(step as usize) {
                strip.clear();
                rows.by_ref().take(step as usize).for_each(|row| strip.extend_from_slice(row));
                connection.put_image(
                    ImageFormat::Z_PIXMAP,
                    *window,
                    *context,
                    width as u16,
                    step.min(height - y) as u16,
                    at.x as i16,
                    (at.y + y) as i16,
                    0,
                    *depth,
                    bytemuck::cast_slice(strip),
                )?;
            }
        }
        Ok(connection.flush()?)
    }
}

/// Gives a window's events for as long as it exists, and a way to draw in it.
pub fn attach(window: &Window) -> Result<(Receiver<Event>, Painter)> {
    let window = window.get_window_handle() as u32;
    let connection = Arc::new(x11rb::connect(None)?.0);
    let receiver = watch(connection.clone(), window)?;
    // minifb has checked that a pixel of this depth takes 32 bits.
    let (context, depth) =
        (connection.generate_id()?, connection.get_geometry(window)?.reply()?.depth);
    connection.create_gc(context, window, &CreateGCAux::new())?;
    Ok((receiver, Painter { connection, window, context, depth, strip: Vec::new() }))
}

fn watch(connection: Arc<RustConnection>, window: u32) -> Result<Receiver<Event>> {
    connection.xinput_xi_query_version(2, 0)?.reply()?;
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
    let mask = keys | EventMask::EXPOSURE | EventMask::FOCUS_CHANGE | EventMask::STRUCTURE_NOTIFY;
    connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(mask))?;
    connection.change_property8(
        PropMode::REPLACE,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        b"candybar\0Candybar\0",
    )?;
    // Only one client may have a window's core button events, and that is minifb.
    let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
    let pointers = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
    connection.xinput_xi_select_events(window, &[pointers])?.check()?;

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let events = std::iter::from_fn(|| connection.wait_for_event().ok());
        let events = events.take_while(|event| !matches!(event, X::DestroyNotify(_)));
        events.filter_map(translate).try_for_each(|event| sender.send(event)).ok();
    });
    Ok(receiver)
}

fn translate(event: X) -> Option<Event> {
    let at = |event: &ButtonPressEvent| Point::new(event.event_x >> 16, event.event_y >> 16);
    let is_dragging = |event: &ButtonPressEvent| {
        event.button_mask.first().is_some_and(|held| held >> LEFT_BUTTON & 1 == 1)
    };
    Some(match event {
        X::XinputButtonPress(event) if event.detail == LEFT_BUTTON => Event::Pressed(at(&event)),
        X::XinputButtonRelease(event) if event.detail == LEFT_BUTTON => Event::Released(at(&event)),
        X::XinputMotion(event) if is_dragging(&event) => Event::Dragged(at(&event)),
        X::XinputButtonPress(event) if matches!(event.detail, WHEEL_UP | WHEEL_DOWN) => {
            Event::Wheel { up: event.detail == WHEEL_UP }
        }
        X::FocusIn(event) if event.detail != NotifyDetail::INFERIOR => Event::Focus(true),
        X::FocusOut(event) if event.detail != NotifyDetail::INFERIOR => Event::Focus(false),
        X::Expose(_) => Event::Exposed,
        X::KeyPress(_) | X::KeyRelease(_) | X::ConfigureNotify(_) => Event::Stirred,
        _ => return None,
    })
}
