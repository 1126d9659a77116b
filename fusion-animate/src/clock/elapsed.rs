/// A sum of time steps that keeps what each addition rounds off, so that the total does not depend
/// on how it was cut into frames.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Elapsed {
    rounded: f64,
    lost: f64,
}

impl Elapsed {
    /// Adds a step that is finite and not negative. The total stays finite.
    #[inline]
    pub(crate) fn add(&mut self, step: f64) {
        let step = step + self.lost;
        let sum = self.rounded + step;
        *self = match sum.is_finite() {
            true => Self { rounded: sum, lost: step - (sum - self.rounded) },
            false => Self { rounded: f64::MAX, lost: 0.0 },
        };
    }

    #[inline]
    pub(crate) fn seconds(self) -> f64 {
        self.rounded
    }
}
