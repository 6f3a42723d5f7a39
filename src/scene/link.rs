//! Scenes in a URL: the settings in the query, and a scene's own balls in the fragment.
//!
//! `?v=1&preset=classic&balls=2&…#balls=x,y,vx,vy,angle,spin,radius,mass;…;end`

use super::changes::{Changes, Setting};
use super::error::{BadScene, Item};
use super::file::{BALL_FIELDS, ball_values, read_balls};
use super::parts::Scene;
use super::version::{FORMAT_VERSION, check_version};
use crate::input::{Allowed, Value};
use crate::settings::Change;
use crate::text;

/// The most balls that a link can list. At full precision they take about 60 kB.
pub const MOST_LISTED: usize = 400;

/// The query and the fragment that open `scene`. Every character in them is safe in a URL.
pub fn write(scene: &Scene) -> Result<String, BadScene> {
    let mut link = format!("?v={FORMAT_VERSION}");
    for (name, value) in scene.values() {
        link += &format!("&{name}={}", value.typed());
    }
    if let Some(balls) = &scene.own_balls {
        if balls.len() > MOST_LISTED {
            return Err(BadScene::TooManyForLink { item: Item::Ball, count: balls.len() });
        }
        link += "#balls=";
        for ball in balls.iter() {
            link += &(ball_values(ball).map(text::exact).join(",") + ";");
        }
        link += "end";
    }
    Ok(link)
}

/// What a URL asks for, less whatever was wrong with it.
pub struct Opened {
    /// A scene that can start.
    pub scene: Scene,
    /// The view settings that were named.
    pub view: Vec<Change>,
    /// Why each thing that was left out was.
    pub problems: Vec<BadScene>,
}

/// Reads a URL's decoded query, and the `balls` of its fragment. Names that are not ours are ignored.
pub fn read(query: &[(String, String)], listed_balls: Option<&str>) -> Opened {
    let (mut changes, mut problems) = (Changes::default(), Vec::new());
    for (name, typed) in query {
        problems.extend(read_parameter(name, typed, &mut changes).err());
    }
    let view = changes.of_the_view();
    if problems.iter().any(|problem| matches!(problem, BadScene::Newer(_))) {
        return Opened { scene: Scene::default(), view, problems };
    }

    let mut scene = Scene::default().changed(&changes);
    if let Some(listed) = listed_balls {
        match with_balls(scene.clone(), listed) {
            Ok(scene) => return Opened { scene, view, problems },
            Err(problem) => problems.push(problem),
        }
    }
    // Values that are each in range can still leave no room for the balls. The size is then the
    // one to go: `auto` always fits.
    if let Err(misfit) = scene.start() {
        problems.push(misfit.into());
        scene.settings.setup.ball_radius = None;
    }
    Opened { scene, view, problems }
}

fn read_parameter(name: &str, typed: &str, changes: &mut Changes) -> Result<(), BadScene> {
    // Hosts use `v` to defeat caches too; only a whole number can be a version of ours.
    if text::same_name("v", name) && text::trim(typed).parse::<u16>().is_ok_and(|version| version > 0) {
        return check_version("v", &typed.into());
    }
    let Some(setting) = Setting::named(name) else { return Ok(()) };
    // `?paused` alone means true.
    let is_bare_flag = setting.spec().allowed == Allowed::Flag && typed.is_empty();
    Ok(changes.add(setting, &if is_bare_flag { true.into() } else { typed.into() })?)
}

fn with_balls(mut scene: Scene, listed: &str) -> Result<Scene, BadScene> {
    let rows = listed.strip_suffix(";end").ok_or(BadScene::LinkCutShort)?.split(';');
    if rows.clone().count() > MOST_LISTED {
        return Err(BadScene::TooManyForLink { item: Item::Ball, count: rows.count() });
    }
    let ball = |row: &str| {
        let is_whole = row.split(',').count() == BALL_FIELDS.len();
        let ball = is_whole.then(|| Value::object(BALL_FIELDS.into_iter().zip(row.split(',').map(Value::from))));
        ball.ok_or_else(|| BadScene::LinkRow { item: Item::Ball, row: row.into() })
    };
    read_balls(&Value::List(rows.map(ball).collect::<Result<_, _>>()?), &mut scene)?;
    scene.start()?;
    Ok(scene)
}
