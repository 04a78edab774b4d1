//! The routes as a WebAssembly module. Its other half is `studio/backend/thread.js`.
//!
//! The host asks for a buffer with `reserve`, fills it with a route, a line feed and a body, and
//! calls `answer`. The answer comes back in pieces through the import `send`.
#![allow(unsafe_code)]

use crate::{Lane, PROGRESS_EVERY, Refusal, admit, parse, progress_line};
use rankfile::picture::PIECES_SVG;
use rankfile::{Budget, Instant};
use serde_json::Value;
use std::cell::RefCell;
use std::sync::Mutex;

// SAFETY: the host only reads the bytes, and WebAssembly checks that they lie in its memory.
#[link(wasm_import_module = "rankfile")]
unsafe extern "C" {
    #[link_name = "send"]
    safe fn send_span(start: *const u8, length: usize);
}

thread_local! {
    static CALL: RefCell<Vec<u8>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    CALL.set(vec![0; length]);
    CALL.with_borrow_mut(|call| call.as_mut_ptr())
}

/// Gives the status that HTTP would. After any but 200, the last piece is the refusal.
#[unsafe(no_mangle)]
extern "C" fn answer() -> u16 {
    let Err(refusal) = route(&String::from_utf8_lossy(&CALL.take())) else { return 200 };
    send(&refusal.line());
    refusal.status
}

fn send(bytes: &[u8]) {
    send_span(bytes.as_ptr(), bytes.len());
}

fn route(call: &str) -> Result<(), Refusal> {
    let (address, body) = call.split_once('\n').unwrap_or((call, ""));
    let (path, query) = address.split_once('=').unwrap_or((address, ""));
    let json = || -> Result<Value, _> {
        serde_json::from_str(body).map_err(|error| Refusal::invalid(error.to_string()))
    };
    match path {
        "pieces.svg" => send(PIECES_SVG.as_bytes()),
        "api/choices" => send(crate::choices().to_string().as_bytes()),
        "api/draw?format" => {
            send(&crate::draw(&parse(&json()?)?, query.parse()?, &budget(Lane::Short))?);
        }
        "api/write?format" => {
            let (request, lane) = admit(&json()?)?;
            send(&crate::write(&request, query.parse()?, &budget(lane))?.0);
        }
        "api/run" | "api/run?files" => {
            let (request, lane) = admit(&json()?)?;
            let budget = with_progress(budget(lane));
            crate::run(request, &crate::formats(query)?, &budget, |line| {
                send(&line);
                Ok(())
            })?;
        }
        _ => return Err(Refusal::new(404, "the studio has no such route")),
    }
    Ok(())
}

fn budget(lane: Lane) -> Budget {
    let deadline = Instant::now().checked_add(lane.time());
    deadline.into_iter().fold(Budget::unlimited(), Budget::deadline)
}

fn with_progress(budget: Budget) -> Budget {
    let last = Mutex::new(Instant::now());
    budget.on_progress(move |progress| {
        if let Ok(mut last) = last.lock()
            && last.elapsed() >= PROGRESS_EVERY
        {
            *last = Instant::now();
            send(&progress_line(progress));
        }
    })
}
