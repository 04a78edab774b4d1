use super::{ALL, exact, kernels, one_thread};
use crate::queens::count::constrained::{by_split, levels};
use crate::queens::count::plain::{RowsLeft, search};
use crate::queens::count::symmetric::Turning;
use crate::queens::count::{Counter, Kernel, MAX_SIZE, constrained, textbook};
use crate::search::Random;
use crate::{Budget, Cancel, Count, ErrorKind, Limit, Progress};
use std::sync::{Arc, Mutex};
use std::time::Duration;

fn all(size: u32, budget: &Budget) -> Count {
    Counter::new(size).unwrap().all(budget).unwrap()
}

fn limit(count: Count) -> Option<Limit> {
    if let Count::Partial(_, limit) = count { Some(limit) } else { None }
}

#[test]
fn every_kernel_gives_the_known_counts() {
    for kernel in kernels() {
        for (size, known) in (1..=14).zip(ALL) {
            let counter = Counter::new(size).unwrap().kernel(kernel).unwrap();
            assert_eq!(counter.kernel_used(), kernel);
            assert_eq!(counter.all(&one_thread()).unwrap(), exact(known), "{size} on {kernel}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_known_counts() {
    for (size, threads) in [(13, 40), (14, 7), (15, 3), (16, 2), (17, 2)] {
        assert_eq!(all(size, &Budget::unlimited().threads(threads)), exact(ALL[size as usize - 1]));
    }
}

#[test]
fn the_textbook_counter_gives_the_known_counts() {
    for (size, known) in (1..=12).zip(ALL) {
        assert_eq!(u128::from(textbook(size).unwrap()), known);
    }
}

#[test]
fn unique_solutions_are_those_of_a002562() {
    let unique =
        [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939];
    for ((size, total), unique) in (1..).zip(ALL).zip(unique) {
        let counter = Counter::new(size).unwrap();
        assert_eq!(counter.unique_from(total, &one_thread()).unwrap(), exact(unique));
        if size <= 12 {
            assert_eq!(counter.unique(&one_thread()).unwrap(), exact(unique));
        }
    }
}

#[test]
fn a_quarter_turn_keeps_480_solutions_of_size_20() {
    assert_eq!(search(Turning::<4>::new(20), &one_thread()).unwrap(), exact(480));
}

#[test]
fn a_total_that_the_symmetries_rule_out_is_refused() {
    for total in [93, u128::MAX] {
        assert!(Counter::new(8).unwrap().unique_from(total, &one_thread()).is_err());
    }
}

#[test]
fn bad_sizes_threads_and_kernels_are_refused() {
    assert_eq!(Counter::new(0).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(Counter::new(MAX_SIZE + 1).unwrap_err().kind(), ErrorKind::TooLarge);
    assert!(textbook(0).is_err() && textbook(18).is_err());
    assert!(constrained(&[], Kernel::Auto, &one_thread()).is_err());
    assert!(Counter::new(8).unwrap().all(&Budget::unlimited().threads(0)).is_err());
    for &kernel in Kernel::ALL {
        assert_eq!(Counter::new(8).unwrap().kernel(kernel).is_ok(), kernel.is_available());
    }
}

#[test]
fn little_memory_gives_the_same_count_or_says_that_it_ran_out() {
    for size in [13, 14] {
        let budgets =
            [100, 500, 900, 1000, 1100, 1300].map(|kilobytes| one_thread().memory(kilobytes << 10));
        let counts = budgets.map(|budget| all(size, &budget));
        assert_eq!(limit(counts[0].clone()), Some(Limit::Memory));
        assert_eq!(counts[5], exact(ALL[size as usize - 1]));
        for count in &counts {
            assert!(*count == counts[5] || limit(count.clone()) == Some(Limit::Memory));
        }
    }
}

#[test]
fn each_limit_stops_a_count_of_any_size() {
    let raised = Cancel::new();
    raised.cancel();
    for size in [21, 24, 29, MAX_SIZE] {
        let counter = Counter::new(size).unwrap();
        let open = vec![u64::MAX; size as usize];
        let timed = one_thread().timeout(Duration::from_millis(20));
        for (budget, reason) in
            [(one_thread().cancel(raised.clone()), Limit::Cancelled), (timed, Limit::Time)]
        {
            assert_eq!(limit(counter.all(&budget).unwrap()), Some(reason));
            assert_eq!(limit(counter.unique(&budget).unwrap()), Some(reason));
            assert_eq!(limit(constrained(&open, Kernel::Auto, &budget).unwrap()), Some(reason));
        }
        let unique = counter.unique_from(0, &one_thread().max_steps(1000));
        assert_eq!(limit(unique.unwrap()), Some(Limit::Steps));
    }
    assert_eq!(limit(all(16, &one_thread().max_steps(1000))), Some(Limit::Steps));
}

#[test]
fn progress_rises_to_its_total() {
    let open = vec![(1 << 11) - 1; 11];
    let counts: [&dyn Fn(&Budget) -> Count; 4] = [
        &|budget| all(12, budget),
        &|budget| all(13, budget),
        &|budget| search(RowsLeft::new(&open), budget).unwrap(),
        &|budget| by_split(open.clone(), &levels(&open), Kernel::Portable, budget).unwrap(),
    ];
    for count in counts {
        let heard = Arc::new(Mutex::new(Vec::<Progress>::new()));
        let listener = Arc::clone(&heard);
        let budget = Budget::unlimited()
            .threads(3)
            .on_progress(move |progress| listener.lock().unwrap().push(progress));
        assert_eq!(limit(count(&budget)), None);
        let heard = heard.lock().unwrap();
        assert!(heard.len() > 10 && heard.is_sorted_by_key(|progress| progress.done));
        assert!(heard.iter().all(|progress| progress.total == Some(heard[heard.len() - 1].done)));
    }
}

#[test]
fn the_split_agrees_with_backtracking_on_blocked_boards() {
    let (mut random, kernels, mut solved) = (Random::new(1), kernels().collect::<Vec<_>>(), 0);
    for round in 0..240 {
        let (size, open) = (1 + round % 12, [0.6, 0.8, 0.95][random.below(3)]);
        let mut row = |_| (0..size).filter(|_| random.chance(open)).map(|col| 1 << col).sum();
        let mut allowed: Vec<u64> = (0..size).map(&mut row).collect();
        for _ in 0..random.below(3) {
            allowed[random.below(size)] = 1 << random.below(size);
        }
        let (kernel, plain) = (
            random.pick(&kernels).unwrap(),
            search(RowsLeft::new(&allowed), &one_thread()).unwrap(),
        );
        let split = by_split(allowed.clone(), &levels(&allowed), kernel, &one_thread());
        assert_eq!(split.unwrap(), plain, "{allowed:?} on {kernel}");
        assert_eq!(constrained(&allowed, kernel, &one_thread()).unwrap(), plain);
        solved += usize::from(plain != exact(0));
    }
    assert!(solved > 60);
}

#[test]
fn an_open_board_has_the_known_count_without_its_symmetries() {
    assert_eq!(constrained(&[u64::MAX; 15], Kernel::Auto, &one_thread()).unwrap(), exact(ALL[14]));
}
