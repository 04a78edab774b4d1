//! Grids in JSON: a list of strings, a matrix, an object that holds one, or a list of any of these.

use super::{problem, row};
use crate::error::quoted;
use crate::regions::Problem;
use crate::{Error, Position, Result};
use serde_json::{Deserializer, Map, Value};

const GRID_KEYS: [&str; 6] = ["regions", "colorregions", "colours", "colors", "grid", "board"];
const QUEEN_KEYS: [&str; 3] = ["positions", "placed", "queens"];

/// The grids of the JSON value that opens `text`, and its length in bytes. `None` if the first
/// line, which has this number and follows `previous`, is for the reader of plain text.
pub(super) fn read(
    text: &str,
    previous: &str,
    line: usize,
) -> Result<Option<(Vec<Problem>, usize)>> {
    let opening = text.trim_start_matches([' ', '\t']);
    if !opening.starts_with(['{', '[']) {
        return Ok(None);
    }
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let value = match values.next() {
        Some(Ok(value)) => value,
        // Python and NumPy print lists that are not JSON, but a broken object has no other reading.
        Some(Err(error)) if is_only_json(opening) => {
            let message = error.to_string();
            let cause =
                message.rsplit_once(" at line").map_or(message.as_str(), |(cause, _)| cause);
            let broken = Error::syntax(format!("the JSON is broken: {cause}"));
            return Err(broken.at(line + error.line().max(1) - 1, error.column().max(1)));
        }
        _ => return Ok(None),
    };
    let length = values.byte_offset();
    if let Value::Array(items) = &value {
        let next = || text[length..].split('\n').nth(1).unwrap_or("");
        let among_lists = || previous.contains('[') || next().contains('[');
        let flat = !items.iter().any(|item| item.is_array() || item.is_object());
        // A flat list may be one row of a grid that has a list on each line.
        if flat && (!items.iter().all(Value::is_string) || grid(&value).is_err() && among_lists()) {
            return Ok(None);
        }
    }
    Ok(Some((problems(&value).map_err(|error| error.on_line(line))?, length)))
}

/// Whether a value opens with an object, or with more lists than any list of grids does.
fn is_only_json(opening: &str) -> bool {
    const DEEPEST: usize = 8;
    let mut signs = opening.chars().filter(|c| !c.is_whitespace()).take(DEEPEST);
    signs.find(|&c| c != '[').is_none_or(|c| c == '{')
}

/// The parser limits the depth of a value, and with it this recursion.
fn problems(value: &Value) -> Result<Vec<Problem>> {
    let items = match value {
        Value::Object(object) => return from_object(object),
        Value::Array(items) => items,
        _ => return grid(value).map(|problem| vec![problem]),
    };
    let holds_grid = |item: &Value| {
        item.is_object() || item[0].is_array() || item[1].is_string() && grid(item).is_ok()
    };
    match grid(value) {
        Ok(problem) => Ok(vec![problem]),
        Err(error) if !items.iter().any(holds_grid) => Err(error),
        Err(_) => {
            let numbered = |(item, number)| {
                problems(item)
                    .map_err(|error| Error::new(error.kind(), format!("item {number}: {error}")))
            };
            Ok(items.iter().zip(1..).map(numbered).collect::<Result<Vec<_>>>()?.concat())
        }
    }
}

fn from_object(object: &Map<String, Value>) -> Result<Vec<Problem>> {
    let field = |name: &str| {
        let named = object.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value).filter(|value| !value.is_null())
    };
    let Some(rows) = GRID_KEYS.into_iter().find_map(field) else {
        // A wrapper, such as {"levels": [...]}.
        let mut inner = object.values().filter(|value| value.is_object() || value[0].is_object());
        return match (inner.next(), inner.next()) {
            (Some(only), None) => problems(only),
            _ => Err(Error::syntax("this object has no grid: give \"regions\", a list of strings")),
        };
    };
    let mut problem = grid(rows)?;
    let size = problem.size();
    if let Some(stated) = field("size").and_then(Value::as_u64).filter(|&n| n != u64::from(size)) {
        return Err(Error::invalid(format!("\"size\" is {stated}, but the grid is {size}×{size}")));
    }
    for (key, queens) in QUEEN_KEYS.into_iter().filter_map(|key| Some((key, field(key)?))) {
        let not_a_list = || Error::syntax(format!("\"{key}\" must be a list of [row, col]"));
        for queen in queens.as_array().ok_or_else(not_a_list)? {
            problem = problem.place(square(queen, size)?)?;
        }
    }
    Ok(vec![problem])
}

fn square(value: &Value, size: u32) -> Result<Position> {
    let (row, col) = match value {
        Value::String(text) => return Position::parse(text, Some(size)),
        Value::Array(pair) if pair.len() == 2 => (&pair[0], &pair[1]),
        _ => (&value["row"], value.get("col").unwrap_or(&value["column"])),
    };
    let number = |value: &Value| label(value).ok()?.parse().ok();
    number(row).zip(number(col)).map(Position::from).ok_or_else(|| {
        let text = quoted(&value.to_string());
        Error::syntax(format!("{text} is not a square: write [row, col], from 0"))
    })
}

fn grid(value: &Value) -> Result<Problem> {
    let split = |text: &str| row::cells(text).into_iter().map(String::from).collect();
    let labels = |row: &Value| match row {
        Value::String(text) => Ok(split(text)),
        Value::Array(cells) => cells.iter().map(label).collect(),
        _ => Err(not_a("row", row, "a string or a list of colours")),
    };
    let rows: Vec<Vec<String>> = match value {
        Value::Array(rows) => rows.iter().map(labels).collect::<Result<_>>()?,
        Value::String(text) => text.trim().split(['\n', '/']).map(split).collect(),
        _ => return Err(not_a("grid", value, "a list of strings")),
    };
    problem(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

fn label(value: &Value) -> Result<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Ok(text.trim().into()),
        // 1 and 1.0 are one colour.
        Value::Number(number) => Ok(number.to_string().trim_end_matches(".0").into()),
        _ => Err(not_a("colour", value, "a letter, a word or a number")),
    }
}

fn not_a(noun: &str, value: &Value, remedy: &str) -> Error {
    Error::syntax(format!("{} is not a {noun}: give {remedy}", quoted(&value.to_string())))
}
