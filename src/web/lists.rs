//! The lines of the lists that several panels have: inputs, quantities, takes and fits.

use super::field::{Choice, Control, Field, Layout};
use crate::analysis::Model;
use crate::captions::fit::model_name;
use crate::captions::quantities::titled;
use crate::catalogue::Message;
use crate::layout::PartValue;
use crate::msg;
use crate::quantities::{Measurand, RunResult, Take};
use crate::scene::Input;

/// A list, whose choices are set later.
pub fn list(id: impl Into<String>, label: Message, layout: Layout) -> Field {
    Field::new(id, label, Control::List(Vec::new()), layout)
}

/// An input, under the heading of the part that it is of.
pub fn input(input: Input) -> Choice {
    let group = match input {
        Input::Setting(_) => msg!("group-settings"),
        Input::Part(PartValue::Ball(index, _)) => msg!("name-of-ball", ball = index + 1),
        Input::Part(PartValue::Obstacle(index, _)) => msg!("group-obstacle", number = index + 1),
        Input::Part(PartValue::Connector(index, _)) => msg!("name-of-connector", number = index + 1),
    };
    Choice { group: Some(group), ..Choice::new(input.name(), titled(input.label(), input.unit())) }
}

/// A quantity, likewise.
pub fn measurand(measurand: Measurand) -> Choice {
    let group = match measurand {
        Measurand::OfBall(_, Some(index)) => msg!("name-of-ball", ball = index + 1),
        Measurand::OfConnector(_, index) => msg!("name-of-connector", number = index + 1),
        _ => msg!("group-whole-scene"),
    };
    // The time is of use only as that of something.
    let label = if measurand == Measurand::TIME { RunResult::usual(measurand).label() } else { measurand.full_label() };
    Choice { group: Some(group), ..Choice::new(measurand.name(false), titled(label, measurand.unit())) }
}

pub fn takes() -> Vec<Choice> {
    Take::ALL.iter().map(|take| Choice::new(take.name(), msg!("take-name", take = take.name()))).collect()
}

/// The choice of a fit. The first line is none, and names no model.
pub fn fit_field(id: String) -> Field {
    let models = [None].into_iter().chain(Model::ALL.iter().copied().map(Some));
    let choices = models.map(|model| Choice::new(model.map_or("", Model::name), model_name(model))).collect();
    Field::new(id, msg!("fit-field"), Control::List(choices), Layout::Inline)
}
