//! A record store as a list of notes, which outlast the run.

use candybar_midp::{Alert, Element, Error, Id, List, RecordEvent, RecordStores, Result};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, command, show};

const STORE: &str = "notes";
const WORDS: [&str; 4] = ["Tea", "Milk", "饺子", "Apples"];

/// What the page's commands ask for.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Add,
    Shout,
    Delete,
    Describe,
    Overfill,
}

/// The records in alphabetical order. Commands change only the store, and its listener redraws.
#[derive(Serialize, Deserialize)]
pub struct Notes {
    list: Id<List>,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let notes = Notes { list: show(cx, "Records", List::implicit(Vec::<Element>::new())) };
    let requests = [
        ("Add", Request::Add),
        ("Capitals", Request::Shout),
        ("Delete", Request::Delete),
        ("Details", Request::Describe),
        ("Overfill", Request::Overfill),
    ];
    for (label, request) in requests {
        cx.add_command(notes.list, command(label, Action::Record(request)));
    }
    cx.stores.open(STORE)?.set_listening(true);
    notes.fill(cx)?;
    Ok(Page::Records(notes))
}

/// Each record's id and text, in the order of the texts.
fn sorted(stores: &RecordStores) -> Result<Vec<(u32, String)>> {
    let store = stores.get(STORE)?;
    let ids = store.enumerate(|bytes| !bytes.is_empty(), Ord::cmp);
    ids.into_iter().map(|id| Ok((id, String::from_utf8_lossy(store.record(id)?).into()))).collect()
}

impl Notes {
    pub fn obey(&self, cx: &mut Cx, request: Request) -> Result<()> {
        let (row, notes) = (cx.display[self.list].selected_index(), sorted(&cx.stores)?);
        let free = cx.stores.size_available();
        let mut store = cx.stores.open(STORE)?;
        let message = match (request, row.and_then(|row| notes.get(row))) {
            (Request::Add, _) => {
                let word = WORDS[(store.next_record_id() - 1) as usize % WORDS.len()];
                return store.add_record(word.as_bytes()).map(drop);
            }
            (Request::Shout, Some((id, text))) => {
                return store.set_record(*id, text.to_uppercase().as_bytes());
            }
            (Request::Delete, Some((id, _))) => return store.delete_record(*id),
            (Request::Shout | Request::Delete, None) => "Add a record first".into(),
            (Request::Describe, _) => {
                let (version, size) = (store.version(), store.size());
                format!("Version {version}\n{size} bytes\n{} KiB free", free / 1024)
            }
            (Request::Overfill, _) => match store.add_record(&vec![0; free + 1]) {
                Err(Error::StoreFull) => "Refused: that is over the quota".into(),
                other => return other.map(drop),
            },
        };
        cx.display.show(STORE, Alert::new(None, message).modal());
        Ok(())
    }

    pub fn changed(&self, cx: &mut Cx, event: RecordEvent) -> Result<()> {
        cx.display.screen_mut(self.list).title = match event {
            RecordEvent::Added(id) => format!("Added #{id}"),
            RecordEvent::Changed(id) => format!("Changed #{id}"),
            RecordEvent::Deleted(id) => format!("Deleted #{id}"),
        };
        self.fill(cx)
    }

    fn fill(&self, cx: &mut Cx) -> Result<()> {
        let row = |(id, text): (u32, String)| Element::from(text).with_note(format!("#{id}"));
        cx.display[self.list] = List::implicit(sorted(&cx.stores)?.into_iter().map(row));
        Ok(())
    }
}
