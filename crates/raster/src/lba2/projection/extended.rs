//! As much of 80-bit floating point as a projection needs.

/// `mantissa` times two to the `exponent`, with 64 bits that count.
#[derive(Clone, Copy)]
pub(super) struct Extended {
    is_negative: bool,
    mantissa: u128,
    exponent: i32,
}

impl Extended {
    /// `divisor` is positive.
    #[cold]
    pub(super) fn quotient(dividend: i32, divisor: i32) -> Self {
        let (dividend, is_negative) = (u128::from(dividend.unsigned_abs()), dividend < 0);
        let shift = dividend.leading_zeros().min(127);
        let (scaled, divisor) = (dividend << shift, u128::from(divisor.unsigned_abs()));
        // A remainder shows in the last bit, so that it is not taken for an exact half.
        let mantissa = (scaled / divisor) | u128::from(scaled % divisor != 0);
        Self { is_negative, mantissa, exponent: -(shift as i32) }.rounded()
    }

    /// `factor` is finite, and not 0.
    pub(super) fn times(self, factor: f64) -> Self {
        let fraction = u128::from(factor.to_bits() & ((1 << 52) - 1));
        let exponent = (factor.abs().to_bits() >> 52) as i32 - 1075;
        let product = Self {
            is_negative: self.is_negative != (factor < 0.0),
            mantissa: self.mantissa * (fraction | 1 << 52),
            exponent: self.exponent + exponent,
        };
        product.rounded()
    }

    /// The nearest integer to a number that has a fraction.
    pub(super) fn nearest(self) -> i32 {
        let size = shorten(self.mantissa, self.exponent.unsigned_abs().min(127)) as i32;
        if self.is_negative { size.wrapping_neg() } else { size }
    }

    fn rounded(self) -> Self {
        let excess = 64u32.saturating_sub(self.mantissa.leading_zeros());
        let exponent = self.exponent + excess as i32;
        Self { mantissa: shorten(self.mantissa, excess), exponent, ..self }
    }
}

/// Drops low bits, with halves to even.
fn shorten(value: u128, bits: u32) -> u128 {
    let (kept, twice_dropped) = (value >> bits, (value & ((1 << bits) - 1)) << 1);
    kept + u128::from(twice_dropped + (kept & 1) > 1 << bits)
}
