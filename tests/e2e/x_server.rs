//! A private X server, and the phone's window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use candybar::{Color, Image, Rect};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::program::{Home, Outcome, eventually, finish, signal};

pub struct Server {
    process: Child,
    pub display: String,
    pub connection: RustConnection,
}

impl Server {
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -screen 0 1400x1500x24 -nolisten tcp -noreset".split(' '));
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self { connection: x11rb::connect(Some(&display)).unwrap().0, process, display }
    }

    pub fn xdotool(&self, args: &str) -> String {
        let output =
            Command::new("xdotool").args(args.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }

    /// Starts the phone. Its sound goes where `asound.conf` in `home` says, or nowhere.
    pub fn open(&self, home: &Home, args: &str) -> Window<'_> {
        let find = || {
            self.xdotool("search --class candybar")
                .lines()
                .flat_map(str::parse)
                .collect::<Vec<u32>>()
        };
        let (others, mut command) = (find(), home.command(&format!("--data-dir data {args}")));
        let process = command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", home.path("asound.conf"))
            .spawn()
            .unwrap();
        let id = eventually("the window", || find().into_iter().find(|id| !others.contains(id)));
        self.xdotool(&format!("mousemove --window {id} 2 2"));
        Window { server: self, process: Some(process), id }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        signal(&self.process, "TERM");
        self.process.wait().unwrap();
    }
}

pub struct Window<'a> {
    server: &'a Server,
    process: Option<Child>,
    pub id: u32,
}

impl Window<'_> {
    /// Clicks with no time between press and release, as a touchpad's tap does.
    pub fn click(&self, (x, y): (i32, i32)) {
        self.server
            .xdotool(&format!("mousemove --window {} {x} {y} mousedown 1 mouseup 1", self.id));
    }

    pub fn pixels(&self, area: impl Into<Rect>) -> Vec<u32> {
        let Rect { x, y, width, height } = area.into();
        let request = self.server.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.id,
            x as i16,
            y as i16,
            width as u16,
            height as u16,
            !0,
        );
        let bytes = request.unwrap().reply().unwrap().data;
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| Color::rgb(u32::from_le_bytes(pixel)).to_argb())
            .collect()
    }

    /// Waits until a frame shows with its corner at a point.
    #[track_caller]
    pub fn shows(&self, corner: (i32, i32), frame: &Image) {
        let what = format!("{:?}", frame.text().collect::<Vec<_>>());
        eventually(&what, || {
            (self.pixels(Rect::at(corner, frame.size())) == frame.pixels()).then_some(())
        });
    }

    /// Closes the window as a window manager does.
    pub fn close(self) -> Outcome {
        let connection = &self.server.connection;
        let atom = |name: &str| {
            connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let request = ClientMessageEvent::new(
            32,
            self.id,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        connection
            .send_event(false, self.id, EventMask::NO_EVENT, request)
            .unwrap()
            .check()
            .unwrap();
        self.wait()
    }

    /// Ends the phone with a signal.
    pub fn stop(self, name: &str) -> Outcome {
        signal(self.process.as_ref().unwrap(), name);
        self.wait()
    }

    pub fn wait(mut self) -> Outcome {
        eventually("the phone to end", || self.process.as_mut().unwrap().try_wait().unwrap());
        finish(self.process.take().unwrap())
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }
}
