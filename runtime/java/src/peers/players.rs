//! Which of the phone's players each Java player has, and the events that its listeners await.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use candybar_jvm::{Ref, ThreadId, Vm};
use candybar_midp::{Id, Media, Player, PlayerEvent, PlayerMut};
use serde::{Deserialize, Serialize};

/// A listener that never returns must not fill the host's memory, so the oldest events then go.
const MAX_EVENTS: usize = 1024;

/// The players of a jar. A Java player that is closed has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Players {
    ids: BTreeMap<Ref, Id<Player>>,
    /// The Java players that have had a listener.
    listened: BTreeMap<Id<Player>, Ref>,
    /// Each with its Java player, and the place in the sound where it happened.
    events: VecDeque<(Ref, PlayerEvent, Duration)>,
    /// The listeners' thread, while it is parked.
    waiter: Option<ThreadId>,
}

impl Players {
    pub fn insert(&mut self, object: Ref, id: Id<Player>) {
        self.ids.insert(object, id);
    }

    pub fn listen(&mut self, object: Ref) {
        self.listened.extend(self.ids.get(&object).map(|&id| (id, object)));
    }

    pub fn get<'a>(&self, object: Ref, media: &'a mut Media) -> Option<PlayerMut<'a>> {
        self.ids.get(&object).map(|&id| media.player(id))
    }

    /// Closes a player, which is the last that its listeners hear of it.
    pub fn close(&mut self, object: Ref, vm: &mut Vm, media: &mut Media) {
        self.gather(vm, media);
        if let Some(id) = self.ids.remove(&object) {
            media.player(id).close();
            self.gather(vm, media);
            self.listened.remove(&id);
        }
    }

    /// Drops the player of an object that has been collected.
    pub fn release(&mut self, object: Ref, media: &mut Media) {
        if let Some(id) = self.ids.remove(&object) {
            self.listened.remove(&id);
            media.player(id).close();
        }
        self.events.retain(|&(player, ..)| player != object);
    }

    /// Keeps an event for a player's listeners, if it has any, and wakes their thread.
    pub fn tell(&mut self, id: Id<Player>, event: PlayerEvent, vm: &mut Vm, media: &mut Media) {
        let Some(&object) = self.listened.get(&id) else { return };
        let time = self.get(object, media).map_or(Duration::ZERO, |player| match event {
            PlayerEvent::EndOfMedia => player.duration(),
            _ => player.media_time(),
        });
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back((object, event, time));
        self.waiter.take().into_iter().for_each(|thread| vm.unpark(thread));
    }

    /// Takes the events of the guest's own calls at once, while their times are still true.
    pub fn gather(&mut self, vm: &mut Vm, media: &mut Media) {
        while let Some((id, event)) = media.next_event() {
            self.tell(id, event, vm, media);
        }
    }

    /// Whether the listeners have a thread, and it is waiting for an event.
    pub fn has_idle_thread(&self) -> bool {
        self.waiter.is_some()
    }

    pub fn has_events_of(&self, object: Ref) -> bool {
        self.events.iter().any(|&(player, ..)| player == object)
    }

    /// Parks the current thread until there is an event.
    pub fn await_event(&mut self, vm: &mut Vm) {
        if self.events.is_empty() {
            self.waiter = Some(vm.current_thread());
            vm.park(None);
        }
    }

    pub fn next_event(&mut self) -> Option<(Ref, PlayerEvent, Duration)> {
        self.events.pop_front()
    }
}
