//! A request at work on a thread of its own, while the caller waits without the GIL.
//!
//! The working threads never touch Python. They ask the caller's thread for each score, so that
//! Ctrl-C, a debugger and `print` work inside a student's rule as they do anywhere else.

use crate::board::{Board, Walk};
use crate::report::Report;
use crate::values::{Pair, raised};
use crate::waiting::wait;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use rankfile::request::{self, Game, OwnRule, Request};
use rankfile::{Budget, Cancel, Position, knight, queens};
use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

/// The reports that a list may be ahead of its reader.
const AHEAD: usize = 64;

enum Message {
    Report(request::Report),
    /// Calls a function of the user's: with a square for its scores, and with none for a row.
    Ask {
        function: usize,
        view: View,
        square: Option<Position>,
        reply: SyncSender<Vec<f64>>,
    },
    End(rankfile::Result<()>),
}

enum View {
    Board(queens::Board),
    Walk(knight::Walk),
}

#[pyclass(module = "rankfile._native")]
pub(crate) struct Run {
    /// `None` once the work has ended. The lock is only there to make the class `Sync`.
    messages: Option<Mutex<Receiver<Message>>>,
    /// The functions that score, and then the one that chooses rows, if there is one.
    rules: Vec<Py<PyAny>>,
    cancel: Cancel,
}

impl Run {
    pub(crate) fn start(
        mut request: Request,
        rules: Vec<(String, Py<PyAny>)>,
        row: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let ((sender, messages), cancel) = (sync_channel(AHEAD), Cancel::new());
        let (names, mut rules): (Vec<_>, Vec<_>) = rules.into_iter().unzip();
        let chooser = row.is_some().then_some(rules.len());
        rules.extend(row);
        for (number, name) in names.into_iter().enumerate() {
            request.rules.push(own_rule(request.game, name, (number, chooser), sender.clone()));
        }
        let budget = Budget::unlimited().cancel(cancel.clone());
        std::thread::Builder::new().name("rankfile".into()).spawn(move || {
            let closed = |_| io::Error::from(io::ErrorKind::BrokenPipe).into();
            let ended =
                request.run(&budget, |report| sender.send(Message::Report(report)).map_err(closed));
            let _ = sender.send(Message::End(ended.map(drop)));
        })?;
        Ok(Self { messages: Some(Mutex::new(messages)), rules, cancel })
    }

    /// Waits for the next message. There is none after the end.
    fn receive(&mut self, py: Python<'_>) -> PyResult<Option<Message>> {
        let Some(Ok(messages)) = self.messages.as_mut().map(Mutex::get_mut) else {
            return Ok(None);
        };
        let received = loop {
            py.check_signals()?;
            if let Some(received) = wait(py, messages).transpose() {
                break received;
            }
        };
        if let Ok(Message::End(_)) | Err(_) = received {
            self.messages = None;
        }
        received.map(Some)
    }
}

#[pymethods]
impl Run {
    /// Not `__next__`, which would take a rule's `StopIteration` for the end of the reports.
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Report>> {
        loop {
            match self.receive(py)? {
                Some(Message::Report(report)) => return Ok(Some(report.into())),
                Some(Message::Ask { function, view, square, reply }) => {
                    let view = match view {
                        View::Board(board) => Board(board).into_py_any(py)?,
                        View::Walk(walk) => Walk(walk).into_py_any(py)?,
                    };
                    let score = self.rules[function].call1(py, (view, square.map(Pair::from)))?;
                    let _ = reply.send(score.extract(py)?);
                }
                Some(Message::End(ended)) => return ended.map(|()| None).map_err(raised),
                None => return Ok(None),
            }
        }
    }

    /// Stops the work and waits for it, so that a checkpoint is complete and unlocked.
    fn stop(&mut self, py: Python<'_>) -> PyResult<()> {
        self.cancel.cancel();
        while self.receive(py)?.is_some() {}
        Ok(())
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn own_rule(
    game: Game,
    name: String,
    (scorer, chooser): (usize, Option<usize>),
    sender: SyncSender<Message>,
) -> OwnRule {
    let ask = move |function, view, square| {
        let (reply, answer) = sync_channel(1);
        let _ = sender.send(Message::Ask { function, view, square, reply });
        // No answer comes only when the run is being stopped, and then its results are dropped.
        answer.recv().unwrap_or(vec![0.0])
    };
    if game == Game::Knight {
        let scores =
            move |walk: &knight::Walk, square| ask(scorer, View::Walk(walk.clone()), Some(square));
        return OwnRule::Knight(name, knight::Solver::ranked(scores));
    }
    let ask = move |function, board: &queens::Board, square| {
        ask(function, View::Board(board.clone()), square)
    };
    let ask_row = ask.clone();
    let solver = queens::Solver::ranked(move |board, square| ask(scorer, board, Some(square)));
    OwnRule::Queens(
        name,
        match chooser {
            Some(chooser) => solver.row(move |board| {
                ask_row(chooser, board, None).first().map_or(0, |&row| row as u32)
            }),
            None => solver,
        },
    )
}
