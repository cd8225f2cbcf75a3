//! Seeded randomness.

use serde::{Deserialize, Serialize};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const MASK: u64 = (1 << 48) - 1;

/// The generator that `java.util.Random` specifies, so a seed gives the same run in every release.
///
/// ```
/// # use candybar_midp::Random;
/// let mut random = Random::new(42);
/// assert_eq!(random.next_int(), -1170105035);
/// assert!(random.below(6) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(u64);

impl Random {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self((seed ^ MULTIPLIER) & MASK)
    }

    /// Any `i32`, each as likely as the next.
    pub fn next_int(&mut self) -> i32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        (self.0 >> 16) as i32
    }

    /// A number from 0 to `bound - 1`, each as likely as the next.
    ///
    /// # Panics
    /// If `bound` is not positive.
    pub fn below(&mut self, bound: i32) -> i32 {
        assert!(bound > 0, "a random number's bound must be positive, not {bound}");
        loop {
            let bits = (self.next_int() as u32 >> 1) as i32;
            if bound.count_ones() == 1 {
                return ((i64::from(bound) * i64::from(bits)) >> 31) as i32;
            }
            // The last, partial run of `bound` numbers would favour small results.
            if (bits - bits % bound).checked_add(bound - 1).is_some() {
                return bits % bound;
            }
        }
    }
}
