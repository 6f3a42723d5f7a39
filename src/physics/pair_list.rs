//! The contacts between balls: every pair that touches or nearly does, with its memory.

use super::bodies::Bodies;
use super::contacts::{Contacts, Sums};
use super::lanes::Lanes;
use super::law::Law;
use super::links::{Links, USUAL_LINKS};
use super::pairs::{self, Pairs, PassBuffer};
use super::rolling::{Rolling, RollingLaw};
use super::scratch::Scratch;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Marks a link that has no contact.
const NO_CONTACT: u32 = u32::MAX;

/// Working space.
#[derive(Default)]
struct Buffers<V: Lanes> {
    passes: PassBuffer<V>,
    /// The contact that each link has, and the contacts that are kept, in their new order.
    contacts_of_links: Vec<u32>,
    kept: Vec<u32>,
    packets: Vec<Pairs<V>>,
    rolling: Vec<Rolling<V>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct PairList<V: Lanes> {
    /// `unsafe` code trusts the slots in these to be under `count`.
    packets: Vec<Pairs<V>>,
    count: usize,
    /// How many lanes of the packets are in use.
    len: usize,
    /// The memory of each packet's rolling, while there is rolling friction.
    pub rolling: Option<Vec<Rolling<V>>>,
    buffers: Scratch<Buffers<V>>,
}

impl<V: Lanes> PairList<V> {
    /// An empty list for `count` balls.
    pub fn new(count: usize) -> Self {
        Self { count, ..Self::default() }
    }

    /// Adds an unloaded contact between two slots, as it was `dt` seconds ago.
    pub fn push(&mut self, slots: [u16; 2], bodies: &Bodies<V>, dt: f64) {
        assert!(bodies.position.len() == self.count);
        if self.len.is_multiple_of(4) {
            self.packets.push(Pairs::vacant());
            self.rolling.iter_mut().for_each(|rolling| rolling.push(Rolling::default()));
        }
        self.packets[self.len / 4].start(self.len % 4, slots, bodies, dt);
        self.len += 1;
    }

    /// Adds the forces between balls.
    #[inline(always)]
    pub fn add_forces(&mut self, bodies: &mut Bodies<V>, law: &Law<V>, sums: &mut Sums<V>) {
        assert!(bodies.position.len() == self.count && bodies.force.len() == self.count);
        // SAFETY: `push`, `sort` and `deserialize` see to it that every slot is under the count.
        unsafe { pairs::add_forces(&mut self.packets, bodies, law, &mut self.buffers.0.passes, sums) }
    }

    /// Adds the torques of rolling friction, once the forces are known.
    pub fn resist_rolling(&mut self, bodies: &mut Bodies<V>, law: &RollingLaw<V>, twice_lost: &mut V) {
        let memory = self.rolling.get_or_insert_with(|| vec![Rolling::default(); self.packets.len()]);
        for (pairs, rolling) in self.packets.iter().zip(memory).filter(|(pairs, it)| !it.is_idle(&pairs.contacts)) {
            pairs.resist_rolling(rolling, bodies, law, twice_lost);
        }
    }

    /// Follows the balls to their `new_slots`, drops the idle contacts whose gap is over `widest`, m, and puts the rest
    /// in the order of `links`. `others` gets the links that are left without a contact.
    pub fn sort(&mut self, new_slots: &[u16], links: &Links, widest: f64, others: &mut Vec<[u16; 2]>) {
        assert!(new_slots.len() == self.count);
        self.match_links(new_slots, links, widest);
        let Buffers { contacts_of_links, kept, .. } = &mut self.buffers.0;
        let ((firsts, seconds), mut kept_count, mut other_count) = (links.columns.rows(), kept.len(), 0);
        kept.resize(kept_count + links.len() + 1, 0);
        others.clear();
        others.reserve(USUAL_LINKS * self.count);
        others.resize(links.len() + 1, [0; 2]);
        // Each link is written to both lists and counted in one, since a branch would be hard to predict.
        for ((&first, &second), &contact) in firsts.iter().zip(seconds).zip(&*contacts_of_links) {
            (kept[kept_count], others[other_count]) = (contact, [first, second]);
            kept_count += usize::from(contact != NO_CONTACT);
            other_count += usize::from(contact == NO_CONTACT);
        }
        kept.truncate(kept_count);
        others.truncate(other_count);
        self.keep();
    }

    /// Renumbers the contacts, and finds the link of each that is to stay. A spring that was softened under load can
    /// reach further than a link does. Such a contact is `kept` at once.
    #[inline(never)]
    fn match_links(&mut self, new_slots: &[u16], links: &Links, widest: f64) {
        let Buffers { contacts_of_links, kept, .. } = &mut self.buffers.0;
        kept.clear();
        contacts_of_links.clear();
        kept.reserve(USUAL_LINKS * self.count);
        contacts_of_links.reserve(USUAL_LINKS * self.count);
        contacts_of_links.resize(links.len(), NO_CONTACT);
        let widest = V::all(widest);
        for (index, pairs) in self.packets.iter_mut().enumerate() {
            let (near, loaded) = (pairs.contacts.lanes_within(widest), pairs.contacts.compression.positive());
            for lane in 0..4 {
                let (contact, [a, b]) = ((4 * index + lane) as u32, pairs.renumber(lane, new_slots));
                match links.find(a.min(b), a.max(b)) {
                    Some(link) => contacts_of_links[link] = if near >> lane & 1 == 1 { contact } else { NO_CONTACT },
                    None if loaded >> lane & 1 == 1 => kept.push(contact),
                    None => {}
                }
            }
        }
    }

    /// Makes the list anew from the contacts that are `kept`.
    #[inline(never)]
    fn keep(&mut self) {
        let Buffers { kept, packets, rolling, .. } = &mut self.buffers.0;
        // Equal balls have at most three contacts each, and some more of them nearly touch in a soft pile.
        packets.reserve_exact((self.count + 4).saturating_sub(packets.len()));
        packets.resize(kept.len().div_ceil(4), Pairs::vacant());
        if let Some(last) = packets.last_mut() {
            *last = Pairs::vacant();
        }
        for (pairs, contacts) in packets.iter_mut().zip(kept.chunks(4)) {
            for (lane, &contact) in contacts.iter().enumerate() {
                pairs.copy_lane(lane, &self.packets[contact as usize / 4], contact as usize % 4);
            }
        }
        std::mem::swap(&mut self.packets, packets);
        self.len = kept.len();
        if let Some(old) = &mut self.rolling {
            rolling.clear();
            rolling.resize(self.packets.len(), Rolling::default());
            for (new, &contact) in kept.iter().enumerate() {
                rolling[new / 4].inherit(new % 4, &old[contact as usize / 4], contact as usize % 4);
            }
            std::mem::swap(old, rolling);
        }
    }

    /// The contacts, in fours.
    pub fn packets(&self) -> &[Pairs<V>] {
        &self.packets
    }

    /// Their states, to change, each with the slots of its first and its second balls.
    pub fn states_mut(&mut self) -> impl Iterator<Item = ([[u16; 4]; 2], &mut Contacts<V>)> {
        self.packets.iter_mut().map(|pairs| (pairs.all_slots(), &mut pairs.contacts))
    }

    /// This list in the other precision.
    pub fn to_other(&self) -> PairList<V::Other> {
        PairList {
            packets: self.packets.iter().copied().map(Pairs::to_other).collect(),
            count: self.count,
            len: self.len,
            rolling: self.rolling.as_ref().map(|all| all.iter().copied().map(Rolling::to_other).collect()),
            buffers: Scratch::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.packets[..]) + self.rolling.as_deref().map_or(0, size_of_val)
    }
}

impl<V: Lanes + Serialize> Serialize for PairList<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de, V: Lanes + Deserialize<'de>> Deserialize<'de> for PairList<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Self::deserialize(deserializer)?;
        let is_sound = list.packets.iter().all(|pairs| pairs.has_slots_under(list.count));
        is_sound.then_some(list).ok_or_else(|| D::Error::custom("a contact of a ball that is not there"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::ball::Ball;
    use wide::f32x4;

    #[test]
    fn a_list_is_read_only_if_its_slots_are_under_its_count() {
        let balls = [0.0, 2.0, 4.0].map(|x| Ball { x, radius: 1.0, mass: 1.0, ..Ball::default() });
        let mut list = PairList::<f32x4>::new(3);
        list.push([1, 2], &Bodies::new(&balls, 0.5), 0.0);
        for (count, is_read) in [(3, true), (2, false)] {
            let bytes = postcard::to_allocvec(&PairList { count, ..list.clone() }).unwrap();
            assert_eq!(postcard::from_bytes::<PairList<f32x4>>(&bytes).is_ok(), is_read);
        }
    }
}
