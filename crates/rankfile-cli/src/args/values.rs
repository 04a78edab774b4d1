//! Readers for the values of flags.

use clap::builder::{PossibleValue, TypedValueParser};
use std::ffi::OsStr;
use std::str::FromStr;

/// Parses one of a library enum's names, and lists them with their summaries in `--help`.
macro_rules! choice {
    ($type:ty) => {
        $crate::args::values::Choice::<$type>::new(
            <$type>::ALL.iter().map(|it| (it.name(), it.summary())),
        )
    };
}
pub(crate) use choice;

#[derive(Clone)]
pub(crate) struct Choice<T> {
    values: Vec<PossibleValue>,
    parse: fn(&str) -> rankfile::Result<T>,
}

impl<T: FromStr<Err = rankfile::Error>> Choice<T> {
    pub(crate) fn new(values: impl Iterator<Item = (&'static str, &'static str)>) -> Self {
        Self::parsed_by(values, T::from_str)
    }
}

impl<T> Choice<T> {
    pub(crate) fn parsed_by(
        values: impl Iterator<Item = (&'static str, &'static str)>,
        parse: fn(&str) -> rankfile::Result<T>,
    ) -> Self {
        let value = |(name, summary): (_, &'static str)| {
            PossibleValue::new(name).help(summary.trim_end_matches('.'))
        };
        Self { values: values.map(value).collect(), parse }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choice<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().cloned()))
    }
}

/// A whole number, with an error that says so.
pub(crate) fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let advice = if is_number { "that is too large" } else { "give a whole number, 0 or more" };
    text.parse().map_err(|_| advice.to_owned())
}

pub(crate) fn number(text: &str) -> Result<f64, &'static str> {
    text.parse().map_err(|_| "give a number, such as 2.5")
}

pub(crate) fn leap(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, ',').ok_or("give two lengths with a comma between them, such as 1,3")
}

pub(crate) fn part(text: &str) -> Result<(u32, u32), &'static str> {
    pair(text, '/').ok_or("give I/K with I from 1 to K, such as 1/4")
}

fn pair(text: &str, separator: char) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Bytes, from a number with a unit such as `500M` or `4GB`. A bare number is megabytes.
pub(crate) fn bytes(text: &str) -> Result<u64, &'static str> {
    const ADVICE: &str = "give an amount such as 500M or 4G";
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_lowercase().as_str() {
        "b" => 0,
        "k" | "kb" | "kib" => 10,
        "" | "m" | "mb" | "mib" => 20,
        "g" | "gb" | "gib" => 30,
        "t" | "tb" | "tib" => 40,
        _ => return Err(ADVICE),
    };
    let amount = number.trim().parse().ok().filter(|&amount: &f64| amount > 0.0).ok_or(ADVICE)?;
    Ok((amount * (1u64 << shift) as f64) as u64)
}
