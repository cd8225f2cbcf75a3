//! What a game wants of the phone that it runs on.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::{Device, Make, Size};

/// The parts of a [`Device`] that can differ from game to game. One that is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the device's field of that name")]
pub struct Profile {
    pub screen: Option<Size>,
    pub make: Option<Make>,
    pub frame_rate: Option<NonZeroU8>,
    pub encoding: Option<String>,
}

impl Profile {
    /// This one, with what it leaves open taken from another.
    pub fn or(self, other: &Profile) -> Profile {
        Profile {
            screen: self.screen.or(other.screen),
            make: self.make.or(other.make),
            frame_rate: self.frame_rate.or(other.frame_rate),
            encoding: self.encoding.or_else(|| other.encoding.clone()),
        }
    }

    /// A device with these changes.
    pub fn apply(&self, device: &Device) -> Device {
        let mut device = device.clone();
        // It may be from a damaged file.
        let screen = self.screen.filter(|size| Device::parse_screen(&size.to_string()).is_ok());
        device.screen = screen.unwrap_or(device.screen);
        device.frame_rate = self.frame_rate.unwrap_or(device.frame_rate);
        device.encoding = self.encoding.clone().unwrap_or(device.encoding);
        if let Some((make, platform)) = self.make.and_then(|make| Some((make, make.platform()?))) {
            (device.make, device.platform) = (make, platform.into());
            device.key_codes.clear();
        }
        device
    }
}
