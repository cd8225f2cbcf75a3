//! How a form places its items, and the items that have no value to change.

use candybar_midp::{
    Align, Appearance, Command, CommandKind, FontSize, Form, ImageItem, Layout, Result, Spacer,
    StringItem,
};

use super::{Action, Cx, Page, art, show};

const ABOUT: &str = "A form scrolls as a whole. Up and down move the focus to the next item that \
                     can take it, and scroll through text such as this on the way.";
const POEM: &str = "白日依山尽，黄河入海流。欲穷千里目，更上一层楼。";

pub fn layout(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Layout", Form::new());
    let plain = Layout::default();

    // An alignment lasts until an item asks for another.
    for (text, align) in [("Right", Align::End), ("Centre", Align::Center), ("Left", Align::Start)]
    {
        let item = cx.display.append(form, "", StringItem::new(text));
        cx.display.item_mut(item).layout = Layout { align: Some(align), ..plain };
    }

    // Items share a row while they fit, and those that expand share what is left of it.
    let buttons = [
        ("A", Layout { newline_before: true, ..plain }),
        ("Wide", Layout { expand: true, ..plain }),
        ("B", Layout { newline_after: true, ..plain }),
    ];
    for (text, layout) in buttons {
        let button = cx.display.append(form, "", StringItem::button(text));
        cx.display.item_mut(button).layout = layout;
        cx.add_command(button, Command::select(Action::Say(format!("Button {text}"))));
    }

    // A spacer that expands pushes its neighbours apart. This one also makes the row tall.
    let height = 2 * cx.device().font(FontSize::Medium).height();
    let top = cx.display.append(form, "", StringItem::new("Top"));
    cx.display.item_mut(top).layout.vertical_align = Some(Align::Start);
    let spacer = cx.display.append(form, "", Spacer::new((0, height)));
    cx.display.item_mut(spacer).layout.expand = true;
    cx.display.append(form, "", StringItem::new("Bottom\n"));

    // An item with a label has a row to itself, unless it is inline.
    for (label, text) in [("Name", "Ada"), ("城市", "北京")] {
        let item = cx.display.append(form, label, StringItem::new(text));
        cx.display.item_mut(item).layout = Layout { inline: true, expand: true, ..plain };
    }

    cx.display.append(form, "Scrolling", StringItem::new(ABOUT));
    cx.display.append(form, "登鹳雀楼", StringItem::new(POEM));
    let last = cx.display.append(form, "", StringItem::hyperlink("The end"));
    cx.add_command(last, Command::select(Action::Back));
    Ok(Page::Plain)
}

pub fn items(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Items", Form::new());
    let say = |text: &str| Action::Say(text.into());
    cx.display.append(form, "Plain", StringItem::new("Hello, 你好"));

    // An item's commands join the screen's while it has the focus.
    let link = cx.display.append(form, "Link", StringItem::hyperlink("Follow me"));
    cx.add_command(link, Command::select(say("Followed")));

    let button = cx.display.append(form, "Button", StringItem::button("Press me"));
    let hold = Command::new("Hold", CommandKind::Item, say("Held")).long_label("Hold it down");
    cx.set_commands(button, [Command::select(say("Pressed")), hold]);

    let icon = art::large_icon(cx.device())?;
    cx.display.append(form, "Image", ImageItem::new(icon));

    let image = Some(art::beside_text(art::HEART, cx.device())?);
    let heart = ImageItem { appearance: Appearance::Button, ..ImageItem::new(image) };
    let heart = cx.display.append(form, "Image button", heart);
    cx.add_command(heart, Command::select(say("Liked")));
    Ok(Page::Plain)
}
