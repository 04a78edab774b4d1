//! What `-o` and `--trace` do to the file that they name.

use super::Scratch;

#[test]
fn a_file_is_left_as_it_was_unless_its_replacement_is_whole() {
    let scratch = Scratch::new("echo 0 1 > kept.svg; echo 0 1 > kept.json; echo hello > junk");
    for (work, status, note) in [
        ("solve 3 -o kept.svg", 1, "kept.svg was left as it was: there is nothing to write"),
        ("list 10 -o kept.svg", 2, "400"),
        ("solve 8 --place 9,9 -o kept.svg", 2, "off the 8×8 board"),
        ("check kept.svg -o kept.svg", 2, "in use"),
        ("list 20 --timeout 0.05 -o kept.json", 3, "was left as it was: the list was cut off"),
        ("list 8 --max-steps 500 -o kept.json", 3, "was left as it was: the list was cut off"),
        ("list 8 --max-steps 500 -o new.txt", 3, "new.txt was not written: the list was cut off"),
        ("solve junk -o kept.json", 2, "kept.json was left as it was: no input could be used"),
        ("check junk missing --all -o kept.json", 2, "was left as it was: no input could be used"),
        ("count junk -f csv -o kept.json", 2, "was left as it was: no input could be used"),
        ("solve junk --trace kept.json", 2, "kept.json was left as it was"),
        ("solve -o no/such.txt", 2, "its folder does not exist"),
        ("solve -o new/", 2, "it is a folder"),
        ("solve -o .", 2, "it is a folder"),
    ] {
        scratch.expect(&format!("rankfile queens {work}"), status, note);
    }
    scratch.expect("ulimit -f 1; rankfile queens list 8 -o kept.svg", 2, "cannot write kept.svg");
    assert_eq!(scratch.read("kept.svg") + &scratch.read("kept.json"), "0 1\n0 1\n");
    assert_eq!(scratch.names(), "junk kept.json kept.svg");
}

#[test]
fn an_undecided_result_and_a_report_with_some_errors_are_whole() {
    let scratch = Scratch::new("echo 1 3 0 2 > good; echo hello > junk");
    for (work, status, outcome) in [
        ("knight tour 8 -m naive", 3, "stuck"),
        ("queens count 24 --timeout 0", 3, "out_of_budget"),
        ("queens solve 8 -m backtrack --max-steps 5", 3, "out_of_budget"),
        ("queens check good junk", 2, "valid"),
        ("queens list 8 --limit 1", 0, "solved"),
    ] {
        scratch.expect(&format!("echo old > o.json; rankfile {work} -o o.json"), status, "Wrote");
        assert!(scratch.read("o.json").contains(&format!(r#""outcome":"{outcome}""#)), "{work}");
    }
}

#[test]
fn files_are_compared_by_identity_and_not_by_spelling() {
    let scratch = Scratch::new("mkdir sub; ln -s . here; ln -s n.ckpt link; echo 1 3 0 2 > in");
    let refused = || {
        for path in ["n.ckpt", "sub/../n.ckpt", "here/n.ckpt", "link", "$PWD/n.ckpt"] {
            let line = format!("rankfile queens count 12 --checkpoint n.ckpt -o {path}");
            scratch.expect(&line, 2, "in use");
        }
    };
    refused();
    scratch.expect("rankfile queens count 12 --checkpoint n.ckpt; ln n.ckpt hard", 0, "");
    let counted = scratch.read("n.ckpt");
    refused();
    for (line, note) in [
        ("queens count 12 --checkpoint n.ckpt -o hard", "in use"),
        ("queens count 12 --checkpoint n.ckpt >> link", "redirected to the checkpoint"),
        ("queens count 12 -o n.ckpt", "it is a checkpoint"),
        ("merge n.ckpt --save m.ckpt -o here/m.ckpt", "in use"),
        ("queens solve 4 --trace t -o sub/../t", "in use"),
        ("queens check here/in -o sub/../in", "in use"),
        ("regions check - --puzzle in -o here/in", "in use"),
    ] {
        scratch.expect(&format!("rankfile {line}"), 2, note);
    }
    assert_eq!((scratch.read("n.ckpt"), scratch.read("in")), (counted, "1 3 0 2\n".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_under_dev_is_a_file_like_any_other() {
    let Ok(folder) = tempfile::tempdir_in("/dev/shm") else {
        return eprintln!("skipped: /dev/shm cannot be written");
    };
    let line = "rankfile queens count 12 --checkpoint $PWD/n.ckpt -o $PWD/n.ckpt";
    Scratch(folder).expect(line, 2, "in use");
}

#[test]
fn a_descriptor_is_written_to_and_its_log_is_kept() {
    let scratch = Scratch::new("ln -s /dev/stderr link");
    for (path, redirection) in [
        ("/dev/stdout", "> log"),
        ("/dev/fd/1", "> log"),
        ("/dev/stderr", "2> log"),
        ("/dev/fd/2", "2>> log"),
        ("link", "2> log"),
        ("log", "2> log"),
        ("/dev/fd/3", "3>> log"),
    ] {
        let number = redirection.get(..1).filter(|&it| it != ">").unwrap_or("1");
        let line = format!(
            "rm -f log; {{ echo before >&{number}; rankfile queens solve 4 -f columns -o {path}; \
             echo after >&{number}; }} {redirection}"
        );
        scratch.expect(&line, 0, "");
        let log = scratch.read("log");
        assert!(
            log.starts_with("before\n1 3 0 2\n") && log.ends_with("\nafter\n"),
            "{path}: {log}"
        );
    }
    scratch.expect("rankfile queens solve 4 -o /dev/null --trace /dev/null", 0, "");
    scratch.expect("rankfile queens solve 4 -o /dev/stdout --trace /dev/stdout > log", 0, "");
    assert!(scratch.read("log").contains(". Q . .") && scratch.read("log").contains("\"step\""));
}

#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    let scratch = Scratch::new("mkdir sub; ln -s ../real sub/first; ln -s sub/first link");
    for (work, start) in [
        ("solve 4 -f columns -o link", "1 3 0 2"),
        ("solve 4 --trace link", "{"),
        ("count 12 --checkpoint link", "rankfile-checkpoint"),
    ] {
        let line = format!("rm -f real; rankfile queens {work} && rankfile queens {work}");
        scratch.expect(&format!("{line} && test -L link && test -L sub/first"), 0, "");
        assert!(scratch.read("real").starts_with(start), "{work}");
    }
    scratch.expect("ln -s loop loop; rankfile queens solve -o loop", 2, "in a circle");
    scratch.expect("ln -s no/such far; rankfile queens solve -o far", 2, "does not exist");
}

#[test]
fn a_report_inside_the_folder_that_it_is_about_is_no_input() {
    let scratch = Scratch::new("mkdir hw; echo 1 3 0 2 > hw/ann.txt; echo 0 1 > hw/bob.txt");
    for name in ["report.csv", "report.json", "report.txt", "sheet.svg"] {
        scratch.expect(&format!("rankfile queens check hw -o hw/{name}"), 1, "Wrote");
        let first = scratch.read(&format!("hw/{name}"));
        scratch.expect(&format!("rankfile queens check hw -o hw/../hw/{name}"), 1, "Wrote");
        assert_eq!(scratch.read(&format!("hw/{name}")), first);
        scratch.expect(&format!("cd hw; rankfile queens check . -o {name}"), 1, "Wrote");
        scratch.expect(&format!("rm hw/{name}"), 0, "");
    }
    scratch.expect("rankfile queens check hw > hw/report.txt", 1, "");
    assert!(!scratch.read("hw/report.txt").contains("report.txt"));
    scratch.expect("rankfile queens check hw -o hw/ann.txt", 2, "in use");
    assert_eq!(scratch.read("hw/ann.txt"), "1 3 0 2\n");

    scratch.expect("mkdir q; rankfile queens count 12 --checkpoint q/a.ckpt", 0, "");
    scratch.expect("rankfile merge q -o q/sum && rankfile merge q -o q/sum", 0, "Wrote");
    scratch.expect("cp q/a.ckpt q/b.ckpt; rankfile merge q -o q/b.ckpt", 2, "it is a checkpoint");
}

#[test]
fn the_format_is_named_where_the_extension_does_not_name_it() {
    let scratch = Scratch::new("");
    for (work, note) in [
        ("solve -o q.tex", "Wrote q.tex as plain text."),
        ("solve -o q.txt", "Wrote q.txt."),
        ("solve -o q -f fen", "Wrote q as fen."),
        ("solve -o q.csv --json", "Wrote q.csv as json."),
        ("solve -o q.csv", "Wrote q.csv."),
        ("solve 4 --animate -o film", "Wrote film as svg."),
        ("export 4 -o q.sat", "Wrote q.sat as DIMACS."),
    ] {
        scratch.expect(&format!("rankfile queens {work}"), 0, note);
    }
}

#[test]
fn a_merge_does_not_append_its_report_to_a_checkpoint() {
    let scratch = Scratch::new("rankfile queens count 8 --checkpoint a.ckpt");
    scratch.expect("rankfile merge a.ckpt >> a.ckpt", 2, "redirected to the checkpoint a.ckpt");
    assert!(scratch.expect("rankfile merge a.ckpt", 0, "").out.contains("92 solutions"));
    let estimate = "rankfile queens count 8 --checkpoint a.ckpt --estimate --samples 2";
    assert!(scratch.expect(estimate, 0, "").out.contains("Nothing is left to count"));
}
