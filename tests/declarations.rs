//! The reference and the TypeScript declarations say what the tables in the code say.
//! `UPDATE=1 cargo test --test declarations` rewrites those parts of them.
#![cfg(not(target_arch = "wasm32"))]

use heptagon::api::function_names;
use heptagon::experiments::PRESET_NAMES;
use heptagon::quantities::OF_SCENE;
use heptagon::scene::Setting;
use heptagon::session::Session;
use heptagon::settings::Effect;
use heptagon::validation::Allowed;
use std::fs;

const TYPES: &str = "www/heptagon.d.ts";

/// Holds the part of a file between each `start` and the next `end` to its right text.
fn check_parts(file: &str, parts: &[(&str, &str, String)]) {
    let old = fs::read_to_string(file).unwrap().replace('\r', "");
    let mut new = old.clone();
    for (start, end, right) in parts {
        let from = new.find(start).unwrap_or_else(|| panic!("{file} lacks {start:?}")) + start.len();
        new.replace_range(from..from + new[from..].find(end).unwrap(), right);
    }
    if std::env::var_os("UPDATE").is_some() {
        fs::write(file, new).unwrap();
    } else {
        assert!(old == new, "{file} is out of date. Run UPDATE=1 cargo test --test declarations");
    }
}

#[test]
fn the_reference_lists_every_setting_as_the_table_has_it() {
    let session = Session::default();
    let row = |setting: Setting| {
        let (spec, default) = (setting.spec(), session.snapshot().value(setting)?);
        let effect = format!("{:?}", spec.effect).to_lowercase();
        let allowed = ["a number from ", "a whole number from ", "one of "]
            .iter()
            .fold(spec.allowed.message().to_string(), |words, opening| words.replace(opening, ""));
        let allowed = if setting == Setting::Preset { "[see below](#presets)".into() } else { allowed };
        Some(format!("| `{}` | {default} | {allowed} | {effect} | {} |", spec.name, spec.help()))
    };
    let rows = Setting::all().into_iter().filter_map(row).collect::<Vec<_>>().join("\n");
    check_parts("docs/reference.md", &[("| Effect | Meaning |\n| --- | --- | --- | --- | --- |\n", "\n\n", rows)]);
}

fn union(names: &[&str]) -> String {
    names.iter().map(|name| format!("'{name}'")).collect::<Vec<_>>().join(" | ")
}

fn long_union(names: &[&str]) -> String {
    names.chunks(8).map(|line| format!("\n    | {}", union(line))).collect()
}

fn member(setting: Setting) -> String {
    let kind = match setting.spec().allowed {
        _ if setting == Setting::Preset => "Preset".into(),
        Allowed::Number(_) => "number".into(),
        Allowed::NumberOrAuto(_) => "Auto".into(),
        Allowed::Choice(["auto", "on", "off"]) => "Switch".into(),
        Allowed::Choice(names) => union(names),
        Allowed::Flag => "boolean".into(),
        Allowed::Text(_) => "string".into(),
    };
    format!("\n    {}{}: {kind};", setting.name(), if matches!(setting, Setting::Parameter(_)) { "?" } else { "" })
}

#[test]
fn the_types_name_every_preset_setting_and_quantity() {
    let members = |effect: Effect, of_a_preset: bool| {
        let is_member = |it: &Setting| it.spec().effect == effect && matches!(it, Setting::Parameter(_)) == of_a_preset;
        Setting::all().into_iter().filter(is_member).map(member).collect()
    };
    let quantities: Vec<_> = OF_SCENE.iter().map(|quantity| quantity.name).collect();
    check_parts(
        TYPES,
        &[
            ("type Preset =", ";", long_union(PRESET_NAMES)),
            ("interface Setup {", "\n  }", members(Effect::Restarts, false)),
            ("interface Live {", "\n  }", members(Effect::Live, false)),
            ("interface OfAPreset {", "\n  }", members(Effect::Restarts, true)),
            ("interface View {", "\n  }", members(Effect::View, false)),
            ("type Quantity =", ";", long_union(&quantities)),
        ],
    );

    // A browser test holds the exported functions to these declarations.
    let types = fs::read_to_string(TYPES).unwrap();
    for name in function_names() {
        assert!(["(", "<"].iter().any(|next| types.contains(&format!("\n    {name}{next}"))), "{TYPES} lacks {name}");
    }
}
