use super::{ALL, kernels, one_thread, plain_split};
use crate::queens::count::class::Board;
use crate::queens::count::level::{Family, Level, Shape};
use crate::queens::count::series::{Context, Series, Unit};
use crate::queens::count::{Counter, Kernel, MAX_SIZE, SCHEME};
use crate::search::Random;
use crate::{Budget, Error, Limit};
use std::ops::Range;
use std::sync::{Arc, Mutex};

fn values(counter: &Counter, ranges: &[Range<u64>], budget: &Budget) -> Vec<(u64, u128)> {
    let mut values = Vec::new();
    let limit = counter.count_units(ranges, budget, |unit, value| {
        values.push((unit, value));
        Ok(())
    });
    assert_eq!(limit, Ok(None));
    values
}

fn value(counter: &Counter, unit: u64, budget: &Budget) -> u128 {
    values(counter, std::slice::from_ref(&(unit..unit + 1)), budget)[0].1
}

#[test]
fn the_scheme_has_not_changed() {
    assert_eq!(SCHEME, "colour-split/1");
    let units = [8, 16, 17, 20, 21, 24, 30].map(|size| Counter::new(size).unwrap().units());
    assert_eq!(units, [5, 55, 216, 280, 1475, 1907, 52265]);
    let pinned = [(8, 1), (16, 20), (17, 150), (20, 50), (20, 150), (21, 700), (22, 30)];
    let values =
        pinned.map(|(size, unit)| value(&Counter::new(size).unwrap(), unit, &one_thread()));
    assert_eq!(values, [24, 111676, 1146708, 231347332, 89014760, 150868432, 1392219980]);
}

#[test]
fn every_unit_of_a_small_board_has_its_documented_value() {
    for size in 1..=12 {
        let counter = Counter::new(size as u32).unwrap();
        let plain: Vec<u128> = plain_split::units(size)
            .into_iter()
            .map(|unit| plain_split::value(size, unit))
            .collect();
        assert_eq!(plain.iter().sum::<u128>(), ALL[size - 1]);
        let all = values(&counter, std::slice::from_ref(&(0..counter.units())), &one_thread());
        assert_eq!(all, (0..).zip(plain).collect::<Vec<_>>(), "size {size}");
    }
}

#[test]
fn a_sampled_unit_has_its_documented_value_on_any_kernel_threads_and_memory() {
    for (size, number) in [(13, 24), (14, 5), (15, 50), (16, 2), (16, 32)] {
        let plain = plain_split::value(size, plain_split::units(size)[number]);
        assert!(plain > 0, "unit {number} of size {size}");
        for kernel in kernels() {
            let counter = Counter::new(size as u32).unwrap().kernel(kernel).unwrap();
            for budget in [one_thread().memory(1500 << 10), Budget::unlimited().threads(5)] {
                assert_eq!(value(&counter, number as u64, &budget), plain);
            }
        }
    }
}

/// One set of rows against the smallest family of columns of each parity.
#[test]
fn sampled_rows_of_large_boards_agree_with_the_plain_split() {
    let mut random = Random::new(1);
    for (size, k) in [(22, 6), (23, 5), (24, 7), (25, 6), (26, 7), (28, 8), (30, 8)] {
        let counter = Counter::new(size as u32).unwrap();
        let mut levels = counter.scheme.series.iter().map(|it| counter.scheme.evens(it).0);
        let level = levels.find(|level| level.shape.odd_whites == k).unwrap();
        let smallest = [0, 1].map(|parity| {
            level.rows[parity].iter().min_by_key(|family| family.sets.len()).unwrap()
        });
        let mut columns = level.columns.clone();
        for (halves, family) in columns.iter_mut().zip(smallest) {
            halves.retain(|half| family.sets.contains(&half.set));
        }
        let level = Level { columns, ..level.clone() };
        let rows = [0, 1]
            .map(|parity| random.pick(&level.shape.sets(parity).collect::<Vec<_>>()).unwrap());
        let [evens, odds] =
            [0, 1].map(|i| Family { rank: Some(u16::MAX - i as u16), sets: vec![rows[i]] });

        let context = Context::new(Board::empty(size), counter.kernel, &one_thread(), 0).unwrap();
        let (series, mut fast) = (Series { context: &context, level: &level, evens: &evens }, 0);
        let ended = series.count(&[Unit { number: 0, odds: &odds, cost: 0 }], |_, value| {
            fast = value;
            Ok(())
        });
        let columns = smallest[0]
            .sets
            .iter()
            .flat_map(|&even| smallest[1].sets.iter().map(move |&odd| [even, odd]));
        let plain: u128 = columns.map(|columns| plain_split::term(size, rows, columns)).sum();
        let weight = if size % 2 == 1 { 2 } else { 8 };
        assert!(plain > 0 && ended == Ok(None), "size {size}");
        assert_eq!(fast, weight * plain, "size {size}");
    }
}

/// The values are those of the first release, whose join tested layers packed by diagonals.
#[test]
fn units_of_larger_boards_keep_their_released_values() {
    let released = [
        (24, 660, 5914241832),
        (23, 90, 496552),
        (22, 400, 75838500),
        (23, 1150, 410645656),
        (25, 5090, 733032100),
    ];
    for ((size, unit, released), kernel) in
        released.into_iter().zip(kernels().collect::<Vec<_>>().into_iter().cycle())
    {
        let counter = Counter::new(size).unwrap().kernel(kernel).unwrap();
        assert_eq!(value(&counter, unit, &one_thread()), released, "{size} on {kernel}");
    }
}

#[test]
fn rows_that_are_ruled_out_have_no_solutions() {
    let mut ruled_out = 0;
    for size in 4..=11 {
        let shapes = (0..=size / 2).map(|odd_whites| Shape { size, odd_whites });
        for shape in shapes.filter(|shape| shape.is_possible()) {
            let all =
                || shape.sets(0).flat_map(move |even| shape.sets(1).map(move |odd| [even, odd]));
            for rows in all().filter(|&rows| !shape.is_possible_on(rows)) {
                assert!(all().all(|columns| plain_split::term(size, rows, columns) == 0));
                ruled_out += 1;
            }
        }
    }
    assert!(ruled_out > 20, "{ruled_out}");
}

/// Memory that is taken behind the plan's back stands for lists that are longer than expected.
#[test]
fn a_series_that_outgrows_its_plan_is_counted_again_in_smaller_sections() {
    let (counter, heard) = (Counter::new(20).unwrap(), Arc::new(Mutex::new(Vec::new())));
    let numbered = counter.scheme.series.iter().find(|it| it.units.end == 227).unwrap();
    let units: Vec<Unit> = counter.scheme.units(numbered, &(225..227)).collect();
    let (level, evens) = counter.scheme.evens(numbered);
    let expected = values(&counter, std::slice::from_ref(&(225..227)), &one_thread());
    for left in [600 << 10, 1000 << 10, 1500 << 10] {
        let listener = Arc::clone(&heard);
        let budget = one_thread().on_progress(move |it| listener.lock().unwrap().push(it.done));
        let context = Context::new(Board::empty(20), counter.kernel, &budget, 0).unwrap();
        let (series, mut taken) =
            (Series { context: &context, level, evens }, context.memory.lease());
        taken.pay_for::<u8>(context.memory.cap as usize - left).unwrap();
        assert!(series.sections(context.memory.cap).unwrap().bytes > 2 * left as u64);
        let mut found = Vec::new();
        let ended = budget.pool().unwrap().install(|| {
            series.count(&units, |unit, value| {
                found.push((unit, value));
                Ok(())
            })
        });
        assert_eq!((ended, &found), (Ok(None), &expected));
        let heard = std::mem::take(&mut *heard.lock().unwrap());
        assert!(heard.is_sorted() && heard.last() == Some(&counter.cost(225..227)));
    }
}

#[test]
fn overlapping_ranges_give_each_unit_once() {
    let counter = Counter::new(13).unwrap();
    let done = values(&counter, &[9..12, 2..4, 7..7, 3..6, 10..11], &one_thread());
    assert_eq!(done.iter().map(|done| done.0).collect::<Vec<_>>(), [2, 3, 4, 5, 9, 10, 11]);
    assert!(
        counter.count_units(&[0..1, 1..counter.units() + 1], &one_thread(), |_, _| Ok(())).is_err()
    );
}

#[test]
fn an_error_from_the_listener_ends_the_work() {
    let (counter, mut calls) = (Counter::new(13).unwrap(), 0);
    let ended = counter.count_units(&[0..5, 9..20], &Budget::unlimited().threads(4), |_, _| {
        calls += 1;
        Err(Error::invalid("the disk is full"))
    });
    assert_eq!((ended, calls), (Err(Error::invalid("the disk is full")), 1));
}

#[test]
fn parts_cover_the_units_and_none_costs_twice_the_average() {
    for (size, parts) in [(1, 3), (8, 100), (21, 7), (24, 16), (28, 100), (MAX_SIZE, 3)] {
        let (counter, mut next) = (Counter::new(size).unwrap(), 0);
        let share = counter.cost(0..counter.units()) / parts;
        for index in 0..parts {
            let part = counter.part(index, parts);
            assert_eq!(std::mem::replace(&mut next, part.end), part.start);
            assert!(size < 20 || counter.cost(part) < 2 * share);
        }
        assert_eq!(next, counter.units());
    }
}

#[test]
fn parts_are_cut_where_the_first_release_cut_them() {
    for (size, parts) in [
        (17, [11..14, 74..75, 157..159, 211..216]),
        (21, [34..48, 550..563, 1133..1148, 1440..1475]),
        (24, [126..164, 1086..1096, 1548..1555, 1868..1907]),
        (26, [489..692, 3554..3592, 4505..4539, 5290..5337]),
        (27, [380..499, 9429..9655, 32438..32637, 36666..36809]),
        (28, [1031..1511, 10671..10781, 14223..14293, 16035..16110]),
        (30, [6551..9296, 38922..39272, 48305..48411, 51933..52265]),
    ] {
        let counter = Counter::new(size).unwrap();
        assert_eq!([1, 36, 70, 99].map(|index| counter.part(index, 100)), parts, "size {size}");
    }
}

#[test]
fn an_estimate_comes_close_to_the_steps_of_the_count() {
    for size in [15, 16] {
        let counter = Counter::new(size).unwrap().kernel(Kernel::Auto).unwrap();
        let estimate = counter.estimate(200, 1, &one_thread()).unwrap().unwrap();
        assert!(estimate.thread_seconds > 0.0 && estimate.standard_error > 0.0);
        assert_eq!((estimate.samples, estimate.threads), (200, 1));
        let is_enough = |share: f64| {
            let budget = one_thread().max_steps((share * estimate.steps) as u64);
            counter.all(&budget).unwrap().exact().is_some()
        };
        assert!(is_enough(1.25) && !is_enough(0.8));
    }
}

#[test]
fn an_estimate_needs_two_samples() {
    let counter = Counter::new(20).unwrap();
    assert!(counter.estimate(1, 0, &one_thread()).is_err());
    assert_eq!(counter.estimate(9, 0, &one_thread().memory(1)), Ok(Err(Limit::Memory)));
}
