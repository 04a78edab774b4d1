//! JSON objects: our own results, and others that keep a board under a usual key. The value of
//! that key is in any of the other notations.

use super::context::Purpose;
use super::prose::Stated;
use super::squares::{COLUMN_NAMES, ROW_NAMES};
use super::{Goal, cells};
use crate::Position;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Keys that hold a board, the likeliest first.
const BOARD_KEYS: &[&str] = &[
    "numbers",
    "positions",
    "placed",
    "queens",
    "rooks",
    "board",
    "boards",
    "grid",
    "matrix",
    "fen",
    "tour",
    "tours",
    "path",
    "moves",
    "solution",
    "solutions",
    "columns",
    "cols",
    "rows",
    "placement",
    "squares",
    "result",
    "results",
    "data",
];
/// Keys of our own that hold squares but no board.
const OTHER_KEYS: &[&str] =
    &["blocked", "holes", "leap", "missing", "duplicates", "faults", "attackers", "all"];

/// A board in an object.
pub(super) struct Entry<'a> {
    /// The JSON of the board, or `None` for an empty board of the stated size.
    pub(super) value: Option<&'a str>,
    /// The text of the whole object.
    pub(super) at: &'a str,
    pub(super) stated: Stated,
}

/// A value that has the wrong type, and what it should be.
pub(super) type Mistyped<'a> = (&'a str, &'static str);

/// The boards of an object or of an array of objects. `None` if the passage is not JSON, or if
/// its objects are single squares.
pub(super) fn read<'a>(
    passage: &'a str,
    purpose: Purpose,
) -> Option<Result<Vec<Entry<'a>>, Mistyped<'a>>> {
    let objects = objects(passage.trim().trim_end_matches([',', ';']))?;
    let mut entries = Vec::new();
    let result = objects
        .iter()
        .try_for_each(|object| object.boards(&Stated::default(), purpose, &mut entries));
    Some(result.map(|()| entries))
}

/// Its text, and its keys in lower case with the text of their values.
struct Object<'a>(&'a str, BTreeMap<String, &'a str>);

fn objects(json: &str) -> Option<Vec<Object<'_>>> {
    if !json.trim_start_matches(['[', ' ', '\n', '\t']).starts_with('{') {
        return None;
    }
    if json.starts_with('{') {
        return Some(vec![Object::parse(json)?]);
    }
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    items.iter().map(|item| Object::parse(item.get())).collect()
}

impl<'a> Object<'a> {
    /// `None` also for a square, and for a map from rows to columns.
    fn parse(json: &'a str) -> Option<Self> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
        let object = Self(
            json,
            fields.into_iter().map(|(key, value)| (key.to_lowercase(), value.get())).collect(),
        );
        let has = |keys: &[&str]| keys.iter().any(|&key| object.1.contains_key(key));
        let has_number =
            ROW_NAMES.iter().chain(COLUMN_NAMES).any(|key| object.number(key).is_some());
        let is_square =
            has(ROW_NAMES) && has(COLUMN_NAMES) && has_number && !has(&["positions", "outcome"]);
        let is_map = object
            .1
            .iter()
            .any(|(key, value)| key.parse::<u32>().is_ok() && value.parse::<u32>().is_ok());
        (!is_square && !is_map).then_some(object)
    }

    fn number(&self, key: &str) -> Option<u32> {
        cells::single(self.1.get(key)?.trim_matches('"'))?.number()
    }

    fn typed<T: DeserializeOwned>(
        &self,
        key: &str,
        wanted: &'static str,
    ) -> Result<Option<T>, Mistyped<'a>> {
        let value = self.1.get(key).copied();
        value.map_or(Ok(None), |value| serde_json::from_str(value).map_err(|_| (value, wanted)))
    }

    /// What this object, or failing that the one around it, says of the problem.
    fn stated(&self, outer: &Stated) -> Result<Stated, Mistyped<'a>> {
        const SQUARES: &str = "a list of [row, col] squares";
        let side = ["size", "n", "board_size", "boardsize"].iter().find_map(|key| self.number(key));
        let sides = self.number("rows").zip(self.number("cols").or(self.number("columns")));
        let sides = sides.or(self.number("height").zip(self.number("width")));
        if side.is_none()
            && self
                .1
                .get("size")
                .is_some_and(|size| size.starts_with(|c: char| c == '-' || c.is_ascii_digit()))
        {
            self.typed::<u32>("size", "a whole number from 1 to 100000000")?;
        }
        let blocked: Option<Vec<Position>> =
            self.typed("blocked", SQUARES)?.or(self.typed("holes", SQUARES)?);
        let is_ours =
            blocked.is_some() || self.1.contains_key("outcome") || self.1.contains_key("placed");
        Ok(Stated {
            shape: sides.or(side.map(|side| (side, side))).or(outer.shape),
            leap: self.typed("leap", "two numbers, such as [1, 2]")?.or(outer.leap),
            base: is_ours.then_some(0),
            blocked: blocked.unwrap_or_default(),
            ..Stated::default()
        })
    }

    /// The key that holds the board, and its value.
    fn board(&self, purpose: Purpose) -> Option<(&str, &'a str)> {
        let is_board = |value: &str| {
            value.starts_with(['[', '{'])
                || value.starts_with('"') && value.trim_matches('"').parse::<u32>().is_err()
        };
        // The problem behind a result is what was given, not what was found.
        let given = purpose.as_problems.then_some(&"placed");
        let mut known =
            given.into_iter().chain(BOARD_KEYS).filter_map(|&key| Some((key, *self.1.get(key)?)));
        known.find(|(_, value)| is_board(value)).or_else(|| {
            let lists = self.1.iter().filter(|(key, value)| {
                value.starts_with('[') && !OTHER_KEYS.contains(&key.as_str())
            });
            let mut lists = lists.map(|(key, value)| (key.as_str(), *value));
            lists.next().filter(|_| {
                lists.next().is_none()
                    && !self.1.contains_key("outcome")
                    && !self.1.contains_key("step")
            })
        })
    }

    /// The recursion is as deep as the brackets nest, which is limited.
    fn boards(
        &self,
        outer: &Stated,
        purpose: Purpose,
        entries: &mut Vec<Entry<'a>>,
    ) -> Result<(), Mistyped<'a>> {
        let mut stated = self.stated(outer)?;
        let board = self.board(purpose);
        let within = |json: &'a str, entries: &mut Vec<_>| {
            let objects = objects(json)?;
            Some(objects.iter().try_for_each(|object| object.boards(&stated, purpose, entries)))
        };
        let before = entries.len();
        match board {
            Some((_, value)) => {
                if let Some(result) = within(value, entries) {
                    return result;
                }
            }
            None => {
                let inner = self.1.iter().filter(|(key, _)| !OTHER_KEYS.contains(&key.as_str()));
                inner.filter_map(|(_, value)| within(value, entries)).collect::<Result<(), _>>()?;
            }
        }
        let is_empty = |value: &str| value.trim_matches(['[', ']', ' ', '\n']).is_empty();
        let is_unsolved = self.1.get("outcome").is_some_and(|&outcome| outcome != "\"partial\"");
        let ignores_moves =
            purpose.as_problems && purpose.goal == Goal::Tour && stated.shape.is_some();
        let value =
            board.map(|(_, value)| value).filter(|value| !is_empty(value) && !ignores_moves);
        let is_empty_board = stated.shape.is_some()
            && entries.len() == before
            && (purpose.as_problems || board.is_some() && !is_unsolved);
        if value.is_some() || is_empty_board {
            let key = board.map_or("", |(key, _)| key);
            stated.base = if key == "numbers" { stated.base.and(Some(1)) } else { stated.base };
            stated.key = Some(key.to_owned());
            entries.push(Entry { value, at: self.0, stated });
        }
        Ok(())
    }
}
