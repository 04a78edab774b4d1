//! Tests of every kind of picture.

use super::*;
use crate::{ErrorKind, Piece, Placement, Position, Replay, Step};
use roxmltree::{Document, Node};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn draw(diagram: Value) -> crate::Result<Picture> {
    serde_json::from_value::<Diagram>(diagram).unwrap().draw()
}

fn chart(points: &[(u32, f64, bool)]) -> LineChart {
    let points = points.iter().map(|&(size, cost, unsolved)| Point { size, cost, unsolved });
    let series = vec![Series { name: "backtrack".into(), points: points.collect() }];
    LineChart { series, ..LineChart::default() }
}

fn heat(values: &[Option<f64>]) -> HeatMap {
    HeatMap { rows: 1, cols: values.len() as u32, values: values.to_vec(), ..HeatMap::default() }
}

fn place(row: u32, col: u32) -> Step {
    Step::Place { position: Position::new(row, col), score: None }
}

/// A picture of each kind, with `text` wherever text can go, and the edge cases of each.
fn every_kind(text: &str) -> Vec<Picture> {
    let board = draw(json!({
        "rows": 3, "cols": 4, "title": text, "caption": text, "chess_coordinates": true,
        "queens": [[0, 0]], "rooks": [[0, 1]], "knights": [[2, 1]], "stars": [[1, 3]], "given": [[0, 0]],
        "blocked": [[1, 1]], "marked": [[0, 1]], "attacks": [[[0, 0], [0, 1]]], "crosses": [[2, 2]],
        "regions": ["AA<<", "A&&<", "🟥🟥&<"], "region_letters": true, "closed": true,
        "numbers": [[[0, 0], 1.5], [[2, 3], -1e300]], "tour": [[0, 2], [1, 0], [1, 0], [2, 1]],
    }));
    let mut pictures = vec![board.unwrap()];
    for (rows, cols) in [(1, 1), (1, 512), (512, 1), (30, 30)] {
        let diagram = json!({"rows": rows, "cols": cols, "tour": [[0, 0]], "closed": true});
        pictures.push(draw(diagram).unwrap());
    }
    let sheets = [2, 0].map(|count| sheet_of(text, pictures[..count].iter().cloned().map(Ok)));
    pictures.extend(sheets.map(Result::unwrap));
    for points in [
        &[][..],
        &[(8, 0.0, false)],
        &[(8, 100.0, true)],
        &[(0, 0.0, false), (5, f64::NAN, true), (u32::MAX, 3.0, true)],
        &[(1, 1e-300, false), (10, -1.0, false), (1000, f64::MAX, false)],
    ] {
        let mut chart = LineChart { y_label: text.into(), ..chart(points) };
        chart.series[0].name = text.into();
        pictures.push(chart.draw().unwrap());
    }
    for values in [&[None][..], &[Some(2.0)], &[Some(1.0), Some(f64::NAN), Some(9.0)]] {
        pictures.push(heat_maps(text, text, &[heat(values)], &Style::default()).unwrap());
    }
    let start = Diagram { title: text.into(), ..Diagram::new(4, 4) };
    pictures.push(animate(&start, Figure::Rook, &[]).unwrap());
    pictures.push(animate(&start, Figure::Knight, &[place(0, 0), place(1, 2)]).unwrap());
    pictures
}

fn link<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute(("http://www.w3.org/1999/xlink", "href"))?.strip_prefix('#')
}

/// The text that the glyphs among `nodes` spell, without spaces.
fn spelled<'a, 'b: 'a>(nodes: impl Iterator<Item = Node<'a, 'b>>) -> String {
    let glyphs = nodes.filter_map(link).filter_map(font::Glyph::of_id);
    glyphs.map(|glyph| glyph.character).filter(|&it| it != ' ').collect()
}

pub(super) fn written(picture: &Picture) -> String {
    spelled(Document::parse(picture.svg()).unwrap().descendants())
}

fn spoken(picture: &Picture) -> String {
    let document = Document::parse(picture.svg()).unwrap();
    document.root_element().first_element_child().unwrap().text().unwrap().into()
}

#[test]
fn every_picture_is_well_formed_and_needs_nothing_outside_it() {
    const ELEMENTS: [&str; 9] =
        ["svg", "title", "defs", "symbol", "g", "path", "rect", "use", "animate"];
    for picture in every_kind("</title><script>\"&'\0\u{ffff}\n日本") {
        let document = Document::parse(picture.svg()).unwrap();
        let elements = || document.descendants().filter(Node::is_element);
        assert!(elements().all(|node| ELEMENTS.contains(&node.tag_name().name())));
        let mut defined: Vec<_> = elements().filter_map(|node| node.attribute("id")).collect();
        defined.sort_unstable();
        let used: BTreeSet<_> = elements().filter_map(link).collect();
        assert_eq!(defined, Vec::from_iter(used));
        for word in ["font", "style", "url(", "NaN", "inf\"", "inf "] {
            assert!(!picture.svg().contains(word), "{word} in {}", spoken(&picture));
        }
    }
}

#[test]
fn a_screen_reader_gets_the_users_text_and_the_board() {
    let picture = draw(json!({"title": "<b> & 日", "caption": "a\u{1}b", "queens": [[4, 1]]}));
    assert_eq!(spoken(&picture.unwrap()), "<b> & 日 — 8×8 board; 1 queen at (4,1) — a b");
    let rooks = Diagram::from(&Placement::from_columns(
        &crate::placement::Rules::new(Piece::Rook, 2, 2).unwrap(),
        [1, 0].into_iter(),
    ));
    let picture = Diagram { chess_coordinates: true, ..rooks }.draw().unwrap();
    assert_eq!(spoken(&picture), "2×2 board; 2 rooks at b2 a1");
    assert_eq!(written(&picture), "21ab");
}

#[test]
fn the_font_covers_latin_greek_and_cyrillic_and_shows_a_box_for_what_it_cannot_set() {
    for font in font::Font::ALL {
        for character in ('!'..='~').chain("×±…éüőł⁻⁹βασίλισσαФерзь".chars())
        {
            assert_eq!(font.glyph(character).character, character);
            assert!(!font.glyph(character).path().is_empty());
        }
        assert_eq!(['日', 'ש', 'م'].map(|it| font.glyph(it).character), ['□'; 3]);
    }
}

#[test]
fn long_text_wraps_between_words_and_is_cut_short() {
    let room = font::width("one two") + 0.1;
    assert_eq!(
        font::wrap(font::Font::Regular, "one two three\nfour", room, 3),
        ["one two", "three", "four"]
    );
    assert_eq!(font::wrap(font::Font::Regular, &"é".repeat(100_000), 0.0, 2), ["é", "é…"]);
    assert!(draw(json!({"title": "x".repeat(1 << 20)})).unwrap().svg().len() < 20_000);
}

#[test]
fn numbers_are_written_in_few_digits() {
    let values = [-0.0, 100.0, 63.54, -0.126, 0.002, 16384.0, 2.5e9];
    let texts = ["0", "100", "63.5", "-0.13", "0.002", "16384", "2.5e9"];
    assert_eq!(values.map(font::short_number), texts);
}

#[test]
fn bad_diagrams_are_refused_with_the_cause() {
    use ErrorKind::{Invalid, TooLarge};
    let long_lines = vec![[[0, 0], [511, 511]]; 6000];
    for (diagram, kind, cause) in [
        (json!({"rows": 0}), Invalid, "at least one row"),
        (json!({"cols": 513}), TooLarge, "text format"),
        (json!({"attacks": [[[0, 0], [0, 8]]]}), Invalid, "attacks: (0,8) is off"),
        (json!({"numbers": [[[8, 0], 1]]}), Invalid, "numbers: (8,0) is off"),
        (json!({"rows": 2, "cols": 2, "regions": ["AB", "A"]}), Invalid, "2 strings of 2"),
        (json!({"queens": vec![[0, 0]; 20_001]}), TooLarge, "20001 pieces"),
        (json!({"tour": vec![[0, 0]; 20_002]}), TooLarge, "20001 faults"),
        (json!({"rows": 512, "cols": 512, "attacks": long_lines}), TooLarge, "of lines"),
    ] {
        let error = draw(diagram).unwrap_err();
        assert_eq!(error.kind(), kind);
        assert!(error.to_string().contains(cause), "{error}");
    }
    for list in ["queens", "rooks", "knights", "given", "blocked", "marked", "crosses", "tour"] {
        let error = draw(json!({list: [[8, 0]]})).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{list}: (8,0) is off")), "{error}");
    }
    assert!(serde_json::from_value::<Diagram>(json!({"queen": []})).is_err());
}

#[test]
fn sheets_charts_and_animations_have_limits() {
    let pictures = std::iter::repeat(Diagram::new(1, 1).draw());
    let steps = vec![Step::Restart; MAX_ANIMATION_STEPS + 1];
    let board = Diagram::default();
    assert!(sheet_of("", pictures.clone().take(MAX_SHEET_PICTURES)).is_ok());
    assert!(animate(&board, Figure::Queen, &steps[1..]).is_ok());
    for refused in [
        sheet_of("", pictures.clone().take(MAX_SHEET_PICTURES + 1)),
        sheet_of("", pictures),
        animate(&board, Figure::Queen, &steps),
        animate(&Diagram::new(51, 4), Figure::Knight, &[]),
        chart(&vec![(1, 1.0, false); 10_001]).draw(),
        heat_maps("", "", &[heat(&[None; 513])], &Style::default()),
    ] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::TooLarge);
    }
    let off_board = animate(&board, Figure::Queen, &[place(8, 0)]);
    assert_eq!(off_board.unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn only_moves_that_break_the_leap_are_faults() {
    let has_fault = |diagram| draw(diagram).unwrap().svg().contains(&canvas::FAULT.to_string());
    let tour = [[0, 0], [1, 2], [3, 3]];
    assert!(!has_fault(json!({"tour": tour})));
    assert!(has_fault(json!({"tour": tour, "closed": true})));
    assert!(has_fault(json!({"tour": tour, "leap": [1, 3]})));
    assert!(!has_fault(json!({"tour": [[0, 0], [1, 2], [3, 3], [2, 1]], "closed": true})));
}

#[test]
fn a_tour_is_numbered_up_to_128_squares_a_side() {
    let text = |side| {
        let (tour, numbers) = ([[0, 0], [1, 2], [3, 3]], [([1, 2], 777)]);
        written(&draw(json!({"rows": side, "tour": tour, "numbers": numbers})).unwrap())
    };
    assert!(text(128).contains("17773"));
    assert!(!text(129).contains("777"));
}

#[test]
fn a_solved_tour_is_drawn_with_its_holes_and_its_closing_move() {
    use crate::knight::{Board, Method, Problem};
    let board = Board::new(3, 3).unwrap().hole(Position::new(1, 1)).unwrap();
    let run = Problem::new(board).solve(Method::Backtrack, &crate::Budget::unlimited()).unwrap();
    let crate::Outcome::Solved(tour) = run.outcome else { panic!("the ring has a tour") };
    let picture = Diagram::from(&tour).draw().unwrap();
    assert!(spoken(&picture).contains("1 blocked square at (1,1); a path of 8 squares"));
    assert!(written(&picture).ends_with("12345678"));
    assert!(picture.svg().contains("stroke-dasharray"));
}

#[test]
fn a_chart_spans_whole_powers_of_ten_and_explains_hollow_points() {
    let text = |points| written(&chart(points).draw().unwrap());
    assert!(
        text(&[(4, 0.0, false), (5, 0.05, false), (6, 70.0, false)])
            .starts_with("0.010.11101000456")
    );
    assert!(text(&[(4, 1e6, false), (5, 2e7, false)]).starts_with("10⁶10⁷10⁸45"));
    assert!(text(&[(4, 9.0, true)]).contains("notsolved"));
    assert!(!text(&[(4, 9.0, false)]).contains("notsolved"));
}

#[test]
fn heat_maps_share_one_scale() {
    let maps = [heat(&[Some(10.0), Some(20.0)]), heat(&[Some(20.0), Some(64.0)])];
    let picture = heat_maps("", "squares", &maps, &Style::default()).unwrap();
    assert_eq!(spoken(&picture), "Heat map: squares, from 10 to 64");
    let document = Document::parse(picture.svg()).unwrap();
    let twenties = document.descendants().filter(|node| spelled(node.children()) == "20");
    let fills: Vec<_> =
        twenties.map(|text| text.prev_sibling().unwrap().attribute("fill")).collect();
    assert!(matches!(fills[..], [Some(left), Some(right)] if left == right), "{fills:?}");
}

/// Whether an element shows when this `share` of the loop has passed, by the rules of SMIL.
fn shows(node: Node, share: f64) -> bool {
    let switches = node.ancestors().filter_map(|group| group.first_element_child());
    switches.filter(|first| first.attribute("attributeName") == Some("display")).all(|switch| {
        let list = |name| switch.attribute(name).unwrap().split(';');
        let frames = list("keyTimes").zip(list("values"));
        let begun = frames.take_while(|(time, _)| time.parse::<f64>().unwrap() <= share);
        begun.last().unwrap().1 == "inline"
    })
}

#[test]
fn each_frame_of_an_animation_shows_the_replayed_board_and_its_number() {
    let at = Position::new;
    let steps = [
        place(0, 0),
        Step::Try { position: at(1, 1), free: false, score: None },
        place(1, 2),
        place(2, 0),
        Step::Remove { position: at(2, 0) },
        place(3, 3),
        Step::Move { from: at(0, 0), to: at(3, 3), score: None },
        Step::Remove { position: at(3, 3) },
        Step::Restart,
        place(0, 0),
        place(2, 1),
    ];
    for figure in [Figure::Queen, Figure::Knight] {
        let picture = animate(&Diagram::new(4, 4), figure, &steps).unwrap();
        let document = Document::parse(picture.svg()).unwrap();
        let mut replay = Replay::default();
        for (step, frame) in steps.iter().zip(1_u32..) {
            replay.apply(step);
            // The middle of the frame, at half a second a step and a pause of three.
            let share = (f64::from(frame) + 0.5) / (steps.len() + 6) as f64;
            let shown = || document.descendants().filter(|&node| shows(node, share));
            let index =
                |node: Node, axis| node.attribute(axis).unwrap().parse::<f64>().unwrap() + 0.5;
            let pieces = shown().filter(|&node| link(node) == Some(figure.name()));
            let pieces = pieces.map(|node| at(index(node, "y") as u32, index(node, "x") as u32));
            let most = if figure == Figure::Knight { 1 } else { usize::MAX };
            let expected = replay.positions.iter().rev().take(most).copied();
            assert_eq!(BTreeSet::from_iter(pieces), BTreeSet::from_iter(expected), "{frame}");
            let units_first: String = frame.to_string().chars().rev().collect();
            assert!(spelled(shown()).ends_with(&format!("of11{units_first}")), "{frame}");
        }
    }
}

#[cfg(feature = "png")]
#[test]
fn a_png_is_twice_the_size_of_its_svg_and_shows_the_board() {
    let picture = draw(json!({"rows": 1, "cols": 3, "queens": [[0, 2]]})).unwrap();
    let png = resvg::tiny_skia::Pixmap::decode_png(&picture.png().unwrap()).unwrap();
    assert_eq!((picture.width, picture.height), (256.0, 128.0));
    assert_eq!((png.width(), png.height()), (512, 256));
    // The margin, a dark square, a light square and the queen.
    let red = [4, 128, 256, 384].map(|x| png.pixel(x, 136).unwrap().red());
    assert_eq!(red, [0xff, 0xcd, 0xf3, 0x1d]);
}

#[cfg(feature = "png")]
#[test]
fn a_png_made_shape_by_shape_is_the_one_made_at_once() {
    use resvg::{tiny_skia::Pixmap, tiny_skia::Transform, usvg::Tree};
    let level_and_upright = draw(json!({"attacks": [[[0, 0], [0, 5]], [[1, 1], [6, 1]]]}));
    for picture in every_kind("title").into_iter().chain([level_and_upright.unwrap()]) {
        let png = Pixmap::decode_png(&picture.png().unwrap()).unwrap();
        let mut plain = Pixmap::new(png.width(), png.height()).unwrap();
        let tree = Tree::from_str(picture.svg(), &Default::default(), &Default::default());
        resvg::render(&tree.unwrap(), Transform::from_scale(2.0, 2.0), &mut plain.as_mut());
        // Rounding can move an edge across one of the samples that smooth it.
        let differences = png.data().iter().zip(plain.data()).map(|(&a, &b)| a.abs_diff(b));
        assert!(differences.clone().max() <= Some(64));
        assert!(differences.filter(|&it| it > 0).count() <= png.data().len() / 1000);
    }
}

#[cfg(feature = "png")]
#[test]
fn a_png_stops_when_its_budget_runs_out() {
    let none = crate::Budget::unlimited().timeout(std::time::Duration::ZERO);
    let error = draw(json!({})).unwrap().png_within(&none).unwrap_err();
    assert_eq!(error.kind(), crate::ErrorKind::OutOfBudget(crate::Limit::Time));
}

#[test]
fn an_attack_across_the_edge_of_a_torus_is_drawn_in_two_stretches() {
    let mut diagram = Diagram::new(5, 5);
    diagram.attacks = vec![(Position::new(0, 4), Position::new(1, 0))];
    diagram.variants = vec![crate::queens::Variant::Torus];
    assert!(diagram.draw().unwrap().svg().contains(r#"d="M4 0L4.5 0.5M-0.5 0.5L0 1""#));
}

#[test]
fn a_wide_board_fits_its_node_of_a_tree() {
    for (rows, cols) in [(2, 8), (8, 2), (8, 8)] {
        let tree = draw_tree(&Diagram::new(rows, cols), &[], "", &Style::default());
        // The node is 96 pixels across, so each of eight squares has 12.
        assert!(tree.svg().contains("matrix(12 0 0 12 "), "{rows}×{cols}");
    }
}

#[test]
fn no_label_of_a_chart_reaches_past_its_edge() {
    let long = "mean squares tested, of the runs that were not cut off at the limit of their steps";
    for points in [[(4, 1e-4, false), (5, 1e6, false)], [(1, 1e-12, true), (u32::MAX, 1e18, false)]]
    {
        let picture = LineChart { x_label: long.into(), y_label: long.into(), ..chart(&points) }
            .draw()
            .unwrap();
        for (x, y) in letter_corners(&picture) {
            assert!((0.0..picture.width).contains(&x) && (0.0..picture.height).contains(&y));
        }
    }
}

/// The top left and the bottom right of each letter.
pub(super) fn letter_corners(picture: &Picture) -> impl Iterator<Item = (f64, f64)> {
    let mut corners = Vec::new();
    for node in Document::parse(picture.svg()).unwrap().descendants() {
        let Some(glyph) = link(node).and_then(font::Glyph::of_id) else { continue };
        let left: f64 = node.attribute("x").unwrap().parse().unwrap();
        corners.extend([(left, -1900.0), (left + glyph.advance(), 500.0)].map(|corner| {
            let moves = node.ancestors().filter_map(|it| it.attribute("transform")?.parse().ok());
            moves.fold(corner, |(x, y), it: svgtypes::Transform| {
                (it.a * x + it.c * y + it.e, it.b * x + it.d * y + it.f)
            })
        }));
    }
    corners.into_iter()
}

#[test]
fn a_pdf_has_each_shape_and_each_line_of_text_that_its_svg_has() {
    for picture in every_kind("Δ").iter().filter(|it| !it.svg().contains("<animate")) {
        let pdf = picture.pdf();
        let start = pdf.windows(7).position(|it| it == b"stream\n").unwrap() + 7;
        let page = miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[start..]).unwrap();
        let page = String::from_utf8_lossy(&page);
        let count = |operators: &[&str]| page.lines().filter(|it| operators.contains(it)).count();
        let document = Document::parse(picture.svg()).unwrap();
        let drawn = || {
            document.descendants().filter(|it| !it.ancestors().any(|it| it.has_tag_name("defs")))
        };
        let texts = drawn()
            .filter(|it| it.first_child().and_then(link).and_then(font::Glyph::of_id).is_some());
        assert_eq!((count(&["BT"]), count(&["q"])), (texts.count(), count(&["Q"])));
        assert!(
            count(&["f", "f*", "S", "B"]) > drawn().filter(|it| it.has_tag_name("path")).count()
        );
    }
}
