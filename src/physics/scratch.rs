//! Working space that a copy of a run does not need.

/// Buffers that are kept only to save allocating them again. A clone starts empty.
#[derive(Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
