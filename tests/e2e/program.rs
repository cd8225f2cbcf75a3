//! Running the real command in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A user's folder. Their saves and settings are under `data`.
pub struct Home(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Snake's save file.
    pub fn save(&self) -> PathBuf {
        self.path("data/saves/snake-261444e4.save")
    }

    pub fn command(&self, args: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_candybar"), args)
    }

    pub fn program(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shlex::split(args).unwrap())
            .current_dir(self.0.path())
            .env_clear()
            .env("HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Outcome {
        finish(self.command(args).spawn().unwrap())
    }

    /// Starts a headless run of a script, with saves on disk.
    pub fn start(&self, args: &str, script: &str) -> Child {
        feed(&mut self.command(&format!("--headless --data-dir data --script - {args}")), script)
    }

    pub fn script(&self, args: &str, script: &str) -> Outcome {
        finish(self.start(args, script))
    }
}

pub fn feed(command: &mut Command, input: &str) -> Child {
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments reads nothing.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Outcome {
    /// Standard output, after checking that the command succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    /// Checks the exit status, and that standard error has a message.
    #[track_caller]
    pub fn ends(self, status: i32, message: &str) -> String {
        assert!(
            self.status == Some(status) && self.err.contains(message),
            "{:?}: {}",
            self.status,
            self.err
        );
        self.out
    }
}

/// Waits for something that another process is to do. The limit only turns a hang into a failure.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => {
                assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}")
            }
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let kill = Command::new("sh")
        .args(["-c", "kill -s \"$0\" \"$1\"", name, &child.id().to_string()])
        .status();
    assert!(kill.unwrap().success());
}
