//! The dates that media record.

use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Datelike, NaiveDate, SecondsFormat, Timelike, Utc};

/// An instant, to the second. A date recorded without a time zone is taken as UTC, so that the
/// same disk gives the same dates on every machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(DateTime<Utc>);

impl Timestamp {
    /// From seconds since 1970. `None` outside the years 1900 to 2200, which is filler.
    pub fn from_unix(seconds: i64) -> Option<Self> {
        let instant = DateTime::from_timestamp(seconds, 0)?;
        (1900..=2200).contains(&instant.year()).then_some(Self(instant))
    }

    /// From a year, then month, day, hour, minute and second. `None` if there is no such moment.
    pub fn from_civil(year: i32, rest: [u8; 5]) -> Option<Self> {
        let [month, day, hour, minute, second] = rest.map(u32::from);
        let civil = NaiveDate::from_ymd_opt(year, month, day)?.and_hms_opt(hour, minute, second)?;
        Self::from_unix(civil.and_utc().timestamp())
    }

    /// From the two packed words of FAT and ZIP.
    pub fn from_dos(date: u16, time: u16) -> Option<Self> {
        let rest = [date >> 5 & 15, date & 31, time >> 11, time >> 5 & 63, (time & 31) * 2];
        Self::from_civil(1980 + i32::from(date >> 9), rest.map(|field| field as u8))
    }

    /// From the system's clock type.
    pub fn from_system(time: SystemTime) -> Option<Self> {
        let seconds = match time.duration_since(SystemTime::UNIX_EPOCH) {
            Ok(after) => i64::try_from(after.as_secs()).ok()?,
            Err(before) => -i64::try_from(before.duration().as_secs()).ok()?,
        };
        Self::from_unix(seconds)
    }

    /// Seconds since 1970.
    pub fn unix(self) -> i64 {
        self.0.timestamp()
    }

    /// The reverse of [`Timestamp::from_civil`].
    pub fn civil(self) -> (i32, [u8; 5]) {
        let at = self.0;
        (at.year(), [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(|n| n as u8))
    }

    /// As the system's clock type.
    pub fn system(self) -> SystemTime {
        self.0.into()
    }
}

/// RFC 3339, such as `1996-07-31T12:00:00Z`.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_rfc3339_opts(SecondsFormat::Secs, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dos_dates() {
        let date = Timestamp::from_dos(16 << 9 | 7 << 5 | 31, 12 << 11 | 30 << 5 | 4).unwrap();
        assert_eq!(date.to_string(), "1996-07-31T12:30:08Z");
        assert_eq!(Timestamp::from_system(date.system()), Some(date));
        assert_eq!(Timestamp::from_dos(16 << 9 | 31, 0), None, "Atari disks have month 0");
    }
}
