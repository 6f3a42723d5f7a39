//! Saving a scene as a file, and opening one.

use crate::scene::{Changes, file};
use crate::session::Command;
use crate::settings::{Change, Key};
use crate::web::convert::{from_js, get, to_js};
use crate::web::dom::field;
use crate::web::events::{self, Events};
use crate::web::output;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::words::{self, sharing::BadFile, sharing::Outcome};
use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// The view settings that were left out of a file that opened, or why it did not open.
type Opening = Result<Vec<Key>, BadFile>;

struct SceneFiles {
    events: Events<Self>,
    /// The name of the file that was last chosen, and what came of it.
    name: String,
    opening: Opening,
}

impl Panel for SceneFiles {}

pub fn mount() {
    events::mount(|events: Events<SceneFiles>| {
        events.on("save-scene", "click", |_, page, _| save(page));
        events.on("open-scene", "click", |_, _, _| field("scene-file").click());
        events.on("scene-file", "change", SceneFiles::read_chosen);
        SceneFiles { events, name: String::new(), opening: Ok(Vec::new()) }
    });
}

fn save(page: &Page) {
    output::clear();
    let scene = to_js(&file::write(&page.snapshot().scene()));
    if let Ok(json) = JSON::stringify_with_replacer_and_space(&scene, &JsValue::NULL, &1.into()) {
        output::deliver_text("heptagon-scene.json", "application/json", &json);
    }
}

fn open(page: &mut Page, json: &str) -> Opening {
    let parsed = JSON::parse(json).map_err(|error| {
        BadFile::NotJson(file::diagnose(json), get(&error, "message").as_string().unwrap_or_default())
    })?;
    let (scene, view) = file::read_with_view(&from_js(&parsed)).map_err(|cause| BadFile::Refused(cause.into()))?;
    page.send(scene).map_err(BadFile::Refused)?;
    let mut left_out = Vec::new();
    for change in view {
        // These would take away the lab in which the file is being opened.
        let (key, is_about_the_lab) =
            (change.key(), matches!(change, Change::Controls(_) | Change::Lab(_) | Change::Tab(_)));
        if is_about_the_lab || page.send(Command::Continuing(Command::Configure(Changes::from(change)).into())).is_err()
        {
            left_out.push(key);
        }
    }
    Ok(left_out)
}

impl SceneFiles {
    fn read_chosen(&mut self, _: &mut Page, _: &Event) {
        let input = field("scene-file");
        let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again is then a change too.
        input.set_value("");
        self.name = chosen.name();
        if chosen.size() > file::MOST_BYTES {
            return self.conclude(Err(BadFile::TooLarge(chosen.size())));
        }
        self.events.when(
            &chosen.text(),
            |files, page, json| files.conclude(open(page, &json.as_string().unwrap_or_default())),
            |files, _, _| files.conclude(Err(BadFile::Unreadable)),
        );
    }

    /// The report waits until the new scene has been shown, since that empties the output.
    fn conclude(&mut self, opening: Opening) {
        self.opening = opening;
        self.events.after(0, |files, _, _| {
            output::clear();
            match &files.opening {
                Ok(left_out) => output::tell(&Outcome::Opened { file: &files.name, left_out }),
                Err(cause) => output::refuse(&words::sharing::bad_file(&files.name, cause)),
            }
        });
    }
}
