//! Copying a link, or the code that embeds the page.

use crate::scene::BadScene;
use crate::session::Snapshot;
use crate::web::outlet;
use crate::web::runner::Panel;
use crate::web::wire::{self, Wire};
use crate::web::{address, dom, host};
use crate::words::{self, sharing::Copied, sharing::Outcome};

struct Links {
    wire: Wire<Self>,
    copied: Copied,
}

impl Panel for Links {}

pub fn mount() {
    wire::mount(|wire: Wire<Links>| {
        wire.on("copy-link", "click", |links, page, _| links.copy(Copied::Link, address::link(&page.snapshot(), "")));
        wire.on("copy-embed", "click", |links, page, _| links.copy(Copied::EmbedCode, embed_code(&page.snapshot())));
        Links { wire, copied: Copied::Link }
    });
}

fn embed_code(snapshot: &Snapshot) -> Result<String, BadScene> {
    let view = format!("&controls={}&theme={}", dom::field("set-controls").value(), snapshot.view.theme.name());
    let source = address::link(snapshot, &view)?.replace('&', "&amp;").replace('"', "&quot;");
    Ok(format!(
        r#"<iframe src="{source}" title="Heptagon" width="640" height="640" style="border:0;max-width:100%" sandbox="allow-scripts allow-downloads"></iframe>"#
    ))
}

impl Links {
    fn copy(&mut self, what: Copied, text: Result<String, BadScene>) {
        outlet::clear();
        let text = match text {
            Ok(text) => text,
            Err(cause) => return outlet::refuse(&words::scenes::bad_scene(&cause)),
        };
        self.copied = what;
        outlet::offer_text(&text.as_str().into());
        outlet::tell(&Outcome::ToCopy(what));
        // A page that is not served securely has no clipboard at all.
        if !host::is_sandboxed() && dom::window().is_secure_context() {
            let writing = dom::window().navigator().clipboard().write_text(&text);
            self.wire.when(&writing, |links, _, _| outlet::tell(&Outcome::OnClipboard(links.copied)), |_, _, _| {});
        }
    }
}
