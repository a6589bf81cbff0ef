//! The incomplete elliptic integral of the second kind.

/// `E(φ | 1 - ratio²)`, for `φ` from 0 to a right angle, by Carlson's duplication of `R_F` and `R_D`.
pub fn second_kind(sin: f64, cos: f64, ratio: f64) -> f64 {
    let [mut x, mut y, mut z] = [cos * cos, cos * cos + (ratio * sin).powi(2), 1.0];
    let (mut tail, mut weight) = (0.0, 1.0);
    // The series below are good to the sixth power of this spread.
    while (x - z).abs().max((y - z).abs()) > 0.01 * z {
        let [p, q, r] = [x, y, z].map(f64::sqrt);
        let step = p * (q + r) + q * r;
        (tail, weight) = (tail + weight / (r * (z + step)), 0.25 * weight);
        [x, y, z] = [x, y, z].map(|it| 0.25 * (it + step));
    }
    let mean = (x + y + z) / 3.0;
    let [p, q] = [x, y].map(|it| 1.0 - it / mean);
    let (second, third) = (p * q - (p + q) * (p + q), -p * q * (p + q));
    let series = 1.0 - second / 10.0 + third / 14.0 + second * (second / 24.0 - 3.0 * third / 44.0);
    let first_kind = series / mean.sqrt();

    let mean = (x + y + 3.0 * z) / 5.0;
    let [p, q] = [x, y].map(|it| 1.0 - it / mean);
    let (product, r) = (p * q, -(p + q) / 3.0);
    let (second, third) = (product - 6.0 * r * r, (3.0 * product - 8.0 * r * r) * r);
    let (fourth, fifth) = (3.0 * (product - r * r) * r * r, product * r * r * r);
    let series = 1.0 - 3.0 * second / 14.0 + third / 6.0 - 3.0 * fourth / 22.0
        + second * (9.0 * second / 88.0 - 9.0 * third / 52.0)
        + 3.0 * fifth / 26.0;
    let degenerate = 3.0 * tail + weight * series / (mean * mean.sqrt());
    sin * (first_kind - (1.0 - ratio * ratio) * sin * sin * degenerate / 3.0)
}
