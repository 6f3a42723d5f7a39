//! A row of the table of quantities.

/// The set of quantities that one is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The readout under the drum.
    Readout,
    /// The lab's table of the whole scene.
    Scene,
    /// Its table of balls.
    Balls,
    /// Its table of connectors.
    Connectors,
}

/// Something that can be measured, by a function of type `F`.
#[derive(Debug)]
pub struct Quantity<F> {
    /// Its public name.
    pub name: &'static str,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
    /// How many decimal places are shown. A graph does not magnify what is smaller.
    pub decimals: usize,
    /// What it is shown with.
    pub group: Group,
    /// Whether it is of the last whole frame, and so has no value of its own at the steps between.
    pub is_of_a_frame: bool,
    /// Measures it.
    pub of: F,
}
