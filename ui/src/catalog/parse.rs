//! Parses a Fluent file, and notes where each message is and what it depends on.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::ErrorKind;
use skewback_files::{Report, Source, Span};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Fluent's parser recurses into braces and brackets, so their depth must fit the stack.
const MAX_DEPTH: usize = 32;

/// What checking needs to know of a message or a term.
pub(super) struct Message {
    /// Where its key is written.
    pub(super) span: Span,
    /// The variables that it uses directly.
    pub(super) variables: BTreeSet<String>,
    /// The keys of the messages and terms that it uses directly.
    pub(super) references: Vec<String>,
}

/// Parses a file as far as it can be, and adds its messages over those of earlier files.
pub(super) fn parse(
    source: &Arc<Source>,
    messages: &mut BTreeMap<String, Message>,
    report: &mut Report,
) -> Option<FluentResource> {
    if let Some(offset) = find_too_deep(&source.text) {
        let span = source.span(offset..offset + 1);
        return report.fail(&span, format!("nested more than {MAX_DEPTH} deep"));
    }
    let resource = match FluentResource::try_new(source.text.clone()) {
        Ok(resource) => resource,
        Err((resource, errors)) => {
            for error in errors {
                let message = match error.kind {
                    ErrorKind::ExpectedToken('=') => {
                        "write a key, `=` and the text, like `test = Testen`; a further line of \
                         text must be indented"
                            .to_owned()
                    }
                    other => other.to_string(),
                };
                report.error(&source.span(error.pos), message);
            }
            resource
        }
    };
    for entry in resource.entries() {
        let (prefix, name, pattern) = match entry {
            Entry::Message(message) => ("", message.id.name, message.value.as_ref()),
            Entry::Term(term) => ("-", term.id.name, Some(&term.value)),
            _ => continue,
        };
        // The syntax tree has no positions, but its names are slices of the resource's text.
        let start = name.as_ptr().addr() - resource.source().as_ptr().addr();
        let span = source.span(start..start + name.len());
        let message = Message::new(span.clone(), pattern);
        if let Some(earlier) = messages.insert(format!("{prefix}{name}"), message)
            && Arc::ptr_eq(&earlier.span.source, source)
        {
            report.error(&span, format!("`{name}` is given twice in this file"));
        }
    }
    Some(resource)
}

/// The byte offset of the first brace or bracket that is nested too deep.
fn find_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, letter) in text.char_indices() {
        match letter {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            // A line that begins with a letter begins a new message.
            '\n' if text[offset + 1..].starts_with(char::is_alphabetic) => depth = 0,
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Some(offset);
        }
    }
    None
}

impl Message {
    fn new(span: Span, pattern: Option<&Pattern<&str>>) -> Self {
        let mut message = Self { span, variables: BTreeSet::new(), references: Vec::new() };
        if let Some(pattern) = pattern {
            message.visit_pattern(pattern);
        }
        message
    }

    fn visit_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.visit_expression(expression);
            }
        }
    }

    fn visit_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.visit_inline(inline),
            Expression::Select { selector, variants } => {
                self.visit_inline(selector);
                for variant in variants {
                    self.visit_pattern(&variant.value);
                }
            }
        }
    }

    fn visit_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.push(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.push(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.visit_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.visit_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
