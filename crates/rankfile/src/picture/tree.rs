//! A search tree with a label on each node, as a picture and for Graphviz.

use super::canvas::{
    Canvas, Colour, FAULT, GOOD, INK, MUTED, PAPER, Pen, Surround, circle, cross, line, put,
    rectangle,
};
use super::frame::{Frame, centre};
use super::{Diagram, Figure, Picture, Style, board, font};
use crate::Position;
use crate::search::TreeNode;

/// Up to so many leaves, and squares to a side, each node is drawn as its board.
const MOST_BOARDS: usize = 16;
const MAX_BOARD_SIDE: u32 = 8;
const ON_THE_WAY: Colour = Colour(0xd7f0e4);
const KEY: &str = "A cross marks a dead end, and green the way to a solution.";

/// The tree with its root as node 0, and where each node stands.
struct Layout<'a> {
    nodes: &'a [TreeNode],
    /// Across in leaves, and down in levels.
    places: Vec<(f64, usize)>,
    is_leaf: Vec<bool>,
    leads_to_solution: Vec<bool>,
    leaves: usize,
}

fn parent(node: &TreeNode) -> usize {
    node.parent.map_or(0, |parent| parent + 1)
}

impl<'a> Layout<'a> {
    /// Leaves stand side by side, and a parent midway between its first child and its last.
    fn of(nodes: &'a [TreeNode]) -> Self {
        let count = nodes.len() + 1;
        let (mut places, mut is_leaf) = (vec![(0.0, 0); count], vec![true; count]);
        for (node, at) in nodes.iter().zip(1..) {
            (places[at].1, is_leaf[parent(node)]) = (places[parent(node)].1 + 1, false);
        }
        let mut spans = vec![None; count];
        let leaves = (0..count).filter(|&at| is_leaf[at]).zip(0..);
        let leaves = leaves.map(|(at, x)| spans[at] = Some((f64::from(x), f64::from(x)))).count();
        let mut leads_to_solution = vec![false; count];
        for at in (0..count).rev() {
            let (first, last) = spans[at].unwrap_or_default();
            let x = first.midpoint(last);
            places[at].0 = x;
            let Some(node) = at.checked_sub(1).map(|at| &nodes[at]) else { break };
            spans[parent(node)] = Some((x, spans[parent(node)].map_or(x, |(_, last)| last)));
            leads_to_solution[at] |= node.solution;
            leads_to_solution[parent(node)] |= leads_to_solution[at];
        }
        Self { nodes, places, is_leaf, leads_to_solution, leaves }
    }

    fn node(&self, at: usize) -> Option<&TreeNode> {
        self.nodes.get(at.checked_sub(1)?)
    }

    /// The queens of a node's board, the newest first.
    fn queens(&self, at: usize) -> impl Iterator<Item = Position> {
        std::iter::successors(self.node(at), |node| self.node(parent(node)))
            .map(|node| node.position)
    }

    fn is_dead_end(&self, at: usize) -> bool {
        at > 0 && self.is_leaf[at] && !self.leads_to_solution[at]
    }

    /// The row that each level fills, if none fills several.
    fn rows(&self) -> Option<Vec<u32>> {
        let mut rows = Vec::new();
        for (node, &(_, level)) in self.nodes.iter().zip(&self.places[1..]) {
            rows.extend((rows.len() < level).then_some(node.position.row));
            (rows[level - 1] == node.position.row).then_some(())?;
        }
        Some(rows)
    }
}

/// `start` is the board at the root. Its title and caption are the tree's.
pub(crate) fn draw_tree(
    start: &Diagram,
    nodes: &[TreeNode],
    score_name: &str,
    style: &Style,
) -> Picture {
    let (layout, mut canvas) = (Layout::of(nodes), Canvas::default());
    let side = start.rows.max(start.cols);
    let has_boards = layout.leaves <= MOST_BOARDS && side <= MAX_BOARD_SIDE;
    let rows = layout.rows();
    let has_scores = nodes.iter().any(|node| node.score.is_some());
    let (radius, pitch) = match has_boards {
        true => (6.0 * f64::from(side.max(6)), 26.0),
        false => (if rows.is_some() { 11.0 } else { 16.0 }, if has_scores { 18.0 } else { 5.0 }),
    };
    let (across, left) =
        (2.0 * radius + pitch, if rows.is_some() && !style.no_coordinates { 76.0 } else { 16.0 });
    // A wide tree has longer branches, or they would run level.
    let down = 2.0 * radius + (layout.leaves as f64 * across / 30.0).clamp(44.0, 300.0);
    let place = |at: usize| {
        let (x, level) = layout.places[at];
        (left + (x + 0.5) * across, 14.0 + radius + level as f64 * down)
    };
    let levels = layout.places.iter().map(|&(_, level)| level).max().unwrap_or(0);
    for (row, level) in rows.iter().flatten().zip(1..).filter(|_| !style.no_coordinates) {
        let at = (14.0, place(0).1 + f64::from(level) * down);
        canvas.text(&format!("row {row}"), at, Pen::new(16.0, MUTED).left());
    }
    for (is_on_way, colour, width) in [(false, MUTED, 1.0), (true, GOOD, 3.0)] {
        let children =
            nodes.iter().zip(1..).filter(|&(_, at)| layout.leads_to_solution[at] == is_on_way);
        let branch = |(node, at)| {
            let ((x, y), (to_x, to_y)) = (place(parent(node)), place(at));
            line((x, y + radius), (to_x, to_y - radius))
        };
        canvas.stroke(&children.map(branch).collect::<String>(), colour, width);
    }
    for at in 0..=nodes.len() {
        let ((x, y), is_on_way) = (place(at), layout.leads_to_solution[at]);
        let (edge, width) = if is_on_way { (GOOD, 2.5) } else { (MUTED, 1.0) };
        if has_boards {
            let outline = rectangle((x - radius, y - radius), 2.0 * radius, 2.0 * radius);
            canvas.stroke(&outline, edge, 2.0 * width);
            draw_small_board(&mut canvas, start, layout.queens(at), (x, y), radius);
        } else {
            let fill = format!(r#" fill="{}""#, if is_on_way { ON_THE_WAY } else { PAPER });
            canvas.stroke_with(&circle((x, y), radius), edge, width, &fill);
            let label =
                layout.node(at).map_or(String::new(), |&TreeNode { position, .. }| match rows {
                    Some(_) => position.col.to_string(),
                    None => format!("{},{}", position.row, position.col),
                });
            canvas.text(&label, (x, y), Pen::new(15.0, INK).fit(&label, 1.7 * radius));
        }
        if let Some(score) = layout.node(at).and_then(|node| node.score) {
            let (text, pen) = (font::short_number(score), Pen::new(12.0, MUTED).left());
            canvas.text(&text, (x + radius + 3.0, y - 0.6 * radius), pen.fit(&text, pitch - 3.0));
        }
        if layout.is_dead_end(at) {
            canvas.stroke(&cross((x, y + radius + 12.0), 4.5), FAULT, 2.2);
        }
    }
    let mut caption = format!("{} {KEY}", start.caption);
    if !has_boards {
        put!(
            caption,
            " A node gives its queen's {}.",
            if rows.is_some() { "column" } else { "square" }
        );
    }
    caption.extend(has_scores.then(|| format!(" Beside each node is its {score_name}.")));
    let size = (
        left + layout.leaves as f64 * across + 16.0,
        place(0).1 + levels as f64 * down + radius + 32.0,
    );
    let summary = &format!("Search tree of {} nodes", nodes.len() + 1);
    canvas.finish(&Surround {
        title: style.title(&start.title),
        caption: style.caption(&caption),
        summary,
        size,
    })
}

/// Draws a board in the middle of the square that reaches `radius` from (`x`, `y`).
fn draw_small_board(
    canvas: &mut Canvas,
    start: &Diagram,
    queens: impl Iterator<Item = Position>,
    (x, y): (f64, f64),
    radius: f64,
) {
    let cell = 2.0 * radius / f64::from(start.rows.max(start.cols));
    let first = |middle: f64, squares: u32| middle - cell * f64::from(squares - 1) / 2.0;
    canvas.at((first(x, start.cols), first(y, start.rows)), cell, |canvas| {
        board::draw_squares(canvas, &Frame::new(start.rows, start.cols, false), false);
        board::draw_blocked(canvas, &start.blocked);
        queens
            .chain(start.given.iter().copied())
            .for_each(|it| canvas.figure(Figure::Queen, centre(it), INK));
    });
}

/// The tree in Graphviz's language. A node's label is its queen's square.
pub(crate) fn dot(title: &str, nodes: &[TreeNode], score_name: &str) -> String {
    let layout = Layout::of(nodes);
    let title = title
        .replace(char::is_control, " ")
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;");
    let mut text = format!("digraph tree {{\n  label=\"{title}\"; labelloc=t; ordering=out;\n");
    put!(
        text,
        "  node [shape=box, style=rounded, height=0.3, width=0.3]; edge [arrowhead=none];\n"
    );
    for at in 0..=nodes.len() {
        let mut label =
            layout.node(at).map_or("start".to_owned(), |node| node.position.to_string());
        let score = layout.node(at).and_then(|node| node.score);
        label.extend(score.map(|it| format!(r"\n{score_name} {}", font::short_number(it))));
        let way = if layout.leads_to_solution[at] {
            format!(r#"color="{GOOD}", penwidth=2.5"#)
        } else {
            String::new()
        };
        let own = match layout.is_dead_end(at) {
            true => &format!(r#"color="{FAULT}", style="rounded,dashed""#),
            false => &way,
        };
        put!(
            text,
            "  n{at} [{}];\n",
            format!(r#"label="{label}", {own}"#).trim_end_matches([',', ' '])
        );
        if let Some(node) = layout.node(at) {
            put!(
                text,
                "  n{} -> n{at}{};\n",
                parent(node),
                if way.is_empty() { way } else { format!(" [{way}]") }
            );
        }
    }
    text + "}\n"
}
