//! What all screens share, and the little more that `Canvas` and `Form` have.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Alert, CanvasScreen, Content, Form, List, TextBox};

use super::{charge_pixels, illegal, index, line, thrown};
use crate::natives::{Cx, natives};
use crate::peers::widgets::{self, Widget, id_of};

/// A title or a ticker is cut to this many characters.
const LONGEST_HEADING: usize = 4096;

natives! {
    "javax/microedition/lcdui/Displayable" {
        "create(I)V" => create,
        "setHeading(Ljava/lang/String;Ljava/lang/String;)V" => set_heading,
        "isShown()Z" => is_shown,
        "getWidth()I" => width,
        "getHeight()I" => height,
    }
    "javax/microedition/lcdui/Canvas" {
        "setFullScreenMode(Z)V" => set_full_screen_mode,
    }
    "javax/microedition/lcdui/Form" {
        "rowWidth()I" => row_width,
        "attach(ILjavax/microedition/lcdui/Item;)V" => attach,
        "detach(Ljavax/microedition/lcdui/Item;)V" => detach,
    }
}

/// `kind` is one of `Displayable`'s numbers.
fn create(cx: &mut Cx, this: Ref, kind: i32) -> Result<()> {
    let none: [&str; 0] = [];
    widgets::create(cx, this, |display| {
        Ok(match kind {
            1 => Widget::List(display.add("", List::exclusive(none))),
            2 => Widget::List(display.add("", List::multiple(none))),
            3 => Widget::List(display.add("", List::implicit(none))),
            5 => Widget::Canvas(display.add("", CanvasScreen::new())),
            6 => Widget::Form(display.add("", Form::new())),
            7 => Widget::Alert(display.add("", Alert::new(None, ""))),
            8 => {
                Widget::TextBox(display.add("", TextBox::new("", 1, Content::Any).map_err(thrown)?))
            }
            _ => return Err(illegal("there is no such screen")),
        })
    })
}

fn set_heading(cx: &mut Cx, this: Ref, title: Ref, ticker: Ref) -> Result<()> {
    let screen = cx.services.display.screen_mut(cx.peers.widgets.screen(this)?);
    screen.title = line(cx.vm, title, LONGEST_HEADING)?;
    screen.ticker = Some(line(cx.vm, ticker, LONGEST_HEADING)?).filter(|_| !ticker.is_null());
    widgets::weigh(cx, this)
}

fn is_shown(cx: &mut Cx, this: Ref) -> Result<bool> {
    cx.charge_poll();
    Ok(cx.services.display.is_shown(cx.peers.widgets.screen(this)?))
}

fn width(cx: &mut Cx, _: Ref) -> Result<i32> {
    Ok(cx.services.device().screen.width)
}

fn height(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(cx.services.display.size(cx.peers.widgets.screen(this)?).height)
}

fn set_full_screen_mode(cx: &mut Cx, this: Ref, full: bool) -> Result<()> {
    cx.services.display[id_of!(cx, this, Canvas)].full_screen = full;
    Ok(())
}

fn row_width(cx: &mut Cx) -> Result<i32> {
    Ok(cx.services.display.row_width())
}

fn attach(cx: &mut Cx, this: Ref, at: i32, item: Ref) -> Result<()> {
    let (form, item) = (id_of!(cx, this, Form), cx.peers.widgets.item(item)?);
    // The items from there on are laid out again.
    charge_pixels(
        cx.vm,
        1000 * (1 + cx.services.display[form].items().len().saturating_sub(index(at))),
    );
    cx.services.display.insert(form, index(at), item).map_err(thrown)
}

fn detach(cx: &mut Cx, item: Ref) -> Result<()> {
    cx.services.display.detach(cx.peers.widgets.item(item)?);
    Ok(())
}
