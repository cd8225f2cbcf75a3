//! The services, with the calls that carry a MIDlet's own actions.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use serde::Serialize;

use crate::event::Event;
use crate::token::Token;
use crate::{Command, CommandHolder, Id, Services, Timer};

/// A MIDlet's way to the phone: all of [`Services`], and the calls that take its action type `A`.
///
/// Commands, posts and timers all end in [`Midlet::command_action`](crate::Midlet::command_action).
/// They are queued, so no callback runs inside another.
pub struct Context<'a, A> {
    services: &'a mut Services,
    action: PhantomData<fn(A)>,
}

impl<'a, A: Serialize> Context<'a, A> {
    /// The context over `services`.
    pub fn new(services: &'a mut Services) -> Self {
        Self { services, action: PhantomData }
    }

    /// Replaces the commands of a screen or an item.
    pub fn set_commands(
        &mut self,
        holder: impl Into<CommandHolder>,
        commands: impl IntoIterator<Item = Command<A>>,
    ) {
        *self.display.commands_mut(holder.into()) =
            commands.into_iter().map(Command::encoded).collect();
    }

    /// Adds a command to a screen or an item, in place of one with the same action.
    pub fn add_command(&mut self, holder: impl Into<CommandHolder>, command: Command<A>) {
        let (commands, command) = (self.display.commands_mut(holder.into()), command.encoded());
        match commands.iter_mut().find(|known| known.action == command.action) {
            Some(known) => *known = command,
            None => commands.push(command),
        }
    }

    /// Removes the command with this action from a screen or an item.
    pub fn remove_command(&mut self, holder: impl Into<CommandHolder>, action: A) {
        let action = Token::new(&action);
        self.display.commands_mut(holder.into()).retain(|command| command.action != action);
    }

    /// Delivers an action once this callback has returned: MIDP's `callSerially`.
    pub fn post(&mut self, action: A) {
        self.posted.push_back(Event::Action(Token::new(&action)));
    }

    /// Delivers an action after a delay.
    pub fn schedule(&mut self, action: A, delay: Duration) -> Id<Timer> {
        self.add_timer(&action, delay, None)
    }

    /// Delivers an action every `period`, first one period from now.
    pub fn schedule_every(&mut self, action: A, period: Duration) -> Id<Timer> {
        self.add_timer(&action, period, Some(period))
    }

    fn add_timer(&mut self, action: &A, delay: Duration, period: Option<Duration>) -> Id<Timer> {
        let due = self.clock.uptime().saturating_add(delay);
        self.timers.add(Event::Action(Token::new(action)), due, period)
    }
}

impl<A> Deref for Context<'_, A> {
    type Target = Services;

    fn deref(&self) -> &Services {
        self.services
    }
}

impl<A> DerefMut for Context<'_, A> {
    fn deref_mut(&mut self) -> &mut Services {
        self.services
    }
}
