//! Doing what the user asks for in the phone's menu.

use anyhow::{Context, Result};
use candybar_phone::Request;

use super::{Driver, device};
use crate::{settings, skins};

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
            Request::Gif => return self.toggle_clip().context("The GIF was not saved"),
            Request::Travel(travel) => return self.travel(travel),
            Request::Remember(suite, profile) => return self.remember(suite, profile),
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
        self.phone.set_device(device(&self.skin, self.screen, locale));
        self.phone.set_preferences(self.preferences.clone());
        let Some(folders) = &self.folders else { return Ok(()) };
        settings::remember(&folders.settings(), name, value)
            .context("This setting will not be remembered")
    }
}
