//! A run as one looping SVG file. Everything that ever shows is drawn once, and SMIL switches it
//! on and off. A viewer that does not animate shows the last frame.

use super::canvas::{
    ACCENT, Canvas, FAULT, GOOD, INK, MUTED, Num, Pen, RULE, Surround, circle, cross, line, put,
    rectangle,
};
use super::frame::{Frame, centre};
use super::tour::Badge;
use super::{Diagram, Figure, Picture, board, font};
use crate::{Error, Position, Replay, Result, Step};
use std::collections::BTreeMap;

/// The most steps in one animation.
pub(crate) const MAX_ANIMATION_STEPS: usize = 20_000;
/// The longest side of its board. Browsers slow down with the number of things that blink.
const MAX_SIDE: u32 = 50;
/// How long the last frame stays before the loop starts again.
const PAUSE_SECONDS: f64 = 3.0;
const COUNTER_SIZE: f64 = 16.0;

/// Something that is shown in some frames. Later variants are drawn on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sprite {
    Expanded(Position),
    Leap(Position, Position),
    MoveNumber(Position, usize),
    Piece(Position),
    Tried {
        square: Position,
        free: bool,
    },
    /// A digit of the step counter, `place` places from the right.
    Digit {
        place: u32,
        digit: usize,
    },
}

/// When one sprite shows. Frame `n` is the board after `n` steps.
#[derive(Default)]
struct Track {
    /// How many times over it is showing now.
    copies: u32,
    /// The frames in which it appears and disappears, by turns.
    switches: Vec<usize>,
}

#[derive(Default)]
struct Timeline(BTreeMap<Sprite, Track>);

impl Timeline {
    /// Takes `old` away and shows `new` from `frame` on.
    fn replace(&mut self, frame: usize, old: Option<Sprite>, new: Option<Sprite>) {
        if old == new {
            return;
        }
        for (sprite, is_new) in [(old, false), (new, true)] {
            let Some(sprite) = sprite else { continue };
            let Track { copies, switches } = self.0.entry(sprite).or_default();
            *copies = if is_new { *copies + 1 } else { *copies - 1 };
            let has_switched = *copies == u32::from(is_new);
            if has_switched && switches.pop_if(|last| *last == frame).is_none() {
                switches.push(frame);
            }
        }
    }

    fn record(figure: Figure, steps: &[Step]) -> Self {
        // What the `index`th of the occupied `squares` adds to the picture.
        let sprites = |squares: &[Position], index: usize| match squares.get(index) {
            None => [None; 2],
            Some(&square) if figure != Figure::Knight => [Some(Sprite::Piece(square)), None],
            Some(&square) => [
                index.checked_sub(1).map(|before| Sprite::Leap(squares[before], square)),
                Some(match index + 1 {
                    number if number < squares.len() => Sprite::MoveNumber(square, number),
                    _ => Sprite::Piece(square),
                }),
            ],
        };
        let tried = |frame: usize| match steps.get(frame.checked_sub(1)?)? {
            &Step::Try { position, free, .. } => Some(Sprite::Tried { square: position, free }),
            _ => None,
        };
        let digit = |frame: usize, place: u32| {
            let rest = frame / 10_usize.pow(place);
            (rest > 0 || place == 0).then_some(Sprite::Digit { place, digit: rest % 10 })
        };
        let (mut timeline, mut replay) = (Self::default(), Replay::default());
        let mut expanded = Vec::new();
        timeline.replace(0, None, digit(0, 0));
        for (step, frame) in steps.iter().zip(1_usize..) {
            timeline.replace(frame, tried(frame - 1), tried(frame));
            for place in 0..=frame.ilog10() {
                timeline.replace(frame, digit(frame - 1, place), digit(frame, place));
            }
            if matches!(step, Step::Try { .. }) {
                continue;
            }
            let before = replay.positions.clone();
            replay.apply(step);
            let after = &replay.positions;
            if let (Step::Expand { .. }, Figure::Knight, Some(&square)) =
                (step, figure, after.last())
            {
                expanded.push(Sprite::Expanded(square));
                timeline.replace(frame, None, expanded.last().copied());
            } else if *step == Step::Restart {
                expanded.drain(..).for_each(|sprite| timeline.replace(frame, Some(sprite), None));
            }
            let kept = before.iter().zip(after).take_while(|(old, new)| old == new).count();
            for index in kept.saturating_sub(1)..before.len().max(after.len()) {
                for (old, new) in sprites(&before, index).into_iter().zip(sprites(after, index)) {
                    timeline.replace(frame, old, new);
                }
            }
        }
        timeline
    }
}

/// The pace of an animation.
struct Clock {
    step_seconds: f64,
    loop_seconds: f64,
}

impl Clock {
    /// About a minute in all, but from 2 to 50 steps a second.
    fn new(steps: usize) -> Self {
        let step_seconds = (60.0 / steps as f64).clamp(0.02, 0.5);
        Self { step_seconds, loop_seconds: steps as f64 * step_seconds + PAUSE_SECONDS }
    }

    /// The share of the loop that has passed when `frame` starts.
    fn share(&self, frame: usize) -> Num {
        Num(frame as f64 * self.step_seconds / self.loop_seconds)
    }

    /// Animates an attribute of the enclosing element. `values` and `times` are SMIL lists.
    fn animate(&self, canvas: &mut Canvas, attribute: &str, mode: &str, values: &str, times: &str) {
        put!(canvas.svg, r#"<animate attributeName="{attribute}" calcMode="{mode}" "#);
        put!(canvas.svg, r#"values="{values}" keyTimes="{times}" "#);
        put!(canvas.svg, r#"dur="{}s" repeatCount="indefinite"/>"#, Num(self.loop_seconds));
    }

    /// Draws something that shows only while its `track` says so.
    fn play(&self, canvas: &mut Canvas, track: &Track, draw: impl FnOnce(&mut Canvas)) {
        let state = |switches: usize| ["none", "inline"][switches % 2];
        let at_start = usize::from(track.switches.first() == Some(&0));
        let (mut values, mut times) = (state(at_start).to_owned(), "0".to_owned());
        for (&frame, count) in track.switches.iter().zip(1..).skip(at_start) {
            put!(values, ";{}", state(count));
            put!(times, ";{}", self.share(frame));
        }
        canvas.group(&format!(r#"display="{}""#, state(track.switches.len())), |canvas| {
            self.animate(canvas, "display", "discrete", &values, &times);
            draw(canvas);
        });
    }
}

/// A looping animation of `steps` on the board of `start`, whose own contents stay throughout.
pub(crate) fn animate(start: &Diagram, figure: Figure, steps: &[Step]) -> Result<Picture> {
    validate(start, steps)?;
    let is_walk = figure == Figure::Knight;
    let frame = if is_walk {
        Frame::new(start.rows, start.cols, true).labelled(!start.no_coordinates)
    } else {
        start.frame()
    };
    let (timeline, clock) = (Timeline::record(figure, steps), Clock::new(steps.len()));
    let squares = (start.rows * start.cols) as usize;
    let mut canvas = Canvas::default();
    board::draw_board(&mut canvas, &frame, start, is_walk);
    frame.on_board(&mut canvas, |canvas| {
        let on_board = timeline.0.iter().filter(|entry| !matches!(entry.0, Sprite::Digit { .. }));
        for (&sprite, track) in on_board {
            clock.play(canvas, track, |canvas| match sprite {
                Sprite::Expanded(at) => board::draw_shade(canvas, &frame, &[at], true),
                Sprite::Leap(from, to) => {
                    canvas.stroke(&line(centre(from), centre(to)), ACCENT, 0.05)
                }
                Sprite::MoveNumber(square, number) => {
                    let badge = if number == 1 { Badge::Start } else { Badge::WALKED };
                    let number = number - usize::from(start.from_zero);
                    badge.draw(canvas, square, &number.to_string(), squares);
                }
                Sprite::Piece(square) => canvas.figure(figure, centre(square), INK),
                Sprite::Tried { square, free: true } => {
                    canvas.stroke(&circle(centre(square), 0.36), GOOD, 0.09);
                }
                Sprite::Tried { square, .. } => {
                    canvas.stroke(&cross(centre(square), 0.24), FAULT, 0.1)
                }
                Sprite::Digit { .. } => {}
            });
        }
    });
    let (width, height) = frame.size();
    let zoom = super::canvas::zoom(width).min(width / 200.0);
    canvas.at((width / 2.0, height - frame.margin / 3.0), zoom, |canvas| {
        let length = (width - 2.0 * frame.margin) / zoom;
        draw_progress(canvas, &clock, &timeline, steps.len(), length);
    });
    let summary =
        &format!("Animation of a search in {} steps: {}", steps.len(), board::summary(start));
    let (title, caption) = (&start.title, &start.caption);
    Ok(canvas.finish(&Surround { title, caption, summary, size: (width, height + 42.0 * zoom) }))
}

fn validate(start: &Diagram, steps: &[Step]) -> Result<()> {
    if steps.len() > MAX_ANIMATION_STEPS || start.rows.max(start.cols) > MAX_SIDE {
        return Err(Error::too_large(format!(
            "an animation holds at most {MAX_ANIMATION_STEPS} steps on a board of {MAX_SIDE}×{MAX_SIDE}: use a smaller board, or save a trace"
        )));
    }
    start.validate()?;
    for step in steps {
        if let Step::Try { position, .. }
        | Step::Place { position, .. }
        | Step::Move { to: position, .. } = step
        {
            position.within(start.rows, start.cols)?;
        }
    }
    Ok(())
}

/// Draws a bar of this `length` and the step counter below the origin, centred on it.
fn draw_progress(
    canvas: &mut Canvas,
    clock: &Clock,
    timeline: &Timeline,
    steps: usize,
    length: f64,
) {
    let (left, full) = (-length / 2.0, Num(length));
    canvas.fill(&rectangle((left, 4.0), length, 6.0), RULE);
    put!(canvas.svg, r#"<rect x="{}" y="4" width="{full}" height="6" fill="{ACCENT}">"#, Num(left));
    let (values, times) = (format!("0;{full};{full}"), format!("0;{};1", clock.share(steps)));
    clock.animate(canvas, "width", "linear", &values, &times);
    canvas.svg.push_str("</rect>");

    // The counter ends in the middle of "step 12 of 345", give or take the words' widths.
    let (pen, y) = (Pen::new(COUNTER_SIZE, MUTED), 28.0);
    let width = |text: &str| COUNTER_SIZE * font::width(text);
    let end = (width("step") - width("of")) / 2.0;
    canvas.text("step ", (end - width(&steps.to_string()), y), pen.right());
    canvas.text(&format!(" of {steps}"), (end, y), pen.left());
    for (&sprite, track) in &timeline.0 {
        if let Sprite::Digit { place, digit } = sprite {
            let at = (end - f64::from(place) * width("0"), y);
            let pen = Pen::new(COUNTER_SIZE, INK).right();
            clock.play(canvas, track, |canvas| canvas.text(&digit.to_string(), at, pen));
        }
    }
}
