//! Marks `get_queens_problem_solution`.

use super::call::{Returned, call};
use crate::assignment::Task;
use crate::grade::Mark;
use crate::grade::Outcome::{Passed, Unreadable, Wrong};
use crate::mistakes::{Board, fail_fixed_answer, note_same_answers};
use crate::running::Program;
use rankfile::Position;
use std::io;

/// The exercise wants an empty list below this size, although 1×1 has a solution.
const LEAST_SOLVED: u32 = 4;

/// A mark for each size. Each has a process of its own, and so the whole of the time limit.
pub(crate) fn mark_solutions(program: &Program, task: &Task) -> io::Result<Vec<Mark>> {
    let (mut marks, mut answers, mut boards) = (Vec::new(), Vec::new(), Vec::new());
    for &size in task.sizes() {
        let calls = match call(program, task, &[size])? {
            Ok(calls) => calls,
            Err(mark) => return Ok(vec![mark; task.sizes().len()]),
        };
        for result in calls.results {
            let answer = result.as_ref().ok().map(|it| it.value.to_string());
            boards.extend(answer.clone().filter(|_| size >= LEAST_SOLVED));
            answers.extend(answer);
            marks.push(result.map_or_else(|mark| mark, |it| mark(size, &it, &calls.name)));
        }
    }
    note_same_answers(&boards, &mut marks);
    fail_fixed_answer(&answers, &mut marks);
    Ok(marks)
}

fn mark(size: u32, Returned { value, shown }: &Returned, name: &str) -> Mark {
    let came = format!("{name}({size}) gave {shown}.");
    let pairs = serde_json::from_value::<Vec<[i64; 2]>>(value.clone());
    let Ok(pairs) = pairs else {
        return match size {
            ..LEAST_SOLVED => Wrong.saying("Below 4 the answer is an empty list."),
            _ if value.is_string() => Unreadable.saying("It does not return a list of positions."),
            _ => Wrong.saying("It returns no list of positions."),
        }
        .with(&came);
    };
    let is_within =
        |range: std::ops::Range<i64>| pairs.as_flattened().iter().all(|it| range.contains(it));
    let side = i64::from(size);
    match pairs.len() {
        0 if size < LEAST_SOLVED => Passed.saying("The list is empty, as it should be below 4."),
        _ if size < LEAST_SOLVED => {
            Wrong.saying("Below 4 the answer is an empty list.").with(&came)
        }
        0 => Wrong.saying(format!("The list is empty, but {size}×{size} has a solution.")),
        _ if is_within(0..side) => {
            let square = |&[row, col]: &[i64; 2]| Position::new(row as u32, col as u32);
            Board::of_queens(size, pairs.iter().map(square).collect()).mark()
        }
        count if count == size as usize && is_within(1..side + 1) => {
            Wrong.saying("It counts from 1, but rows and columns count from 0.").with(&came)
        }
        _ => Wrong.saying(format!("A queen is off the {size}×{size} board.")).with(&came),
    }
}
