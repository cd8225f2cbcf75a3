//! Drawing the panel: a heading, and a card for each subject.

use std::time::Duration;

use candybar_midp::host::{Doing, Tally};
use candybar_midp::{Anchor, Color, Font, Graphics, Phrase, RecordStores, Rect, State};

use super::chart::{self, Chart, bytes, share};
use super::{Findings, words};

const GAP: i32 = 10;
const ROW: i32 = 17;
/// A card's height, less that of its contents.
const TRIM: i32 = 2 * GAP + ROW + 4;
const BUTTON: (i32, i32) = (96, 22);
/// The readings that the frame rate is an average of.
const RECENT: usize = 5;

struct Panel<'a, 'g> {
    g: &'a mut Graphics<'g>,
    findings: &'a Findings,
    /// The room that is left.
    room: Rect,
}

/// Draws the whole panel, and returns where its button is.
pub fn draw(g: &mut Graphics, findings: &Findings) -> Rect {
    g.clear(chart::BACKDROP);
    let mut panel = Panel { room: g.bounds().inset(GAP, GAP), g, findings };
    panel.heading();
    let button = panel.memory();
    panel.frame_time();
    if findings.heap.is_some() {
        panel.threads();
        panel.tallies(words::OBJECTS, &findings.objects);
    } else {
        if findings.title.is_some() {
            let note;
            (panel.room, note) = panel.room.split_top(panel.room.height - ROW - GAP);
            panel.text(panel.say(words::NO_MACHINE), note, Anchor::Bottom, chart::MUTED);
        }
        panel.tallies(words::STORES, &findings.stores);
    }
    button
}

impl Panel<'_, '_> {
    fn say(&self, phrase: Phrase) -> &'static str {
        self.findings.locale.say(phrase)
    }

    fn text(&mut self, text: &str, area: Rect, anchor: Anchor, color: Color) {
        self.g.set_font(Font::with_height(14));
        self.g.set_color(color);
        self.g.draw_label(text, area, anchor);
    }

    fn plate(&mut self, area: Rect, color: Color) {
        self.g.set_color(color);
        self.g.fill_round_rect(area, (10, 10));
    }

    fn take(&mut self, height: i32) -> Rect {
        let area = self.room.split_top(height).0;
        self.room = self.room.split_top(height + GAP).1;
        area
    }

    /// Draws a card with its name and its main figure, and returns the room for its contents.
    fn card(&mut self, name: Phrase, figure: &str, height: i32) -> Rect {
        let card = self.take(height + TRIM);
        self.plate(card, chart::CARD);
        let (top, rest) = card.inset(GAP, GAP).split_top(ROW + 4);
        self.text(figure, top, Anchor::TopRight, chart::TEXT);
        self.g.set_font(Font::with_height(14).bold());
        self.g.draw_label(self.findings.locale.say(name), top, Anchor::TopLeft);
        rest
    }

    fn heading(&mut self) {
        let (state, color) = match self.findings.state {
            State::Active => (words::ACTIVE, chart::GREEN),
            State::Paused => (words::PAUSED, chart::AMBER),
            State::Destroyed => (words::DESTROYED, chart::RED),
        };
        let area = self.take(BUTTON.1);
        let (name, badge) = area.split_left(area.width - BUTTON.0 + GAP);
        self.plate(badge, color.with_alpha(0x30));
        self.text(self.say(state), badge, Anchor::Center, color);
        let title = self.findings.title.as_deref().unwrap_or(self.say(words::NO_MIDLET));
        self.g.set_color(chart::TEXT);
        self.g.set_font(Font::with_height(18).bold());
        self.g.draw_label(title, name.inset(2, 0), Anchor::Left);
    }

    fn memory(&mut self) -> Rect {
        let Findings { heap, history, locale, is_pressed, .. } = self.findings;
        let (name, limit) = match heap {
            Some(heap) => (words::MEMORY, heap.limit),
            None => (words::STORAGE, RecordStores::QUOTA),
        };
        let used = history.front().map_or(0, |reading| reading.bytes);
        let figure = format!("{} {} {}", bytes(used), self.say(words::OF), bytes(limit));
        let (gauge, rest) = self.card(name, &figure, 116).split_top(4 + 6);
        let gauge = gauge.split_top(4).0;
        self.g.set_color(chart::RULE);
        self.g.fill_rect(gauge);
        self.g.set_color(if used > limit / 10 * 9 { chart::RED } else { chart::BLUE });
        self.g.fill_rect(gauge.split_left(share(used, limit, gauge.width).max(2)).0);

        let (area, foot) = rest.split_top(rest.height - heap.map_or(0, |_| BUTTON.1 + 8));
        let peak = history.iter().map(|reading| reading.bytes).max().unwrap_or(0);
        let graph = Chart { area, top: (peak + peak / 4).next_power_of_two().max(1024).min(limit) };
        graph.frame(self.g);
        graph.plot(self.g, history.iter().map(|reading| reading.bytes), chart::BLUE);
        let collected = history.iter().enumerate().filter(|(_, reading)| reading.has_collected);
        collected.for_each(|(age, _)| graph.mark(self.g, age));
        graph.label(self.g, &bytes(graph.top));

        let Some(heap) = heap else { return Rect::default() };
        let (count, button) = foot.split_top(8).1.split_left(foot.width - BUTTON.0);
        let collections = locale.fill(words::COLLECTIONS, heap.collections);
        self.text(&collections, count, Anchor::Left, chart::AMBER);
        self.plate(button, if *is_pressed { chart::BLUE } else { Color::rgb(0x2458B8) });
        self.text(self.say(words::COLLECT), button, Anchor::Center, Color::WHITE);
        button
    }

    fn frame_time(&mut self) {
        let Findings { history, locale, .. } = self.findings;
        let recent = || history.iter().take(RECENT);
        let frames: u32 = recent().map(|reading| reading.frames).sum();
        let work: Duration = recent().map(|reading| reading.work).sum();
        let length: Duration = recent().map(|reading| reading.length).sum();
        let rate = (f64::from(frames) / length.as_secs_f64().max(0.001)).round();
        let mean = work.checked_div(frames).map(|mean| mean.as_secs_f64() * 1000.0);
        let mean = mean.map(|mean| format!("{mean:.1} ms, ")).unwrap_or_default();
        let area =
            self.card(words::FRAME_TIME, &(mean + &locale.fill(words::FRAME_RATE, rate)), 44);

        let micros = || history.iter().map(|reading| reading.slowest.as_micros() as usize);
        let top = (micros().max().unwrap_or(0) / 1000 + 1).next_power_of_two();
        let graph = Chart { area, top: top * 1000 };
        graph.frame(self.g);
        graph.plot(self.g, micros(), chart::GREEN);
        graph.label(self.g, &format!("{top} ms"));
    }

    fn threads(&mut self) {
        let threads = &self.findings.threads;
        let rows = (self.room.height / 4 / ROW).min(threads.len() as i32).max(2);
        let area = self.card(words::THREADS, &threads.len().to_string(), rows * ROW);
        for (thread, row) in self.rows(area, threads) {
            let (name, rest) = row.split_left(84);
            let (method, state) = rest.split_left(rest.width - 60);
            let (doing, color) = match thread.doing {
                Doing::Running => (words::THREAD_RUNS, chart::GREEN),
                Doing::Sleeping => (words::THREAD_SLEEPS, chart::MUTED),
                Doing::Waiting => (words::THREAD_WAITS, chart::MUTED),
                Doing::Blocked => (words::THREAD_IS_BLOCKED, chart::RED),
            };
            self.text(&thread.name, name.inset(2, 0), Anchor::Left, chart::TEXT);
            self.name(thread.method.as_deref().unwrap_or(""), method, chart::MUTED);
            self.text(self.say(doing), state, Anchor::Right, color);
        }
    }

    /// Fills the rest of the panel with a table, and a bar behind each row for its bytes.
    fn tallies(&mut self, name: Phrase, tallies: &[Tally]) {
        let count: usize = tallies.iter().map(|tally| tally.count).sum();
        let most = tallies.iter().map(|tally| tally.bytes).max().unwrap_or(0);
        let area = self.card(name, &count.to_string(), self.room.height - TRIM);
        for (tally, row) in self.rows(area, tallies) {
            self.g.set_color(chart::BLUE.with_alpha(0x28));
            self.g.fill_rect(row.inset(0, 1).split_left(share(tally.bytes, most, row.width)).0);
            let (rest, size) = row.inset(2, 0).split_left(row.width - 68);
            let (name, count) = rest.split_left(rest.width - 48);
            self.name(&tally.name, name, chart::TEXT);
            self.text(&tally.count.to_string(), count, Anchor::Right, chart::MUTED);
            self.text(&bytes(tally.bytes), size, Anchor::Right, chart::TEXT);
        }
    }

    /// A row for each item that has room. The last row says how many have none.
    fn rows<'t, T>(&mut self, area: Rect, items: &'t [T]) -> Vec<(&'t T, Rect)> {
        let row = |index: usize| Rect { y: area.y + index as i32 * ROW, height: ROW, ..area };
        let room = (area.height / ROW).max(0) as usize;
        let shown = if items.len() > room { room.saturating_sub(1) } else { items.len() };
        if shown < items.len() && room > 0 {
            let more = self.findings.locale.fill(words::MORE, items.len() - shown);
            self.text(&more, row(shown).inset(2, 0), Anchor::Left, chart::MUTED);
        }
        items[..shown].iter().zip((0..).map(row)).collect()
    }

    /// Draws a Java name, without its package if it is too long.
    fn name(&mut self, name: &str, area: Rect, color: Color) {
        let is_too_long = Font::with_height(14).string_width(name) > area.width;
        let class = name
            .match_indices('.')
            .map(|(dot, _)| &name[dot + 1..])
            .find(|rest| is_too_long && rest.starts_with(char::is_uppercase));
        self.text(class.unwrap_or(name), area, Anchor::Left, color);
    }
}
