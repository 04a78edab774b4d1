//! The exercises that run a program, and judge what it prints.

mod boards;
mod count;
mod output;

use crate::assignment::Task;
use crate::error::invalid;
use crate::exercise::Printed;
use crate::grade::{Mark, Outcome};
use crate::mistakes::{fail_fixed_answer, note_same_answers};
use crate::running::Program;
use crate::shown;
use std::io;

/// A mark for each size.
pub(crate) fn mark(program: &Program, task: &Task, printed: Printed) -> io::Result<Vec<Mark>> {
    let (mut marks, mut outputs) = (Vec::new(), Vec::new());
    for &size in task.sizes() {
        let folder = program.fresh_folder()?;
        let ran =
            program.run(folder.path(), &program.entry, &size.to_string(), &task.input(size))?;
        if let Some(mut failure) = ran.failure() {
            if ["EOFError", "NoSuchElementException"].iter().any(|it| ran.stderr.contains(it)) {
                failure.remark("It asks for more input than the assignment's `input` gives it.");
            } else if ran.stderr.is_empty() && failure.message.contains("with status") {
                failure.remark("A program must end with status 0, as `return 0` in `main` does.");
            }
            marks.push(failure);
            continue;
        }
        let judge = match printed {
            Printed::Queens => boards::one_placement,
            Printed::AllQueens => boards::every_placement,
            Printed::QueensCount => count::mark,
            Printed::Tour => boards::one_tour,
        };
        let mut mark = judge(size, &ran.stdout).map_err(invalid)?;
        if mark.outcome == Outcome::Unreadable {
            mark = mark.with("It printed:").with(&shown::head(&ran.stdout));
        }
        marks.push(mark);
        outputs.push(ran.stdout);
    }
    note_same_answers(&outputs, &mut marks);
    fail_fixed_answer(&outputs, &mut marks);
    Ok(marks)
}
