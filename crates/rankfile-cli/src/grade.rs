//! `rankfile grade`: runs students' programs, and marks them.

use crate::args::values::{self, whole};
use crate::progress::Progress;
use crate::{interrupt, terminal};
use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rankfile::Budget;
use rankfile::request::{Output, Request, Saved, Status, is_same_file};
use rankfile_grade::{Assignment, Format, Grades, Options};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const FORMATS: [&str; 5] = ["text", "feedback", "csv", "json", "gradescope"];

#[derive(Args)]
#[command(after_help = "\
This runs other people's code, with your rights: it can read and change your files, and use the
network. Each run has a fresh folder and limits, but that is no sandbox. Use --wrap to add one.

Functions, in Python or JavaScript:  is-safe-rook, is-safe-queen, queens-solution
Programs, also in C, C++, Java or Rust:  queens, queens-all, queens-count, knight-tour
A program gets the size on standard input and as its argument.

Examples:
  rankfile grade --init week1
  rankfile grade is-safe-queen week1/starter/python/classics.py
  rankfile grade week1/assignment.toml week1/starter/* -o marks.csv

Exit status: 0 if all have full marks, 1 if not, 2 if some could not be graded, 3 after Ctrl-C.")]
pub(crate) struct Grade {
    /// An exercise's name, or an assignment's .toml file
    #[arg(value_name = "EXERCISE | ASSIGNMENT", required_unless_present = "init")]
    assignment: Option<PathBuf>,
    /// A file or a folder for each student
    #[arg(value_name = "SUBMISSION", required_unless_present = "init")]
    submissions: Vec<PathBuf>,
    /// Write an assignment, starter files and a Gradescope autograder into this folder
    #[arg(long, value_name = "DIR", exclusive = true)]
    init: Option<PathBuf>,
    /// The sizes to try: 8, 4..8 or 5,6,8
    #[arg(long, allow_negative_numbers = true)]
    sizes: Option<String>,
    /// The seed of the cases for is-safe-rook and is-safe-queen [default: 0]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Put a sandbox's command in front of every other; {dir} is the run's folder
    #[arg(long, value_name = "COMMAND")]
    wrap: Option<String>,
    /// End each run after this many seconds [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = values::number, allow_negative_numbers = true)]
    timeout: Option<f64>,
    /// The memory of each process, such as 500M [default: 1G]
    #[arg(long, value_name = "AMOUNT", value_parser = values::bytes)]
    memory: Option<u64>,
    /// Submissions to run at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = whole::<usize>, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// Print one JSON object a line: short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write the grades [default: text, which is feedback for one and a table for several]
    #[arg(long, short, value_parser = PossibleValuesParser::new(FORMATS).try_map(|it| it.parse::<Format>()))]
    format: Option<Format>,
    /// Write to this file, whole or not at all; its extension picks the format
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Grade {
    pub(crate) fn run(self) -> Result<u8> {
        let Some(assignment) = &self.assignment else {
            return init(self.init.as_deref().context("give an exercise, or --init")?);
        };
        let mut options = Options::default();
        (options.sizes, options.wrap) = (self.sizes.clone(), self.wrap.clone());
        (options.timeout, options.memory, options.seed) = (self.timeout, self.memory, self.seed);
        let assignment = Assignment::new(assignment, &options)?;
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let format = match self.json.then_some(Format::Json).or(self.format) {
            Some(format) => format,
            None => path.map_or(Ok(Format::Text), Format::of_path)?,
        };
        ensure!(
            format != Format::Gradescope || self.submissions.len() == 1,
            "Gradescope's results are for one submission: give one file or folder"
        );
        let cancel = interrupt::watch();
        let budget = Budget::unlimited().cancel(cancel.clone());
        let budget = self.threads.into_iter().fold(budget, Budget::threads);
        let file = path.map(|path| self.open(path, &budget)).transpose()?;

        if let [folder] = &self.submissions[..]
            && may_be_a_class(folder)
        {
            let (one, each) = (folder.display(), folder.join("*"));
            let each = each.display();
            terminal::note(&format!("{one} is graded as one student. For a class, give {each}."));
        }

        let progress = Progress::start();
        let grades = assignment.grade(&self.submissions, &budget.on_progress(progress.listener()));
        drop(progress);
        if cancel.is_cancelled() {
            terminal::note("The grading was interrupted, and no file was written.");
            grades
                .iter()
                .try_for_each(|it| print(it, if file.is_some() { Format::Text } else { format }))?;
            return Ok(Status::Undecided.code());
        }
        let grades = grades?;
        match file.zip(path) {
            Some((file, path)) => save(&grades, format, file, path)?,
            None => print(&grades, format)?,
        }
        let errors = Vec::from_iter(grades.submissions.iter().filter_map(|it| it.as_ref().err()));
        errors.iter().for_each(|it| terminal::error(&format!("{}: {}", it.submission, it.error)));
        let status = if grades.are_full() { Status::Yes } else { Status::No };
        Ok(if errors.is_empty() { status } else { Status::Error }.code())
    }

    fn open(&self, path: &Path, budget: &Budget) -> Result<Output> {
        let real = path.canonicalize().ok().filter(|path| path.is_file());
        let holds = |given: &PathBuf| {
            is_same_file(given, path)
                || real
                    .as_ref()
                    .zip(given.canonicalize().ok())
                    .is_some_and(|(it, given)| it.starts_with(given))
        };
        ensure!(
            !self.assignment.iter().chain(&self.submissions).any(holds),
            "{} is the assignment or part of a submission: write to another file",
            path.display()
        );
        let file = Output::new(path, &Request::default(), budget)?;
        file.draft().inspect(|draft| interrupt::remove_on_abort(draft));
        Ok(file)
    }
}

/// Whether a folder holds more folders than one student's work usually does.
fn may_be_a_class(folder: &Path) -> bool {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|it| !it.file_name().to_string_lossy().starts_with(['.', '_']));
    shown.filter(|it| it.path().is_dir()).count() > 2
}

/// A reader that has gone changes no status.
fn print(grades: &Grades, format: Format) -> Result<()> {
    let text = grades.write(format)?;
    match interrupt::during_write(|| io::stdout().write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write standard output")
        }
        _ => Ok(()),
    }
}

fn save(grades: &Grades, format: Format, mut file: Output, path: &Path) -> Result<()> {
    if grades.submissions.iter().all(Result::is_err) {
        terminal::note(&format!("{} was not written: nothing could be graded.", path.display()));
        return Ok(());
    }
    file.write_all(grades.write(format)?.as_bytes())?;
    if file.commit()? == Saved::Written {
        print(grades, Format::Text)?;
        terminal::note(&format!("Wrote {}.", path.display()));
    }
    Ok(())
}

fn init(folder: &Path) -> Result<u8> {
    let files = rankfile_grade::init(folder)?;
    files.iter().for_each(|file| terminal::note(&format!("Wrote {}.", file.display())));
    terminal::note("Edit assignment.toml, and hand out starter/. For Gradescope, see setup.sh.");
    Ok(0)
}
