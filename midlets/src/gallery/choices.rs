//! Choice groups, and the events that tell of a change in one.

use candybar_midp::{ChoiceGroup, Form, Id, ItemId, Result};
use serde::{Deserialize, Serialize};

use super::{Cx, Page, lists, show};

/// An order for tea. The title says what the last change left selected.
#[derive(Serialize, Deserialize)]
pub struct Choices {
    form: Id<Form>,
    groups: [Id<ChoiceGroup>; 3],
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Choices", Form::new());
    let groups = [
        ("Tea", ChoiceGroup::popup(["Assam", "Earl Grey", "龙井", "铁观音"])),
        ("Cup", ChoiceGroup::exclusive(["Small", "Large"])),
        ("With", ChoiceGroup::multiple(["Milk", "Lemon", "珍珠"])),
    ];
    let groups = groups.map(|(label, group)| cx.display.append(form, label, group));
    Ok(Page::Choices(Choices { form, groups }))
}

impl Choices {
    pub fn changed(&self, cx: &mut Cx, item: ItemId) {
        if let Some(&group) = self.groups.iter().find(|&&group| item == group) {
            cx.display.screen_mut(self.form).title = lists::selection(&cx.display[group]);
        }
    }
}
