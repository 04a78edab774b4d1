//! Every action, at its largest size, ends soon under a small `--timeout` and `--memory`.
//!
//! The system holds each run to an amount of processor time and of address space. Neither depends
//! on how busy the machine is, and a run that passes one ends by a signal.

use super::promises::help_pages;
use super::{RANKFILE, Scratch, shell_command};

/// The allocator would otherwise reserve 64 MB of address space for each thread.
const CONFINED: &str = "ulimit -t 5; ulimit -v 300000; ulimit -c 0; export MALLOC_ARENA_MAX=1";
const SETUP: &str = "
    rankfile queens count 30 --checkpoint q30 --timeout 0 > /dev/null
    rankfile queens count 12 --checkpoint q12 > /dev/null
    rankfile queens solve 30 > queens; rankfile rooks solve 30 > rooks
    rankfile knight tour 12 > tour; truncate -s 1G sparse
    for row in $(seq 32); do yes r$row | head -n 32 | xargs; done > stripes";

const LARGEST: &str = "\
queens solve 100000000
queens solve 100000000 --place 0,0
queens solve 100000000 --block 0,1
queens solve 100000000 -m min-conflicts
queens solve 100000000 -m min-conflicts --explain
queens solve 5000 -m backtrack,heuristic,forward-check,fewest-first
queens solve 5000 -m heuristic --explain
queens solve 1000 -m hill-climb,anneal,genetic --population 10000 --restarts 1000000
queens solve 1000 -m hill-climb --trace /dev/null
queens solve 5000 -m bfs,ids
queens solve 1000 -m beam,backjump --width 1000000
queens solve 200 -m ac-3
queens solve 64 -m greedy
queens solve 32 -m a-star
queens solve 99999997 --torus
queens solve 100000000 --amazons
queens solve 100000000x99999999
queens solve 200 --amazons -m fewest-first
queens count 29 --torus
queens count 30 --amazons
queens count 2x2000000
queens count 29..30
queens count 30 --unique
queens count 30 --estimate --samples 1000000
queens count 30 --part 1/2 --checkpoint q30
queens count 2000 --place 0,0
queens count 10000 --pieces 3
queens list 32 --unique
queens list 2000
queens list 1999 --torus
queens check queens --all
queens check /dev/zero
queens check sparse
queens tree 5000
queens compare 100000000 -m min-conflicts
queens compare 4..13 --runs 500000
queens compare 4001..5000 --runs 5000
queens puzzle 32 --difficulty hard --count 1000000
queens print queens
queens export 1000
merge q30 --unique --recheck 1000000
merge q12 --unique --recheck 1000000
rooks solve 100000000 --block 0,0
rooks count 100000 --block 0,0
rooks count 100000000 --pieces 100000
rooks list 100000000
rooks check rooks --all
regions solve stripes --explain
regions count stripes
regions check stripes --place 0,0 --all
regions solve stripes --stars 6 --explain
regions hint stripes --stars 6
regions rate stripes --stars 6
regions count stripes --stars 6
regions list stripes --stars 6
regions export stripes --stars 6
regions print stripes --stars 6
regions puzzle 32 --difficulty hard --count 1000000
regions puzzle 32 --stars 6 --difficulty hard
knight tour 20000 --closed
knight tour 3x100000000
knight tour 2048 --hole '5,5 5,6'
knight tour 2048 --leap 2,3
knight tour 10000 -m naive,heuristic,warnsdorff,backtrack
knight tour 10000 -m warnsdorff --explain
knight tour 8 --runs 1000000
knight path 0,0 19999,19999 --size 20000 --leap 100,101
knight path 0,0 999,999 --size 1000 -m bfs,ids,greedy,a-star,bidirectional
knight list 1000
knight count 3x33333
knight count 12 --closed
knight check tour --all
knight compare 3000 -m naive --all-starts
knight compare 10000 -m warnsdorff --runs 1000000
knight compare 20000 -m auto --runs 1000000";

/// These need more than the system allows, and no `--memory` says so.
const PAST_THE_SYSTEM: &str = "\
queens solve 100000000
queens solve 100000000 --place 0,0
queens solve 100000000 -m min-conflicts
queens compare 100000000 -m min-conflicts
queens count 30
queens check /dev/zero
queens solve sparse
queens count 2000 --place 0,0
queens solve 99999997 --torus
queens list 2000 --amazons
rooks solve 100000000 --block 0,0
knight tour 20000
knight tour 2048 --leap 2,3
knight tour 10000 -m warnsdorff
knight count 12 --closed";

#[test]
fn every_action_ends_soon_and_never_aborts() {
    let (scratch, mut faults) = (Scratch::new(SETUP), String::new());
    let rows = LARGEST.lines().map(|work| format!("{work} --memory 50M"));
    for work in rows.chain(PAST_THE_SYSTEM.lines().map(str::to_owned)) {
        let line = format!("{CONFINED}; exec rankfile {work} --timeout 0.1 --threads 2 >/dev/null");
        let ran = shell_command(RANKFILE, scratch.0.path(), &line).output().unwrap();
        // A refusal would show that the row is not at a size that the action takes.
        if !matches!(ran.status.code(), Some(0 | 1 | 3)) {
            let said = String::from_utf8_lossy(&ran.stderr);
            faults += &format!("\n{work}: {}: {}", ran.status, said.lines().next().unwrap_or(""));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_command_that_takes_a_timeout_is_in_the_table() {
    // The limits of `grade` are on other people's programs, and its own crate tests them.
    let takes_one = |(command, help): &&(String, String)| {
        help.contains("--timeout <") && command.trim() != "grade"
    };
    for (command, _) in help_pages().iter().filter(takes_one) {
        assert!(LARGEST.lines().any(|work| work.starts_with(command.trim())), "{command}");
    }
}

#[test]
fn a_size_past_every_limit_is_refused_with_the_one_that_applies() {
    for (work, limit) in [
        ("queens count", "1 to 30"),
        ("queens count --place 0,0", "2000"),
        ("queens solve", "100000000"),
        ("queens solve -m backtrack", "5000"),
        ("queens export", "1 to 1000"),
        ("queens puzzle", "4 to 32"),
        ("rooks count", "the most is 100000"),
    ] {
        Scratch::new("").expect(&format!("rankfile {work} 4294967295"), 2, limit);
    }
}

#[test]
fn a_count_plans_for_the_address_space_that_it_has() {
    let count = "rankfile queens count 28 --part 30/100 --timeout 1.5 --threads 2";
    Scratch::new("true").expect(&format!("{CONFINED}; ulimit -v 100000; {count}"), 3, "");
}
