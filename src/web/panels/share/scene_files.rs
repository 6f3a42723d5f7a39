//! Saving a scene as a file, and opening one.

use crate::api::BadFile;
use crate::catalogue::{Argument, Naming};
use crate::msg;
use crate::settings::Key;
use crate::web::calls;
use crate::web::dom::{self, input};
use crate::web::events::{self, Events};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::runner::Panel;
use js_sys::JSON;
use serde_json::Value;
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
        events.on("open-scene", "click", |_, _, _| input("scene-file").click());
        events.on("scene-file", "change", SceneFiles::read_chosen);
        SceneFiles { events, name: String::new(), opening: Ok(Vec::new()) }
    });
}

fn save(page: &mut Page) {
    output::clear();
    if let Ok(scene) = calls::call(page, "save", &Value::Null)
        && let Ok(json) = JSON::stringify_with_replacer_and_space(&scene, &JsValue::NULL, &1.into())
    {
        let name = page.snapshot().origin().file_name(".json", "heptagon-scene.json");
        output::tell(output::save(&name, Format::Json, &json));
        page.note_saved();
    }
}

impl SceneFiles {
    fn read_chosen(&mut self, _: &mut Page, _: &Event) {
        let Some(chosen) = dom::take_files("scene-file").pop() else { return };
        self.name = chosen.name();
        if let Err(cause) = BadFile::check_size(chosen.size()) {
            return self.conclude(Err(cause));
        }
        self.events.when(
            &chosen.text(),
            |files, page, json| files.conclude(page.api().open_file(&json.as_string().unwrap_or_default())),
            |files, _, _| files.conclude(Err(BadFile::Unreadable)),
        );
    }

    /// The report waits until the new scene has been shown, since that empties the output.
    fn conclude(&mut self, opening: Opening) {
        self.opening = opening;
        self.events.after(0, |files, _, _| {
            output::clear();
            let file = Argument::Typed(files.name.clone());
            match files.opening.as_deref() {
                Ok([]) => output::tell(msg!("file-opened", file = file)),
                Ok(left_out) => output::tell(msg!(
                    "file-opened-without",
                    file = file,
                    settings = Argument::list(left_out.iter().copied())
                )),
                // Settings keep their public names, which are what the file holds.
                Err(cause) => output::refuse(cause.message(&files.name).words(Naming::PublicNames)),
            }
        });
    }
}
