//! Recording the picture as a video clip, with the browser's own recorder.

use super::picture;
use crate::catalogue::Message;
use crate::export::webm;
use crate::msg;
use crate::notation::fixed;
use crate::render::pen::{Pen, new_canvas};
use crate::session::{Command, Snapshot};
use crate::web::events::{self, Events};
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{convert, dom, embedder, output, screen};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlCanvasElement, MediaRecorder, MediaRecorderOptions};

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

/// What is known of a clip once its recording has stopped.
#[derive(Default)]
struct Recorded {
    seconds: f64,
    /// Whether it stopped because the page went out of sight, where nothing is drawn.
    was_hidden: bool,
    /// The file, while its header is being read.
    file: Option<Blob>,
}

struct Clip {
    events: Events<Self>,
    recording: Option<Recording>,
    recorded: Recorded,
}

/// The choice of the clip's greatest length, s.
fn length_field() -> Field {
    let choices =
        [5, 10, 30, 60].map(|seconds: usize| Choice::new(seconds, msg!("clip-length.seconds", seconds = seconds)));
    Field::new("clip-length", msg!("clip-length"), Control::List(choices.into()), Layout::Bare)
}

pub fn mount() {
    field::mount("clip-length-place", [length_field()]);
    length_field().set(10);
    events::mount(|events: Events<Clip>| {
        events.on("record-clip", "click", Clip::start);
        events.on("clip-stop", "click", |clip, _, _| _ = clip.stop());
        events.on("clip-cancel", "click", |clip, _, _| {
            clip.stop().inspect(|recorder| recorder.set_ondataavailable(None));
            output::tell(msg!("clip-cancelled"));
        });
        events.listen(&dom::document(), "visibilitychange", |clip, page, _| clip.stop_if_hidden(page));
        Clip { events, recording: None, recorded: Recorded::default() }
    });
}

/// A clip cannot be transparent, so it gets the page that its ink was chosen for.
fn paint(canvas: &HtmlCanvasElement, snapshot: &Snapshot) {
    picture::paint(canvas, SIDE, snapshot);
    if let Some(pen) = Pen::resume(canvas).filter(|_| screen::looks(snapshot).is_clear()) {
        pen.flood_behind(SIDE.into(), screen::theme(snapshot).page);
    }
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
        paint(&canvas, snapshot);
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
        self.stop_if_hidden(page);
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

    fn stop_if_hidden(&mut self, page: &Page) {
        if (dom::document().hidden() || !page.is_on_screen()) && self.stop().is_some() {
            self.recorded.was_hidden = true;
        }
    }

    fn stop(&mut self) -> Option<MediaRecorder> {
        dom::show("clip", false);
        let Recording { recorder, began_ms, .. } = self.recording.take()?;
        self.recorded = Recorded { seconds: (dom::now_ms() - began_ms) / 1000.0, ..Recorded::default() };
        _ = recorder.stop();
        Some(recorder)
    }

    fn deliver(&mut self, page: &mut Page, event: &JsValue) {
        if self.recording.as_ref().is_some_and(|recording| {
            *convert::get(event, "target").unchecked_ref::<MediaRecorder>() == recording.recorder
        }) {
            self.stop();
        }
        output::clear();
        let file: Blob = convert::get(event, "data").unchecked_into();
        if file.size() == 0.0 {
            output::refuse(if self.recorded.was_hidden { msg!("no-clip-while-hidden") } else { msg!("no-clip") });
        } else if file.type_().contains("mp4") {
            self.save(page, &file, "mp4");
        } else if let Ok(header) = file.slice_with_i32_and_i32(0, webm::HEADER_BYTES as i32) {
            self.recorded.file = Some(file);
            self.events.when(&header.array_buffer(), Self::save_webm, |_, _, _| output::refuse(msg!("no-clip")));
        }
    }

    fn save_webm(&mut self, page: &mut Page, header: &JsValue) {
        let Some(file) = self.recorded.file.take() else { return };
        let (mut header, options) = (Uint8Array::new(header).to_vec(), BlobPropertyBag::new());
        webm::fill_in_duration(&mut header, self.recorded.seconds);
        options.set_type(&file.type_());
        let whole = file.slice_with_i32(header.len() as i32).and_then(|rest| {
            Blob::new_with_blob_sequence_and_options(&Array::of2(&Uint8Array::from(&header[..]), &rest), &options)
        });
        self.save(page, &whole.unwrap_or(file), "webm");
    }

    fn save(&self, page: &Page, file: &Blob, extension: &str) {
        let name = page.snapshot().origin().file_name(&format!(".{extension}"), &format!("heptagon.{extension}"));
        output::download_blob(&name, file);
        let Recorded { seconds, was_hidden, .. } = self.recorded;
        let news = [
            was_hidden.then(|| msg!("clip-stopped-while-hidden", seconds = fixed(seconds, 1))),
            Some(
                embedder::window()
                    .map_or_else(|| msg!("download-saved", file = name), |_| msg!("download-or-open-a-tab")),
            ),
        ];
        output::tell(Message::sentences(news.into_iter().flatten()));
        output::preserve();
    }
}

impl Panel for Clip {
    fn draw(&mut self, snapshot: &Snapshot) {
        if let Some(recording) = &self.recording {
            paint(&recording.canvas, snapshot);
        }
    }
}
