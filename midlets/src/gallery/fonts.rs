//! The sizes, styles and scripts of text.

use candybar_midp::{FontSize, Form, Result, StringItem};

use super::{Cx, Page, show};

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Fonts", Form::new());
    let [small, medium, large] =
        [FontSize::Small, FontSize::Medium, FontSize::Large].map(|size| cx.device().font(size));
    let samples = [
        (small, "Small, Малый, 小号"),
        (medium, "Medium, Средний, 中号"),
        (large, "Large, Большой, 大号"),
        (medium.bold(), "Bold, 粗体"),
        (medium.italic(), "Italic, 斜体"),
        (medium.underlined(), "Underlined"),
        (medium.bold().italic().underlined(), "All three"),
        (medium.monospace(), "Monospace:\nillicit\nMAMMOTH"),
        (medium, "Voix ambiguë d'un cœur"),
        (medium, "Съешь ещё этих булок"),
        (medium, "天地玄黄，宇宙洪荒。"),
    ];
    for (font, text) in samples {
        let item = StringItem { font: Some(font), ..StringItem::new(format!("{text}\n")) };
        cx.display.append(form, "", item);
    }
    Ok(Page::Plain)
}
