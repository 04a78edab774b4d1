//! `rankfile grade` as a script meets it. The marking itself is tested in `rankfile-grade`.

use super::{RANKFILE, Scratch};

/// At size 4, ann is right and bob is wrong.
fn class() -> Scratch {
    Scratch::new(
        "echo 'print(1, 3, 0, 2)' > ann.py; echo 'print(0, 1, 2, 3)' > bob.py; touch cy.rs",
    )
}

const GRADE: &str = "rankfile grade queens --sizes 4 --timeout 60";

#[test]
fn the_status_says_whether_all_have_full_marks_even_if_nobody_reads() {
    let class = class();
    assert_eq!(class.expect(&format!("{GRADE} ann.py --json"), 0, "").json()["score"], 1.0);
    let feedback = class.expect(&format!("{GRADE} bob.py"), 1, "").out;
    assert!(
        feedback.contains("[Q] .  .  .") && feedback.ends_with("bob.py: 0 of 1\n"),
        "{feedback}"
    );
    let table = class.expect(&format!("{GRADE} ann.py bob.py"), 1, "").out;
    assert!(table.contains("\nann.py          1          1\nbob.py          0"), "{table}");
    class.expect(&format!("({GRADE} bob.py; echo $? >&2) | true"), 0, "1");
    class.expect("rankfile grade queen ann.py", 2, "is not an exercise");
    class.expect("rankfile grade is-safe-rook ann.py --sizes 4", 2, "takes no sizes");
}

#[test]
fn a_missing_compiler_is_an_error_and_no_zero() {
    let line = format!("PATH=/nowhere {RANKFILE} grade queens cy.rs --json");
    let ran = class().expect(&line, 2, "cy.rs: rustc is not on the path");
    assert_eq!(ran.json()["report"], "error");
}

#[test]
fn a_file_of_marks_is_written_whole_and_never_over_a_student_s_work() {
    let class = class();
    class.expect(&format!("{GRADE} ann.py bob.py -o marks.csv"), 1, "Wrote marks.csv.");
    let marks = class.read("marks.csv");
    assert!(marks.starts_with("submission,score,max_score,note\nann.py,1,1,\nbob.py,0,1,wrong"));
    class.expect(&format!("{GRADE} absent.py -o marks.csv"), 2, "nothing could be graded");
    class.expect(&format!("{GRADE} ann.py -o ./ann.py"), 2, "part of a submission");
    class.expect(&format!("{GRADE} . -o marks.csv"), 2, "part of a submission");
    class.expect(&format!("{GRADE} ann.py -o marks.png"), 2, "not \"png\"");
    class.expect(&format!("{GRADE} ann.py bob.py -f gradescope"), 2, "one submission");
    assert_eq!(
        (class.read("marks.csv"), &*class.names()),
        (marks, "ann.py bob.py cy.rs marks.csv")
    );
}

#[test]
fn a_signal_ends_every_process_of_a_run_and_leaves_no_folder() {
    let class = Scratch::new("mkdir tmp; mkfifo held; echo old > marks.csv");
    let program =
        "import subprocess\nsubprocess.run(['sleep', '600'], stdin=open('$PWD/held', 'w'))";
    // The shell opens the pipe once the program has, and `cat` ends when no process holds it.
    let line = format!(
        "echo \"{program}\" > a.py; TMPDIR=$PWD/tmp {GRADE} a.py -o marks.csv & \
         exec 3< held; kill $!; cat <&3; wait $!"
    );
    class.expect(&line, 3, "interrupted");
    assert_eq!(class.expect("ls -A tmp; cat marks.csv", 0, "").out, "old\n");
}

#[test]
fn the_autograder_writes_its_results_where_gradescope_looks() {
    let setup =
        "rankfile grade --init source; mkdir results; cp -r source/starter/python submission";
    let root = Scratch::new(setup);
    root.expect("source/run_autograder", 0, "Wrote results/results.json.");
    let results: serde_json::Value =
        serde_json::from_str(&root.read("results/results.json")).unwrap();
    assert_eq!(
        (results["score"].as_f64(), results["tests"].as_array().unwrap().len()),
        (Some(0.0), 32)
    );
    root.expect("source/setup.sh", 1, "no file called rankfile");
}

#[test]
fn a_folder_of_many_folders_is_said_to_be_one_student() {
    let class = Scratch::new("mkdir -p h/a h/b h/c; echo 'print(1)' > h/a/queens.py");
    class.expect("rankfile grade queens h --sizes 4", 1, "For a class, give h/*.");
}
