//! The transposition table. It holds whole states, so two can never be confused.

use super::bits::Bits;
use super::field::State;
use super::knowledge::Knowledge;
use crate::cpu;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A state may stand in any of this many slots.
const BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;

#[derive(Clone, Copy)]
struct Slot<B> {
    attacker: B,
    defender: B,
    knowledge: Knowledge,
    /// The ban, and whose move it is.
    turn: u16,
    /// The bits in the number of nodes spent on it. It is 0 only in a free slot.
    work: u8,
}

impl<B: Bits> Slot<B> {
    const FREE: Self = Self {
        attacker: B::NONE,
        defender: B::NONE,
        knowledge: Knowledge::guess(1, 1),
        turn: 0,
        work: 0,
    };

    /// The target is on the board in every stored state, so none matches a free slot.
    #[inline(always)]
    fn holds(&self, key: &Key<B>) -> bool {
        self.defender == key.defender && self.attacker == key.attacker && self.turn == key.turn
    }
}

#[derive(Clone, Copy)]
pub(super) struct Key<B> {
    attacker: B,
    defender: B,
    turn: u16,
    hash: u64,
}

impl<B: Bits> Key<B> {
    #[inline(always)]
    pub fn of(state: &State<B>) -> Self {
        Self::new(
            state.attacker,
            state.defender,
            state.ban << 1 | u16::from(state.attacker_moves),
        )
    }

    #[inline(always)]
    fn new(attacker: B, defender: B, turn: u16) -> Self {
        let hash = FxBuildHasher.hash_one((attacker, defender, turn));
        // States differ in few bits, and that hash alone leaves them in clusters.
        let hash = (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self {
            attacker,
            defender,
            turn,
            hash,
        }
    }
}

/// It grows while memory allows, and then forgets what was cheapest to find.
pub(super) struct Table<B> {
    buckets: Vec<[Slot<B>; BUCKET]>,
    used: usize,
}

impl<B: Bits> Table<B> {
    pub fn new() -> Self {
        Self {
            buckets: vec![[Slot::FREE; BUCKET]; FIRST_BUCKETS],
            used: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    #[inline(always)]
    fn bucket(&self, key: &Key<B>) -> usize {
        ((u128::from(key.hash) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &Key<B>) {
        cpu::prefetch(&self.buckets, self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: &Key<B>) -> Option<Knowledge> {
        let bucket = self.buckets[self.bucket(key)].iter();
        let mut used = bucket.take_while(|slot| slot.work != 0);
        used.find(|slot| slot.holds(key)).map(|slot| slot.knowledge)
    }

    /// How hard a state was to search, on a scale of bits.
    pub fn work(&self, key: &Key<B>) -> u8 {
        let mut bucket = self.buckets[self.bucket(key)].iter();
        bucket
            .find(|slot| slot.holds(key))
            .map_or(0, |slot| slot.work)
    }

    #[inline(always)]
    pub fn put(&mut self, key: &Key<B>, knowledge: Knowledge, nodes: u64) {
        let work = (nodes | 1).ilog2() as u8 + 1;
        self.insert(key, knowledge, work);
    }

    #[inline(always)]
    fn insert(&mut self, key: &Key<B>, knowledge: Knowledge, work: u8) {
        let index = self.bucket(key);
        let bucket = &mut self.buckets[index];
        if let Some(slot) = bucket.iter_mut().find(|slot| slot.holds(key)) {
            slot.knowledge = knowledge;
            slot.work = slot.work.max(work);
            return;
        }
        let slot = bucket
            .iter_mut()
            .min_by_key(|slot| slot.work)
            .expect("a bucket has slots");
        self.used += usize::from(slot.work == 0);
        *slot = Slot {
            attacker: key.attacker,
            defender: key.defender,
            knowledge,
            turn: key.turn,
            work,
        };
    }

    /// Makes room if the table is half full, and if the old and the new table fit `memory`.
    pub fn grow_within(&mut self, memory: u64) {
        const GROWTH: usize = 4;

        if 2 * self.used < self.buckets.len() * BUCKET {
            return;
        }
        let affordable =
            (memory as usize).saturating_sub(self.bytes()) / size_of::<[Slot<B>; BUCKET]>();
        let count = affordable.min(GROWTH * self.buckets.len());
        if count < self.buckets.len() * 3 / 2 {
            return;
        }
        let old = std::mem::replace(&mut self.buckets, vec![[Slot::FREE; BUCKET]; count]);
        self.used = 0;
        for slot in old.iter().flatten().filter(|slot| slot.work != 0) {
            let key = Key::new(slot.attacker, slot.defender, slot.turn);
            self.insert(&key, slot.knowledge, slot.work);
        }
    }
}
