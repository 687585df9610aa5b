//! A day of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

/// A day from the year 1 to 9999. It reads from, and prints as, `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// Since 0001-01-01.
    days: u32,
}

/// Text that names no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadDate;

const UNIX_EPOCH: u32 = days_before(1970);
const LAST_DAY: u32 = days_before(10_000) - 1;

const fn days_before(year: u32) -> u32 {
    let years = year - 1;
    365 * years + years / 4 - years / 100 + years / 400
}

fn month_lengths(year: u32) -> [u32; 12] {
    let february = days_before(year + 1) - days_before(year) - 337;
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Date {
    /// The day in UTC at so many seconds after the start of 1970.
    pub fn at_unix_time(seconds: u64) -> Self {
        Self { days: (u64::from(UNIX_EPOCH) + seconds / 86_400).min(LAST_DAY.into()) as u32 }
    }

    /// The day that is so many later, or earlier, unless the calendar ends first.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        self.days
            .checked_add_signed(days)
            .filter(|&days| days <= LAST_DAY)
            .map(|days| Self { days })
    }

    pub(super) fn number(self) -> u64 {
        self.days.into()
    }
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        let numbers: Vec<Option<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let [Some(year @ 1..=9999), Some(month @ 1..=12), Some(day @ 1..=31)] = numbers[..] else {
            return Err(BadDate);
        };
        let earlier: u32 = month_lengths(year)[..month as usize - 1].iter().sum();
        let date = Self { days: days_before(year) + earlier + day - 1 };
        // This also refuses a day past its month's end, and a year of two digits.
        if date.to_string() == text { Ok(date) } else { Err(BadDate) }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut year = self.days / 366 + 1;
        while days_before(year + 1) <= self.days {
            year += 1;
        }
        let mut day = self.days - days_before(year);
        let mut month = 1;
        for length in month_lengths(year) {
            if day < length {
                break;
            }
            day -= length;
            month += 1;
        }
        write!(f, "{year:04}-{month:02}-{:02}", day + 1)
    }
}

impl fmt::Display for BadDate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("give a real day as YYYY-MM-DD, like 2027-02-28")
    }
}

impl std::error::Error for BadDate {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_unix_time() {
        // From `date -u -d DAY +%s`.
        let known = [
            ("1970-01-01", 0),
            ("2000-02-29", 951_782_400),
            ("2027-01-01", 1_798_761_600),
            ("2100-03-01", 4_107_542_400),
        ];
        for (text, seconds) in known {
            assert_eq!(Date::at_unix_time(seconds).to_string(), text);
            assert_eq!(text.parse(), Ok(Date::at_unix_time(seconds + 86_399)));
        }
        assert_eq!(Date::at_unix_time(u64::MAX).to_string(), "9999-12-31");
    }

    #[test]
    fn only_real_days_are_read() {
        for text in [
            "2027-02-29",
            "2100-02-29",
            "2027-13-01",
            "27-01-01",
            "2027-1-1",
            "0000-01-01",
            "+027-01-01",
            "",
            "2027-01-01-",
        ] {
            assert_eq!(text.parse::<Date>(), Err(BadDate), "{text}");
        }
        assert_eq!("0001-01-01".parse::<Date>().unwrap().plus_days(-1), None);
    }
}
