//! Sorts the lines of a text by kind, and gathers lines of one kind into runs.

use super::cells::{BREAK, Cell, Row, Rows, widened};
use super::context::Purpose;
use super::coordinates::SquareList;
use super::csv::{Header, Record};
use super::prose::{Claim, Label, Stated, is_scaffolding};
use super::source::{Passage, Source};
use super::squares::{Mention, Style, Turn};
use super::{Goal, Notation, brackets, fen, json, lines, squares};
use crate::{Error, Position, Result};

/// Lines of one kind with no prose between them. A run may hold many boards.
pub(super) struct Run<'a> {
    pub(super) body: Body<'a>,
    pub(super) stated: Stated,
    /// Whether it has a label, such as "Times:", that does not say it is a board.
    pub(super) doubtful: bool,
    /// Whether its title, such as "Initial board:", suggests that it is no answer.
    pub(super) is_scaffolding: bool,
    /// The lines before and after it that name a square and are part of no board.
    pub(super) skipped: Vec<usize>,
}

impl Run<'_> {
    /// Where it is, if it is one square that nothing announces as a board.
    fn lone(&self) -> Option<u32> {
        match &self.body {
            _ if self.stated.key.is_some() || self.stated.length.is_some() => None,
            Body::Squares(list) => list.lone(),
            Body::Cells(rows) => rows.lone(),
            _ => None,
        }
    }
}

pub(super) enum Body<'a> {
    Cells(Rows),
    Squares(SquareList),
    Fen(&'a str),
    Error(Error),
}

pub(super) fn runs<'a>(source: &Source<'a>, purpose: Purpose) -> Result<Vec<Run<'a>>> {
    let mut scanner = Scanner {
        source,
        purpose,
        runs: Vec::new(),
        is_open: false,
        gap: 0,
        title: Stated::default(),
        is_title_used: false,
        header: None,
        board_name: "",
        cells: Vec::new(),
        is_scaffolding: false,
        skipped: Vec::new(),
        held: None,
        claims: Vec::new(),
    };
    for passage in source.passages() {
        match passage? {
            Passage::Whole(passage) => scanner.passage(passage),
            Passage::Unclosed(rest) => {
                scanner.fail(rest, "this bracket is never closed: is the text cut short?")
            }
        }
    }
    if let (false, Some(last)) = (scanner.is_title_used, scanner.runs.last_mut()) {
        last.stated.complete(&scanner.title);
    }
    let Scanner { mut runs, skipped, claims, .. } = scanner;
    if let Some(last) = runs.last_mut() {
        last.skipped.extend(skipped);
    }
    for index in 0..runs.len() {
        let Some(at) = runs[index].lone() else { continue };
        for beside in [index.wrapping_sub(1), index + 1] {
            if let Some(run) = runs.get_mut(beside).filter(|run| run.lone().is_none()) {
                run.skipped.push(source.locate(at).0);
            }
        }
    }
    assign(&claims, &mut runs);
    Ok(runs)
}

/// A claim, how many runs came before it, and whether it stands right under the last of them.
type Placed = (Claim, usize, bool);

/// A program prints its claims before its tours or after them, and the ends of the text show which.
fn assign(claims: &[Placed], runs: &mut [Run]) {
    let tours: Vec<_> = (0..runs.len()).filter(|&index| !runs[index].doubtful).collect();
    let next = |&(_, before, _): &Placed| tours.partition_point(|&index| index < before);
    let leads = claims.first().is_some_and(|claim| next(claim) == 0);
    let trails = claims.last().is_some_and(|claim| next(claim) == tours.len());
    for placed @ &(claim, _, is_under) in claims {
        let is_after = next(placed) == tours.len() || !leads && (trails || is_under);
        if let Some(&index) = tours.get(next(placed).wrapping_sub(is_after.into())) {
            runs[index].stated.claim.complete(claim);
        }
    }
}

struct Scanner<'a, 'b> {
    source: &'b Source<'a>,
    purpose: Purpose<'b>,
    runs: Vec<Run<'a>>,
    /// Whether the next line may join the last run.
    is_open: bool,
    /// The gap since the last row.
    gap: u8,
    /// What prose has said of the boards to come.
    title: Stated,
    is_title_used: bool,
    /// The header of the table being read, and the field that tells its boards apart.
    header: Option<Header>,
    board_name: &'a str,
    cells: Vec<Cell>,
    /// As in [`Run`], for the run to come.
    is_scaffolding: bool,
    skipped: Vec<usize>,
    /// The last of the skipped lines, while the next line may yet make it the start of a list.
    held: Option<(u32, Style, Position)>,
    claims: Vec<Placed>,
}

impl<'a> Scanner<'a, '_> {
    fn passage(&mut self, passage: &'a str) {
        if self.record(passage) {
            return;
        }
        if lines::is_gap(passage) {
            self.gap = widened(self.gap);
        } else if let Some(entries) = json::read(passage, self.purpose) {
            match entries {
                Ok(entries) => entries.into_iter().for_each(|entry| self.entry(entry)),
                Err((value, wanted)) => self.fail(value, &format!("this should be {wanted}")),
            }
        } else if let Some(header) =
            passage.contains(char::is_alphabetic).then(|| Header::parse(passage)).flatten()
        {
            (self.header, self.is_open) = (Some(header), false);
        } else if !self.data(passage) && !self.worded(passage) {
            self.is_open = false;
            self.is_scaffolding = is_scaffolding(passage);
            self.prose(passage);
        }
    }

    /// Adds a line of prose to a list if it is clearly an entry, and else notes any square in it.
    fn worded(&mut self, line: &'a str) -> bool {
        let (at, goal) = (self.source.offset(line), self.purpose.goal);
        let mention = squares::mention(line, goal);
        let mut held = None;
        if let Some(Mention::Entry(turn, style, square)) = mention {
            if turn == Turn::Next {
                self.release(style);
            }
            if turn != Turn::First && self.gap != BREAK && self.is_listing(style) {
                let gap = std::mem::take(&mut self.gap);
                self.squares_run(style).push_worded(at, gap, square);
                return true;
            }
            held = (turn != Turn::Last).then_some((at, style, square));
        }
        self.held = held;
        // Our own titles name the start.
        if mention.is_some() && Stated::in_prose(line, goal).length.is_none() {
            self.skipped.push(self.source.locate(at).0);
        }
        false
    }

    /// Starts a list with the held square, as one in its style follows.
    fn release(&mut self, style: Style) {
        if let Some((at, _, square)) = self.held.take().filter(|held| held.1 == style) {
            self.skipped.pop();
            self.squares_run(style).push_worded(at, BREAK, square);
            self.gap = 0;
        }
    }

    /// Reads a passage that holds a board or a part of one, in any notation.
    fn data(&mut self, passage: &'a str) -> bool {
        self.fens(passage) || self.squares(passage) || self.lists(passage) || self.row(passage)
    }

    fn start(&mut self, body: Body<'a>, doubtful: bool) {
        let stated = self.title.clone();
        let skipped = std::mem::take(&mut self.skipped);
        if let Some(last) = self.runs.last_mut() {
            last.skipped.extend(&skipped);
        }
        let is_scaffolding = std::mem::take(&mut self.is_scaffolding);
        self.runs.push(Run { body, stated, doubtful, is_scaffolding, skipped });
        (self.is_open, self.held) = (true, None);
        if !doubtful {
            // A size holds for every board after it, but a length for one.
            (self.title.length, self.is_title_used) = (None, true);
        }
    }

    fn fail(&mut self, at: &str, message: &str) {
        self.start(Body::Error(self.source.error(self.source.offset(at), message)), false);
    }

    fn unreadable(&mut self, at: &str) {
        self.start(Body::Error(self.source.unreadable(self.source.offset(at))), false);
    }

    fn prose(&mut self, line: &str) {
        let mut stated = Stated::in_prose(line, self.purpose.goal);
        if self.purpose.goal == Goal::Tour
            && stated.length.is_none()
            && let Some(claim) = Claim::in_prose(line)
        {
            let is_under = self.gap == 0 && !line.trim_end().ends_with(':');
            self.claims.push((claim, self.runs.len(), is_under));
        }
        if stated.is_empty() {
            return;
        }
        // A sentence after a board that had no title is about that board, not the next.
        let is_sentence = line.trim_end().ends_with('.') && !line.trim_end().ends_with("..");
        match self.runs.last_mut() {
            Some(last) if is_sentence && last.stated.is_empty() => last.stated = stated,
            _ => {
                if !self.is_title_used || stated.length.is_none() {
                    stated.complete(&self.title);
                }
                (self.title, self.is_title_used, self.is_open) = (stated, false, false);
            }
        }
    }

    fn entry(&mut self, entry: json::Entry<'a>) {
        let title = std::mem::replace(&mut self.title, entry.stated);
        self.is_open = false;
        let at = self.source.offset(entry.at);
        match entry.value {
            None => self.squares_run(Style::Pairs).begin(at, BREAK),
            Some(text) if text.starts_with('"') => {
                for line in text.trim_matches('"').split("\\n") {
                    self.data(line);
                }
            }
            Some(list) if !self.data(list) && self.title.shape.is_some() => {
                self.unreadable(list.trim_start_matches(['[', '"', ' ']))
            }
            Some(_) => {}
        }
        (self.title, self.is_title_used, self.is_open) = (title, true, false);
    }

    /// Reads a line under a header, and drops the header where its table ends.
    fn record(&mut self, line: &'a str) -> bool {
        let Some(header) = &self.header else { return false };
        let style = header.style;
        let (board, title, square) = match header.record(line) {
            Record::Data { board, title, square } => (board, title, square),
            Record::Empty => return true,
            Record::Other => {
                (self.header, self.is_open) = (None, false);
                return false;
            }
        };
        if !title.is_empty() && board != self.board_name {
            self.prose(title);
        }
        let source = self.source;
        let is_new = std::mem::replace(&mut self.board_name, board) != board || !self.is_open;
        let list = self.squares_run(style);
        if is_new || list.is_empty() {
            list.begin(source.offset(line), BREAK);
        }
        match square {
            Ok((square, order)) => list.push(square, order),
            Err(field) => list.spoil(source.unreadable(source.offset(field))),
        }
        true
    }

    fn fens(&mut self, passage: &'a str) -> bool {
        fen::find(passage).map(|fen| self.start(Body::Fen(fen), false)).count() > 0
    }

    fn is_listing(&self, style: Style) -> bool {
        let last = self.runs.last().filter(|_| self.is_open).map(|run| &run.body);
        matches!(last, Some(Body::Squares(list)) if list.style == style)
    }

    /// The list that squares of this style go into.
    fn squares_run(&mut self, style: Style) -> &mut SquareList {
        if !self.is_listing(style) {
            self.start(Body::Squares(SquareList::new(style)), false);
        }
        match self.runs.last_mut() {
            Some(Run { body: Body::Squares(list), .. }) => list,
            _ => unreachable!("a run of squares was just started"),
        }
    }

    fn squares(&mut self, passage: &'a str) -> bool {
        let found = match squares::read(passage) {
            None => return false,
            Some(Ok(found)) => found,
            Some(Err(fault)) => {
                self.unreadable(fault);
                return true;
            }
        };
        let hints = self.purpose.hints;
        let is_ours = self.title.base.is_some() && self.title.key.as_deref() != Some("board");
        let may_be_grid = found.squares.len() <= 2
            || hints.asks_for(Notation::Board)
            || hints.asks_for(Notation::Columns);
        let Some(style) = found.style.filter(|_| is_ours || !(found.could_be_rows && may_be_grid))
        else {
            return false;
        };
        if found.is_titled {
            self.label(found.label);
        } else if found.ends.is_empty() {
            self.release(style);
        }
        let at = self.source.offset(passage);
        let gap = std::mem::replace(&mut self.gap, if found.ends.is_empty() { 0 } else { BREAK });
        let gap = if found.is_titled || !found.ends.is_empty() { BREAK } else { gap };
        self.squares_run(style).extend(at, gap, found.squares, &found.ends);
        true
    }

    /// Takes in what the words before some data say, unless an object has said it already.
    fn label(&mut self, label: &str) {
        if self.title.key.is_none() && label.len() > 2 {
            self.prose(label);
        }
    }

    fn push_row(&mut self, row: Row, doubtful: bool) {
        let last = self.runs.last().filter(|run| self.is_open && run.doubtful == doubtful);
        if !matches!(last, Some(Run { body: Body::Cells(_), .. })) {
            self.start(Body::Cells(Rows::default()), doubtful);
        }
        if let Some(Run { body: Body::Cells(rows), .. }) = self.runs.last_mut() {
            rows.push(Row { gap: row.gap.max(std::mem::take(&mut self.gap)), ..row });
        }
    }

    fn lists(&mut self, passage: &'a str) -> bool {
        let has_bracket = passage.bytes().any(|byte| matches!(byte, b'(' | b'[' | b'{'));
        let Some(found) = has_bracket.then(|| brackets::read(passage, self.source)).flatten()
        else {
            return false;
        };
        let label = if found.closed { Label::Board } else { Label::of(found.label) };
        if label == Label::Aside {
            return false;
        }
        self.label(found.label);
        let doubtful = label == Label::Unknown;
        if found.closed {
            self.gap = BREAK;
        }
        found.rows.iter().for_each(|row| self.push_row(row, doubtful));
        self.gap = if found.closed { BREAK } else { 0 };
        true
    }

    /// Reads a line without brackets as a row of cells.
    fn row(&mut self, line: &'a str) -> bool {
        let mut cells = std::mem::take(&mut self.cells);
        let found = lines::row(line, self.source, self.purpose.goal, &mut cells);
        if let Some((label, row)) = found {
            self.label(label);
            self.push_row(row, Label::of(label) != Label::Board);
        }
        let is_row = found.is_some();
        self.cells = cells;
        is_row
    }
}
