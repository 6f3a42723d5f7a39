//! Edits to a scene, each of which gives a new scene or a typed refusal.
