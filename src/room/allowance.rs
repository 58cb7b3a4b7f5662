//! A limit on how often something may be done.

/// So many at once, and then so many a second.
#[derive(Clone, Copy)]
pub struct Allowance {
    most: f64,
    a_second: f64,
    left: f64,
    /// When `left` was worked out, in seconds.
    at: f64,
}

impl Allowance {
    pub const fn new(most: f64, a_second: f64) -> Self {
        Self { most, a_second, left: most, at: 0.0 }
    }

    fn left_at(&self, now: f64) -> f64 {
        (self.left + (now - self.at) * self.a_second).min(self.most)
    }

    pub fn has_one(&self, now: f64) -> bool {
        self.left_at(now) >= 1.0
    }

    pub fn is_whole(&self, now: f64) -> bool {
        self.left_at(now) >= self.most
    }

    /// Tells whether there was one to take.
    pub fn take(&mut self, now: f64) -> bool {
        let had_one = self.has_one(now);
        self.left = self.left_at(now) - f64::from(u8::from(had_one));
        self.at = now;
        had_one
    }
}
