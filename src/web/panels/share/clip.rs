//! Recording the picture as a video clip, with the browser's own recorder.

use super::picture;
use crate::msg;
use crate::render::pen::new_canvas;
use crate::session::{Command, Snapshot};
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{convert, dom, embedder, output};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, HtmlCanvasElement, MediaRecorder, MediaRecorderOptions};

/// The clip's width and height, pixels.
const SIDE: u32 = 720;

const PICTURES_PER_SECOND: f64 = 30.0;

/// H.264 plays in slides and on phones, and a busy machine encodes it in time, which it does not VP8.
const BEST_TYPE: &str = "video/mp4;codecs=avc1";

/// The browsers' own rate, half of this, smears a crowd.
const BITS_PER_SECOND: u32 = 5_000_000;

/// The progress bar moves this often, ms.
const TICK_MS: i32 = 100;

struct Recording {
    recorder: MediaRecorder,
    canvas: HtmlCanvasElement,
    began_ms: f64,
    length_ms: f64,
}

struct Clip {
    events: Events<Self>,
    recording: Option<Recording>,
}

/// The choice of the clip's greatest length, s.
fn length_field() -> Field {
    let choices =
        [5, 10, 30, 60].map(|seconds: usize| Choice::new(seconds, msg!("clip-length.seconds", seconds = seconds)));
    Field::new("clip-length", msg!("clip-length"), Control::List(choices.into()), Layout::Bare)
}

pub fn mount() {
    dom::fill("clip-length-place", &field::markup([&length_field()]));
    length_field().set(10);
    events::mount(|events: Events<Clip>| {
        events.on("record-clip", "click", Clip::start);
        events.on("clip-stop", "click", |clip, _, _| _ = clip.stop());
        events.on("clip-cancel", "click", |clip, _, _| {
            clip.stop().inspect(|recorder| recorder.set_ondataavailable(None));
            output::tell(msg!("clip-cancelled"));
        });
        Clip { events, recording: None }
    });
}

impl Clip {
    fn start(&mut self, page: &mut Page, _: &Event) {
        if self.recording.is_some() {
            return;
        }
        output::clear();
        self.recording = self.record(&page.snapshot()).map_err(|_| output::refuse(msg!("no-clip"))).ok();
        if self.recording.is_some() {
            dom::show("clip", true);
            page.request(Command::Resume);
            self.tick(page, &JsValue::NULL);
        }
    }

    fn record(&self, snapshot: &Snapshot) -> Result<Recording, JsValue> {
        let canvas = new_canvas();
        picture::paint(&canvas, SIDE, snapshot);
        let stream = canvas.capture_stream_with_frame_request_rate(PICTURES_PER_SECOND)?;
        let options = MediaRecorderOptions::new();
        if convert::get(&dom::window(), "MediaRecorder").is_function() && MediaRecorder::is_type_supported(BEST_TYPE) {
            options.set_mime_type(BEST_TYPE);
        }
        options.set_video_bits_per_second(BITS_PER_SECOND);
        let recorder = MediaRecorder::new_with_media_stream_and_media_recorder_options(&stream, &options)?;
        // The one piece comes when the recorder stops, whether we stop it or it fails.
        recorder.set_ondataavailable(Some(&self.events.function(Self::deliver)));
        recorder.start()?;
        let seconds: u32 = length_field().text().parse().unwrap_or_default();
        Ok(Recording { recorder, canvas, began_ms: dom::now_ms(), length_ms: 1000.0 * f64::from(seconds) })
    }

    fn tick(&mut self, page: &mut Page, _: &JsValue) {
        let Some(recording) = &self.recording else { return };
        let done = (dom::now_ms() - recording.began_ms) / recording.length_ms;
        convert::set(&dom::element("clip-progress"), "value", &done.into());
        if done >= 1.0 {
            self.stop();
        } else {
            // A paused page draws nothing by itself, and a clip lasts only until its last picture.
            if !page.is_playing() {
                self.draw(&page.snapshot());
            }
            self.events.after(TICK_MS, Self::tick);
        }
    }

    fn stop(&mut self) -> Option<MediaRecorder> {
        dom::show("clip", false);
        self.recording.take().map(|recording| recording.recorder).inspect(|recorder| _ = recorder.stop())
    }

    fn deliver(&mut self, _: &mut Page, event: &JsValue) {
        if self.recording.as_ref().is_some_and(|recording| {
            *convert::get(event, "target").unchecked_ref::<MediaRecorder>() == recording.recorder
        }) {
            self.stop();
        }
        output::clear();
        let clip: Blob = convert::get(event, "data").unchecked_into();
        if clip.size() == 0.0 {
            return output::refuse(msg!("no-clip"));
        }
        let name = if clip.type_().contains("mp4") { "heptagon.mp4" } else { "heptagon.webm" };
        output::download_blob(name, &clip);
        output::tell(if embedder::window().is_some() {
            msg!("download-or-open-a-tab")
        } else {
            msg!("download-saved", file = name)
        });
        output::preserve();
    }
}

impl Panel for Clip {
    fn draw(&mut self, snapshot: &Snapshot) {
        if let Some(recording) = &self.recording {
            picture::paint(&recording.canvas, SIDE, snapshot);
        }
    }
}
