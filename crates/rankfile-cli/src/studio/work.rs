//! Runs work off the server's thread, a few requests at a time, for as long as somebody waits for it.

use super::limits::{Capped, Lane};
use super::refusal::Refusal;
use axum::body::Body;
use axum::http::StatusCode;
use rankfile::request::{Report, Request};
use rankfile::{Budget, Cancel, Progress};
use serde::Serialize;
use serde_json::{Value, json};
use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

/// How long a request waits for its turn, and an answer for a client that does not read.
const PATIENCE: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_millis(100);
const LINES_IN_FLIGHT: usize = 256;

#[derive(Clone)]
pub(super) struct Lanes([Arc<Semaphore>; 2]);

impl Lanes {
    pub(super) fn new() -> Self {
        Self([Lane::Short, Lane::Long].map(|lane| Arc::new(Semaphore::new(lane.width()))))
    }

    pub(super) async fn enter(&self, lane: Lane) -> Result<Turn, Refusal> {
        let waiting = self.0[lane as usize].clone().acquire_owned();
        let Ok(Ok(permit)) = tokio::time::timeout(PATIENCE, waiting).await else {
            let cause = format!(
                "the studio is busy with {} requests of this kind: cancel one, or try again later",
                lane.width()
            );
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, cause));
        };
        Ok(Turn { permit, deadline: Instant::now() + lane.time() })
    }
}

/// The right to run one request.
pub(super) struct Turn {
    permit: OwnedSemaphorePermit,
    deadline: Instant,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Turn {
    /// Dropping the future, as the server does when the client goes, cancels the work.
    pub(super) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(Budget) -> rankfile::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let flag = CancelOnDrop(Cancel::new());
        let budget = Budget::unlimited().deadline(self.deadline).cancel(flag.0.clone());
        let permit = self.permit;
        let done = tokio::task::spawn_blocking(move || {
            let _held = permit;
            work(budget)
        });
        let failed = |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the work broke down");
        Ok(done.await.map_err(failed)??)
    }

    /// The request's reports as JSON Lines, with its progress between them and an error last.
    pub(super) fn stream(self, request: Request) -> Body {
        let (lines, received) = mpsc::channel(LINES_IN_FLIGHT);
        tokio::spawn(self.feed(request, lines));
        Body::from_stream(ReceiverStream::new(received).map(Ok::<_, Infallible>))
    }

    async fn feed(self, request: Request, lines: mpsc::Sender<Vec<u8>>) {
        let (heard, progress) = watch::channel(None);
        let (runtime, reports) = (Handle::current(), lines.clone());
        let work = self.run(move |budget| {
            let budget = budget.on_progress(move |progress| _ = heard.send(Some(progress)));
            let mut out = Capped::default();
            request.run(&budget, |report| {
                serde_json::to_writer(&mut out, &Told::new(&report)).map_err(io::Error::from)?;
                writeln!(out)?;
                let sent = runtime.block_on(reports.send_timeout(out.take(), PATIENCE));
                Ok(sent.map_err(|_| io::Error::other("the answer was not read in time"))?)
            })
        });
        let line = |value: Value| format!("{value}\n").into_bytes();
        let ticking = async {
            loop {
                tokio::time::sleep(PROGRESS_EVERY).await;
                if let Some(Progress { done, total, .. }) = *progress.borrow() {
                    let report = json!({ "report": "progress", "done": done, "total": total });
                    _ = lines.try_send(line(report));
                }
            }
        };
        let refusal = tokio::select! {
            result = work => result.err(),
            () = lines.closed() => None,
            () = ticking => None,
        };
        if let Some(refusal) = refusal {
            _ = lines.send(line(refusal.report())).await;
        }
    }
}

/// A line of the command's `--json`, and the words that the command would print for it.
#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "String::is_empty")]
    sentence: String,
}

impl<'a> Told<'a> {
    fn new(report: &'a Report) -> Self {
        // A step has its `why`.
        let sentence = if report.kind() == "step" { String::new() } else { report.to_string() };
        Self { report, sentence }
    }
}
