//! Lists the English catalogue's messages with their arguments, so that the compiler can check each use of one.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

const CATALOGUE: &str = "locales/en.ftl";

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let source = fs::read_to_string(CATALOGUE).expect("the catalogue can be read");
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        panic!("{CATALOGUE}:{}: {}", source[..errors[0].pos.start].split('\n').count(), errors[0])
    });

    let mut signatures = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
            let mut arguments = BTreeSet::new();
            add_pattern(pattern, &mut arguments);
            assert!(signatures.insert(id.clone(), arguments).is_none(), "{CATALOGUE} has {id} twice");
        }
    }

    let rows = signatures.iter().map(|(id, arguments)| format!("({id:?}, &{:?}),\n", Vec::from_iter(arguments)));
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder for output");
    fs::write(Path::new(&folder).join("signatures.rs"), format!("&[{}]", rows.collect::<String>()))
        .expect("the list can be written");
}

fn add_pattern<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, arguments);
        }
    }
}

fn add_expression<'a>(expression: &Expression<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    let (Expression::Select { selector: inline, .. } | Expression::Inline(inline)) = expression;
    match inline {
        InlineExpression::VariableReference { id } => _ = arguments.insert(id.name),
        InlineExpression::Placeable { expression } => add_expression(expression, arguments),
        _ => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| add_pattern(&variant.value, arguments));
    }
}
