//! Doing what the user asks for in the phone's menu.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use candybar_midp::DateTime;
use candybar_phone::Request;

use super::{Driver, device};
use crate::folders::Folders;
use crate::{files, settings, skins};

impl Driver {
    /// Does what the user asked for, and has the phone say so if that fails.
    pub fn serve(&mut self, request: Request) {
        if let Err(error) = self.try_serve(request) {
            self.phone.report_failure(format!("{error:#}"));
        }
    }

    fn try_serve(&mut self, request: Request) -> Result<()> {
        let mut locale = self.phone.device().locale.clone();
        let (name, value): (&str, toml_edit::Value) = match request {
            Request::SwitchOff => {
                self.end(Ok(()));
                return Ok(());
            }
            Request::Screenshot => {
                return self.take_screenshot().context("The screenshot was not saved");
            }
            Request::Browse => return self.start_browsing(),
            Request::ParentFolder => {
                return self.browse(self.browser.path.parent().map(Into::into));
            }
            Request::Folder(index) => return self.browse(self.browser.folders.get(index).cloned()),
            Request::File { file, install } => return self.open_file(file, install),
            Request::Skin(name) => {
                self.skin = skins::load(&name, self.folders.as_ref())?;
                self.preferences.skin.clone_from(&name);
                ("skin", name.into())
            }
            Request::Zoom(zoom) => {
                self.preferences.zoom = zoom;
                ("zoom", i64::from(zoom).into())
            }
            Request::Sound(on) => {
                self.preferences.sound = on;
                ("sound", on.into())
            }
            Request::Locale(chosen) => {
                locale = chosen;
                ("locale", locale.to_string().into())
            }
        };
        let device = device(&self.skin, self.screen, locale);
        if device != *self.phone.device() {
            self.phone.set_device(device);
        }
        self.phone.set_preferences(self.preferences.clone());
        let Some(folders) = &self.folders else { return Ok(()) };
        settings::remember(&folders.settings(), name, value)
            .context("This setting will not be remembered")
    }

    fn take_screenshot(&mut self) -> io::Result<()> {
        let folder = self.folders.as_ref().map_or_else(|| PathBuf::from("."), Folders::screenshots);
        let DateTime { year, month, day, .. } = self.phone.clock().local();
        let stem = format!(
            "{}-{year}-{month:02}-{day:02}",
            files::slug(self.phone.running().unwrap_or("phone"))
        );
        let mut paths = (1..).map(|number: u32| folder.join(format!("{stem}-{number}.png")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        fs::create_dir_all(&folder)?;
        fs::File::create_new(&path)?.write_all(&self.phone.screenshot())?;
        self.phone.report_saved(&path.display().to_string());
        Ok(())
    }
}
