//! Virtual time, and the calendar.

use std::time::Duration;

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

/// The phone's clock. It stands still during a callback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    uptime: Duration,
    boot_millis: i64,
    utc_offset_seconds: i32,
}

impl Clock {
    /// A clock that starts at `millis` after 1970 began, in a zone so many seconds ahead of UTC.
    pub fn new(millis: i64, utc_offset_seconds: i32) -> Self {
        Self { uptime: Duration::ZERO, boot_millis: millis, utc_offset_seconds }
    }

    /// The same clock when the phone has been on for `uptime`.
    pub fn at(self, uptime: Duration) -> Self {
        Self { uptime, ..self }
    }

    /// How long the phone has been on.
    pub fn uptime(self) -> Duration {
        self.uptime
    }

    /// Milliseconds since 1970 began in UTC.
    pub fn current_time_millis(self) -> i64 {
        self.boot_millis.saturating_add(self.uptime.as_millis().try_into().unwrap_or(i64::MAX))
    }

    /// How far the phone's zone is ahead of UTC.
    pub fn utc_offset_seconds(self) -> i32 {
        self.utc_offset_seconds
    }

    /// The date and time in the phone's zone.
    pub fn local(self) -> DateTime {
        let instant = Timestamp::from_millisecond(self.current_time_millis()).unwrap_or_default();
        let zone = Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC);
        let local = zone.to_datetime(instant);
        let [month, day, hour, minute] =
            [local.month(), local.day(), local.hour(), local.minute()].map(i32::from);
        DateTime { year: local.year().into(), month, day, hour, minute }
    }
}

impl Default for Clock {
    /// Noon on 1 January 2007 in UTC, when a headless run starts.
    fn default() -> Self {
        Self::new(1_167_652_800_000, 0)
    }
}

/// A minute on the calendar, in no particular zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DateTime {
    /// From 1 to 9999.
    pub year: i32,
    /// From 1 to 12.
    pub month: i32,
    /// From 1.
    pub day: i32,
    /// From 0 to 23.
    pub hour: i32,
    /// From 0 to 59.
    pub minute: i32,
}

impl DateTime {
    /// The number of days in the month.
    pub fn days_in_month(self) -> i32 {
        let (year, month) = (self.year.clamp(1, 9999) as i16, self.month.clamp(1, 12) as i8);
        civil::date(year, month, 1).days_in_month().into()
    }

    /// The same with each part brought into its range.
    pub fn clamped(self) -> Self {
        Self {
            year: self.year.clamp(1, 9999),
            month: self.month.clamp(1, 12),
            day: self.day.clamp(1, self.days_in_month()),
            hour: self.hour.clamp(0, 23),
            minute: self.minute.clamp(0, 59),
        }
    }
}
