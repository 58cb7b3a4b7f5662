//! Trying eight values in six steps at once, on the low 16 bits of their fractions.
//!
//! Numbers that are equal have equal low bits, so the sieve loses nothing. The little that gets
//! through by chance is caught by an exact test afterwards. The search spends much of its time here,
//! in loops that compile to a few dozen vector instructions.

use std::num::Wrapping;

use super::joint::Joint;

pub const LANES: usize = 8;

type Bits = Wrapping<u16>;

/// The low bits of the numbers above and below the line.
pub type Fraction = (Bits, Bits);

/// The low bits of up to eight fractions.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Batch {
    above: [Bits; LANES],
    below: [Bits; LANES],
}

impl Batch {
    /// Lanes that are left over hold 1/0, which hardly anything equals.
    #[inline]
    pub fn new(fractions: impl Iterator<Item = Fraction>) -> Self {
        let mut batch = Self::of_one((Wrapping(1), Wrapping(0)));
        for (lane, fraction) in (0..LANES).zip(fractions) {
            (batch.above[lane], batch.below[lane]) = fraction;
        }
        batch
    }

    /// The same fraction in every lane.
    pub fn of_one((above, below): Fraction) -> Self {
        Self { above: [above; LANES], below: [below; LANES] }
    }

    /// Marks, for each result, the lanes and joints that may give it when joined to `known`.
    // Inlined, the loop over the lanes is no longer turned into vector instructions.
    #[inline(never)]
    pub fn sift(&self, known: Fraction, results: &[Self], marks: &mut [Hits]) {
        let (c, d) = known;
        for (result, marks) in results.iter().zip(marks) {
            for (lane, mark) in marks.0.iter_mut().enumerate() {
                let (p, q) = (self.above[lane], self.below[lane]);
                let (a, b) = (result.above[lane], result.below[lane]);
                let (pc, pd, qc, qd) = (p * c, p * d, q * c, q * d);
                // Each joint's equation, such as p/q + c/d = a/b, with no denominators left.
                *mark = u16::from((pd + qc) * b == qd * a)
                    | u16::from((pd - qc) * b == qd * a) << 1
                    | u16::from((qc - pd) * b == qd * a) << 2
                    | u16::from(pc * b == qd * a) << 3
                    | u16::from(pd * b == qc * a) << 4
                    | u16::from(qc * b == pd * a) << 5;
            }
        }
    }
}

/// For each lane, a bit for each of [`Joint::ALL`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Hits([u16; LANES]);

impl Hits {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Joint)> {
        let mut bits =
            self.0.iter().rev().fold(0, |bits, &lane| bits << u16::BITS | u128::from(lane));
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(((bit / u16::BITS) as usize, Joint::ALL[(bit % u16::BITS) as usize]))
        })
    }
}
