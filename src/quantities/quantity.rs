//! A row of the table of quantities.

/// The set of quantities that one is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The readout under the drum.
    Readout,
    /// The energy ledger.
    Energy,
    /// The rest of what can be said of the whole scene.
    Scene,
    /// A ball's position and velocity: the columns of a plain CSV.
    Motion,
    /// The rest of what can be said of a ball.
    Body,
}

/// Something that can be measured, by a function of type `F`.
#[derive(Debug)]
pub struct Quantity<F> {
    /// Its public name.
    pub name: &'static str,
    /// Its name on the screen.
    pub label: &'static str,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
    /// How many decimal places are shown. A graph does not magnify what is smaller.
    pub decimals: usize,
    /// What it is shown with.
    pub group: Group,
    /// Measures it.
    pub of: F,
}
