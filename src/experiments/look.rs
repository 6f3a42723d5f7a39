//! How a preset is best shown: in the drum, in its graph and in the gallery.

use crate::catalogue::Message;
use crate::msg;
use crate::settings::{Change, Settings};

/// What the view's settings come to when they are `auto`, and what else shows a preset at its best.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// What the balls' colours stand for.
    pub paint: Paint,
    /// Whether contact forces are drawn.
    pub forces: bool,
    /// Whether each ball has an arrow for its velocity.
    pub arrows: bool,
    /// Whether each has an arrow for its momentum.
    pub momentum: bool,
    /// Whether the chosen ball, or else the first, has arrows for its forces.
    pub force_arrows: bool,
    /// Whether the balls leave short trails.
    pub trails: bool,
    /// Whether trails last for the whole run.
    pub long_trails: bool,
    /// What the graph plots, as the setting `graph` would name it.
    pub graph: fn(&Settings) -> String,
    /// The plot that answers its question. A report's distribution comes before it.
    pub plot: Plot,
    /// Whether that plot's upright axis includes zero.
    pub includes_zero: bool,
    /// Its telling moment, which the gallery shows, s.
    pub pictured_at: f64,
    /// What is changed for that picture. Fewer balls are quicker to run, and can be told apart.
    pub pictured_with: &'static [Change],
}

impl Look {
    /// The defaults, for a preset's file to fill in from.
    pub const PLAIN: Self = Self {
        paint: Paint::Number,
        forces: false,
        arrows: false,
        momentum: false,
        force_arrows: false,
        trails: false,
        long_trails: false,
        graph: |_| "kinetic,rotational,potential".into(),
        plot: Plot::Graph,
        includes_zero: true,
        pictured_at: 1.3,
        pictured_with: &[],
    };
}

/// What the balls' colours stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each is named for the quantity that it shows
pub enum Paint {
    Number,
    Speed,
    Spin,
    Size,
    /// Where each began.
    Start,
    /// Nothing: they are shades of sand, on which force chains stand out.
    Sand,
}

/// A kind of plot that answers a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The graph of some quantities against time.
    Graph,
    /// The first reading against time.
    Trend,
    /// The same, for a reading that is an average over the run so far.
    RunningMean,
    /// The reading that the preset's sweep is about against that sweep's setting, with a dot for each run so far.
    Trials,
}

/// A heading in the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each is named for its heading
pub enum Topic {
    Motion,
    Swings,
    Collisions,
    Chance,
    Grains,
    Drum,
}

impl Topic {
    /// All of them, in the gallery's order.
    pub const ALL: [Self; 6] = [Self::Motion, Self::Swings, Self::Collisions, Self::Chance, Self::Grains, Self::Drum];

    /// Its words.
    pub fn heading(self) -> Message {
        match self {
            Self::Motion => msg!("topic-motion"),
            Self::Swings => msg!("topic-swings"),
            Self::Collisions => msg!("topic-collisions"),
            Self::Chance => msg!("topic-chance"),
            Self::Grains => msg!("topic-grains"),
            Self::Drum => msg!("topic-drum"),
        }
    }
}
