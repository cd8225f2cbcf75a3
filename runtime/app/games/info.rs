//! What `candybar info` says of a jar.

use std::fmt::Display;

use candybar_java::suite::{Clue, Guess, Jar};
use candybar_java::{Lack, missing_apis, silent_sounds};

/// A row lists this many of the classes or files behind a lack.
const EXAMPLES: usize = 3;

/// Headings and their text.
pub fn rows(jar: &Jar) -> Vec<[String; 2]> {
    let suite = jar.suite();
    let platform = ["MicroEdition-Profile", "MicroEdition-Configuration"];
    let platform: Vec<_> = platform.into_iter().filter_map(|name| jar.attribute(name)).collect();
    let midlets = jar.midlets().iter().map(|midlet| {
        let is_there = jar.archive().has_class(&midlet.internal_name());
        format!(
            "{} ({}{})",
            midlet.name,
            midlet.class,
            if is_there { "" } else { ", not in the jar" }
        )
    });
    let Guess { screen, make } = Guess::of(jar);
    let apis = missing_apis(jar).into_iter().map(|lack| describe(&lack, ""));
    let sounds = silent_sounds(jar).into_iter().map(|lack| describe(&lack, " sound"));
    let lacks: Vec<_> = apis.chain(sounds).collect();

    let sections = [
        ("Name", vec![suite.name]),
        ("Vendor", vec![suite.vendor]),
        ("Version", vec![jar.version()]),
        ("Made for", vec![platform.join(", ")]),
        ("MIDlets", midlets.collect()),
        ("Screen", vec![judged(screen)]),
        ("Make", vec![judged(make)]),
        ("Missing", if lacks.is_empty() { vec!["nothing".into()] } else { lacks }),
    ];
    let mut rows = Vec::new();
    for (mut heading, lines) in sections {
        for line in lines.into_iter().filter(|line| !line.is_empty()) {
            rows.push([std::mem::take(&mut heading).into(), line]);
        }
    }
    rows
}

fn judged(guess: Option<(impl Display, Clue)>) -> String {
    guess.map_or("unknown, so it gets the skin's".into(), |(value, clue)| {
        let clue = match clue {
            Clue::Descriptor => "its descriptor",
            Clue::FileName => "the file's name",
            Clue::Pictures => "its pictures",
            Clue::Apis => "the classes that it uses",
            Clue::Age => "its age",
        };
        format!("{value}, judging by {clue}")
    })
}

fn describe(Lack { name, uses }: &Lack, kind: &str) -> String {
    let examples: Vec<_> = uses.iter().take(EXAMPLES).map(String::as_str).collect();
    let more = uses.len() - examples.len();
    let more = if more > 0 { format!(" and {more} more") } else { String::new() };
    format!("{name}{kind}: {}{more}", examples.join(", "))
}
