//! The lines of a list of languages. Each names its language in itself.

use crate::catalogue::{AUTO, CUSTOM, LANGUAGES, Language, Message, read_tag};
use crate::msg;
use crate::web::field::Choice;
use crate::web::language;

/// `auto` under this `label`, each of ours, any that was loaded, and the `present` value if that has a region.
pub fn choices(label: Message, present: &str) -> Vec<Choice> {
    let in_itself = |tag: &str, name: String| Choice { lang: Some(tag.into()), ..Choice::new(tag, name) };
    let ours = LANGUAGES.iter().map(|it| in_itself(it.tag, it.name.into()));
    let regional = read_tag(present).as_ref().and_then(Language::of).filter(|it| it.tag != present);
    let regional = regional.map(|it| in_itself(present, format!("{} ({present})", it.name)));
    let loaded = language::loaded().map(|it| Choice::new(CUSTOM, msg!("language-loaded", name = it.name.as_str())));
    [Choice::new(AUTO, label)].into_iter().chain(ours).chain(regional).chain(loaded).collect()
}
