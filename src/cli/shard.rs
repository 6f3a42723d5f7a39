//! One share of a study's runs.

use super::failure::Failure;

/// One of `count` shares, which differ in size by at most one run.
#[derive(Clone, Copy)]
pub struct Shard {
    /// From 1.
    number: usize,
    count: usize,
}

impl Shard {
    /// Reads `2/10`. With nothing, it is the whole study.
    pub fn read(typed: Option<&str>) -> Result<Self, Failure> {
        let typed = typed.unwrap_or("1/1");
        let parts = typed.split_once('/').map(|(number, count)| (number.trim().parse(), count.trim().parse()));
        match parts {
            Some((Ok(number), Ok(count))) if (1..=count).contains(&number) => Ok(Self { number, count }),
            _ => Err(Failure::Refused(format!("shard must be K/N, with K from 1 to N, as in 2/10, not “{typed}”."))),
        }
    }

    /// Whether the run at `index` is its own. The runs go to the shards in turn, and each round begins one shard
    /// later. Otherwise one shard could get every run with the most balls.
    pub fn has(self, index: usize) -> bool {
        (index + index / self.count) % self.count == self.number - 1
    }
}
