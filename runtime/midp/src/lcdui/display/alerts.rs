//! The current alert: its timeout, and the screen that follows it.

use std::time::Duration;

use crate::lcdui::theme::Theme;
use crate::{Alert, Body, Display, Id, Rect};

impl Display {
    /// Replaces the current alert with the screen that was to follow it.
    pub fn dismiss_alert(&mut self) {
        if self.alert().is_some() {
            let next = self.after_alert.take();
            self.switch_to(next);
        }
    }

    /// Whether an alert has more than fits, and so never times out.
    pub fn overflows(&self, alert: Id<Alert>) -> bool {
        let theme = &self.theme();
        let area = self.screens[alert.cast()].areas(theme).content;
        self[alert].overflow(theme, area) > 0
    }

    pub(super) fn alert(&self) -> Option<&Alert> {
        match &self.screen()?.body {
            Body::Alert(alert) => Some(alert),
            _ => None,
        }
    }

    pub(super) fn settle_alert(&mut self, theme: &Theme, area: Rect) {
        let (is_seen, now) = (self.is_unobscured(), self.now());
        let Some(screen) = self.current.map(|id| &mut self.screens[id]) else { return };
        let Body::Alert(alert) = &mut screen.body else { return };
        let timeout = alert.settle(theme, area).filter(|_| is_seen && screen.commands.len() < 2);
        let due = |timeout: Duration| now.saturating_add(timeout.max(Duration::from_millis(1)));
        self.alert_due = timeout.map(|timeout| self.alert_due.unwrap_or(due(timeout)));
    }

    pub(super) fn time_out_alert(&mut self) {
        if let Some(Body::Alert(alert)) = self.current.map(|id| &mut self.screens[id].body) {
            alert.expire();
        }
        if let Some(only) = self.screen_keys().fire {
            self.perform(only.effect);
        }
    }
}
