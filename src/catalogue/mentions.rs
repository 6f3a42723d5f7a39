//! What the text of a message mentions in curly brackets. `build.rs` uses this file too.

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};
use std::collections::BTreeSet;

/// The names that one text has in curly brackets.
#[derive(Default)]
pub struct Mentions<'a> {
    /// Its arguments, without their `$`.
    pub arguments: BTreeSet<&'a str>,
    /// The ids of other messages, and any functions.
    pub references: BTreeSet<String>,
}

impl<'a> Mentions<'a> {
    /// Those of a `message`'s value and of each of its attributes, by ids such as `setting-drag.help`.
    pub fn of(message: &Message<&'a str>) -> Vec<(String, Self)> {
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        let texts = message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes);
        texts.map(|(id, pattern)| (id, Self::default().with_pattern(pattern))).collect()
    }

    fn with_pattern(self, pattern: &Pattern<&'a str>) -> Self {
        pattern.elements.iter().fold(self, |mentions, element| match element {
            PatternElement::Placeable { expression } => mentions.with_expression(expression),
            PatternElement::TextElement { .. } => mentions,
        })
    }

    fn with_expression(mut self, expression: &Expression<&'a str>) -> Self {
        let (Expression::Select { selector: inline, .. } | Expression::Inline(inline)) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                self.references.insert(format!("{}.{}", id.name, attribute.name));
            }
            InlineExpression::MessageReference { id, .. } | InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self = self.with_expression(expression),
            _ => {}
        }
        match expression {
            Expression::Select { variants, .. } => variants.iter().fold(self, |all, it| all.with_pattern(&it.value)),
            Expression::Inline(_) => self,
        }
    }
}
