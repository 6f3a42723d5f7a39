//! A study as a command of the program `heptagon`, for a POSIX shell.

use super::study::Study;
use super::values;
use crate::notation::exact;
use crate::scene::link::{self, Form};
use crate::scene::{Changes, Input, InputValues, Scene};
use crate::validation::Scalar;
use std::collections::BTreeSet;

/// A scene whose link has more characters than this is named by its file. Some terminals take no longer line than 4,096.
const LONGEST_LINK: usize = 3_000;

/// More values than this are written as a range, if they are one.
const MOST_LISTED: usize = 8;

/// A command, and what it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct ShellCommand {
    /// The program's arguments.
    pub arguments: Vec<String>,
    /// The name of the file that the scene must first be saved as, if it is too large to stand in the command.
    pub scene_file: Option<String>,
}

impl ShellCommand {
    /// The one that does the runs of a `study`, and writes their rows to a file.
    pub fn of(study: &Study) -> Self {
        let described = describe(&study.scene().setup_alone());
        let scene_file = described.is_none().then(|| study.scene().file_name(".json", "heptagon-scene.json"));
        let (scene, set) = described.unwrap_or_else(|| (scene_file.clone().unwrap_or_default(), Vec::new()));
        let mut arguments = vec!["sweep".into(), scene];
        let mut add = |option: &str, value: String| arguments.extend([format!("--{option}"), value]);
        set.iter().for_each(|(input, value)| add("set", format!("{}={value}", input.name())));
        study
            .varied()
            .iter()
            .for_each(|(input, values)| add("vary", format!("{}={}", input.name(), list(*input, values))));
        if study.seeds() > 1 || study.varied().is_empty() {
            add("seeds", study.seeds().to_string());
        }
        add("seconds", exact(study.seconds()).to_string());
        study.settle().inspect(|&seconds| add("settle", exact(seconds).to_string()));
        study.results().iter().for_each(|result| add("result", result.name()));
        add("out", "study.csv".into());
        Self { arguments, scene_file }
    }

    /// It as one would type it.
    pub fn line(&self) -> String {
        self.phrases().join(" ")
    }

    /// The same in pieces: the program with its task, then its scene, and then each option with its value.
    pub fn phrases(&self) -> Vec<String> {
        let words = Vec::from_iter(self.arguments.iter().map(|argument| quoted(argument)));
        let options = words[2..].chunks(2).map(|option| option.join(" "));
        [format!("heptagon {}", words[0]), words[1].clone()].into_iter().chain(options).collect()
    }
}

/// A word that a shell passes on as it is. Within single quotation marks, only that mark itself means anything.
fn quoted(word: &str) -> String {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.,:=/+".contains(&byte));
    if is_plain && !word.is_empty() { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// A `scene` as a preset's name or else as a link, and the values to set in that.
fn describe(scene: &Scene) -> Option<(String, InputValues)> {
    let (bare, preset) = (Scene { part_values: Vec::new(), ..scene.clone() }, Scene::of(scene.preset));
    let parts = scene.part_values.iter().map(|&(part, value)| (Input::Part(part), value.into()));
    let changed = bare.differences_from(&preset).into_iter().filter_map(|it| Some((it, bare.input_value(it)?)));
    let (settings, mut changes): (InputValues, _) = (changed.collect(), Changes::default());
    settings.iter().for_each(|(input, value)| _ = changes.add(*input, &value.clone().into()));
    if preset.changed(&changes) == bare {
        return Some((scene.preset.name.into(), settings.into_iter().chain(parts).collect()));
    }
    let link = link::write_with(&bare, &link::usual_view(&bare), Form::Brief).ok()?;
    (link.len() <= LONGEST_LINK).then(|| (link, parts.collect()))
}

fn list(input: Input, values: &[Scalar]) -> String {
    let range = || {
        let [first, second, last] = [values.first()?, values.get(1)?, values.last()?].map(Scalar::number);
        let step = ((second? - first?).abs() * 1e9).round() / 1e9;
        let typed = format!("{} to {} step {}", exact(first?), exact(last?), exact(step));
        let read = values::read(input.field_name(), input.allowed(), &typed.as_str().into(), values.len()).ok()?;
        read.iter().map(Scalar::of).eq(values.iter().cloned().map(Some)).then_some(typed)
    };
    // The program refuses a value that stands twice, which would only repeat its runs.
    let mut seen = BTreeSet::new();
    let listed = || Vec::from_iter(values.iter().map(Scalar::to_string).filter(|it| seen.insert(it.clone()))).join(",");
    range().filter(|_| values.len() > MOST_LISTED).unwrap_or_else(listed)
}
