//! `cargo bench --bench peers`: the MIDlets in `java/` on Candybar, on `java -Xint` and on any peers,
//! side by side under Xvfb. It needs Linux and a JDK.

#![expect(dead_code, reason = "the tests use the rest of the modules that this shares")]

mod jars;
#[path = "../e2e/process.rs"]
mod process;
#[path = "../e2e/program.rs"]
mod program;
mod run;
mod table;
#[path = "../e2e/x_server.rs"]
mod x_server;

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use clap::Parser;
use jars::Jars;
use program::Home;
use run::Run;
use table::Table;
use x_server::Server;

/// The workloads whose results depend on no font, rounding or rasteriser.
const CHECKSUMS: &str = include_str!("checksums.txt");

#[derive(Parser)]
struct Options {
    /// A peer, as NAME=COMMAND. In the command, {jar} and {jad} stand for a suite of one MIDlet
    #[arg(long, value_parser = parse_peer)]
    peer: Vec<(String, String)>,
    /// How many runs each median is of
    #[arg(long, default_value_t = 5)]
    runs: usize,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

fn parse_peer(peer: &str) -> Result<(String, String), &'static str> {
    let (name, command) = peer.split_once('=').ok_or("it has no `=`")?;
    Ok((name.into(), command.into()))
}

struct Bench {
    jars: Jars,
    server: Server,
    table: Table,
}

fn main() {
    let options = Options::parse();
    let mut bench = Bench { jars: Jars::build(), server: Server::start(), table: Table::default() };
    let candybar =
        shlex::try_quote(env!("CARGO_BIN_EXE_candybar")).unwrap() + " {jar} --data-dir data";
    for run in 1..=options.runs {
        eprintln!("run {run} of {}", options.runs);
        // In the window, Candybar would hold the workloads to a phone's pace. Headless, it prints
        // once in a virtual second.
        bench.workloads(table::OURS, &format!("{candybar} --headless --prop Bench-Pause=1100"));
        bench.window(table::OURS, &candybar);
        for (name, command) in &options.peer {
            bench.workloads(name, command);
            bench.window(name, command);
        }
        bench.workloads(table::INTERPRETER, "java -Xint -cp {jar} bench.Workloads vm");
    }
    print!("{}", bench.table);
}

impl Bench {
    /// Runs a MIDlet with a folder of its own.
    fn command(&self, command: &str, midlet: &str, home: &Home) -> Command {
        let jar = self.jars.path(midlet).display().to_string();
        let fill = |word: &String| {
            word.replace("{jar}", &format!("{jar}.jar")).replace("{jad}", &format!("{jar}.jad"))
        };
        let words: Vec<_> =
            shlex::split(command).expect("the command's quotes match").iter().map(fill).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(home.path("")).env("HOME", home.path(""));
        command.env("DISPLAY", &self.server.display);
        command
    }

    /// A workload's time is that of the busiest thread, so a JIT's own threads don't count against it.
    fn workloads(&mut self, name: &str, command: &str) {
        let home = Home::new();
        let mut run = Run::start(&mut self.command(command, "Bench", &home));
        let mut before = process::threads(&run.child);
        for line in run.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            let is_result = matches!(words[..], [_, millis, _] if millis.parse::<u64>().is_ok());
            if !is_result && line != "start" {
                continue;
            }
            let now = process::threads(&run.child);
            let spent = now
                .iter()
                .map(|(id, &time)| time - before.get(id).copied().unwrap_or_default())
                .max();
            before = now;
            if let [workload, _, checksum] = words[..] {
                let wanted = CHECKSUMS.lines().find_map(|line| line.strip_prefix(workload));
                if wanted.is_some_and(|wanted| wanted.trim() != checksum) {
                    assert_ne!(name, table::OURS, "{workload} gave {checksum}");
                    eprintln!("{name} gave a wrong result in {workload}");
                }
                self.table.add(name, &format!("{workload}, ms"), millis(spent.unwrap_or_default()));
            }
            if line.starts_with("rms.") {
                self.table.add(name, "Whole process, ms", millis(process::cpu_time(&run.child)));
                return;
            }
        }
    }

    fn window(&mut self, name: &str, command: &str) {
        let home = Home::new();
        let until_painted = |midlet| {
            let (run, time) = Run::until_painted(&mut self.command(command, midlet, &home));
            sleep(Duration::from_secs(2));
            (run, time)
        };
        let (hello, launch) = until_painted("Hello");
        let memory = process::peak_mebibytes(&hello.child);
        let private = process::private_mebibytes(&hello.child);
        drop(hello);
        let share = process::percent_of_a_core(&until_painted("Tick").0.child);
        self.table.add(name, "Hello: launch to first paint, wall ms", millis(launch));
        self.table.add(name, "Hello: peak memory, MiB", memory);
        self.table.add(name, "Hello: memory that no file backs, MiB", private);
        self.table.add(name, "Tick: percent of a core", share);
    }
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
