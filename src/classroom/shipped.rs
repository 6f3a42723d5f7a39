//! The worksheets in the gallery. Hand-ins know them by their numbers, so those stay as they were released.

use crate::catalogue::{Message, Naming};
use crate::msg;
use crate::scene::{Scene, file};
use serde_json::{Value, json};

/// A worksheet that comes with the page.
pub struct Shipped {
    /// Its name in the markup.
    pub name: &'static str,
    /// What it sets out to answer.
    pub question: fn() -> Message,
    /// Its telling moment, which the gallery shows, s.
    pub pictured_at: f64,
    file: fn() -> Value,
}

/// All of them, in the gallery's order.
pub static SHIPPED: [Shipped; 4] = [
    Shipped { name: "planet", question: || msg!("sheet-planet.question"), pictured_at: 0.6, file: planet },
    Shipped { name: "mass", question: || msg!("sheet-mass.question"), pictured_at: 0.9, file: unknown_mass },
    Shipped { name: "boyle", question: || msg!("sheet-boyle.question"), pictured_at: 0.4, file: boyle },
    Shipped { name: "pendulum", question: || msg!("sheet-pendulum.question"), pictured_at: 0.1, file: pendulum },
];

impl Shipped {
    /// Its scene.
    pub fn scene(&self) -> Scene {
        file::read(&(self.file)()).expect("tests/worksheets.rs reads each")
    }
}

fn planet() -> Value {
    json!({
        "version": 1,
        "title": msg!("sheet-planet").english(Naming::Labels),
        "settings": { "rpm": 0, "drag": 0, "restitution": 0.5, "1.height": 2 },
        "balls": [{ "x": 0, "y": 0, "radius": 0.25, "mass": 1 }],
        "worksheet": {
            "instructions": msg!("sheet-planet.instructions").english(Naming::Labels),
            "seconds": 3,
            "inputs": [{ "name": "1.height", "from": 0.2, "to": 4 }, { "name": "1.mass", "from": 0.5, "to": 10 }],
            "results": [{ "quantity": "time", "take": "firstCollision", "noise": 0.005 }],
            "secrets": [{ "name": "gravity", "from": 1.5, "to": 12 }],
            "questions": [
                { "text": msg!("sheet-planet.gravity").english(Naming::Labels), "answer": "gravity", "tolerance": 0.05 },
                { "text": msg!("sheet-planet.mass").english(Naming::Labels) },
            ],
        },
    })
}

/// No ball can reach a wall within the length of a run.
fn unknown_mass() -> Value {
    json!({
        "version": 1,
        "title": msg!("sheet-mass").english(Naming::Labels),
        "settings": {
            "sides": 4, "drumRadius": 5, "rpm": 0, "gravity": 0, "restitution": 1, "friction": 0, "drag": 0, "spinDrag": 0,
        },
        "balls": [{ "x": -1.8, "y": 0, "vx": 1, "radius": 0.45, "mass": 2 }, { "x": -0.6, "y": 0, "radius": 0.45, "mass": 1 }],
        "worksheet": {
            "instructions": msg!("sheet-mass.instructions").english(Naming::Labels),
            "seconds": 1.5,
            "inputs": [{ "name": "1.vx", "from": 0.5, "to": 1.5 }, { "name": "1.mass", "from": 0.5, "to": 4 }],
            "results": [{ "quantity": "2.vx", "take": "final", "noise": 0.005 }, { "quantity": "1.vx", "take": "final", "noise": 0.005 }],
            "secrets": [{ "name": "2.mass", "from": 0.5, "to": 4 }],
            "questions": [
                { "text": msg!("sheet-mass.mass").english(Naming::Labels), "answer": "2.mass", "tolerance": 0.05 },
                { "text": msg!("sheet-mass.energy").english(Naming::Labels) },
            ],
        },
    })
}

/// The balls' own size raises the pressure by a few per cent, which the tolerance allows for. The hits are noise enough.
fn boyle() -> Value {
    json!({
        "version": 1,
        "title": msg!("sheet-boyle").english(Naming::Labels),
        "settings": { "preset": "pressure", "balls": 25, "ballRadius": 0.02, "overlap": 5 },
        "worksheet": {
            "instructions": msg!("sheet-boyle.instructions").english(Naming::Labels),
            "seconds": 10,
            "inputs": [{ "name": "drumRadius", "from": 1, "to": 2 }],
            "results": [{ "quantity": "pressure", "take": "mean" }, { "quantity": "area", "take": "final" }],
            "secrets": [{ "name": "temperature", "from": 0.4, "to": 1.6 }],
            "questions": [
                { "text": msg!("sheet-boyle.temperature").english(Naming::Labels), "answer": "temperature", "tolerance": 0.1 },
                { "text": msg!("sheet-boyle.halving").english(Naming::Labels) },
            ],
        },
    })
}

/// The swing of 10° takes 0.2 % longer than the formula says. The slowest has its period taken within a run. Nothing
/// collides, so a large overlap only saves steps.
fn pendulum() -> Value {
    json!({
        "version": 1,
        "title": msg!("sheet-pendulum").english(Naming::Labels),
        "settings": { "shape": "round", "drumRadius": 1, "rpm": 0, "drag": 0, "overlap": 10, "connector1.length": 1 },
        "balls": [{ "x": 0.174, "y": -0.235, "radius": 0.08, "mass": 1 }],
        "connectors": [{ "kind": "string", "from": 1, "to": { "x": 0, "y": 0.75 } }],
        "worksheet": {
            "instructions": msg!("sheet-pendulum.instructions").english(Naming::Labels),
            "seconds": 12,
            "inputs": [{ "name": "connector1.length", "from": 0.2, "to": 1.4 }, { "name": "1.mass", "from": 0.5, "to": 10 }],
            "results": [{ "quantity": "1.x", "take": "period", "noise": 0.01 }],
            "secrets": [{ "name": "gravity", "from": 3, "to": 12 }],
            "questions": [
                { "text": msg!("sheet-pendulum.gravity").english(Naming::Labels), "answer": "gravity", "tolerance": 0.05 },
                { "text": msg!("sheet-pendulum.mass").english(Naming::Labels) },
            ],
        },
    })
}
