//! A phone for tests.

use std::ops::{ControlFlow, Deref, DerefMut};
use std::time::Duration;

use candybar_midp::host::{self, App, Setup, Sound};
use candybar_midp::{Device, Midlet};

use crate::script::{Script, Stage};
use crate::{MemoryStorage, Phone, Storage};

/// A headless phone that runs one MIDlet by script, with its stores in memory and a fixed seed and
/// date. It dereferences to its [`Phone`].
///
/// ```
/// # use candybar_midp::*;
/// # use candybar_phone::TestPhone;
/// # #[derive(serde::Serialize, serde::Deserialize)]
/// # struct Hello;
/// # impl Midlet for Hello {
/// #     const NAME: &str = "Hello";
/// #     type Action = ();
/// #     fn new(cx: &mut Context<()>) -> Result<Self> {
/// #         cx.display.show("Hello, world", Form::new());
/// #         Ok(Hello)
/// #     }
/// # }
/// let mut phone = TestPhone::new::<Hello>();
/// phone.run("expect text 'Hello, world'");
/// phone.run("interrupt \n expect state paused");
/// assert!(phone.text().contains(&"Incoming call".into()));
/// ```
pub struct TestPhone {
    phone: Phone,
    /// What the MIDlet and the scripts have printed.
    pub printed: Vec<String>,
    /// What has been written for standard error.
    pub messages: Vec<String>,
    /// What has been played.
    pub sounds: Vec<Sound>,
    /// The files that `screenshot` and `save` steps have named, with their contents. None is written.
    pub screenshots: Vec<(String, Vec<u8>)>,
}

impl TestPhone {
    /// Launches `M` on a 240x320 colour phone.
    pub fn new<M: Midlet>() -> Self {
        Self::on::<M>(Device::default())
    }

    /// Launches `M` on another kind of phone.
    pub fn on<M: Midlet>(device: Device) -> Self {
        Self::with::<M>(Setup { device, ..Setup::default() }, MemoryStorage::default())
    }

    /// Launches `M` with any seed, date, properties and storage.
    pub fn with<M: Midlet>(setup: Setup, storage: impl Storage + 'static) -> Self {
        Self::with_app(host::app::<M>(), setup, storage)
    }

    /// The same for any app, such as a MIDlet in a jar.
    pub fn with_app(app: Box<dyn App>, setup: Setup, storage: impl Storage + 'static) -> Self {
        let phone = Phone::new(setup, vec![app], Box::new(storage));
        let mut test = Self {
            phone,
            printed: Vec::new(),
            messages: Vec::new(),
            sounds: Vec::new(),
            screenshots: Vec::new(),
        };
        test.relaunch();
        test
    }

    /// Runs a script.
    ///
    /// # Panics
    /// If the script is wrong or an expectation fails, or if the MIDlet dies meanwhile and the
    /// script doesn't expect it to be destroyed.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> &mut Self {
        let trouble = self.trouble();
        let result = script.parse::<Script>().and_then(|script| script.run(self));
        self.collect();
        if let Err(error) = result {
            panic!("script line {error}");
        }
        let has_died = self.trouble() != trouble && self.trouble() == Some(crate::Trouble::Died);
        assert!(!has_died || script.contains("destroyed"), "the MIDlet died: {:?}", self.text());
        self
    }

    /// Destroys the MIDlet, if it is running, and launches it again on the same stores.
    pub fn relaunch(&mut self) -> &mut Self {
        self.phone.launch(0);
        self.collect();
        self
    }

    /// The strings on the screen.
    pub fn text(&mut self) -> Vec<String> {
        self.phone.frame().text().map(String::from).collect()
    }

    fn collect(&mut self) {
        let mut output = self.phone.take_output();
        self.printed.append(&mut output.printed);
        self.messages.append(&mut output.messages);
        self.sounds.append(&mut output.sounds);
    }
}

impl Stage for TestPhone {
    fn phone(&mut self) -> &mut Phone {
        &mut self.phone
    }

    fn wait(&mut self, length: Duration) -> ControlFlow<()> {
        self.phone.advance_to(self.phone.now() + length);
        self.collect();
        ControlFlow::Continue(())
    }

    fn print(&mut self, line: &str) {
        self.printed.push(line.into());
    }

    fn write(&mut self, file: &str, contents: &[u8]) -> std::io::Result<()> {
        self.screenshots.push((file.into(), contents.into()));
        Ok(())
    }

    fn read(&mut self, file: &str) -> std::io::Result<Vec<u8>> {
        let named = self.screenshots.iter().rfind(|(name, _)| name == file);
        named.map(|(_, contents)| contents.clone()).ok_or(std::io::ErrorKind::NotFound.into())
    }
}

impl Deref for TestPhone {
    type Target = Phone;

    fn deref(&self) -> &Phone {
        &self.phone
    }
}

impl DerefMut for TestPhone {
    fn deref_mut(&mut self) -> &mut Phone {
        &mut self.phone
    }
}
