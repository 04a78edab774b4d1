//! Progress on standard error: a bar on a terminal, and elsewhere a line now and then.

use crate::terminal;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(200);
const BAR_AFTER: Duration = Duration::from_millis(400);
const LINE_EVERY: Duration = Duration::from_secs(10);
const BAR_LENGTH: u64 = 1000;

/// The latest word from the work, when its present stage began, and what was done by then.
type Latest = Arc<Mutex<Option<(rankfile::Progress, (Instant, u64))>>>;

/// Shows progress until it is dropped.
pub(crate) struct Progress {
    latest: Latest,
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn start() -> Self {
        let (latest, bar) = (Latest::default(), ProgressBar::hidden());
        let (stop, stopped) = mpsc::channel();
        let (shared, drawn) = (latest.clone(), bar.clone());
        let ticker = std::thread::Builder::new().spawn(move || {
            let (began, mut next_line) = (Instant::now(), LINE_EVERY);
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let Some((progress, (since, before))) = shared.lock().ok().and_then(|it| *it)
                else {
                    continue;
                };
                let (share, text) = describe(progress, before, since.elapsed());
                if std::io::stderr().is_terminal() && began.elapsed() >= BAR_AFTER {
                    draw(&drawn, share, text);
                } else if began.elapsed() >= next_line {
                    // Ever more rarely, so that the log of a long job stays short.
                    next_line += LINE_EVERY.max(next_line / 10);
                    terminal::note(&text);
                }
            }
        });
        // Where the system has no thread to spare, the work goes on without showing its progress.
        Self { latest, bar, ticker: ticker.ok().map(|ticker| (stop, ticker)) }
    }

    pub(crate) fn listener(&self) -> impl Fn(rankfile::Progress) + Send + Sync + 'static {
        let latest = self.latest.clone();
        move |progress| {
            let Ok(mut latest) = latest.try_lock() else { return };
            let goes_on = |&(last, _): &(rankfile::Progress, _)| {
                last.total == progress.total && last.done / 2 <= progress.done
            };
            *latest = Some((
                progress,
                latest
                    .filter(goes_on)
                    .map_or_else(|| (Instant::now(), progress.done), |(_, since)| since),
            ));
        }
    }

    /// Runs `work`, with the bar out of the way if it `prints` to the terminal.
    pub(crate) fn making_room<T>(&self, prints: bool, work: impl FnOnce() -> T) -> T {
        if prints { self.bar.suspend(work) } else { work() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}

/// The share that is done, if the total is known, and a line of text.
fn describe(progress: rankfile::Progress, before: u64, spent: Duration) -> (Option<f64>, String) {
    let Some(total) = progress.total.filter(|&total| total > 0) else {
        return (None, format!("{} steps in {}", HumanCount(progress.done), HumanDuration(spent)));
    };
    let share = (progress.done as f64 / total as f64).min(1.0);
    let gained = share - before as f64 / total as f64;
    let left = Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - share) / gained);
    let left = left.map(|left| format!(", about {} left", HumanDuration(left))).unwrap_or_default();
    (Some(share), format!("{:.1}% done{left}", 100.0 * share))
}

fn draw(bar: &ProgressBar, share: Option<f64>, text: String) {
    let template = if share.is_some() { "{bar:30} {msg}" } else { "{spinner} {msg}" };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    if bar.is_hidden() {
        bar.set_length(BAR_LENGTH);
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.set_position((share.unwrap_or(0.0) * BAR_LENGTH as f64) as u64);
    bar.set_message(text);
    bar.tick();
}
