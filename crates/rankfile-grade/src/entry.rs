//! Which file of a submission answers an exercise.

use crate::assignment::Task;
use crate::grade::Mark;
use crate::grade::Outcome::{Crashed, Unreadable};
use crate::running::{File, Files, Runner};
use rankfile::internal::{listed, printable};

/// Each test narrows the candidates, unless none of them passes it.
type Clue<'a> = &'a dyn Fn(&File) -> bool;

pub(crate) fn find<'a>(
    files: &'a Files,
    task: &Task,
    tasks: &[Task],
    runner: &Runner,
) -> Result<&'a File, Mark> {
    let is_source = |file: &&File| runner.language(file).is_some() && !file.is_a_dependency();
    let sources: Vec<_> = files.iter().filter(is_source).collect();
    if sources.is_empty() {
        return Err(match files.iter().next() {
            None => Crashed.saying("The submission is empty."),
            Some(_) => Unreadable.saying(format!(
                "No command is known for {}. An assignment can add one.",
                names(files.iter(), "or")
            )),
        });
    }
    let mut found = sources.clone();
    if let Some(name) = task.file.as_ref().filter(|_| files.is_folder) {
        found.retain(|file| is_named_for(file, task));
        if found.is_empty() {
            return Err(Crashed.saying(format!("There is no file {}.", printable(name))));
        }
    }
    let functions = task.function_names();
    let mentions = |file: &File| functions.iter().any(|name| file.has_words(&[name]));
    let defines = |file: &File| {
        let defines = |name: &String| {
            ["def", "function", "const"].iter().any(|keyword| file.has_words(&[keyword, name]))
        };
        functions.iter().any(defines)
    };
    let can_be_called = |file: &File| runner.language(file).is_some_and(|it| it.harness.is_some());
    let is_named = |file: &File| is_named_for(file, task);
    let is_on_topic = |file: &File| is_about(file, task);
    let is_no_test = |file: &File| !file.is_a_test();
    let is_main = |file: &File| file.stem().eq_ignore_ascii_case("main");
    let is_top = |file: &File| !sources.iter().any(|it| !it.is_a_test() && it.imports(file));
    // `queens.py` may only be the part that `main.py` calls.
    let is_part = |file: &File| {
        let calls = |it: &&File| (is_main(it) || it.has_main()) && it.has_words(&[&file.stem()]);
        !file.has_main()
            && sources.iter().filter(|it| it.path != file.path && is_no_test(it)).any(calls)
    };
    let is_named_and_whole = |file: &File| is_named(file) && !is_part(file);
    let clues: &[Clue] = if task.exercise.calls_a_function() {
        &[&can_be_called, &mentions, &defines, &is_named, &is_no_test]
    } else {
        let is_anothers = |file: &File| {
            let is_about_another = tasks.iter().any(|other| is_about(file, other));
            tasks.iter().any(|other| is_named_for(file, other))
                || is_about_another && !is_on_topic(file)
        };
        found.retain(|file| is_named(file) || !is_anothers(file));
        &[&is_named_and_whole, &is_no_test, &is_main, &is_top, &File::has_main, &is_on_topic]
    };
    for clue in clues {
        if found.iter().any(|file| clue(file)) {
            found.retain(|file| clue(file));
        }
    }
    let name = task.exercise.name.replace('-', "_");
    match found[..] {
        [] => Err(Crashed.saying(format!("There is no program for it. Name one {name}."))),
        [file, ..] if task.exercise.calls_a_function() && !can_be_called(file) => Err(Unreadable
            .saying(format!(
                "Only functions in Python or JavaScript can be called, and {} is in neither.",
                file.name()
            ))),
        [file] => Ok(file),
        [file, ..] if task.exercise.calls_a_function() && !mentions(file) => {
            Err(Crashed.saying(format!("No file has a function {}.", functions.join(" or "))))
        }
        _ => Err(Unreadable.saying(format!(
            "It could be {}. Name the right one {name}, or give each file as a submission.",
            names(found.into_iter(), "or")
        ))),
    }
}

/// `KnightTour.java` and `knight_tour.py` are both named for `knight-tour`.
fn is_named_for(file: &File, task: &Task) -> bool {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let wanted = plain(task.file.as_deref().unwrap_or(task.exercise.name));
    let path = plain(&file.path.to_string_lossy().replace('\\', "/"));
    plain(&file.stem()) == wanted || path == wanted || path.ends_with(&format!("/{wanted}"))
}

/// `n_queens.py` is about any exercise on queens, and `knights_tour.py` about the tour.
fn is_about(file: &File, task: &Task) -> bool {
    let (stem, words) = (file.stem().to_lowercase(), ["queen", "rook", "knight", "tour"]);
    words.iter().any(|word| task.exercise.name.contains(word) && stem.contains(word))
}

fn names<'a>(files: impl Iterator<Item = &'a File>, conjunction: &str) -> String {
    listed(files.map(File::name), 4, 3, conjunction)
}
