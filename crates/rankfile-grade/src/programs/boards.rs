//! Marks a program that prints boards.

use super::output::{Output, unreadable};
use crate::grade::Mark;
use crate::grade::Outcome::{Passed, Unreadable, Wrong};
use crate::mistakes::Board;
use crate::shown;
use rankfile::internal::counted;
use rankfile::request::Game;
use rankfile::{Budget, Outcome, Result, Verdict, knight, queens};
use std::collections::HashSet;

pub(super) fn one_placement(size: u32, text: &str) -> Result<Mark> {
    let is_possible = !is_impossible(
        queens::Problem::new(size)?.solve(queens::Method::Auto, &Budget::unlimited())?.outcome,
    );
    Ok(boards(Game::Queens, size, text, is_possible).map_or_else(|mark| mark, |it| last(&it)))
}

pub(super) fn one_tour(size: u32, text: &str) -> Result<Mark> {
    let problem = knight::Problem::new(knight::Board::new(size, size)?);
    let is_possible =
        !is_impossible(problem.solve(knight::Method::Auto, &Budget::unlimited())?.outcome);
    Ok(boards(Game::Knight, size, text, is_possible).map_or_else(|mark| mark, |it| last(&it)))
}

fn is_impossible<T>(outcome: Outcome<T>) -> bool {
    matches!(outcome, Outcome::Impossible(_))
}

/// The boards, where there are some and should be. Otherwise the mark is settled.
fn boards(
    game: Game,
    size: u32,
    text: &str,
    is_possible: bool,
) -> Result<Vec<(Board, String)>, Mark> {
    let Output { boards, errors } = Output::read(game, size, text)?;
    let noun = if game == Game::Knight { "tour" } else { "solution" };
    match boards.last() {
        Some(_) if is_possible => Ok(boards),
        Some((board, _)) => {
            let message = format!("It prints a board, but {size}×{size} has no {noun}.");
            Err(Wrong
                .saying(message)
                .with(&board.grid(&[]))
                .with("At such a size, print no board."))
        }
        None if !is_possible => {
            Err(Passed.saying(format!("It prints no board, as {size}×{size} has no {noun}.")))
        }
        None if text.trim().is_empty() => {
            Err(Wrong.saying(format!("It prints nothing, but {size}×{size} has a {noun}.")))
        }
        None if denies(text) => {
            let message = format!("It says that there is no {noun}, but {size}×{size} has one.");
            Err(Wrong.saying(message).with("It printed:").with(&shown::head(text)))
        }
        None => Err(unreadable(&errors)),
    }
}

/// Whether a text says that there is no answer, and is too short to hide a grid.
fn denies(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let denials = ["no solution", "no tour", "not exist"];
    text.lines().count() <= 3 && denials.iter().any(|denial| text.contains(denial))
}

/// Unfinished boards may be the steps of a search. A wrong one before a right one may be too, or not.
fn last(boards: &[(Board, String)]) -> Mark {
    let is_from_0 = boards.iter().any(|(_, read_as)| read_as.contains("move numbers from 0"));
    let boards = Vec::from_iter(boards.iter().map(|(board, _)| board));
    let whole = boards.iter().rfind(|board| !board.is(Verdict::Partial));
    let answer = whole.unwrap_or(&boards[boards.len() - 1]);
    match boards.iter().find(|board| board.is(Verdict::Invalid)) {
        Some(wrong) if answer.is(Verdict::Valid) => Unreadable
            .saying("It ends with a right board, but prints this wrong one before it.")
            .with(&wrong.grid(&[])),
        _ if is_from_0 && !answer.is(Verdict::Valid) => {
            answer.mark().with("The moves are numbered from 1 here, and from 0 in its output.")
        }
        _ => answer.mark(),
    }
}

pub(super) fn every_placement(size: u32, text: &str) -> Result<Mark> {
    let solutions = queens::Problem::new(size)?.solutions(&Budget::unlimited())?;
    let solutions = Vec::from_iter(solutions.map(|solution| solution.into_positions()));
    let boards = match boards(Game::Queens, size, text, !solutions.is_empty()) {
        Ok(boards) => boards,
        Err(mark) => return Ok(mark),
    };
    let valid = || boards.iter().filter(|(board, _)| board.is(Verdict::Valid));
    let found: HashSet<_> = valid().map(|(board, _)| &board.squares).collect();
    let missing = Vec::from_iter(solutions.iter().filter(|solution| !found.contains(solution)));
    // A program may show each solution twice, as a list and as a grid.
    let mut seen = HashSet::new();
    let repeated = valid().find(|(board, read_as)| !seen.insert((&board.squares, read_as)));
    let invalid = boards.iter().filter(|(board, _)| board.is(Verdict::Invalid));
    let (total, wrong) = (solutions.len(), invalid.clone().count());
    Ok(if let Some((board, _)) = invalid.clone().next() {
        let mut mark = board.mark();
        mark.message
            .insert_str(0, &format!("It prints {}, such as this. ", counted(wrong, "wrong board")));
        mark
    } else if let Some(first) = missing.first() {
        let mut mark = Wrong.saying(format!("It prints {} of the {total} solutions.", found.len()));
        let column = missing.iter().all(|it| it[0] == first[0]).then_some(first[0].col);
        match column {
            _ if found.len() == 1 => mark.remark("It stops after one."),
            Some(col) if missing.len() > 1 => {
                mark.remark(&format!("Every missing one starts in column {col}."))
            }
            _ => {}
        }
        mark.with("This one is missing:").with(&shown::queens(size, first, &[]))
    } else if let Some((board, _)) = repeated {
        Wrong.saying("It prints this solution more than once.").with(&board.grid(&[]))
    } else {
        Passed.saying(format!("It prints all {}.", counted(total, "solution")))
    })
}
