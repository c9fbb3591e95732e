//! The one random stream.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const STATE_MASK: u64 = (1 << 48) - 1;

/// The 48-bit linear congruential generator that `java.util.Random` specifies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lcg {
    state: u64,
}

impl Lcg {
    /// The stream of `seed`, of which only the low 48 bits matter.
    #[inline]
    pub fn new(seed: i64) -> Self {
        Self { state: (seed as u64 ^ MULTIPLIER) & STATE_MASK }
    }

    /// Any `i32`.
    #[inline]
    pub fn next_i32(&mut self) -> i32 {
        self.next_bits(32) as i32
    }

    /// A number in `[0, 1)`. Takes two steps.
    #[inline]
    pub fn next_f64(&mut self) -> f64 {
        let high = i64::from(self.next_bits(26));
        let low = i64::from(self.next_bits(27));
        (high << 27 | low) as f64 / (1u64 << 53) as f64
    }

    /// A number in `[0, 1)`.
    #[inline]
    pub fn next_f32(&mut self) -> f32 {
        self.next_bits(24) as f32 / (1 << 24) as f32
    }

    /// A number in `0..n`. Takes at least one step, even when `n` is 1.
    ///
    /// # Panics
    /// If `n` is not positive.
    #[inline]
    pub fn next_below(&mut self, n: i32) -> i32 {
        assert!(n > 0, "there is no number in 0..{n}");
        let n = n as u32;
        if n.is_power_of_two() {
            return ((u64::from(n) * u64::from(self.next_bits(31))) >> 31) as i32;
        }
        loop {
            let draw = self.next_bits(31);
            let remainder = draw % n;
            // The last, incomplete run of `n` draws would favour small results.
            if draw - remainder + (n - 1) < 1 << 31 {
                return remainder as i32;
            }
        }
    }

    #[inline]
    fn next_bits(&mut self, count: u32) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(11) & STATE_MASK;
        (self.state >> (48 - count)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first draws from each of four seeds.
    fn draws<T, const N: usize>(draw: impl Fn(&mut Lcg) -> T) -> [[T; N]; 4] {
        [0, 42, -1, -123456789012345].map(Lcg::new).map(|mut lcg| std::array::from_fn(|_| draw(&mut lcg)))
    }

    #[test]
    fn draws_integers() {
        assert_eq!(
            draws(Lcg::next_i32),
            [[-1155484576, -723955400], [-1170105035, 234785527], [1155099827, 1887904451], [1420237448, 95777618]]
        );
    }

    #[test]
    fn draws_fractions() {
        assert_eq!(
            draws(Lcg::next_f64),
            [
                [0.730967787376657, 0.24053641567148587],
                [0.7275636800328681, 0.6832234717598454],
                [0.26894263088050496, 0.012269981921235296],
                [0.33067479762881935, 0.5582669130910591],
            ]
        );
        assert_eq!(draws(Lcg::next_f32)[0], [0.73096776, 0.831441]);
    }

    #[test]
    fn draws_below_a_bound() {
        assert_eq!(draws(|lcg| lcg.next_below(4)), [[2, 3, 0], [2, 0, 2], [1, 1, 0], [1, 0, 2]]);
        assert_eq!(draws(|lcg| lcg.next_below(100)), [[60, 48, 29], [30, 63, 48], [13, 25, 79], [24, 9, 56]]);
        assert_eq!(
            draws(|lcg| lcg.next_below(1_500_000_000)),
            [
                [516548029, 1302116447, 1368843515],
                [117392763, 1467211248, 102948884],
                [577549913, 943952225, 26349579],
                [710118724, 47888809, 1198869056],
            ]
        );
    }

    #[test]
    fn a_draw_with_one_outcome_still_takes_a_step() {
        let mut lcg = Lcg::new(0);
        assert_eq!((lcg.next_below(1), lcg.next_i32()), (0, -723955400));
    }
}
