//! A survey's findings as text.

use super::{Entry, Findings};

const HEADINGS: &str = "jar\tscreen\tstarted\tdrew\tanswered keys\tthrew\tmissing APIs\t\
    failure\temulator fault\tvirtual seconds\tCPU seconds\n";

/// A line for each jar, with tabs between its columns.
pub fn table(entries: &[Entry]) -> String {
    let line = |(name, findings): &Entry| {
        let yes_or_no = |holds| if holds { "yes" } else { "no" }.into();
        let cells: [String; 11] = [
            name.clone(),
            findings.screen.clone(),
            yes_or_no(findings.started),
            yes_or_no(findings.drew),
            yes_or_no(findings.answered_keys),
            findings.exceptions.join("; "),
            findings.missing.join("; "),
            findings.failure.clone().unwrap_or_default(),
            findings.emulator_fault.clone().unwrap_or_default(),
            findings.played.as_secs().to_string(),
            format!("{:.2}", findings.cpu.as_secs_f64()),
        ];
        cells.map(|cell| cell.replace(char::is_control, " ")).join("\t") + "\n"
    };
    HEADINGS.to_owned() + &entries.iter().map(line).collect::<String>()
}

/// How many jars did each thing.
pub fn totals(entries: &[Entry]) -> [[String; 2]; 8] {
    let count = |label: &str, holds: fn(&Findings) -> bool| {
        [label.into(), entries.iter().filter(|(_, findings)| holds(findings)).count().to_string()]
    };
    [
        count("Jars", |_| true),
        count("Started", |findings| findings.started),
        count("Drew", |findings| findings.drew),
        count("Answered keys", |findings| findings.answered_keys),
        count("Threw", |findings| !findings.exceptions.is_empty()),
        count("Name a missing API", |findings| !findings.missing.is_empty()),
        count("Failed", |findings| findings.failure.is_some()),
        count("Broke the emulator", |findings| findings.emulator_fault.is_some()),
    ]
}
