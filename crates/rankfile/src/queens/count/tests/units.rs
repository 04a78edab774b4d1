use super::{ALL, kernels, one_thread, plain_split};
use crate::queens::count::band::{Band, Shop, Unit};
use crate::queens::count::class::Board;
use crate::queens::count::level::{Family, Level};
use crate::queens::count::{Counter, Kernel, MAX_SIZE, SCHEME};
use crate::search::Random;
use crate::{Budget, Error, Limit};
use std::ops::Range;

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
        let bands = counter.scheme.bands.iter().map(|band| counter.scheme.evens(band).0);
        let level = bands.into_iter().find(|level| level.shape.odd_whites == k).unwrap();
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

        let shop = Shop::new(Board::empty(size), counter.kernel, &one_thread(), 0).unwrap();
        let (band, mut fast) = (Band { shop: &shop, level: &level, evens: &evens }, 0);
        let ended = band.count(&[Unit { number: 0, odds: &odds, cost: 0 }], |_, value| {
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
fn parts_cover_the_units_at_about_equal_cost() {
    for (size, parts) in [(1, 3), (8, 100), (21, 7), (24, 16), (MAX_SIZE, 3)] {
        let (counter, mut next) = (Counter::new(size).unwrap(), 0);
        let share = counter.cost(0..counter.units()) / parts;
        for index in 0..parts {
            let part = counter.part(index, parts);
            assert_eq!(std::mem::replace(&mut next, part.end), part.start);
            assert!(size < 20 || counter.cost(part).abs_diff(share) < share / 10);
        }
        assert_eq!(next, counter.units());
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
