//! Saving a scene as a file, and opening one.

use crate::scene::file;
use crate::web::convert::{from_js, get, to_js};
use crate::web::dom::field;
use crate::web::outlet;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire::{self, Wire};
use crate::words::{self, sharing::BadFile, sharing::Outcome};
use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::Event;

struct SceneFiles {
    wire: Wire<Self>,
    /// The name of the file that was last chosen.
    name: String,
}

impl Panel for SceneFiles {}

pub fn mount() {
    wire::mount(|wire: Wire<SceneFiles>| {
        wire.on("save-scene", "click", |_, page, _| save(page));
        wire.on("open-scene", "click", |_, _, _| field("scene-file").click());
        wire.on("scene-file", "change", SceneFiles::read_chosen);
        SceneFiles { wire, name: String::new() }
    });
}

fn save(page: &Page) {
    outlet::clear();
    let scene = to_js(&file::write(&page.snapshot().scene()));
    let json = JSON::stringify_with_replacer_and_space(&scene, &JsValue::NULL, &1.into());
    outlet::deliver_text("heptagon-scene.json", "application/json", &json.expect("a scene is plain data"));
}

fn open(page: &mut Page, json: &str) -> Result<(), BadFile> {
    let parsed =
        JSON::parse(json).map_err(|error| BadFile::NotJson(get(&error, "message").as_string().unwrap_or_default()))?;
    let scene = file::read(&from_js(&parsed)).map_err(|cause| BadFile::Refused(cause.into()))?;
    page.send(scene).map_err(BadFile::Refused)
}

impl SceneFiles {
    fn read_chosen(&mut self, _: &mut Page, _: &Event) {
        let input = field("scene-file");
        let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again is then a change too.
        input.set_value("");
        self.name = chosen.name();
        if chosen.size() > file::MOST_BYTES {
            return self.report(Err(BadFile::TooLarge(chosen.size())));
        }
        self.wire.when(
            &chosen.text(),
            |files, page, json| files.report(open(page, &json.as_string().unwrap_or_default())),
            |files, _, _| files.report(Err(BadFile::Unreadable)),
        );
    }

    fn report(&self, outcome: Result<(), BadFile>) {
        outlet::clear();
        match outcome {
            Ok(()) => outlet::tell(&Outcome::Opened(self.name.clone())),
            Err(cause) => outlet::refuse(&words::sharing::bad_file(&self.name, &cause)),
        }
    }
}
