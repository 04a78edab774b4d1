//! JSON objects: our own results, and others'. The value of a key is in any other notation.

use super::context::Context;
use crate::notation::read::blocks::is_squares;
use crate::notation::read::lines::words::is_among;
use crate::notation::read::lines::{Object, Stated};
use crate::notation::read::{Goal, Notation, Page, Reading, Setting, Span};
use crate::{Error, Position, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Keys that hold a board, the likeliest first. The last few may hold anything.
const BOARD_KEYS: &str = "numbers positions placed queens rooks board boards grid matrix fen tour \
    tours path solution solutions columns placement moves cols rows squares result results data";
const VAGUE_KEYS: &str = "moves cols rows squares result results data";
const COLOUR_KEYS: &str = "regions colorregions colours colors grid board";
const QUEEN_KEYS: &str = "positions placed queens";
/// Keys of our own that hold squares but no board.
const OTHER_KEYS: &str = "blocked holes leap missing duplicates faults attackers all";
const MAX_DEPTH: usize = 64;

/// Reads a value that is in another notation. The caller passes it in, since it calls this reader.
type ReadText = fn(Span, Stated, &mut Context);

pub(super) fn read(span: Span, cx: &mut Context, read_text: ReadText) {
    cx.keys = Default::default();
    value(span, &Stated { object: Some(Object::default()), ..Stated::default() }, 0, cx, read_text);
}

fn value(span: Span, stated: &Stated, depth: usize, cx: &mut Context, read_text: ReadText) {
    let (page, text) = (cx.page, &cx.page[span]);
    // `serde_json` borrows each value from the text.
    let start = |raw: &RawValue| raw.get().as_ptr().addr() - text.as_ptr().addr();
    let place = |raw: &RawValue| span.part(start(raw)..start(raw) + raw.get().len());
    if depth > MAX_DEPTH {
        let error = Error::too_large(format!("JSON may nest {MAX_DEPTH} deep at most"));
        return cx.refuse(span, Setting::Announced, error);
    } else if !text.trim_start_matches(['[', ' ', '\n', '\t']).starts_with('{') || is_squares(text)
    {
        let inside = if text.starts_with('"') { span.part(1..text.len() - 1) } else { span };
        return read_text(inside, stated.clone(), cx);
    } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
        return items.iter().for_each(|it| value(place(it), stated, depth + 1, cx, read_text));
    }
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    let fields = fields.into_iter().map(|(key, raw)| (key.trim().to_lowercase(), place(raw)));
    let fields = Fields { page, fields: fields.collect() };
    let stated = match fields.stated(stated, cx.goal) {
        Ok(stated) => stated,
        Err(error) => return cx.refuse(span, Setting::Announced, error),
    };
    let boards = fields.boards(&stated, cx);
    let is_unsolved = fields.text("outcome").is_some_and(|outcome| outcome != "\"partial\"");
    let is_posed = cx.purpose.as_problems || fields.first(BOARD_KEYS).is_some() && !is_unsolved;
    if let Some(shape) =
        stated.shape.filter(|_| boards.is_empty() && is_posed && cx.goal != Goal::Regions)
    {
        let empty = Reading::new(Notation::Pairs, shape, Vec::new()).described("an empty board");
        cx.stated = under("size", &stated, cx.goal);
        cx.offer(&[span], Setting::Announced, vec![Ok(empty)]);
    }
    for (key, at) in boards {
        value(at, &under(key, &stated, cx.goal), depth + 1, cx, read_text);
    }
}

/// What is stated of the value of a key.
fn under(key: &str, stated: &Stated, goal: Goal) -> Stated {
    let is_vague = is_among(key, VAGUE_KEYS) || goal == Goal::Regions && is_among(key, COLOUR_KEYS);
    Stated {
        is_announced: is_among(key, BOARD_KEYS) && !is_vague,
        base: stated.base.map(|_| (key == "numbers").into()),
        object: stated.object.clone().map(|object| Object { key: key.to_owned(), ..object }),
        ..stated.clone()
    }
}

/// The keys of an object in lower case, and where their values stand.
struct Fields<'a> {
    page: &'a Page<'a>,
    fields: BTreeMap<String, Span>,
}

impl Fields<'_> {
    fn text(&self, key: &str) -> Option<&str> {
        self.fields.get(key).map(|&at| &self.page[at])
    }

    fn is_ours(&self) -> bool {
        self.fields.keys().any(|key| is_among(key, "blocked holes outcome placed report step"))
    }

    fn typed<T: DeserializeOwned>(&self, key: &str, wanted: &str) -> Result<Option<T>> {
        let Some(&at) = self.fields.get(key) else { return Ok(None) };
        let error = |_| self.page.error(at, format!("this should be {wanted}"));
        serde_json::from_str(&self.page[at]).map_err(error)
    }

    /// What this object, or failing that the one around it, says of the problem.
    fn stated(&self, outer: &Stated, goal: Goal) -> Result<Stated> {
        const SQUARES: &str = "a list of [row, col] squares";
        let number = |key| self.text(key)?.trim_matches('"').trim_end_matches(".0").parse().ok();
        let side = ["size", "n", "board_size", "boardsize"].into_iter().find_map(number);
        let sides = number("rows").zip(number("cols").or(number("columns")));
        let shape =
            sides.or(number("height").zip(number("width"))).or(side.map(|it: u32| (it, it)));
        if shape.is_none() && self.text("size").is_some_and(|it| it.parse::<f64>().is_ok()) {
            self.typed::<u32>("size", "a whole number from 1 to 100000000")?;
        }
        let object = Object {
            blocked: self
                .typed("blocked", SQUARES)?
                .or(self.typed("holes", SQUARES)?)
                .unwrap_or_default(),
            variants: self.typed("variants", "a list such as [\"torus\"]")?.unwrap_or_default(),
            queens: self.queens().filter(|_| goal == Goal::Regions).unwrap_or_default(),
            key: String::new(),
        };
        Ok(Stated {
            shape: shape.or(outer.shape),
            leap: self.typed("leap", "two numbers, such as [1, 2]")?.or(outer.leap),
            stars: number("stars").filter(|&stars| stars > 0).or(outer.stars),
            base: (self.is_ours() || goal == Goal::Regions).then_some(0),
            object: Some(object),
            ..Stated::default()
        })
    }

    /// The queens beside a grid of colours, if they are all given as squares.
    fn queens(&self) -> Option<Vec<String>> {
        let square = |value: &Value| match value {
            Value::String(text) => Position::parse(text, Some(u32::MAX)).ok().map(|_| text.clone()),
            Value::Array(pair) if pair.len() == 2 => Some(format!("{},{}", pair[0], pair[1])),
            _ => {
                Some(format!("{},{}", value.get("row")?, value.get("col").or(value.get("column"))?))
            }
        };
        self.first(COLOUR_KEYS)?;
        let lists = QUEEN_KEYS.split(' ').filter_map(|key| self.text(key));
        let lists: Vec<Vec<Value>> =
            lists.map(|it| serde_json::from_str(it).ok()).collect::<Option<_>>()?;
        lists
            .iter()
            .flatten()
            .map(|it| Some(square(it)?.replace('"', "").replace(".0", "")))
            .collect()
    }

    /// The keys whose values could be boards.
    fn lists(&self) -> impl Iterator<Item = (&str, Span)> {
        let could_be = |text: &str| {
            text.starts_with(['[', '{', '"']) && text.trim_matches('"').parse::<u32>().is_err()
        };
        self.fields
            .iter()
            .map(|(key, &at)| (&key[..], at))
            .filter(move |it| could_be(&self.page[it.1]))
    }

    /// The first of some keys that could hold a board.
    fn first(&self, keys: &str) -> Option<(&str, Span)> {
        keys.split(' ').find_map(|key| self.lists().find(|field| field.0 == key))
    }

    /// The keys to read. Our own objects, and problems, have one board. Others may have any number.
    fn boards(&self, stated: &Stated, cx: &Context) -> Vec<(&str, Span)> {
        let (is_ours, is_problem) = (self.is_ours(), cx.purpose.as_problems);
        // The problem behind a result is what was given, not what was found.
        let usual = self.first("placed").filter(|_| is_problem).or(self.first(BOARD_KEYS));
        let mut boards: Vec<_> = match (cx.goal, self.first(COLOUR_KEYS)) {
            (Goal::Regions, Some(colours)) => {
                let is_matrix = |&(key, at): &(&str, Span)| {
                    key != colours.0 && self.page[at].chars().all(|c| "01[], \n\t".contains(c))
                };
                let matrix = self.first("grid board matrix").filter(is_matrix);
                let solution =
                    self.first("solution").or(matrix).filter(|_| !is_ours && !is_problem);
                let is_read =
                    stated.object.as_ref().is_some_and(|object| !object.queens.is_empty());
                let answer = self.first(QUEEN_KEYS).or(solution).filter(|_| !is_read);
                return [colours].into_iter().chain(answer).collect();
            }
            (Goal::Tour, _) if is_problem && stated.shape.is_some() && is_ours => Vec::new(),
            (goal, _) if is_ours || is_problem && usual.is_some() && goal != Goal::Regions => {
                Vec::from_iter(usual)
            }
            _ => self.lists().filter(|(key, _)| !is_among(key, OTHER_KEYS)).collect(),
        };
        boards.retain(|board| !self.page[board.1].trim_matches(['[', ']', ' ', '\n']).is_empty());
        boards.sort_by_key(|&(_, at)| at);
        boards
    }
}
