//! Lists and forms of many rows, driven as the phone drives them.

use candybar_midp::host::{Environment, Input, KeyPhase, Setup, Stores};
use candybar_midp::{Display, Form, Gauge, Key, List, StringItem};
use criterion::{BenchmarkId, Criterion};

use crate::screen;

fn list(display: &mut Display, rows: usize) {
    display.show("List", List::implicit((0..rows).map(|row| format!("Row {row}"))));
}

fn form(display: &mut Display, rows: usize) {
    let form = display.show("Form", Form::new());
    for row in 0..rows / 2 {
        display.append(form, "Level", Gauge::interactive(0..=10, 5));
        display.append(form, "", StringItem::new(format!("Row {row}")));
    }
}

fn settle(env: &mut Environment) {
    while env.next_event().is_some() {}
}

fn show(fill: fn(&mut Display, usize), rows: usize) -> Environment {
    let mut env = Environment::new(Setup::default(), Stores::default());
    env.set_foreground(true);
    fill(&mut env.services.display, rows);
    settle(&mut env);
    env
}

fn tap(env: &mut Environment, key: Key) {
    for phase in [KeyPhase::Pressed, KeyPhase::Released] {
        env.input(Input::Key(phase, key));
        settle(env);
    }
}

pub fn screens(c: &mut Criterion) {
    for (name, fill) in [("list", list as fn(&mut Display, usize)), ("form", form)] {
        let mut group = c.benchmark_group(name);
        group.sampling_mode(criterion::SamplingMode::Flat);
        for rows in [100, 1_000, 10_000] {
            let id = |job| BenchmarkId::new(job, rows);
            group.bench_function(id("build"), |b| b.iter(|| show(fill, rows)));

            let (mut env, mut frame) = (show(fill, rows), screen());
            group.bench_function(id("render"), |b| b.iter(|| env.render(&mut frame)));
            // A form's gauge takes left and right, so those keys change an item.
            for (job, keys) in [("move", [Key::Down, Key::Up]), ("edit", [Key::Right, Key::Left])] {
                if job == "move" || name == "form" {
                    let mut keys = keys.iter().cycle();
                    group.bench_function(id(job), |b| {
                        b.iter(|| tap(&mut env, *keys.next().unwrap()))
                    });
                }
            }
        }
    }
}
