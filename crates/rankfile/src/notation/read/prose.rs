//! What titles and remarks say about a board.

use super::Goal;
use super::tokens::{Token, Tokens};
use crate::Position;

/// No title is longer than this many tokens.
const MAX_TOKENS: usize = 200;

/// What a text says about a board besides its squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stated {
    /// Rows and columns.
    pub(super) shape: Option<(u32, u32)>,
    /// The two numbers of "63 of 64 squares".
    pub(super) length: Option<(u32, u32)>,
    pub(super) claim: Claim,
    pub(super) leap: Option<(u32, u32)>,
    pub(super) base: Option<u32>,
    pub(super) blocked: Vec<Position>,
    /// The JSON key that held the board. The size in an object is data, and must fit; the size in
    /// a title may be about something else.
    pub(super) key: Option<String>,
}

impl Stated {
    /// Finds "8×8", "n = 8", "8 queens", "63 of 64 squares" and "leap 1,3" in a line.
    pub(super) fn in_prose(line: &str, goal: Goal) -> Self {
        use Token::{Mark, Number, Word};
        let mut stated = Self::default();
        let mut side = None;
        for window in padded_tokens(line).windows(5) {
            match (window[0], &window[1..]) {
                (_, &[Number(done), of, Number(all), noun])
                    if (of == Mark('/') || of.is_any(&["of"]))
                        && noun.is_any(&["squares", "cells"]) =>
                {
                    stated.length = Some((done, all)).filter(|_| goal == Goal::Tour);
                }
                (_, &[Number(rows), by, Number(cols), _])
                    if by == Mark('×') || by.is_any(&["x", "by"]) =>
                {
                    stated.shape = stated.shape.or(Some((rows, cols)));
                }
                (_, &[leap, Number(a), Mark(','), Number(b)]) if leap.is_any(&["leap"]) => {
                    stated.leap = Some((a, b));
                }
                (before, &[name, Number(size), ..])
                    if name.is_any(&["n", "size"]) && !before.is_any(OTHER_SIZES) =>
                {
                    side = side.or(Some(size));
                }
                (before, &[Number(size), noun, after, _])
                    if noun.is_any(&["queens", "queen", "rooks", "rook"])
                        && !before.is_any(COUNTING)
                        && !after.is_any(COUNTING) =>
                {
                    side = side.or(Some(size));
                }
                (_, &[Word(word), ..]) => stated.shape = stated.shape.or(product(word)),
                _ => {}
            }
        }
        let is_board =
            |&(rows, cols): &(u32, u32)| rows.min(cols) > 0 && (goal == Goal::Tour || rows == cols);
        stated.shape = stated.shape.or(side.map(|side| (side, side))).filter(is_board);
        stated
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes from `other` what is not yet known.
    pub(super) fn complete(&mut self, other: &Self) {
        self.shape = self.shape.or(other.shape);
        self.length = self.length.or(other.length);
        self.leap = self.leap.or(other.leap);
    }
}

/// The tokens that carry meaning, with one blank before them and three after.
fn padded_tokens(line: &str) -> Vec<Token<'_>> {
    use Token::{Mark, Open};
    let is_filler =
        |token: &Token| matches!(token, Mark(':' | '=' | '-') | Open(_)) || token.is_any(&["out"]);
    let tokens = Tokens::new(line).take(MAX_TOKENS).filter(|token| !is_filler(token));
    [Mark(' ')].into_iter().chain(tokens).chain([Mark(' '); 3]).collect()
}

/// How far a tour is said to have got, in words that do not give the size of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) squares: Option<u32>,
    /// Some programs count the start as a move, and some do not.
    pub(super) moves: Option<u32>,
    pub(super) is_stuck: bool,
}

impl Claim {
    /// Finds "visited 63", "63 squares", "length: 63", "63 moves", "stuck" and "not a full tour".
    pub(super) fn in_prose(line: &str) -> Option<Self> {
        use Token::Number;
        let tokens = padded_tokens(line);
        let has = |words| tokens.iter().any(|token| token.is_any(words));
        let is_denied = has(&["not", "never", "without", "no"]);
        let mut claim = Self::default();
        for window in tokens.windows(3) {
            let is_beside = |before, after| window[0].is_any(before) || window[2].is_any(after);
            match *window {
                [_, Number(count), _] if is_beside(&["moves", "steps"], &["moves", "steps"]) => {
                    claim.moves = claim.moves.or(Some(count));
                }
                [_, Number(count), _]
                    if is_beside(&["visited", "length", "squares"], &["squares", "cells"]) =>
                {
                    claim.squares = claim.squares.or(Some(count));
                }
                // "Stuck: 3" counts the runs that were.
                [_, _, Number(_)] => {}
                [_, word, _] if word.is_any(&["stuck", "trapped", "incomplete", "unfinished"]) => {
                    claim.is_stuck |= !is_denied || has(&["moves"]) && has(&["no"]);
                }
                [not, a, full] if not.is_any(&["not"]) => {
                    claim.is_stuck |= [a, full].iter().any(|it| it.is_any(&["full", "complete"]));
                }
                _ => {}
            }
        }
        let is_of_many = has(&["mean", "average", "median", "runs", "tours", "attempts"]);
        (claim != Self::default() && !is_of_many).then_some(claim)
    }

    /// Takes from `other` what is not yet known.
    pub(super) fn complete(&mut self, other: Self) {
        self.squares = self.squares.or(other.squares);
        self.moves = self.moves.or(other.moves);
        self.is_stuck |= other.is_stuck;
    }
}

/// Whether a title is one that programs put over their working, or over the board before they start.
pub(super) fn is_scaffolding(title: &str) -> bool {
    const WORDS: &str = "accessibility access degree degrees heuristic weights table initial empty \
                         blank start starting before";
    let mut words = title.split(|c: char| !c.is_alphabetic());
    words.any(|word| WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
}

/// Words before "size" that make it the size of something else.
const OTHER_SIZES: &[&str] = &[
    "population",
    "pop",
    "step",
    "batch",
    "list",
    "set",
    "stack",
    "queue",
    "sample",
    "tournament",
];

/// Words beside "3 queens" that make it a count of some of them.
const COUNTING: &[&str] = &[
    "placed", "with", "only", "has", "after", "solution", "board", "step", "attack", "are", "left",
    "given", "conflict", "row",
];

/// The sides in a word such as `5x6`.
fn product(word: &str) -> Option<(u32, u32)> {
    let (rows, cols) = word.split_once(['x', 'X'])?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}

/// Whether a word is one that programs put before a board or a part of one.
pub(super) fn names_a_board(token: Token) -> bool {
    token.is_any(&[
        "solution",
        "solutions",
        "sol",
        "queen",
        "queens",
        "qs",
        "rook",
        "rooks",
        "knight",
        "board",
        "grid",
        "matrix",
        "row",
        "rows",
        "rank",
        "col",
        "cols",
        "column",
        "columns",
        "position",
        "positions",
        "placement",
        "tour",
        "path",
        "move",
        "moves",
        "step",
        "result",
        "answer",
        "ans",
        "state",
        "best",
        "chromosome",
        "individual",
        "configuration",
        "permutation",
        "array",
        "output",
        "array1d",
        "array2d",
    ])
}

/// What the words before some numbers say of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// They are a board, as after "Solution 2:", "q =" or no words at all.
    Board,
    /// They are something else, as after "Start position:" or "Conflicts per row:".
    Aside,
    Unknown,
}

impl Label {
    pub(super) fn of(text: &str) -> Self {
        const ASIDES: &[&str] = &[
            "start", "starting", "per", "fx", "missing", "counts", "times", "sizes", "lengths",
            "nodes",
        ];
        let words =
            || Tokens::new(text).take(MAX_TOKENS).filter(|token| matches!(token, Token::Word(_)));
        let is_variable = |word| matches!(word, Token::Word(word) if word.trim_end_matches(char::is_numeric).len() == 1);
        if words().any(|word| word.is_any(ASIDES)) {
            Self::Aside
        } else if words().any(names_a_board) || words().all(is_variable) {
            Self::Board
        } else {
            Self::Unknown
        }
    }
}
