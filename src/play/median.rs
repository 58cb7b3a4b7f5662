//! The usual one of several times, which one long pause does not move.

pub fn median(mut seconds: Vec<f64>) -> Option<f64> {
    seconds.sort_by(f64::total_cmp);
    let upper = *seconds.get(seconds.len() / 2)?;
    Some(upper.midpoint(seconds[(seconds.len() - 1) / 2]))
}
