//! From the scene argument and `--set` to a scene. A link is only parsed, and never fetched.

use super::arguments::SceneArguments;
use super::failure::Failure;
use super::terminal::{self, quoted};
use heptagon::api::{BadFile, batch};
use heptagon::experiments::{PRESET_NAMES, PRESETS};
use heptagon::scene::file::NotJson;
use heptagon::scene::link::{self, Opened};
use heptagon::scene::{MOST_FILE_BYTES, Scene};
use heptagon::spelling;
use same_file::Handle;
use std::io::{self, Read};
use std::path::Path;

/// A scene, and where it came from.
pub struct Source {
    /// As the argument gave it.
    pub given: Scene,
    /// After `--set`.
    pub scene: Scene,
    /// The file that it was read from, which no output may be.
    pub file: Option<Handle>,
}

pub fn read(SceneArguments { scene: argument, set }: &SceneArguments) -> Result<Source, Failure> {
    let typed = argument.to_string_lossy();
    // Mail puts a link between angle brackets, and may break its line.
    let typed = spelling::trim(&typed).trim_start_matches('<').trim_end_matches('>').replace(['\r', '\n'], "");
    let (address, request) = typed.split_at(typed.find(['?', '#']).unwrap_or(typed.len()));
    let (given, file) = match PRESETS.iter().find(|preset| spelling::same_name(preset.name, &typed)) {
        Some(preset) => (Scene::of(preset), None),
        None if argument.exists() || typed == "-" => {
            let (scene, file) = open(argument)?;
            (scene.map_err(|cause| refuse(argument, cause))?, file)
        }
        None if !request.is_empty() => from_link(Path::new(address), request)?,
        None if typed.contains("://") => return Err(holds_no_scene()),
        None if typed.contains('=') && !typed.contains('/') => from_link(Path::new(""), &typed)?,
        None => return Err(no_such_scene(argument, &typed)),
    };
    Ok(Source { scene: batch::with_values(&given, set)?, given, file })
}

fn no_such_scene(argument: &Path, typed: &str) -> Failure {
    let advice = match spelling::near_miss(PRESET_NAMES, typed) {
        Some(meant) => format!("Did you mean {meant}?"),
        None => format!("The presets are {}.", PRESET_NAMES.join(", ")),
    };
    Failure::Refused(format!("There is no file or preset {}. {advice}", quoted(argument)))
}

fn holds_no_scene() -> Failure {
    Failure::Refused(
        "This link holds no scene, and no link is fetched. Save what it leads to, and give that file.".into(),
    )
}

fn refuse(path: &Path, cause: BadFile) -> Failure {
    // The page's sentence has room for a file's name, but not for a long path.
    Failure::refused(&cause.message(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()))
}

fn unreadable(path: &Path, cause: io::Error) -> Failure {
    Failure::Refused(format!("{} {cause}.", BadFile::Unreadable.message(&path.to_string_lossy())))
}

/// A file's scene or its fault, and the file.
type Opening = (Result<Scene, BadFile>, Option<Handle>);

fn open(path: &Path) -> Result<Opening, Failure> {
    let file = if path == Path::new("-") { Handle::stdin() } else { Handle::from_path(path) };
    let file = file.map_err(|cause| unreadable(path, cause))?;
    let size = file.as_file().metadata().map_or(0, |metadata| metadata.len());
    BadFile::check_size(size as f64).map_err(|cause| refuse(path, cause))?;
    // A pipe does not tell its size beforehand.
    let (mut bytes, most) = (Vec::new(), MOST_FILE_BYTES as usize);
    file.as_file().take(most as u64 + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(path, cause))?;
    if bytes.len() > most {
        return Err(Failure::Refused(format!("{} is over the limit of {} MB.", quoted(path), MOST_FILE_BYTES / 1e6)));
    }
    Ok((batch::open_file(&String::from_utf8_lossy(&bytes)), Some(file)))
}

/// What the page at `address` opens on for a `request`. Unless that names a preset, it alters the page's own scene,
/// which is known only if the page is a file here.
fn from_link(address: &Path, request: &str) -> Result<(Scene, Option<Handle>), Failure> {
    let (names_a_preset, typed) = (request.to_lowercase().contains("preset="), address.to_string_lossy());
    let is_remote = typed.contains("://");
    let (base, file) = match address {
        _ if names_a_preset || is_remote || typed.is_empty() => (Scene::default(), None),
        _ => match open(address)? {
            // The page as it is built, and not saved with a scene.
            (Err(BadFile::NotJson(NotJson::Page)), file) => (Scene::default(), file),
            (scene, file) => (scene.map_err(|cause| refuse(address, cause))?, file),
        },
    };
    let opened = link::open(request, Opened { scene: base, ..Opened::default() });
    if let Some(problem) = opened.problems.first() {
        return Err(problem.clone().into());
    }
    if is_remote && !names_a_preset {
        if opened.scene == Scene::default() {
            return Err(holds_no_scene());
        }
        terminal::say(
            "This link names no preset, so it alters the default scene. \
             If it leads to a saved page, put that page's file in place of its address.",
        );
    }
    Ok((opened.scene, file))
}
