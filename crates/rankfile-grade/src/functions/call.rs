//! Calls a student's function, through a script in its own language.

use crate::assignment::Task;
use crate::error::invalid;
use crate::grade::Mark;
use crate::grade::Outcome::Crashed;
use crate::running::{MAX_OUTPUT, Program};
use crate::shown;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

/// Within the run's folder, which is all that a sandbox may show. No submission has a hidden file.
const OWN_FOLDER: &str = ".rankfile";

/// A line that the script wrote.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    name: String,
    missing: Option<String>,
    error: Option<String>,
    value: Value,
    shown: String,
}

/// What one call gave.
pub(super) struct Returned {
    /// A truth value, a list of pairs, null for nothing, or `"?"` for anything else.
    pub(super) value: Value,
    /// As its own language writes it.
    pub(super) shown: String,
}

pub(super) struct Calls {
    /// The function's name.
    pub(super) name: String,
    /// For the first cases, and at least one. They end early with the call that ended the process.
    pub(super) results: Vec<Result<Returned, Mark>>,
}

/// Makes all the calls in one process. A mark says that the file could not be loaded.
pub(super) fn call(
    program: &Program,
    task: &Task,
    cases: &[impl Serialize],
) -> io::Result<Result<Calls, Mark>> {
    let (name, script) = program.language.harness.ok_or_else(|| invalid("it cannot be called"))?;
    let (folder, own) = (program.fresh_folder()?, Path::new(OWN_FOLDER));
    let [harness, job, answers] = [name, "job.json", "answers"].map(|name| own.join(name));
    let fields = task.fields.clone().unwrap_or(["row".into(), "col".into()]);
    let (file, names) = (program.entry.to_string_lossy(), task.function_names());
    let work = json!({
        "answers": answers, "file": file, "names": names, "fields": fields, "class": task.class,
        "cases": cases,
    });
    fs::create_dir(folder.path().join(own))?;
    fs::write(folder.path().join(&harness), script)?;
    fs::write(folder.path().join(&job), work.to_string())?;
    // It is read through this handle, whatever the program makes of its name.
    let answers = File::create_new(folder.path().join(answers))?;
    let ran = program.run(folder.path(), &harness, &job.to_string_lossy(), "")?;

    let replies = serde_json::Deserializer::from_reader(BufReader::new(answers.take(MAX_OUTPUT)));
    let mut replies = replies.into_iter::<Reply>().map_while(Result::ok);
    let ending = || ran.failure().unwrap_or_else(|| Crashed.saying("It exits."));
    let raised = |error: &str| {
        let error = shown::without_folder(error, folder.path());
        let (cause, trace) = error.split_once('\n').unwrap_or((&error, ""));
        Crashed.saying(shown::short(cause)).with(&shown::head(trace))
    };
    let name = match replies.next() {
        Some(Reply { missing: Some(what), .. }) => {
            return Ok(Err(Crashed.saying(format!("It has no {}.", shown::short(&what)))));
        }
        Some(Reply { error: Some(error), .. }) => return Ok(Err(unloaded(raised(&error)))),
        Some(Reply { name, .. }) => {
            names.iter().find(|it| **it == name).unwrap_or(&names[0]).clone()
        }
        None => return Ok(Err(unloaded(ending()))),
    };
    let result = |Reply { error, value, shown, .. }| match error {
        Some(error) => Err(raised(&error)),
        None => Ok(Returned { value, shown: shown::short(&shown) }),
    };
    let mut results: Vec<_> = replies.take(cases.len()).map(result).collect();
    if results.len() < cases.len() {
        results.push(Err(ending()));
    }
    Ok(Ok(Calls { name, results }))
}

fn unloaded(mut mark: Mark) -> Mark {
    mark.message.insert_str(0, "The file does not load. ");
    if mark.message.contains("SyntaxError") {
        return mark;
    }
    mark.with(
        "Code outside the functions runs as the file loads, and must not exit or ask for input.",
    )
}
