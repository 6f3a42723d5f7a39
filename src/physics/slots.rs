//! Four balls, reached without bounds checks.
//!
//! This is the only cause of `unsafe` in the crate. `docs/performance.md` says what the checks would cost.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::marker::PhantomData;
use std::ops::AddAssign;

/// Four slots, as byte offsets into an array of `T`.
#[derive(Clone, Copy, Default)]
pub struct Slots<T>([u32; 4], PhantomData<T>);

impl<T: Copy> Slots<T> {
    #[inline(always)]
    pub fn new(slots: [u16; 4]) -> Self {
        Self(slots.map(Self::offset), PhantomData)
    }

    #[inline(always)]
    fn offset(slot: u16) -> u32 {
        u32::from(slot) * size_of::<T>() as u32
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u16 {
        (self.0[lane % 4] as usize / size_of::<T>()) as u16
    }

    #[inline(always)]
    pub fn all(&self) -> [u16; 4] {
        [self.get(0), self.get(1), self.get(2), self.get(3)]
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, slot: u16) {
        self.0[lane % 4] = Self::offset(slot);
    }

    pub fn are_under(&self, count: usize) -> bool {
        self.all().iter().all(|&slot| usize::from(slot) < count)
    }

    /// # Safety
    /// These slots are within `items`.
    #[inline(always)]
    pub unsafe fn item(&self, lane: usize, items: &[T]) -> T {
        // SAFETY: the offset is that of an element, as the caller promises.
        unsafe { *items.as_ptr().byte_add(self.0[lane] as usize) }
    }

    /// # Safety
    /// These slots are within `items`.
    #[inline(always)]
    pub unsafe fn add(&self, lane: usize, items: &mut [T], value: T)
    where
        T: AddAssign,
    {
        // SAFETY: the offset is that of an element, as the caller promises.
        unsafe { *items.as_mut_ptr().byte_add(self.0[lane] as usize) += value }
    }
}

/// As slots, so that no offset can be read that falls between two elements.
impl<T: Copy> Serialize for Slots<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.all().serialize(serializer)
    }
}

impl<'de, T: Copy> Deserialize<'de> for Slots<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(Self::new)
    }
}
