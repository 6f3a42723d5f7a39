//! A row of the table of quantities.

/// The set of quantities that one is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The readout under the drum.
    Readout,
    /// The energy that the balls hold. The last is the sum.
    Held,
    /// The energy that has gone in and out. The last is the balance.
    Exchanged,
    /// What changes as a ball moves.
    Motion,
    /// What a ball is made of.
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
    /// How many decimal places are shown.
    pub decimals: usize,
    /// What it is shown with.
    pub group: Group,
    /// Measures it.
    pub of: F,
}
