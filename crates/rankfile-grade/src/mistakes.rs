//! A student's board: whether it is a solution, and what its faults have in common.

use crate::direction::Direction;
use crate::grade::Mark;
use crate::grade::Outcome::{Passed, Unreadable, Wrong};
use crate::shown;
use rankfile::internal::counted;
use rankfile::{Check, Fault, FaultKind, Position, Verdict, knight, queens};

const MAX_FAULTS: usize = 3;

/// It is judged on the plain board of its size, whatever holes or rules the text claimed.
pub(crate) struct Board {
    pub(crate) size: u32,
    /// The queens, or the knight's squares in order.
    pub(crate) squares: Vec<Position>,
    /// For a tour, the number on each visited square.
    numbers: Option<Vec<(Position, u32)>>,
    check: rankfile::Result<Check>,
}

impl Board {
    pub(crate) fn of_queens(size: u32, squares: Vec<Position>) -> Self {
        Self { size, check: queens::check(size, &squares), squares, numbers: None }
    }

    /// `grid` has the move numbers row by row, where they are not those of a walk.
    pub(crate) fn of_tour(size: u32, squares: Vec<Position>, grid: Option<Vec<u32>>) -> Self {
        let check = knight::Board::new(size, size).and_then(|board| match &grid {
            Some(grid) => Ok(knight::check_numbers(&board, grid)?.0),
            None => knight::check(&board, &squares),
        });
        let numbers = match grid {
            Some(grid) => (0..).map(|at| Position::new(at / size, at % size)).zip(grid).collect(),
            None => Vec::from_iter(squares.iter().copied().zip(1..)),
        };
        Self { size, squares, numbers: Some(numbers), check }
    }

    pub(crate) fn is(&self, verdict: Verdict) -> bool {
        self.check.as_ref().is_ok_and(|check| check.verdict == verdict)
    }

    pub(crate) fn mark(&self) -> Mark {
        let check = match &self.check {
            Ok(check) => check,
            Err(error) => return Unreadable.saying(format!("Its board cannot be judged: {error}")),
        };
        let (size, count) = (self.size, self.squares.len());
        let mut mark = Wrong.saying(match (check.verdict, &self.numbers) {
            (Verdict::Valid, None) => return Passed.saying(format!("It solves {size}×{size}.")),
            (Verdict::Valid, _) => return Passed.saying(format!("It tours {size}×{size}.")),
            (Verdict::Partial, None) => {
                format!("It places only {} of {size}.", counted(count, "queen"))
            }
            (Verdict::Partial, _) => format!("It visits only {count} of {} squares.", size * size),
            (_, None) => "Its queens attack each other.".to_owned(),
            _ => "Its walk is not a knight's tour.".to_owned(),
        });
        let pattern = match self.numbers {
            None => clashes(&check.faults),
            Some(_) => self.missteps(&check.faults),
        };
        let is_all_listed = check.total_faults == check.faults.len() as u64;
        pattern.filter(|_| is_all_listed).inspect(|pattern| mark.remark(pattern));
        let told = &check.faults[..check.faults.len().min(MAX_FAULTS)];
        mark =
            mark.with(&self.grid(&Vec::from_iter(told.iter().flat_map(|it| it.squares.clone()))));
        mark = told.iter().fold(mark, |mark, fault| mark.with(&fault.message));
        match check.total_faults - told.len() as u64 {
            0 => mark,
            more => mark.with(&format!("It has {}.", counted(more, "more fault"))),
        }
    }

    pub(crate) fn grid(&self, marked: &[Position]) -> String {
        let Some(numbers) = &self.numbers else {
            return shown::queens(self.size, &self.squares, marked);
        };
        let visited = numbers.iter().filter(|&&(_, number)| number > 0);
        shown::grid(self.size, visited.map(|&(square, it)| (square, it.to_string())), marked)
    }

    /// A sentence on what the faults of a walk have in common, or on why one without faults ends.
    fn missteps(&self, faults: &[Fault]) -> Option<String> {
        let size = i64::from(self.size);
        let step = |fault: &Fault| match (fault.kind, &fault.squares[..]) {
            (FaultKind::NotAMove, [from, to]) => Some((
                i64::from(to.row) - i64::from(from.row),
                i64::from(to.col) - i64::from(from.col),
            )),
            _ => None,
        };
        // An index of -1 reaches the other side, and a column past the last reaches the next row.
        let short = |gap: i64| gap.abs().min(size - gap.abs());
        let wraps = |(down, across): (i64, i64)| {
            let flat = (down * size + across).abs();
            short(down) * short(across) == 2
                || [size - 2, size + 2, 2 * size - 1, 2 * size + 1].contains(&flat)
        };
        let pattern = if faults.is_empty() {
            let (board, last) =
                (knight::Board::new(self.size, self.size).ok()?, *self.squares.last()?);
            let is_stuck = board.moves(last).all(|next| self.squares.contains(&next));
            is_stuck.then_some("The knight is stuck, and must take moves back.")?
        } else if faults.iter().all(|it| step(it).is_some_and(wraps)) {
            "The knight wraps round the edge."
        } else {
            let is_repeat = |it: &Fault| it.kind != FaultKind::NotAMove;
            faults
                .iter()
                .all(is_repeat)
                .then_some("Its moves are legal, but squares or numbers repeat or are missing.")?
        };
        Some(pattern.to_owned())
    }
}

/// A sentence on what the attacks among the queens have in common.
fn clashes(faults: &[Fault]) -> Option<String> {
    let pairs = faults.iter().filter_map(|fault| fault.squares.first().zip(fault.squares.get(1)));
    let lines =
        Vec::from_iter(pairs.clone().filter_map(|(&one, &other)| Direction::between(one, other)));
    let is_diagonal = |line: &Direction| matches!(line, Direction::Rising | Direction::Falling);
    let first = *lines.first().filter(|_| lines.len() > 1)?;
    let place = match lines.iter().all(|&line| line == first) {
        true => first.place(),
        false => lines.iter().all(is_diagonal).then_some("on a diagonal")?,
    };
    let are_far =
        lines.len() > 2 && pairs.clone().all(|(one, other)| one.row.abs_diff(other.row) > 1);
    Some(format!(
        "Every clash is {place}{}.",
        if are_far { ", two or more rows apart" } else { "" }
    ))
}

/// Says so in each wrong mark, if the answers for several sizes are all the same. A blank is no answer.
pub(crate) fn note_same_answers(answers: &[String], marks: &mut [Mark]) {
    let answers = Vec::from_iter(answers.iter().filter(|answer| !answer.trim().is_empty()));
    if answers.len() > 1 && answers.iter().all(|answer| *answer == answers[0]) {
        let wrong = marks.iter_mut().filter(|mark| mark.outcome == Wrong);
        wrong.for_each(|mark| mark.remark("Its answer is the same at every size."));
    }
}

/// A program that gives one answer at all its sizes is right at some only by chance.
pub(crate) fn fail_fixed_answer(answers: &[String], marks: &mut [Mark]) {
    let is_fixed = answers.len() == marks.len() && answers.iter().all(|it| *it == answers[0]);
    if is_fixed && marks.iter().any(|mark| mark.outcome != Passed) {
        let passed = marks.iter_mut().filter(|mark| mark.outcome == Passed);
        let message = "Its answer is the same at every size, and fits this one only by chance.";
        passed.for_each(|mark| *mark = Wrong.saying(message));
    }
}
