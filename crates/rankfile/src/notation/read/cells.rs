//! One line of a grid or a list, as cells.

use super::tokens::is_among;

/// A number or a symbol, in four bytes so that the largest grids fit in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell(u32);

impl Cell {
    const SYMBOL: u32 = 1 << 31;
    /// Nothing between two delimiters.
    pub(super) const BLANK: Self = Self::of(' ');
    /// -1, None or null.
    pub(super) const UNSET: Self = Self::of('∅');
    /// A word that is no cell.
    pub(super) const JUNK: Self = Self::of('\0');
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    pub(super) const fn of(symbol: char) -> Self {
        match symbol {
            '0'..='9' => Self(symbol as u32 - '0' as u32),
            _ => Self(Self::SYMBOL | symbol.to_ascii_uppercase() as u32),
        }
    }

    pub(super) fn counting(number: u32) -> Option<Self> {
        (number < Self::SYMBOL).then_some(Self(number))
    }

    pub(super) fn number(self) -> Option<u32> {
        (self.0 < Self::SYMBOL).then_some(self.0)
    }

    /// The symbol, in upper case.
    pub(super) fn symbol(self) -> Option<char> {
        char::from_u32(self.0.checked_sub(Self::SYMBOL)?)
    }

    pub(super) fn is_one_of(self, symbols: &str) -> bool {
        self.symbol().is_some_and(|symbol| symbols.contains(symbol))
    }

    /// Whether this symbol never stands for anything but an empty square.
    pub(super) fn is_empty(self) -> bool {
        self.is_one_of(". ∅-_·∙⋅・□▢◻◽⬜☐░▒")
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.symbol() {
            Some('∅') => f.write_str("-1"),
            Some(symbol) => write!(f, "{}", symbol.escape_debug()),
            None => write!(f, "{}", self.0),
        }
    }
}

/// How the cells of a row were set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Spaced,
    /// By commas, semicolons, tabs or dashes.
    Delimited,
    Barred,
    /// Not at all: the row is one string of digits, which may also be one number.
    Digits,
}

pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// What [`parse`] made of a line.
pub(super) struct Parsed<'a> {
    pub(super) form: Form,
    /// The first word that is no cell.
    pub(super) junk: Option<&'a str>,
    /// Whether at least three words in four are cells.
    pub(super) mostly_cells: bool,
}

/// Appends the cells of a line. It gives up early on prose.
pub(super) fn parse<'a>(line: &'a str, cells: &mut Vec<Cell>) -> Parsed<'a> {
    let mut delimiters = BARS.into_iter().chain([';', ',', '\t']);
    let delimiter = delimiters.find(|&delimiter| line.contains(delimiter));
    // Dashes between numbers, as in 1-3-0-2, but not in a date.
    let is_dashed = || line.trim().split('-').all(|part| part.parse::<u32>().is_ok());
    let delimiter =
        delimiter.or_else(|| (line.matches('-').nth(2).is_some() && is_dashed()).then_some('-'));
    let form = match delimiter {
        None => Form::Spaced,
        Some(';' | ',' | '\t' | '-') => Form::Delimited,
        Some(_) => Form::Barred,
    };
    let is_delimiter =
        |c| if form == Form::Barred { BARS.contains(&c) } else { Some(c) == delimiter };
    let fields = || {
        line.split(is_delimiter).flat_map(|field| {
            let field = field.trim_ascii().trim_matches(['"', '\'']).trim_ascii();
            let words =
                field.split_ascii_whitespace().filter(|word| !matches!(*word, "->" | "=>" | "→"));
            let words = words.flat_map(|word| word.split_inclusive(']'));
            words.chain(field.is_empty().then_some(field))
        })
    };

    let first: Vec<_> = fields().take(6).collect();
    let start = first.iter().take_while(|field| field.is_empty()).count();
    let end = first.iter().rposition(|field| !field.is_empty()).map_or(start, |last| last + 1);
    let filled = &first[start..end];
    if let [digits] = filled
        && first.len() <= 2
        && start == 0
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        cells.extend(digits.chars().map(Cell::of));
        return Parsed { form: Form::Digits, junk: None, mostly_cells: true };
    }
    // A row such as `8 |..Q.....|` has one string of squares, with at most a label on each side.
    let is_label = |field: &&&str| field.len() <= 3 && field.parse::<u32>().is_ok();
    let unlabelled = filled.len() - filled.iter().filter(is_label).count();
    let is_packed = unlabelled == 1 && filled.len() <= 3 && first.len() <= filled.len() + 2;

    let (before, mut junk, mut junks) = (cells.len(), None, 0);
    for field in fields() {
        let is_bits =
            is_packed && field.len() > 3 && field.bytes().all(|byte| matches!(byte, b'0' | b'1'));
        if let Some(cell) = single(field).filter(|_| !is_bits) {
            cells.push(cell);
        } else if !is_bits && !is_string_of_symbols(field) {
            cells.push(Cell::JUNK);
            junk = junk.or(Some(field));
            junks += 1;
            if junks > 3 && 2 * junks > cells.len() - before {
                break;
            }
        } else if let Some(cell) =
            padded(field).filter(|_| !is_packed || filled.len() > 1 && field.len() < 3)
        {
            cells.push(cell);
        } else {
            cells.extend(field.chars().map(Cell::of));
        }
    }
    Parsed { form, junk, mostly_cells: 4 * junks <= cells.len() - before }
}

/// The cell that a whole field stands for.
pub(super) fn single(field: &str) -> Option<Cell> {
    if let Ok(number) = field.parse() {
        return Cell::counting(number);
    }
    let mut chars = field.chars();
    let (first, rest) = match (chars.next(), chars.as_str()) {
        (None, _) => return Some(Cell::BLANK),
        (Some(symbol), "") => return Some(Cell::of(symbol)),
        (Some(first), rest) => (first, rest),
    };
    let among = |words| is_among(field, words);
    match first {
        // A row of bits such as 0.00 or 1... is no decimal, but 1. and 1.0 and 1.0e+00 are.
        '0'..='9' | '-' if field.contains(|c: char| c.is_ascii_digit()) => {
            match field.parse::<f64>() {
                Ok(-1.0) => Some(Cell::UNSET),
                Ok(value)
                    if value >= 0.0 && value.fract() == 0.0 && field.contains(['.', 'e', 'E']) =>
                {
                    Cell::counting(value as u32)
                }
                _ => None,
            }
        }
        'Q' | 'R'
            if rest.bytes().all(|byte| byte.is_ascii_digit())
                && rest.len() <= 2
                && !rest.starts_with('0') =>
        {
            Some(Cell::of(first))
        }
        // Our own checks put a square at fault in brackets.
        '[' if rest.len() > 1 && !rest.starts_with('[') => single(rest.strip_suffix(']')?),
        _ if among(&["true", "#t"]) => Some(Cell::ONE),
        _ if among(&["false", "#f"]) => Some(Cell::ZERO),
        _ if among(&["none", "null", "nil", "nan", "na", "undefined"]) => Some(Cell::UNSET),
        _ if field == "QUEEN" || field == "queen" => Some(Cell::of('Q')),
        _ if field == "EMPTY" || field == "empty" || field == "[]" => Some(Cell::of('.')),
        _ => None,
    }
}

/// Whether a field is squares written without spaces, as `..Q.`, `OXOO` or `00Q0`, and not a word.
fn is_string_of_symbols(field: &str) -> bool {
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let (length, digits) = (count(|_| true), count(|c| c.is_ascii_digit()));
    if digits > 0 {
        let is_number = field.parse::<f64>().is_ok();
        return !is_number && length > 2 && field.chars().all(|c| "01QRqrXx.-_*#♛♕♜♖".contains(c));
    }
    let letters = count(char::is_alphabetic);
    let usual = count(|c| "QRXOqrxo".contains(c));
    let first = field.chars().next();
    let second = field.chars().find(|&c| Some(c) != first);
    let has_two_kinds = field.chars().all(|c| Some(c) == first || Some(c) == second);
    letters == usual || length >= 4 && (has_two_kinds || letters - usual == 1)
}

/// The one cell in a field that is padded to a width, as `--`, `_Q_` or `*Q*`.
fn padded(field: &str) -> Option<Cell> {
    let mut marks = field.chars().filter(|&c| !"_-.:*!<>()[]#░▒▓█".contains(c));
    let first = field.chars().next()?;
    match (marks.next(), marks.next()) {
        _ if field.chars().nth(3).is_some() => None,
        (Some(mark), None) => Some(Cell::of(mark)),
        _ => field.chars().all(|c| c == first).then_some(Cell::of(first)),
    }
}

/// The rows of cells in a run of lines.
#[derive(Default)]
pub(super) struct Rows {
    cells: Vec<Cell>,
    /// For each row: where its cells end, and the other fields of its [`Row`].
    marks: Vec<(u32, u32, u8, Form)>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) cells: &'a [Cell],
    /// Where the row begins in the text, or its first junk if it has some.
    pub(super) at: u32,
    /// How many blank lines and rules come before it, or [`BREAK`].
    pub(super) gap: u8,
    pub(super) form: Form,
}

/// The gap between two boards for certain, as after a closing bracket.
pub(super) const BREAK: u8 = u8::MAX;

/// A gap with one more blank line or rule.
pub(super) fn widened(gap: u8) -> u8 {
    if gap >= BREAK - 1 { gap } else { gap + 1 }
}

/// The gap that is usual inside a board: none, or one in double-spaced and boxed grids.
pub(super) fn usual_gap(gaps: impl Iterator<Item = u8>) -> u8 {
    let mut gaps: Vec<_> = gaps.skip(1).filter(|&gap| gap != BREAK).collect();
    match gaps.len().checked_sub(1) {
        Some(last) => *gaps.select_nth_unstable(last / 2).1,
        None => 0,
    }
}

impl Rows {
    /// Adds a row, unless it has no cells.
    pub(super) fn push(&mut self, row: Row) {
        if row.cells.is_empty() {
            return;
        }
        self.cells.extend(row.cells);
        self.marks.push((self.cells.len() as u32, row.at, row.gap, row.form));
    }

    /// Where its row is, if it is one row of two cells, as one square is.
    pub(super) fn lone(&self) -> Option<u32> {
        (self.marks.len() == 1 && self.cells.len() == 2).then(|| self.marks[0].1)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Row<'_>> {
        self.marks.iter().scan(0, |start, &(end, at, gap, form)| {
            let cells = &self.cells[std::mem::replace(start, end as usize)..end as usize];
            Some(Row { cells, at, gap, form })
        })
    }
}

impl Row<'_> {
    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it is nothing but delimiters.
    pub(super) fn is_bare(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::BLANK)
    }

    /// Whether it could be a line drawn across the page.
    pub(super) fn is_rule(&self) -> bool {
        let is_stroke = |cell: &Cell| cell.is_one_of(" -=_+*~:#/\\<>‾¯") || *cell == Cell::JUNK;
        // Among other strokes, * and # are pieces unless they are the corners.
        let is_piece = |cell: &Cell| cell.is_one_of("*#");
        let mut strokes = self.cells.iter().filter(|&&cell| cell != Cell::BLANK);
        let (first, last) = (strokes.clone().next(), strokes.next_back());
        let has_corners = first == last && first.is_some_and(is_piece);
        self.cells.iter().all(is_stroke)
            && !self.is_bare()
            && (self.has_junk() || !self.cells.iter().any(is_piece) || has_corners)
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.cells.iter().all(|cell| cell.number().is_some())
    }

    pub(super) fn has_junk(&self) -> bool {
        self.cells.contains(&Cell::JUNK)
    }
}
