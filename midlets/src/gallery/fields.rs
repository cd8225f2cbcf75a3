//! Entering text and dates.

use candybar_midp::{
    Capitals, Command, Constraints, Content, DateField, DateMode, DateTime, Form, Id, Result,
    StringItem, TextBox, TextField,
};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, alerts, show};

/// Something with text to read back.
#[derive(Serialize, Deserialize)]
pub enum Source {
    Field(Id<TextField>),
    Box(Id<TextBox>),
}

pub fn text_fields(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Text fields", Form::new());
    let any = Constraints::default();
    let fields = [
        ("Name", "", 12, Capitals::Words.into()),
        ("Any text", "你好, world", 80, any),
        ("E-mail", "ada@example.org", 40, Content::Email.into()),
        ("Address", "example.org/", 80, Content::Url.into()),
        ("Phone", "+1 555 0100", 20, Content::Phone.into()),
        ("Whole number", "-42", 11, Content::Numeric.into()),
        ("Decimal", "3.14", 12, Content::Decimal.into()),
        ("Password", "secret", 12, Constraints { password: true, ..any }),
        ("Read-only", "Set in stone", 12, Constraints { uneditable: true, ..any }),
    ];
    for (label, text, max_size, constraints) in fields {
        let field = cx.display.append(form, label, TextField::new(text, max_size, constraints)?);
        cx.add_command(field, Command::ok(Action::Read(Source::Field(field))));
    }
    Ok(Page::Plain)
}

pub fn text_box(cx: &mut Cx) -> Result<Page> {
    let text_box = show(cx, "Text box", TextBox::new("", 160, Capitals::Sentences)?);
    cx.add_command(text_box, Command::ok(Action::Read(Source::Box(text_box))));
    Ok(Page::Plain)
}

pub fn read(cx: &mut Cx, source: Source) {
    let text = match source {
        Source::Field(field) => cx.display[field].text(),
        Source::Box(text_box) => cx.display[text_box].text(),
    };
    alerts::say(cx, format!("It holds \"{text}\""));
}

/// A field in each mode, and a line that follows the first.
#[derive(Serialize, Deserialize)]
pub struct Dates {
    date: Id<DateField>,
    remark: Id<StringItem>,
}

pub fn dates(cx: &mut Cx) -> Result<Page> {
    let (form, now) = (show(cx, "Dates", Form::new()), cx.clock().local());
    let date = cx.display.append(form, "Date", DateField::new(DateMode::Date, now));
    let remark = cx.display.append(form, "", StringItem::default());
    cx.display.append(form, "Time", DateField::new(DateMode::Time, now));
    cx.display.append(form, "Date and time", DateField::new(DateMode::DateTime, None));
    let dates = Dates { date, remark };
    dates.changed(cx);
    Ok(Page::Dates(dates))
}

impl Dates {
    pub fn changed(&self, cx: &mut Cx) {
        if let Some(days) = cx.display[self.date].value().map(DateTime::days_in_month) {
            cx.display[self.remark].text = format!("A {days}-day month");
        }
    }
}
