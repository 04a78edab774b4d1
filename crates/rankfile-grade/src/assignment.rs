//! What is set: an assignment's file, and the options that override it.

use crate::error::{about, invalid};
use crate::exercise::Exercise;
use crate::running::{CommandLine, Commands, Limits, check_placeholders};
use rankfile::request::Size;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;
/// A program's input must fit a pipe that nobody reads yet.
const MAX_INPUT: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(5);
const USUAL_MEMORY: u64 = 1 << 30;

/// The command's flags. Each that is given overrides the assignment's file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The sizes of every exercise that has some, as `8`, `4..8` or `5,6,8`.
    pub sizes: Option<String>,
    /// Seconds for each run.
    pub timeout: Option<f64>,
    /// Bytes for each process.
    pub memory: Option<u64>,
    /// The seed of the cases for `is-safe-rook` and `is-safe-queen`.
    pub seed: Option<u64>,
    /// A sandbox's command, to put in front of every other. `{dir}` is the run's folder.
    pub wrap: Option<String>,
}

/// Exercises with their points, and how to run the answers.
#[derive(Clone, Debug)]
pub struct Assignment(pub(crate) Settings);

/// The keys of an assignment's file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(rename = "version")]
    _version: u32,
    timeout: Option<Seconds>,
    /// In megabytes.
    memory: Option<f64>,
    pub(crate) seed: u64,
    pub(crate) wrap: Option<CommandLine>,
    #[serde(rename = "exercise")]
    pub(crate) tasks: Vec<Task>,
    /// By the extension of the program's file.
    pub(crate) commands: BTreeMap<String, Commands>,
}

/// An exercise as an assignment sets it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Task {
    #[serde(rename = "name")]
    pub(crate) exercise: Exercise,
    title: Option<String>,
    /// Without them, each test is worth one.
    pub(crate) points: Option<f64>,
    sizes: Option<Sizes>,
    timeout: Option<Seconds>,
    pub(crate) file: Option<String>,
    input: Option<String>,
    function: Option<String>,
    pub(crate) fields: Option<[String; 2]>,
    pub(crate) class: Option<String>,
}

impl Assignment {
    /// One exercise by its name, or the assignment in a TOML file.
    pub fn new(exercise_or_file: impl AsRef<Path>, options: &Options) -> io::Result<Self> {
        let path = exercise_or_file.as_ref();
        let is_toml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let mut assignment = match Exercise::try_from(path.to_string_lossy().into_owned()) {
            Ok(exercise) => Settings::parse(&format!("[[exercise]]\nname = {:?}", exercise.name))?,
            Err(_) if is_toml => Settings::read(path).map_err(|error| about(path, error))?,
            Err(cause) => return Err(invalid(format!("{cause}, or an assignment's .toml file"))),
        };
        assignment.apply(options).map_err(invalid)?;
        assignment.validate().map_err(invalid)?;
        Ok(Self(assignment))
    }
}

impl Settings {
    fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(invalid("an assignment has up to 1 MB"));
        }
        let mut assignment = Self::parse(&encoding_rs::UTF_8.decode(&bytes).0)?;
        assignment.validate().map_err(invalid)?;
        assignment.wrap = assignment.wrap.map(|wrap| wrap.starting_in(&path.with_file_name("")));
        Ok(assignment)
    }

    fn parse(text: &str) -> io::Result<Self> {
        let located = |error: toml::de::Error| {
            let before = text.as_bytes().iter().take(error.span().unwrap_or_default().start);
            let line = 1 + before.filter(|&&byte| byte == b'\n').count();
            invalid(format!("line {line}: {}", error.message()))
        };
        // A later version's keys would be unknown, so its number is looked at first.
        let table: toml::Table = toml::from_str(text).map_err(located)?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(version) if version != i64::from(VERSION) => Err(invalid(format!(
                "this release reads version {VERSION} of assignments, not {version}"
            ))),
            _ => toml::from_str(text).map_err(located),
        }
    }

    fn apply(&mut self, options: &Options) -> Result<(), String> {
        let sizes = options.sizes.as_deref().map(Sizes::parse).transpose()?;
        let timeout = options.timeout.map(Seconds::try_from).transpose()?;
        if sizes.is_some() && !self.tasks.iter().any(|task| task.exercise.has_sizes()) {
            return Err(format!("{} takes no sizes", self.tasks[0].exercise.name));
        }
        for task in &mut self.tasks {
            task.timeout = timeout.or(task.timeout);
            task.sizes = sizes.clone().filter(|_| task.exercise.has_sizes()).or(task.sizes.take());
        }
        let wrap = options.wrap.clone().map(CommandLine::try_from).transpose()?;
        self.wrap = wrap.map(|wrap| wrap.starting_in(Path::new(""))).or(self.wrap.take());
        self.memory = options.memory.map(|bytes| bytes as f64 / f64::from(1 << 20)).or(self.memory);
        self.seed = options.seed.unwrap_or(self.seed);
        Ok(())
    }

    fn validate(&self) -> Result<(), String> {
        if self.tasks.is_empty() {
            return Err("it sets no exercise: add [[exercise]] and its name".into());
        }
        if self.memory.is_some_and(|megabytes| !(16.0..=1e6).contains(&megabytes)) {
            return Err("that much memory will not do: give 16 to 1000000 megabytes".into());
        }
        for (at, task) in self.tasks.iter().enumerate() {
            task.validate().map_err(|cause| format!("{}: {cause}", task.title()))?;
            if self.tasks[..at].iter().any(|other| other.title() == task.title()) {
                return Err(format!("{} is set twice: give each a title", task.title()));
            }
        }
        self.commands.iter().try_for_each(|(extension, commands)| commands.validate(extension))
    }

    pub(crate) fn limits(&self, task: &Task) -> Limits {
        Limits {
            time: task.timeout.or(self.timeout).map_or(USUAL_TIME, |Seconds(time)| time),
            memory: self.memory.map_or(USUAL_MEMORY, |it| (it * f64::from(1 << 20)) as u64),
        }
    }
}

impl Task {
    pub(crate) fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.exercise.name)
    }

    /// From the smallest up.
    pub(crate) fn sizes(&self) -> &[u32] {
        self.sizes.as_ref().map_or(self.exercise.sizes, |Sizes(sizes)| sizes)
    }

    /// The program's standard input.
    pub(crate) fn input(&self, size: u32) -> String {
        let input = self.input.as_deref().unwrap_or("{size}");
        format!("{}\n", input.trim_end_matches('\n').replace("{size}", &size.to_string()))
    }

    /// The names that the function may have: in snake case, and in camel case.
    pub(crate) fn function_names(&self) -> Vec<String> {
        let name = self.function.as_deref().unwrap_or(self.exercise.function);
        let mut words = name.split('_');
        let mut camel = words.next().unwrap_or_default().to_owned();
        for mut letters in words.map(str::chars) {
            camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            camel.extend(letters);
        }
        let mut names = vec![name.to_owned(), camel];
        names.dedup();
        names
    }

    fn validate(&self) -> Result<(), String> {
        let Self { exercise, function, fields, class, .. } = self;
        let is_function = exercise.calls_a_function();
        let keys = [
            ("sizes", self.sizes.is_some() && !exercise.has_sizes()),
            ("input", self.input.is_some() && is_function),
            ("function", function.is_some() && !is_function),
            ("fields", fields.is_some() && !is_function),
            ("class", class.is_some() && !is_function),
        ];
        let is_name = |name: &&String| {
            name.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let mut names = function.iter().chain(class).chain(fields.iter().flatten());
        if let Some((key, _)) = keys.iter().find(|(_, is_idle)| *is_idle) {
            Err(format!("this exercise takes no {key}"))
        } else if let Some(name) = names.find(|name| !is_name(name)) {
            Err(format!("{name:?} is not a name that a program can have"))
        } else if fields.as_ref().is_some_and(|[row, col]| row == col) {
            Err("the two fields have one name".into())
        } else if self.sizes().last().is_some_and(|&size| size > exercise.max_size) {
            Err(format!("sizes go up to {}", exercise.max_size))
        } else if self.points.is_some_and(|points| !(0.0..=1e6).contains(&points)) {
            Err("points go from 0 to 1000000".into())
        } else if self.input.as_ref().is_some_and(|input| input.len() > MAX_INPUT) {
            Err(format!("the input has up to {MAX_INPUT} bytes"))
        } else {
            self.input.iter().try_for_each(|input| check_placeholders(input, &["size"]))
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
struct Seconds(Duration);

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        match seconds {
            0.001..=86_400.0 => Ok(Self(Duration::from_secs_f64(seconds))),
            _ => Err(format!("a timeout of {seconds} will not do: give 0.001 to 86400 seconds")),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Sizes(Vec<u32>);

impl Sizes {
    fn parse(text: &str) -> Result<Self, String> {
        let mut sides = Vec::new();
        for size in Size::list(text).map_err(|error| error.to_string())? {
            if size.rows != size.cols || size.rows == 0 {
                return Err(format!("{size} will not do: a size is one number, from 1"));
            }
            sides.push(size.rows);
        }
        sides.sort_unstable();
        sides.dedup();
        Ok(Self(sides))
    }
}

/// `8`, `[4, 5, 8]` or `"4..8"`.
impl TryFrom<serde_json::Value> for Sizes {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        Self::parse(&value.to_string().replace(['[', ']', '"', ' '], ""))
    }
}
