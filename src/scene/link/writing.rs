//! From a scene and a view to the text of a link.

use super::pairs::append;
use crate::experiments::Look;
use crate::notation;
use crate::scene::changes::Changes;
use crate::scene::connector_data::connector_row;
use crate::scene::error::BadScene;
use crate::scene::item::Item;
use crate::scene::items::{Extras, ball_values, obstacle_values};
use crate::scene::limits::{FORMAT_VERSION, MOST_LISTED};
use crate::scene::parts::{Marking, Scene};
use crate::scene::setting::Setting;
use crate::settings::{Key, View};
use crate::validation::Scalar;

/// What a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// To be passed on. It spells out every setting of the scene, so each can be edited in place.
    Whole,
    /// To be scanned. It leaves out the settings that its preset gives.
    Brief,
    /// To be kept in a saved page or by the browser, where its lists may be of any length.
    Kept,
}

/// The view that a scene opens with if its link names none.
pub fn usual_view(scene: &Scene) -> View {
    let Look { arrows, momentum, force_arrows, trails, long_trails, .. } = scene.preset.look;
    View { arrows, momentum, force_arrows, trails, long_trails, ..View::default() }
}

/// The query and the fragment that open `scene`. Every character in them is safe in a URL.
pub fn write(scene: &Scene) -> Result<String, BadScene> {
    write_with(scene, &usual_view(scene), Form::Whole)
}

/// As [`write`], with those settings of `view` that differ from the [`usual_view`].
pub fn write_with(scene: &Scene, view: &View, form: Form) -> Result<String, BadScene> {
    let scene = &scene.folded();
    let mut query = if form == Form::Brief { needed_values(scene) } else { scene.values() };
    let usual_view = usual_view(scene);
    for &key in Key::ALL {
        if let Some(value) = view.value(key).filter(|value| usual_view.value(key).as_ref() != Some(value)) {
            query.push((key.spec().name, value));
        }
    }
    let mut link = format!("?v={FORMAT_VERSION}&until=end");
    for (name, value) in &query {
        append(&mut link, name, &value.to_string());
    }
    for &(part, value) in &scene.part_values {
        append(&mut link, &part.name(), &notation::exact(value).to_string());
    }
    let query_length = link.len();
    append_fragment(&mut link, scene, form)?;
    if link.len() > query_length {
        link = [&link[..query_length], &link[query_length + 1..]].join("#");
    }
    // A list of balls comes last, and has an end of its own.
    Ok(if scene.own_balls.is_some() { link } else { link + "&end" })
}

/// The preset, and the settings that it would not give by itself. In some presets one setting follows others.
fn needed_values(scene: &Scene) -> Vec<(&'static str, Scalar)> {
    let mut changes = Changes { preset: Some(scene.preset), ..Changes::default() };
    let mut needed = vec![(Setting::Preset.name(), scene.preset.name.into())];
    for _ in ["those that were changed", "those that should not have followed"] {
        let given = Scene::default().changed(&changes);
        for setting in Setting::all() {
            if let Some(value) = scene.value(setting).filter(|value| given.value(setting).as_ref() != Some(value)) {
                _ = changes.add(setting, &value.clone().into());
                needed.push((setting.name(), value));
            }
        }
    }
    needed
}

fn append_fragment(link: &mut String, scene: &Scene, form: Form) -> Result<(), BadScene> {
    for (name, text) in [("title", &scene.title), ("note", &scene.note)] {
        if !text.is_empty() {
            append(link, name, text);
        }
    }
    if let Some(worksheet) = &scene.worksheet {
        append(link, "worksheet", &worksheet.write().to_string());
    }
    for (index, Marking { label, colour }) in scene.markings.iter().enumerate() {
        if !(label.is_empty() && colour.is_empty()) {
            append(link, "mark", &format!("{},{},{label}", index + 1, colour.get(1..).unwrap_or_default()));
        }
    }
    for (index, ball) in scene.own_balls.iter().flat_map(|balls| balls.iter().enumerate()) {
        Extras::of(ball).inspect(|extras| append(link, "extra", &format!("{},{}", index + 1, extras.cells())));
    }
    if let Some(connectors) = &scene.own_connectors {
        let rows = list(Item::Connector, connectors.iter().map(connector_row), form)?;
        append(link, Item::Connector.list_name(), &rows);
    }
    if let Some(obstacles) = &scene.own_obstacles {
        let rows = list(Item::Obstacle, obstacles.iter().map(obstacle_values).map(cells), form)?;
        append(link, Item::Obstacle.list_name(), &rows);
    }
    if let Some(balls) = &scene.own_balls {
        let rows = list(Item::Ball, balls.iter().map(ball_values).map(cells), form)?;
        append(link, Item::Ball.list_name(), &rows);
    }
    Ok(())
}

fn cells(values: impl IntoIterator<Item = f64>) -> Vec<String> {
    values.into_iter().map(|value| notation::exact(value).to_string()).collect()
}

fn list(item: Item, rows: impl ExactSizeIterator<Item = Vec<String>>, form: Form) -> Result<String, BadScene> {
    if rows.len() > MOST_LISTED && form != Form::Kept {
        return Err(BadScene::TooManyForLink { item, count: rows.len() });
    }
    let written = rows.map(|row| row.join(",") + ";");
    Ok(written.collect::<String>() + "end")
}
