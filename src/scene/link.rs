//! Scenes in a URL: the settings in the query, and a scene's own balls in the fragment.
//!
//! `?v=1&preset=classic&balls=2&…#balls=x,y,vx,vy,angle,spin,radius,mass;…;end`

use super::file::{BALL_FIELDS, ball_values, read_balls};
use super::{FORMAT_VERSION, Scene, check_version};
use crate::Checked;
use crate::settings::{self, Change, Effect, Key, Kind};
use crate::text;
use crate::value::Value;

/// The most balls that a link can list. At full precision they take about 60 kB.
pub const MOST_BALLS: usize = 400;

/// The query and the fragment that open `scene`. Every character in them is safe in a URL.
pub fn write(scene: &Scene) -> Checked<String> {
    let mut link = format!("?v={FORMAT_VERSION}");
    for spec in settings::of_the_run() {
        link += &format!("&{}={}", spec.name, scene.settings.text(spec.key));
    }
    if let Some(balls) = &scene.own_balls {
        if balls.len() > MOST_BALLS {
            let count = text::grouped(balls.len() as u64);
            return Err(format!(
                "A link can list {MOST_BALLS} balls, and this scene has {count} of its own. Save it as a file."
            ));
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
    pub problems: Vec<String>,
}

/// Reads a URL's decoded query, and the `balls` of its fragment. Names that are not ours are ignored.
pub fn read(query: &[(String, String)], listed_balls: Option<&str>) -> Opened {
    let (mut changes, mut problems, mut is_readable) = (Vec::new(), Vec::new(), true);
    for (name, typed) in query {
        let given = Value::Text(typed.clone());
        let read = match Key::named(name) {
            // `?paused` alone means true.
            Some(key) if matches!(key.spec().kind, Kind::Flag) && typed.is_empty() => Ok(Some((key, Some(1.0)))),
            Some(key) => key.read(&given).map(Some),
            None if text::same_name("v", name) => {
                // Hosts use `v` to defeat caches too; only a whole number can be a version of ours.
                let is_version = text::trim(typed).parse::<u16>().is_ok_and(|version| version > 0);
                let checked = if is_version { check_version("v", &given) } else { Ok(()) };
                checked.inspect_err(|_| is_readable = false).map(|()| None)
            }
            None => Ok(None),
        };
        match read {
            Ok(change) => changes.extend(change),
            Err(problem) => problems.push(problem),
        }
    }
    let view = changes.iter().copied().filter(|(key, _)| key.spec().effect == Effect::View).collect();
    if !is_readable {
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
    if let Err(problem) = scene.start() {
        problems.push(problem);
        scene.settings.set((Key::BallRadius, None));
    }
    Opened { scene, view, problems }
}

fn with_balls(mut scene: Scene, listed: &str) -> Checked<Scene> {
    let rows = listed.strip_suffix(";end").ok_or("The link is cut short: its list of balls has no end.")?;
    if rows.split(';').count() > MOST_BALLS {
        return Err(format!("A link can list at most {MOST_BALLS} balls."));
    }
    let ball = |row: &str| {
        let is_whole = row.split(',').count() == BALL_FIELDS.len();
        let ball = is_whole.then(|| Value::object(BALL_FIELDS.into_iter().zip(row.split(',').map(Value::from))));
        ball.ok_or_else(|| format!("A ball in a link must be {}, not {}.", BALL_FIELDS.join(","), text::quote(row)))
    };
    let balls = Value::List(rows.split(';').map(ball).collect::<Checked<_>>()?);
    scene.own_balls = Some(read_balls(&balls, &mut scene.settings)?);
    scene.start().map(|_| scene)
}
