//! Quantities by their public names.
//!
//! `2.vx` is ball 2's, `ball.kinetic` is that of the ball in hand, `scene.kinetic` is the whole scene's, and
//! `connector1.tension` is the first connector's. The ball in hand is the chosen one in a graph, and each in turn in a CSV.

use super::instant::Instant;
use super::table::{OF_BALL, OF_CONNECTOR, OF_SCENE};
use crate::catalogue::Message;
use crate::layout::CONNECTOR;
use crate::validation::{self, BadInput, Subject};
use crate::{msg, spelling};

/// A quantity, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measurand {
    /// This row of [`OF_SCENE`].
    OfScene(usize),
    /// This row of [`OF_BALL`], for the ball with this index or else the ball in hand.
    OfBall(usize, Option<usize>),
    /// This row of [`OF_CONNECTOR`], for the connector with this index.
    OfConnector(usize, usize),
}

impl Measurand {
    /// Time.
    pub const TIME: Self = Self::OfScene(0);

    /// Reads a name. A bare one that both the scene and a ball have is the ball's if `prefers_ball`.
    pub fn named(typed: &str, prefers_ball: bool) -> Result<Self, BadInput> {
        let (owner, name) = typed.split_once('.').unwrap_or(("", typed));
        let of_scene = OF_SCENE.iter().position(|row| spelling::same_name(row.name, name)).map(Self::OfScene);
        let row = OF_BALL.iter().position(|row| spelling::same_name(row.name, name));
        let of_ball = |ball: Option<usize>| row.map(|row| Self::OfBall(row, ball));
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        if let Some(index) = spelling::trim(owner).to_ascii_lowercase().strip_prefix(CONNECTOR).and_then(index) {
            let known = Vec::from_iter(OF_CONNECTOR.iter().map(|row| row.name));
            let row = known.iter().position(|known| spelling::same_name(known, name));
            let unknown = || BadInput::UnknownField { subject: Subject::Quantities, name: name.into(), known };
            return Ok(Self::OfConnector(row.ok_or_else(unknown)?, index));
        }
        let found = match spelling::trim(owner) {
            // A bare `angle` is a ball's, as it is in `state()`.
            "" if prefers_ball || spelling::same_name("angle", name) => of_ball(None).or(of_scene),
            "" => of_scene.or(of_ball(None)),
            owner if spelling::same_name("scene", owner) => of_scene,
            owner if spelling::same_name("ball", owner) => of_ball(None),
            number => index(number).and_then(|index| of_ball(Some(index))),
        };
        found.ok_or_else(|| {
            let mut known: Vec<_> = OF_SCENE.iter().map(|row| row.name).collect();
            for row in OF_BALL {
                if !known.contains(&row.name) {
                    known.push(row.name);
                }
            }
            BadInput::UnknownField { subject: Subject::Quantities, name: typed.into(), known }
        })
    }

    /// Those of the connector at `index`.
    pub fn of_connector(index: usize) -> impl Iterator<Item = Self> {
        (0..OF_CONNECTOR.len()).map(move |row| Self::OfConnector(row, index))
    }

    /// Reads the names in a graph's list, which has commas between them.
    pub fn list(names: &str) -> Result<Vec<Self>, BadInput> {
        validation::items(names).map(|name| Self::named(name, false)).collect()
    }

    /// The shortest name that [`Measurand::named`] reads as this.
    pub fn name(self, prefers_ball: bool) -> String {
        let full = self.full_name();
        let bare = full
            .split_once('.')
            .map(|(_, name)| name)
            .filter(|name| Self::named(name, prefers_ball).ok() == Some(self));
        bare.map(String::from).unwrap_or(full)
    }

    /// Its name with its owner's, such as `scene.kinetic`.
    pub fn full_name(self) -> String {
        match self {
            Self::OfScene(row) => format!("scene.{}", OF_SCENE[row].name),
            Self::OfBall(row, None) => format!("ball.{}", OF_BALL[row].name),
            Self::OfBall(row, Some(index)) => format!("{}.{}", index + 1, OF_BALL[row].name),
            Self::OfConnector(row, index) => format!("{CONNECTOR}{}.{}", index + 1, OF_CONNECTOR[row].name),
        }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::OfScene(row) => OF_SCENE[row].label(),
            Self::OfBall(row, _) => OF_BALL[row].label(),
            Self::OfConnector(row, _) => OF_CONNECTOR[row].label(),
        }
    }

    /// The same, with the part that it names.
    pub fn full_label(self) -> Message {
        match self {
            Self::OfBall(_, Some(index)) => msg!("value-of-ball", value = self.label(), number = index + 1),
            Self::OfConnector(_, index) => msg!("value-of-connector", value = self.label(), number = index + 1),
            _ => self.label(),
        }
    }

    /// Whether it is of the last whole frame, and not of an instant.
    pub fn is_of_a_frame(self) -> bool {
        match self {
            Self::OfScene(row) => OF_SCENE[row].is_of_a_frame,
            Self::OfBall(row, _) => OF_BALL[row].is_of_a_frame,
            Self::OfConnector(row, _) => OF_CONNECTOR[row].is_of_a_frame,
        }
    }

    /// Its unit's symbol, or nothing.
    pub fn unit(self) -> &'static str {
        match self {
            Self::OfScene(row) => OF_SCENE[row].unit,
            Self::OfBall(row, _) => OF_BALL[row].unit,
            Self::OfConnector(row, _) => OF_CONNECTOR[row].unit,
        }
    }

    /// How many decimal places are shown.
    pub fn decimals(self) -> usize {
        match self {
            Self::OfScene(row) => OF_SCENE[row].decimals,
            Self::OfBall(row, _) => OF_BALL[row].decimals,
            Self::OfConnector(row, _) => OF_CONNECTOR[row].decimals,
        }
    }

    /// The index of the ball that it names, if it names one.
    pub fn ball(self) -> Option<usize> {
        if let Self::OfBall(_, ball) = self { ball } else { None }
    }

    /// The same, with the ball at `index` in hand.
    pub fn with_ball(self, index: usize) -> Self {
        if let Self::OfBall(row, None) = self { Self::OfBall(row, Some(index)) } else { self }
    }

    /// Its value. A part that is not there has none.
    pub fn value(self, now: &Instant) -> Option<f64> {
        match self {
            Self::OfScene(row) => Some((OF_SCENE[row].of)(now)),
            Self::OfBall(row, ball) => {
                let index = ball.unwrap_or(0);
                now.balls.get(index).map(|ball| (OF_BALL[row].of)(ball, index, now))
            }
            Self::OfConnector(row, index) => {
                now.world.connectors().get(index).map(|_| (OF_CONNECTOR[row].of)(index, now))
            }
        }
    }
}

/// Refuses a list, with commas between, that names something which is no quantity.
pub fn check_names(list: &str) -> Result<(), BadInput> {
    Measurand::list(list).map(drop)
}
