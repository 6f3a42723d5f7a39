//! The pairs of balls that are near each other but have no contact. All that is asked of them is whether they are about
//! to touch, which costs a fraction of a contact.

use super::lanes::{Lanes, set_bits};
use super::slots::Slots;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wide::{f32x4, u64x2};

/// A ball's x and y in single precision, as one word so that they are fetched together.
pub type Place = u64;

#[inline(always)]
pub fn place<V: Lanes>(position: V) -> Place {
    bytemuck::cast::<_, u64x2>(position.to_single()).to_array()[0]
}

/// Four candidates.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Packet {
    first: Slots<Place>,
    second: Slots<Place>,
    /// The square of the distance within which a pair is taken out, m². It is zero once that has happened.
    squared_reach: f32x4,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Candidates {
    /// `unsafe` code trusts the slots in these, so only `list` and `deserialize` may write them.
    packets: Vec<Packet>,
    /// How many balls they were listed for.
    count: usize,
}

impl Candidates {
    /// Lists `pairs` of slots, to be taken out when their gap is under `gap`, m. A slot that has no radius is a panic.
    pub fn list(&mut self, pairs: &[[u16; 2]], radii: &[f32], gap: f32) {
        let packet = |[a, b, c, d]: [[u16; 2]; 4]| {
            let (first, second) = ([a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]]);
            let radii_of = |slots: [u16; 4]| f32x4::new(slots.map(|slot| radii[usize::from(slot)]));
            let reach = radii_of(first) + radii_of(second) + f32x4::splat(gap);
            Packet { first: Slots::new(first), second: Slots::new(second), squared_reach: reach * reach }
        };
        let (whole, rest) = pairs.as_chunks();
        self.count = radii.len();
        self.packets.clear();
        self.packets.reserve(radii.len());
        self.packets.extend(whole.iter().map(|&pairs| packet(pairs)));
        if !rest.is_empty() {
            let mut last = packet(std::array::from_fn(|lane| rest[lane % rest.len()]));
            last.squared_reach.as_mut_array()[rest.len()..].fill(0.0);
            self.packets.push(last);
        }
    }

    /// Takes out the pairs that are within their gap at these `places`, and adds them to `taken`.
    #[inline(never)]
    pub fn take_closest(&mut self, places: &[Place], taken: &mut Vec<[u16; 2]>) {
        assert!(places.len() >= self.count);
        for packet in &mut self.packets {
            // SAFETY: `list` or `deserialize` checked every slot against the count.
            let two = |slots: &Slots<Place>, lane: usize| unsafe {
                bytemuck::cast::<_, f32x4>(u64x2::new([slots.item(lane, places), slots.item(lane + 1, places)]))
            };
            let squares = |lane: usize| {
                let apart = two(&packet.second, lane) - two(&packet.first, lane);
                (apart * apart).to_array()
            };
            let ([ax, ay, bx, by], [cx, cy, dx, dy]) = (squares(0), squares(2));
            let squared_distance = f32x4::new([ax, bx, cx, dx]) + f32x4::new([ay, by, cy, dy]);
            let lanes = squared_distance.simd_lt(packet.squared_reach).to_bitmask();
            if lanes != 0 {
                packet.take(lanes, taken);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.packets[..])
    }
}

impl Packet {
    #[cold]
    fn take(&mut self, lanes: u32, taken: &mut Vec<[u16; 2]>) {
        for lane in set_bits(lanes) {
            self.squared_reach.as_mut_array()[lane] = 0.0;
            taken.push([self.first.get(lane), self.second.get(lane)]);
        }
    }
}

impl Serialize for Candidates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Candidates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Self::deserialize(deserializer)?;
        let is_sound = list.packets.iter().all(|it| it.first.are_under(list.count) && it.second.are_under(list.count));
        is_sound.then_some(list).ok_or_else(|| D::Error::custom("a candidate with a ball that is not there"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_only_if_its_slots_are_under_its_count() {
        let mut list = Candidates::default();
        list.list(&[[0, 2]], &[1.0; 3], 0.1);
        for (count, is_read) in [(3, true), (2, false)] {
            let bytes = postcard::to_allocvec(&Candidates { count, ..list.clone() }).unwrap();
            assert_eq!(postcard::from_bytes::<Candidates>(&bytes).is_ok(), is_read);
        }
    }
}
