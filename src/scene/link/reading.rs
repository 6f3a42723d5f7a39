//! From an address to a scene and a view. What is wrong with it is named and left out.

use super::pairs::{Pair, pair, pieces, split};
use super::writing::usual_view;
use crate::catalogue::{self, Language, Message};
use crate::layout::{BadLayout, PartValue};
use crate::msg;
use crate::scene::changes::Changes;
use crate::scene::connector_data::{MOST_CELLS_READ, connector_of_row};
use crate::scene::error::BadScene;
use crate::scene::file::{self, read_balls, read_connectors, read_obstacles};
use crate::scene::input::Input;
use crate::scene::item::Item;
use crate::scene::items::{EXTRA_FIELDS, OBSTACLE_FIELDS, read_marking};
use crate::scene::limits::{MOST_FILE_BYTES, MOST_LISTED, MOST_TRIED_ALONE, MOST_UNUSED_NAMES};
use crate::scene::parts::{Marking, Scene};
use crate::scene::setting::Setting;
use crate::scene::version::check_version;
use crate::scene::worksheet::{BadWorksheet, Worksheet};
use crate::settings::{Change, View};
use crate::spelling;
use crate::validation::{Allowed, Given, Range, TextKind};
use serde_json::Value;

/// The names that a fragment of ours begins with. Any other fragment is the host's business.
const FRAGMENT_NAMES: [&str; 8] = ["title", "note", "worksheet", "mark", "extra", "connectors", "obstacles", "balls"];

/// A greater `v` is a date or the like.
const VERSIONS: Range = Range::whole(1.0, 65_535.0);

/// What a URL asks for, less whatever was wrong with it.
#[derive(Clone, Default)]
pub struct Opened {
    /// A scene that can start.
    pub scene: Scene,
    /// The view settings that were named.
    pub view: Vec<Change>,
    /// Why each thing that was left out was.
    pub problems: Vec<BadScene>,
}

impl Opened {
    /// The whole view that it opens with.
    pub fn whole_view(&self) -> View {
        let mut view = usual_view(&self.scene);
        self.view.iter().for_each(|change| view.apply(change));
        view
    }

    /// The same, since the whole of an address was left out for a `problem`.
    fn unaltered(mut self, problem: BadScene) -> Self {
        self.problems.push(problem);
        self
    }

    /// What was wrong with the address, if anything was.
    pub fn notice(&self) -> Option<Message> {
        use BadScene::{LinkCutShort, LinkTooLong, MadeSmaller, TooManyUnusedNames};
        let is_left_out =
            |it: &BadScene| !matches!(it, MadeSmaller(_) | LinkCutShort | LinkTooLong | TooManyUnusedNames);
        let heading = self.problems.iter().any(is_left_out).then(|| msg!("address-left-out"));
        let sentences = heading.into_iter().chain(self.problems.iter().map(BadScene::message));
        (!self.problems.is_empty()).then(|| Message::sentences(sentences))
    }
}

/// Reads the query and the fragment of a URL. Unless it names a preset, it alters `base`, which is what the
/// page opens on without it. Names that are nothing like ours are ignored.
pub fn open(address: &str, base: Opened) -> Opened {
    if address.len() as f64 > MOST_FILE_BYTES {
        return base.unaltered(BadScene::LinkTooLong);
    }
    read(address, base, MOST_LISTED)
}

/// Reads what was written as [`Form::Kept`](super::Form::Kept).
pub fn open_kept(text: &str) -> Opened {
    read(text, Opened::default(), usize::MAX)
}

fn read(address: &str, base: Opened, most_listed: usize) -> Opened {
    match Request::of(address) {
        Ok(request) => request.open(base, most_listed),
        Err(problem) => base.unaltered(problem),
    }
}

/// The attribute in which a saved page has the link that it opens on.
pub const SAVED_PAGE_ATTRIBUTE: &str = "data-opens";

/// What the `html` of a saved page opens on, if it is one.
pub fn in_a_saved_page(html: &str) -> Option<Opened> {
    let (_, rest) = html.split_once(&format!(" {SAVED_PAGE_ATTRIBUTE}=\""))?;
    // Of all that a link can hold, only its ampersands are escaped there, and those are understood.
    Some(open_kept(rest.split_once('"')?.0))
}

/// Whether part of a scene is in this address's fragment.
pub fn has_fragment(address: &str) -> bool {
    is_ours(split(address)[1])
}

/// Whether a pair in a query is the host's business, and means nothing to us.
pub(super) fn is_the_hosts((name, typed): &Pair) -> bool {
    let mut request = Request::default();
    let is_ignored = request.add(name, typed, false).is_ok() && Request { ignored: 0, ..request } == Request::default();
    is_ignored && !is_a_version(name, typed)
}

/// Hosts use `v` to defeat caches too. Only a whole number can be a version of ours.
fn is_a_version(name: &str, typed: &str) -> bool {
    spelling::same_name("v", name)
        && typed.bytes().all(|byte| byte.is_ascii_digit())
        && VERSIONS.read("v", &typed.into()).is_ok()
}

fn is_ours(fragment: &str) -> bool {
    let first = pieces(fragment).next().map(pair);
    first.is_some_and(|(name, value)| FRAGMENT_NAMES.contains(&name.as_str()) && !value.is_empty())
}

/// All that an address says, before it is tried.
#[derive(Default, PartialEq)]
struct Request {
    changes: Changes,
    title: Option<String>,
    note: Option<String>,
    worksheet: Option<Worksheet>,
    marks: Vec<String>,
    extras: Vec<String>,
    connectors: Option<String>,
    obstacles: Option<String>,
    balls: Option<String>,
    promises_an_end: bool,
    has_an_end: bool,
    /// How many of its names are nothing like ours.
    ignored: usize,
    problems: Vec<BadScene>,
}

impl Request {
    fn of(address: &str) -> Result<Self, BadScene> {
        let (mut request, [query, fragment]) = (Self::default(), split(address));
        // What a reader adds to the end of a link lands in its fragment, so settings are read there too.
        request.add_all(query, false)?;
        if is_ours(fragment) {
            request.add_all(fragment, true)?;
        }
        Ok(request)
    }

    fn add_all(&mut self, part: &str, is_in_fragment: bool) -> Result<(), BadScene> {
        for (name, typed) in pieces(part).map(pair) {
            if let Err(problem) = self.add(&name, &typed, is_in_fragment) {
                self.problems.push(problem);
            }
            if self.ignored + self.problems.len() > MOST_UNUSED_NAMES {
                // A newer version may have any number of names that this one does not know.
                let newer = self.problems.drain(..).find(|problem| matches!(problem, BadScene::Newer(_)));
                return Err(newer.unwrap_or(BadScene::TooManyUnusedNames));
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &str, typed: &str, is_in_fragment: bool) -> Result<(), BadScene> {
        // A link at the end of a sentence can pick up its full stop.
        match spelling::trim(name).trim_end_matches('.').to_ascii_lowercase().as_str() {
            name if is_a_version(name, typed) => check_version("v", &typed.into())?,
            "until" => self.promises_an_end = "end".starts_with(typed),
            "end" => self.has_an_end = true,
            // A host may pass on its own page's language, whether or not we have it.
            "lang" if catalogue::read_tag(typed).is_some_and(|tag| Language::of(&tag).is_none()) => self.ignored += 1,
            "title" => self.title = Some(TextKind::Title.read("title", &typed.into())?),
            "note" => self.note = Some(TextKind::Note.read("note", &typed.into())?),
            "worksheet" if is_in_fragment => {
                self.worksheet = Some(Worksheet::read(&file::parse(typed).map_err(|_| BadWorksheet::Damaged)?)?)
            }
            "mark" if is_in_fragment => self.marks.push(typed.into()),
            "extra" if is_in_fragment => self.extras.push(typed.into()),
            "connectors" if is_in_fragment => self.connectors = Some(typed.into()),
            "obstacles" if is_in_fragment => self.obstacles = Some(typed.into()),
            "balls" if is_in_fragment && self.balls.is_none() && !self.has_an_end => {
                (self.promises_an_end, self.has_an_end) = (true, rows_of(typed).is_some());
                self.balls = Some(typed.into());
            }
            _ => self.add_setting(name, typed)?,
        }
        Ok(())
    }

    fn add_setting(&mut self, name: &str, typed: &str) -> Result<(), BadScene> {
        let Some(input) = Input::named(name) else {
            if PartValue::known_beside(name).is_some() {
                Input::read_name(name)?;
            }
            if let Some(meant) = spelling::near_miss(&Setting::names(), name) {
                return Err(BadScene::NearMiss { name: name.into(), meant });
            }
            self.ignored += 1;
            return Ok(());
        };
        // `?paused` alone means true.
        let is_bare_flag = input.allowed() == Allowed::Flag && typed.is_empty();
        Ok(self.changes.add(input, &if is_bare_flag { true.into() } else { typed.into() })?)
    }

    fn open(mut self, base: Opened, most_listed: usize) -> Opened {
        let mut opened = if self.changes.preset.is_some() { Opened::default() } else { base };
        if self.promises_an_end && !self.has_an_end {
            // Any other fault may be only where the cut fell.
            (self.problems, self.balls) = (vec![BadScene::LinkCutShort], None);
            // Connectors cannot stand without the balls, which came after them if there were any.
            self.connectors = None;
            self.obstacles.take_if(|listed| rows_of(listed).is_none());
        }
        if !self.problems.iter().any(|problem| matches!(problem, BadScene::Newer(_))) {
            let scene = self.scene(&opened.scene, most_listed);
            opened.scene = self.with_the_rest(scene);
        }
        let count = opened.scene.ball_count();
        for change in self.changes.of_the_view() {
            match change {
                Change::Follow(number) if number > count => {
                    let allowed = Allowed::Number(Range::whole(0.0, count as f64));
                    self.problems.push(allowed.refuse("follow", &(number as f64).into()).into());
                }
                _ => opened.view.push(change),
            }
        }
        opened.problems.append(&mut self.problems);
        opened
    }

    /// As much of the scene that was asked for as can start.
    fn scene(&mut self, base: &Scene, most_listed: usize) -> Scene {
        let mut scene = base.changed(&self.changes);
        if let Err(cause) = self.changes.check_parameters(scene.preset) {
            self.problems.push(cause.into());
        }
        scene.title = self.title.take().unwrap_or(scene.title);
        scene.note = self.note.take().unwrap_or(scene.note);
        if self.balls.is_some() || self.obstacles.is_some() || self.connectors.is_some() {
            match self.with_lists(scene.clone(), most_listed) {
                Ok(scene) => return scene,
                Err(problem) => self.problems.push(problem),
            }
        }
        if scene.has_too_many_attracting() {
            self.problems.extend(scene.with_changes(&Changes::default()).err());
            scene.settings.live.attraction = 0.0;
        }
        // Values that are each in range can still leave no room for the balls. The size is then the one to go.
        let Err(misfit) = scene.start() else { return scene };
        scene.settings.setup.ball_radius = None;
        let can_start = scene.start().is_ok();
        self.problems.push(match misfit {
            BadLayout::NoRoom { .. } if can_start => BadScene::MadeSmaller(misfit),
            _ => misfit.into(),
        });
        if can_start { scene } else { base.clone() }
    }

    /// A `scene` with as many of the values for its parts as it can start with, and with the worksheet.
    fn with_the_rest(&mut self, mut scene: Scene) -> Scene {
        let with = |scene: &Scene, values| {
            let changed = scene.clone().with_part_values(values)?;
            Ok(changed.start().map(|_| changed)?)
        };
        let mut keep = |scene: Scene, outcome: Result<Scene, BadScene>| {
            outcome.unwrap_or_else(|problem| {
                self.problems.push(problem);
                scene
            })
        };
        // Some values are possible only together, as when two balls change places.
        let parts = &self.changes.parts[..];
        match (!parts.is_empty()).then(|| with(&scene, parts)) {
            Some(Ok(whole)) => scene = whole,
            Some(Err(problem)) if parts.len() > MOST_TRIED_ALONE => {
                scene = keep(scene, Err(BadScene::NoPartValues(Box::new(problem))));
            }
            _ => scene = parts.chunks(1).fold(scene, |scene, value| keep(scene.clone(), with(&scene, value))),
        }
        match self.worksheet.take() {
            Some(worksheet) => keep(scene.clone(), scene.with_worksheet(worksheet)),
            None => scene,
        }
    }

    fn with_lists(&self, mut scene: Scene, most_listed: usize) -> Result<Scene, BadScene> {
        // These are other parts than those that a saved page's values and worksheet were for.
        (scene.part_values, scene.worksheet) = Default::default();
        if let Some(listed) = &self.obstacles {
            read_obstacles(&list(Item::Obstacle, listed, most_listed)?, &mut scene)?;
        }
        if let Some(listed) = &self.balls {
            read_balls(&with_extras(list(Item::Ball, listed, most_listed)?, &self.extras)?, &mut scene)?;
            scene.own_connectors = None;
            scene.markings = markings(&self.marks, scene.settings.setup.balls)?.into();
        }
        if let Some(listed) = &self.connectors {
            read_connectors(&list(Item::Connector, listed, most_listed)?, &mut scene)?;
        }
        scene.start()?;
        Ok(scene)
    }
}

/// The rows of a list, each with its semicolon, if the list has its end.
fn rows_of(listed: &str) -> Option<&str> {
    listed.trim_end_matches('.').strip_suffix("end")
}

/// A link's list, as a scene file would give it.
fn list(item: Item, listed: &str, most: usize) -> Result<Value, BadScene> {
    let (rows, mut list) = (rows_of(listed).ok_or(BadScene::LinkCutShort)?.split_terminator(';'), Vec::new());
    let count = listed.bytes().filter(|&byte| byte == b';').count();
    if count > most {
        return Err(BadScene::TooManyForLink { item, count });
    } else if count > item.most() {
        return Err(BadScene::NoList { item, given: Given::List(count) });
    }
    for row in rows {
        let cells: Vec<_> = row.split(',').take(MOST_CELLS_READ).collect();
        let entry = match item {
            Item::Connector => connector_of_row(&cells),
            Item::Obstacle if cells.len() == OBSTACLE_FIELDS.len() => {
                Some(OBSTACLE_FIELDS.into_iter().zip(cells).collect())
            }
            _ => (cells.len() == item.fields().len()).then(|| item.fields().iter().copied().zip(cells).collect()),
        };
        list.push(entry.ok_or_else(|| BadScene::LinkRow { item, row: row.into() })?);
    }
    Ok(Value::Array(list))
}

/// A list of `balls` with their `extras`, each a ball's number and then the cells of [`EXTRA_FIELDS`].
fn with_extras(mut balls: Value, extras: &[String]) -> Result<Value, BadScene> {
    let count = balls.as_array().map_or(0, Vec::len);
    for extra in extras {
        let (number, cells) = extra.split_once(',').unwrap_or((extra, ""));
        let number = Range::whole(1.0, count as f64).read("extra", &number.into())? as usize;
        for (field, cell) in EXTRA_FIELDS.into_iter().zip(cells.splitn(EXTRA_FIELDS.len(), ',')) {
            balls[number - 1][field] = cell.into();
        }
    }
    Ok(balls)
}

/// Reads `marks`, each a ball's number, its colour and its label. Only the label may hold a comma.
fn markings(marks: &[String], count: usize) -> Result<Vec<Marking>, BadScene> {
    let mut markings = Vec::new();
    for mark in marks {
        let (number, rest) = mark.split_once(',').unwrap_or((mark, ""));
        let (colour, label) = rest.split_once(',').unwrap_or((rest, ""));
        let number = Range::whole(1.0, count as f64).read("mark", &number.into())? as usize;
        markings.resize_with(markings.len().max(number), Marking::default);
        markings[number - 1] = read_marking(&label.into(), &colour.into())?;
    }
    Ok(markings)
}
