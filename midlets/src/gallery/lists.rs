//! A list in each mode, a long one, and one with a ticker.

use candybar_midp::{Choice, ChoiceKind, Command, Element, Id, List, Result};

use super::{Action, Cx, Page, alerts, art, show};

pub fn implicit(cx: &mut Cx) -> Result<Page> {
    let row = |text, art| art::beside_text(art, cx.device()).map(|image| Element::new(text, image));
    let rows = [
        row("Heart", art::HEART)?,
        row("Leaf", art::LEAF)?,
        row("宝石", art::GEM)?,
        "A row that is too long for one line wraps to the next".into(),
    ];
    show_list(cx, "Menu", List::implicit(rows));
    Ok(Page::Plain)
}

pub fn exclusive(cx: &mut Cx) -> Result<Page> {
    show_list(cx, "One of", List::exclusive(["London", "Москва", "北京", "São Paulo"]));
    Ok(Page::Plain)
}

pub fn multiple(cx: &mut Cx) -> Result<Page> {
    let mut list = List::multiple(["Apples", "Bread", "豆腐", "Rice"]);
    list.set_selected(1, true)?;
    show_list(cx, "Any of", list);
    Ok(Page::Plain)
}

/// Left and right turn a page.
pub fn long(cx: &mut Cx) -> Result<Page> {
    let row = |number| Element::from(format!("Row {number}")).with_note(format!("{number:#x}"));
    show_list(cx, "1,000 rows", List::implicit((1..=1000).map(row)));
    Ok(Page::Plain)
}

/// Any screen can have one.
pub fn ticker(cx: &mut Cx) -> Result<Page> {
    let list = show_list(cx, "Ticker", List::implicit(["Weather", "Sport", "新闻"]));
    cx.display.screen_mut(list).ticker = Some("Sunny all week, with a light wind. 本周晴。".into());
    Ok(Page::Plain)
}

fn show_list(cx: &mut Cx, title: &str, list: List) -> Id<List> {
    // In the other kinds, Fire is for marking.
    let command = if list.kind() == ChoiceKind::Implicit { Command::select } else { Command::ok };
    let list = show(cx, title, list);
    cx.add_command(list, command(Action::ShowSelection(list)));
    list
}

pub fn show_selection(cx: &mut Cx, list: Id<List>) {
    let text = format!("You chose {}", selection(&cx.display[list]));
    alerts::say(cx, text);
}

/// The selected elements of any choice, in words.
pub fn selection(choice: &Choice) -> String {
    let selected = (0..choice.len()).filter(|&index| choice.is_selected(index));
    let names: Vec<_> = selected.map(|index| choice.elements()[index].text.as_str()).collect();
    if names.is_empty() { "nothing".into() } else { names.join(", ") }
}
