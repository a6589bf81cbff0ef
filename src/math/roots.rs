//! Roots, found only where they are bracketed.

/// The root between `low` and `high`, where `function` gives a value and a slope, and the value is
/// positive at exactly one end: at `low` if `falling`.
///
/// Newton's method, except where bisection would do better, so it cannot leave the bracket.
pub fn bracketed(
    function: impl Fn(f64) -> (f64, f64),
    [mut low, mut high]: [f64; 2],
    falling: bool,
) -> f64 {
    let mut x = 0.5 * (low + high);
    let mut last_step = high - low;
    // Enough bisections to cross the whole range of a double.
    for _ in 0..2200 {
        let (value, slope) = function(x);
        if value == 0.0 {
            break;
        }
        *if (value > 0.0) == falling { &mut low } else { &mut high } = x;
        let newton = x - value / slope;
        if newton == x {
            break;
        }
        let helps = low < newton && newton < high && (newton - x).abs() < 0.75 * last_step;
        let next = if helps { newton } else { 0.5 * (low + high) };
        last_step = (next - x).abs();
        if !(low < next && next < high) {
            break;
        }
        x = next;
    }
    x
}

/// Where a polynomial turns within `span`, in order. Its `coefficients` begin with the constant.
///
/// Its slope is monotonic between the slope's own turning points, so each is bracketed.
pub fn turning_points(coefficients: &[f64], span: [f64; 2]) -> Vec<f64> {
    if coefficients.len() < 3 {
        return Vec::new();
    }
    let slope: Vec<_> =
        coefficients[1..].iter().zip(1..).map(|(it, power)| it * f64::from(power)).collect();
    let at = |x: f64| {
        slope.iter().rev().fold((0.0, 0.0), |(value, rise), it| (value * x + it, rise * x + value))
    };
    let marks = [&span[..1], &turning_points(&slope, span), &span[1..]].concat();
    let root = |ends: &[f64]| {
        let is_falling = at(ends[0]).0 > 0.0;
        (is_falling != (at(ends[1]).0 > 0.0)).then(|| bracketed(at, [ends[0], ends[1]], is_falling))
    };
    marks.windows(2).filter_map(root).collect()
}
