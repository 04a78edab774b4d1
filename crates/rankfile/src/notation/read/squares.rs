//! Finds squares in a line: `(0,4)`, `row 0, column 4`, `e8`, or numbers joined as in `1/5, 2/8`.

use super::Goal;
use super::prose::names_a_board;
use super::tokens::{Token, Tokens, is_among};
use crate::Position;
use crate::position::file_and_rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Two numbers, the row first.
    Pairs,
    /// Each number is named as the row or the column.
    Named,
    /// Our own table of moves, which always counts from 0.
    OwnMoves,
    /// The `row` of a square holds its rank less one, as the size of the board is not yet known.
    Chess,
}

/// The squares of one passage.
#[derive(Default)]
pub(super) struct Listed<'a> {
    pub(super) style: Option<Style>,
    pub(super) squares: Vec<Position>,
    /// After how many squares a bracket closed round several of them.
    pub(super) ends: Vec<usize>,
    /// The text before the first square.
    pub(super) label: &'a str,
    /// Whether that text is a title, so that these squares start a new board.
    pub(super) is_titled: bool,
    /// Whether the squares stood in `[ ]`, as the rows of a narrow grid also would.
    pub(super) could_be_rows: bool,
}

/// `None` if the passage is no list of squares; an error with the text at fault if it is a list
/// with something unreadable in it.
pub(super) fn read(passage: &str) -> Option<Result<Listed<'_>, &str>> {
    super::joined::read(passage).map(Ok).or_else(|| Finder::new(passage).run())
}

/// Where in a list a line says that its square comes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    First,
    Next,
    Last,
}

/// What a line of prose has to do with a list of squares beside it.
pub(super) enum Mention {
    /// It is an entry in other words, as "Starting at (0,0)" or "Extra queen at (3,3)".
    Entry(Turn, Style, Position),
    Unclear,
}

/// `None` if the line names no square.
pub(super) fn mention(line: &str, goal: Goal) -> Option<Mention> {
    let mut finder = Finder { takes_turns: true, ..Finder::new(line) };
    finder.scan();
    let is_placed = goal == Goal::Tour
        || Tokens::new(line).any(|word| word.is_any(&["queen", "rook", "piece"]));
    let is_clear = is_placed && finder.strange_before + finder.strange + finder.interruptions == 0;
    match (finder.turn, finder.found.style, &finder.found.squares[..]) {
        (Some(turn), Some(style), &[square]) if is_clear => {
            Some(Mention::Entry(turn, style, square))
        }
        _ => finder.names_a_square.then_some(Mention::Unclear),
    }
}

fn turn(word: &str) -> Option<Turn> {
    const FIRST: &str = "first 1st start starts started starting begin begins beginning initial";
    const NEXT: &str = "second third fourth fifth sixth seventh eighth 2nd 3rd next now also \
                        another extra additional jump jumps lands";
    const LAST: &str = "last final finally end ends ended ending finish finishes finished";
    let has_word = |words: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    let turns = [(FIRST, Turn::First), (NEXT, Turn::Next), (LAST, Turn::Last)];
    turns.into_iter().find(|(words, _)| has_word(words)).map(|(_, turn)| turn)
}

/// Words that may stand among squares without making the line prose.
const FILLERS: &[&str] = &[
    "at", "is", "in", "on", "to", "and", "then", "the", "placed", "place", "put", "goes", "go",
    "position", "pos", "square", "cell", "new", "java", "awt", "q", "knight", "moves", "moved",
];
/// Words that a piece's or a move's number follows.
const NUMBERED: &[&str] = &["queen", "rook", "piece", "move", "step"];
pub(super) const ROW_NAMES: &[&str] = &["row", "r", "y", "i", "line", "rowindex", "row_index"];
pub(super) const COLUMN_NAMES: &[&str] =
    &["col", "column", "c", "x", "j", "colindex", "col_index", "columnindex", "column_index"];

#[derive(Default)]
struct Finder<'a> {
    passage: &'a str,
    tokens: Tokens<'a>,
    found: Listed<'a>,
    /// For each open bracket, how many squares came before it.
    open: Vec<usize>,
    /// The parts of a square that is being spelled out, and the number of its piece.
    row: Option<u32>,
    col: Option<u32>,
    piece: Option<u32>,
    /// The words since the last square that a list has no use for: how many, the first and the last.
    strange: usize,
    first_strange: &'a str,
    last_strange: &'a str,
    /// Whether a colon, a bracket or a word such as "solution" came after the last of them.
    introduced: bool,
    strange_before: usize,
    /// How many times strange words came between two squares.
    interruptions: usize,
    /// What to blame if this is a list after all.
    fault: Option<&'a str>,
    has_from: bool,
    /// Whether the last bracket to open was a brace.
    is_in_object: bool,
    /// Whether words such as "first" belong in the line, and the turn that they gave.
    takes_turns: bool,
    turn: Option<Turn>,
    names_a_square: bool,
}

impl<'a> Finder<'a> {
    fn new(passage: &'a str) -> Self {
        Self { passage, tokens: Tokens::new(passage), ..Self::default() }
    }

    fn scan(&mut self) {
        const MOST_STRANGE: usize = 40;
        let mut is_first = true;
        loop {
            let here = self.tokens.rest();
            match self.tokens.next() {
                None => break,
                Some(Token::Open(bracket)) => self.opening(bracket, here),
                Some(Token::Close) => self.closing(),
                Some(Token::Word(word)) => self.word(word, here),
                Some(Token::Number(number)) => self.number(number, here, is_first),
                Some(Token::Mark(':' | '=')) => self.colon(),
                Some(Token::Mark(_)) => {}
            }
            is_first = false;
            if self.strange > MOST_STRANGE {
                break;
            }
        }
        // As in "Queen 1: column 3", where the piece's number is its row.
        if let (Some(piece), true) = (self.piece, self.row.or(self.col).is_some()) {
            self.names_a_square = true;
            if self.strange == 0 {
                let square = Position::new(self.row.unwrap_or(piece), self.col.unwrap_or(piece));
                self.push(Style::Named, square, self.passage);
            }
        }
    }

    fn push(&mut self, style: Style, square: Position, here: &'a str) {
        let is_field = style == Style::Named && !self.open.is_empty();
        let count = self.found.squares.len();
        if count == 0 {
            self.found.label = &self.passage[..self.passage.len() - here.len()];
            self.found.style = Some(style);
            self.strange_before = if is_field { 0 } else { self.strange };
            self.found.is_titled = self.strange_before > 0 && self.introduced;
            if !self.introduced && self.strange == 1 && is_garbled(self.first_strange) {
                self.fault = Some(self.first_strange);
            }
        } else if self.found.style != Some(style) {
            self.interrupt(here);
        } else if self.strange > 0 && !is_field && self.found.ends.last() != Some(&count) {
            self.interrupt(self.first_strange);
        }
        self.found.squares.push(square);
        // A word such as "md5" is a square only in a list.
        self.names_a_square |= style != Style::Chess || square.col < 26;
        (self.strange, self.row, self.col, self.piece) = (0, None, None, None);
    }

    fn interrupt(&mut self, at: &'a str) {
        self.interruptions += 1;
        self.fault = self.fault.or(Some(at));
    }

    fn stumble(&mut self, here: &'a str) {
        self.first_strange = if self.strange == 0 { here } else { self.first_strange };
        self.last_strange = here;
        self.strange += 1;
        self.introduced = false;
    }

    fn opening(&mut self, bracket: char, here: &'a str) {
        if let Some(square) = self.tokens.attempt(pair) {
            self.found.could_be_rows = bracket != '(';
            return self.push(Style::Pairs, square, here);
        }
        if is_broken_pair(here) && (bracket == '(' || !self.found.squares.is_empty()) {
            self.tokens.find(|&token| token == Token::Close);
            self.names_a_square = true;
            return self.interrupt(here);
        }
        self.open.push(self.found.squares.len());
        self.introduced |= bracket != '(';
        self.is_in_object = bracket == '{';
    }

    fn closing(&mut self) {
        // An object with half a square, as {"row": null, "col": 5}.
        if self.row.or(self.col).is_some() && self.strange > 0 && self.is_in_object {
            self.interrupt(self.last_strange);
            (self.strange, self.row, self.col) = (0, None, None);
        }
        let count = self.found.squares.len();
        if self.open.pop().is_some_and(|before| count > before + 1) {
            self.found.ends.push(count);
        }
        if self.found.style == Some(Style::Named) && self.row.or(self.col).is_none() {
            // The other fields of an object say nothing about its square.
            self.strange = 0;
        }
    }

    fn colon(&mut self) {
        let is_in_title = self.strange_before > 0 || self.has_from;
        if is_in_title && self.found.squares.len() == 1 && self.open.is_empty() {
            // As in "Tour from (0,0): ...".
            self.found = Listed::default();
            (self.strange, self.has_from, self.fault) = (self.strange_before + 1, false, None);
        }
        self.introduced = true;
    }

    fn number(&mut self, number: u32, here: &'a str, is_first: bool) {
        let is_last =
            self.tokens.clone().take(3).all(|token| matches!(token, Token::Mark('.' | ',' | ';')));
        let half = self
            .row
            .or(self.col)
            .or(self.piece)
            .filter(|_| is_last && number < 1000 && self.strange == 0);
        match half {
            // As in "Row 1: 3".
            Some(row) if self.col.is_none() => {
                self.push(Style::Named, Position::new(row, number), here)
            }
            Some(col) => self.push(Style::Named, Position::new(number, col), here),
            // The number of a move, as in "1. a1 2. b3".
            None if self.tokens.skip_mark(".:") || is_first => {}
            None => self.stumble(here),
        }
    }

    fn word(&mut self, word: &'a str, here: &'a str) {
        let value = |tokens: &mut Tokens| {
            while tokens.skip_mark(":=#>") {}
            tokens.number()
        };
        let (is_row, is_col) = (is_among(word, ROW_NAMES), is_among(word, COLUMN_NAMES));
        let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if (is_row || is_col)
            && let Some(number) = self.tokens.attempt(value)
        {
            *(if is_row { &mut self.row } else { &mut self.col }) = Some(number);
            if let (Some(row), Some(col)) = (self.row, self.col) {
                self.push(Style::Named, Position::new(row, col), here);
            }
        } else if is_among(word, NUMBERED) && subscript(word, &mut self.tokens.clone()).is_none() {
            let number = self.tokens.attempt(value);
            self.piece = number.filter(|_| !is_among(word, &["move", "step"]));
            self.construct(word, here);
        } else if let Ok(index) = word[name.len()..].parse()
            && is_among(name, &["q", "q_", "queen", "queen_"])
            && self.tokens.skip_mark(":=")
        {
            // As in "Q1 = 5", or "Q1: (0,4)".
            match self.tokens.attempt(|ahead| ahead.number().filter(|_| !is_pair_ahead(ahead))) {
                Some(col) => self.push(Style::Named, Position::new(index, col), here),
                None => self.piece = Some(index),
            }
        } else if let Some(index) = self.tokens.attempt(|ahead| subscript(word, ahead)) {
            self.names_a_square = true;
            match self.tokens.attempt(|ahead| ahead.number().filter(|_| !is_pair_ahead(ahead))) {
                Some(col) => self.push(Style::Pairs, Position::new(index, col), here),
                None => self.stumble(here),
            }
        } else if let Some(turn) = self.takes_turns.then(|| turn(word)).flatten() {
            self.turn = self.turn.or(Some(turn));
        } else if let Some(square) = self.chess(word) {
            self.push(Style::Chess, square, here);
        } else if is_among(word, &["from"]) {
            self.has_from = true;
        } else if self.row.or(self.col).is_some()
            && self.tokens.attempt(|ahead| ahead.skip_mark("=").then(|| ahead.number())?).is_some()
        {
            // Another field between the halves of a square, as in "Row 0: fx = 42, column = 0".
        } else if !is_among(word, FILLERS) && !self.construct(word, here) {
            self.stumble(here);
            self.introduced = names_a_board(Token::Word(word));
        }
    }

    /// Reads the pair in `Position(0,4)`, if one follows this word at once.
    fn construct(&mut self, word: &str, here: &'a str) -> bool {
        let is_call =
            here[word.len()..].starts_with(['(', '{']) && !is_among(word, &["start", "end"]);
        let square =
            self.tokens.attempt(|ahead| ahead.next().filter(|_| is_call).and_then(|_| pair(ahead)));
        square.inspect(|&square| self.push(Style::Pairs, square, here)).is_some()
    }

    fn chess(&self, word: &str) -> Option<Position> {
        let moved = word
            .strip_prefix(['Q', 'R', 'N', 'K'])
            .filter(|rest| rest.starts_with(char::is_lowercase));
        let word = moved.unwrap_or(word);
        let (col, rank) = file_and_rank(word)?;
        // Files of three letters need a board of over 700 columns. In a short line they are words.
        let is_file = col < 27 * 26 || self.passage.len() > 2000;
        let is_label = self.tokens.peek() == Some(Token::Mark(':'));
        (is_file && !is_label).then_some(Position::new(rank - 1, col))
    }

    fn run(mut self) -> Option<Result<Listed<'a>, &'a str>> {
        self.scan();
        let count = self.found.squares.len();
        let is_closed = self.found.ends.last() == Some(&count);
        if self.strange == 1 && !is_closed && is_garbled(self.first_strange) {
            self.fault = self.fault.or(Some(self.first_strange));
        }
        let before = if self.found.is_titled && count > 1 { 0 } else { self.strange_before };
        let around = before + if is_closed { 0 } else { self.strange };
        if let Some(fault) = self.fault {
            let is_list = count >= 3 && 2 * self.interruptions < count && around < count;
            // A line such as "Move 3: (2,x)" in a list with one square to a line.
            let is_entry = count == 0 && self.strange == 0 && self.interruptions == 1;
            return (is_list || is_entry).then_some(Err(fault));
        }
        let is_list =
            around == 0 && count > usize::from(self.has_from) || count >= 3 && around < count;
        (is_list && !self.is_something_else()).then_some(Ok(self.found))
    }

    /// Whether what looks like chess notation is a numbered queen in a row of a grid, as in
    /// `. Q1 . .`, or a spreadsheet's names for its columns, as in `V1,V2,V3`.
    fn is_something_else(&self) -> bool {
        let (Some(Style::Chess), [first, rest @ ..]) = (self.found.style, &self.found.squares[..])
        else {
            return false;
        };
        let letter = |file: u8| first.col == u32::from(file - b'a');
        let counts_up =
            rest.iter().zip(1..).all(|(square, row)| *square == Position::new(row, first.col));
        match rest.len() {
            0 => (letter(b'q') || letter(b'r')) && Tokens::new(self.passage).nth(2).is_some(),
            _ => (letter(b'v') || letter(b'x')) && first.row == 0 && counts_up,
        }
    }
}

/// The rest of a pair whose opening bracket has been read.
fn pair(tokens: &mut Tokens) -> Option<Position> {
    let row = tokens.number()?;
    tokens.skip_mark(",;");
    let col = tokens.number()?;
    (tokens.next()? == Token::Close).then_some(Position::new(row, col))
}

/// The index in `queen_position[3] =`, whose name has been read.
fn subscript(name: &str, tokens: &mut Tokens) -> Option<u32> {
    let index = tokens.skip_mark("[").then(|| tokens.number())??;
    (tokens.skip_mark("]") && tokens.skip_mark("=")).then_some(())?;
    let name = name.to_ascii_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    // `solution[0] = 2413` is a whole board, and `board[2] = 1000` a row.
    let is_short = matches!(tokens.peek(), Some(Token::Number(..1000) | Token::Mark('-')));
    let is_column = begins(&["q", "x", "rook", "pos", "col"])
        || is_short && begins(&["sol", "board", "placement"]);
    is_column.then_some(index)
}

fn is_pair_ahead(tokens: &Tokens) -> bool {
    let mut ahead = tokens.clone();
    ahead.skip_mark(",");
    ahead.number().is_some()
}

/// Whether a bracket holds two short items, one of them a number, as `(2,x)` or `(3,-1)` do.
fn is_broken_pair(from_bracket: &str) -> bool {
    let inner: String = from_bracket.chars().skip(1).take(16).collect();
    let inner = inner.split([')', ']', '}']).next().unwrap_or("");
    let is_number = |item: &str| item.trim().parse::<i64>().is_ok();
    let is_short =
        |item: &str| is_number(item) || item.trim().len() <= 3 && !item.contains([',', '(', '[']);
    inner
        .split_once(',')
        .is_some_and(|(a, b)| is_short(a) && is_short(b) && (is_number(a) || is_number(b)))
}

/// Whether the word at the start of this text is likelier a mistyped square than a remark.
fn is_garbled(text: &str) -> bool {
    match Tokens::new(text).next() {
        Some(Token::Word(word)) => {
            word.len() <= 3 && (word.len() == 1 || word.contains(char::is_numeric))
        }
        _ => true,
    }
}
