//! Means, deviations and confidence intervals.

/// Where a sample lies and how it scatters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    pub(crate) mean: f64,
    /// The sample standard deviation, which one value does not have.
    pub(crate) deviation: Option<f64>,
    pub(crate) median: f64,
}

impl Spread {
    /// `None` for an empty sample.
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_unstable_by(f64::total_cmp);
        let count = values.len();
        let median = f64::midpoint(values[count.checked_sub(1)? / 2], values[count / 2]);
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let deviation = (count > 1).then(|| (squares / (count - 1) as f64).sqrt());
        Some(Self { mean, deviation, median })
    }
}

/// Wilson's 95% interval for a success rate. Unlike the normal one it holds near 0 and 1.
pub(crate) fn wilson_interval(successes: usize, runs: usize) -> (f64, f64) {
    const Z: f64 = 1.959_963_984_540_054;
    let (rate, runs) = (successes as f64 / runs as f64, runs as f64);
    let centre = rate + Z * Z / (2.0 * runs);
    let reach = Z * (rate * (1.0 - rate) / runs + Z * Z / (4.0 * runs * runs)).sqrt();
    let scale = 1.0 + Z * Z / runs;
    (((centre - reach) / scale).clamp(0.0, rate), ((centre + reach) / scale).clamp(rate, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deviation_is_that_of_a_sample() {
        let spread = Spread::of([40.0, 36.0, 47.0, 37.0]).unwrap();
        assert_eq!((spread.mean, spread.median), (40.0, 38.5));
        assert_eq!(spread.deviation, Some((74.0f64 / 3.0).sqrt()));
        assert_eq!(Spread::of([3.0]).unwrap().deviation, None);
        assert_eq!(Spread::of([]), None);
    }

    #[test]
    fn the_interval_for_14_of_100_is_9_to_22_percent() {
        let (low, high) = wilson_interval(14, 100);
        assert_eq!(((low * 1e3).round(), (high * 1e3).round()), (85.0, 221.0));
        assert_eq!(wilson_interval(0, 10).0, 0.0);
        assert_eq!(wilson_interval(10, 10).1, 1.0);
    }
}
