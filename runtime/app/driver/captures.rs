//! What a run leaves behind: screenshots, GIFs, a profile and the log.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use candybar_midp::DateTime;
use candybar_midp::host::Topic;
use candybar_phone::Phone;

use super::Driver;
use crate::capture::{Film, Profile};
use crate::cli::Options;
use crate::files::{self, cannot_write};
use crate::folders::Folders;
use crate::terminal;

#[derive(Default)]
pub struct Captures {
    /// The GIF of the whole run.
    film: Option<Film>,
    /// The GIF that the menu has started. It leaves out the phone's own screens.
    clip: Option<Film>,
    profile: Option<Profile>,
    is_logging: bool,
    /// The phone's uptime at the last look, and whether its own screens were in front.
    last_look: (Duration, bool),
}

impl Captures {
    pub fn start(options: &Options, phone: &mut Phone) -> Result<Self> {
        let film = options.gif.as_ref().map(|path| {
            let file = File::create(path).with_context(|| cannot_write(path))?;
            anyhow::Ok(Film::new(path.clone(), file))
        });
        let film = film.transpose()?;
        let profile = options.profile.as_deref().map(Profile::create).transpose()?;
        let topics = match options.log.as_deref() {
            Some([]) => &Topic::ALL,
            topics => topics.unwrap_or_default(),
        };
        phone.watch(topics.iter().copied().collect(), profile.is_some());
        Ok(Self { film, profile, is_logging: !topics.is_empty(), ..Self::default() })
    }

    /// Whether each change of the phone must be seen at its time.
    pub fn is_attentive(&self) -> bool {
        self.is_logging || self.film.is_some() || self.clip.is_some()
    }

    /// Completes the profile, once the MIDlet has been destroyed.
    pub fn finish(&mut self) -> Result<()> {
        self.profile.take().map_or(Ok(()), Profile::finish)
    }
}

impl Driver {
    /// Tells the monitor of the time that the phone has taken since `start`.
    pub fn note_work(&mut self, start: Instant) {
        if let Some(monitor) = &mut self.monitor {
            monitor.add_work(start.elapsed(), self.phone.frame_number());
        }
    }

    /// Takes what the phone has logged and sampled.
    pub(super) fn drain_trace(&mut self) {
        let trace = self.phone.trace();
        for (at, topic, line) in trace.lines.drain(..) {
            terminal::say(format_args!("{:9.3} {topic:10} {line}", at.as_secs_f64()));
        }
        if let Some(profile) = &mut self.captures.profile {
            trace.samples.drain(..).for_each(|(stack, time)| profile.add(stack, time));
        }
    }

    /// Gives the screen to the GIFs in the making.
    pub(super) fn film(&mut self) -> Result<()> {
        let (Captures { film, clip, last_look, .. }, phone) = (&mut self.captures, &mut self.phone);
        let is_interrupted = phone.is_interrupted();
        let (then, was_interrupted) = std::mem::replace(last_look, (phone.now(), is_interrupted));
        let elapsed = phone.now().saturating_sub(then);
        let mut shoot = |film: &mut Film, rolls: bool, sees: bool| {
            film.roll(if rolls { elapsed } else { Duration::ZERO });
            phone.frame();
            !sees || film.add(phone.frame_number(), phone.frame())
        };
        let spoiled = film.take_if(|film| !shoot(film, true, true));
        if clip.as_mut().is_some_and(|clip| !shoot(clip, !was_interrupted, !is_interrupted)) {
            self.serve(candybar_phone::Request::Gif);
        }
        spoiled.map_or(Ok(()), Film::finish)
    }

    /// Starts the menu's GIF, or finishes it.
    pub(super) fn toggle_clip(&mut self) -> Result<()> {
        let finished = self.captures.clip.take();
        if finished.is_none() {
            let (path, file) = self.new_picture("gif")?;
            self.captures.clip = Some(Film::new(path, file));
        }
        self.preferences.is_filming = finished.is_none();
        self.phone.set_preferences(self.preferences.clone());
        finished.map_or(Ok(()), |clip| self.finish_clip(clip))
    }

    fn finish_clip(&mut self, clip: Film) -> Result<()> {
        let place = clip.path.display().to_string();
        clip.finish().map(|()| self.phone.report_saved(&place))
    }

    /// Completes the GIFs, before the end of the run takes the MIDlet off the screen.
    pub(super) fn finish_films(&mut self) -> Result<()> {
        let clip = self.captures.clip.take().map_or(Ok(()), |clip| self.finish_clip(clip));
        let film = self.captures.film.take().map_or(Ok(()), Film::finish);
        clip.and(film)
    }

    pub(super) fn take_screenshot(&mut self) -> io::Result<()> {
        let (path, file) = self.new_picture("png")?;
        files::fill(&path, file, &self.phone.screenshot())?;
        self.phone.report_saved(&path.display().to_string());
        Ok(())
    }

    /// Creates a file among the screenshots, with a name that no other has.
    fn new_picture(&self, extension: &str) -> io::Result<(PathBuf, File)> {
        let folder = self.folders.as_ref().map_or_else(|| PathBuf::from("."), Folders::screenshots);
        let DateTime { year, month, day, .. } = self.phone.clock().local();
        let app = files::slug(self.phone.running().unwrap_or("phone"));
        let name = |number: u32| format!("{app}-{year}-{month:02}-{day:02}-{number}.{extension}");
        let mut paths = (1..).map(|number| folder.join(name(number)));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        fs::create_dir_all(&folder)?;
        File::create_new(&path).map(|file| (path, file))
    }
}
