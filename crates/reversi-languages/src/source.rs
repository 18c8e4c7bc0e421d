//! Reading a catalogue's text, and finding what is wrong with it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};

const MAX_BYTES: usize = 512 << 10;
/// Fluent's parser goes one call deeper for each bracket, and has no limit of its own.
const MAX_BRACKETS: usize = 120;
const FUNCTIONS: [&str; 2] = ["CAPITAL", "NAME"];

/// Why a catalogue cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CatalogueError {
    line: usize,
    cause: String,
}

impl CatalogueError {
    /// The line of the fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    fn at(source: &str, offset: usize, cause: impl ToString) -> Self {
        let line = 1 + source.bytes().take(offset).filter(|&it| it == b'\n').count();
        Self { line, cause: cause.to_string().replace(char::is_control, " ") }
    }

    pub(crate) fn about(part: &str, source: &str, cause: String) -> Self {
        Self::at(source, part.as_ptr().addr() - source.as_ptr().addr(), cause)
    }
}

/// The parameters that each message uses, by its id.
pub type Parameters = BTreeMap<String, BTreeSet<String>>;

pub fn parse(source: &str) -> Result<FluentResource, CatalogueError> {
    let source = source.trim_start_matches('\u{feff}');
    if source.len() > MAX_BYTES {
        return Err(CatalogueError::at(source, MAX_BYTES, "a catalogue can have at most 512 kB"));
    }
    if let Some(offset) = source.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(CatalogueError::at(source, offset, "this is not UTF-8, which Fluent needs"));
    }
    let mut brackets = 0;
    for line in source.lines() {
        let begins_entry = line.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end()));
        brackets = line.matches(['{', '(']).count() + if begins_entry { 0 } else { brackets };
        if brackets > MAX_BRACKETS {
            return Err(CatalogueError::about(line, source, "too many brackets".into()));
        }
    }
    FluentResource::try_new(source.into()).map_err(|(_, errors)| {
        // The parser notices a missing brace only on a later line, so the entry's own is named.
        let first = &errors[0];
        CatalogueError::at(source, first.slice.as_ref().unwrap_or(&first.pos).start, first)
    })
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
}

/// Lists each message's parameters. Where `known` has the message, it must have them too.
pub fn check(resource: &FluentResource, known: &Parameters) -> Result<Parameters, CatalogueError> {
    let (mut all, mut terms) = (Parameters::new(), BTreeSet::new());
    let fault = |part, cause| Err(CatalogueError::about(part, resource.source(), cause));
    for entry in resource.entries() {
        let (id, value, is_repeated) = match entry {
            Entry::Message(it) => (it.id.name, it.value.as_ref(), all.contains_key(it.id.name)),
            Entry::Term(it) => (it.id.name, Some(&it.value), !terms.insert(it.id.name)),
            _ => continue,
        };
        if is_repeated {
            return fault(id, format!("{id} is there twice"));
        }
        let mut uses = Uses::default();
        value.into_iter().for_each(|pattern| uses.pattern(pattern));
        if let Some(name) = uses.functions.into_iter().find(|it| !FUNCTIONS.contains(it)) {
            return fault(name, format!("there is no function {name}"));
        }
        let is_unknown = |name: &&&str| known.get(id).is_some_and(|it| !it.contains(**name));
        if let Entry::Message(_) = entry {
            if let Some(name) = uses.parameters.iter().find(is_unknown) {
                return fault(name, format!("{id} has no parameter ${name}"));
            }
            all.insert(id.into(), uses.parameters.into_iter().map(String::from).collect());
        }
    }
    Ok(all)
}

/// The parameters of each message in a catalogue's text.
///
/// # Errors
///
/// If it cannot be read.
pub fn parameters_in(source: &str) -> Result<Parameters, CatalogueError> {
    check(&parse(source)?, &Parameters::new())
}

#[derive(Default)]
struct Uses<'a> {
    /// Without their endings, so that `$moves-count` is `moves`.
    parameters: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> Uses<'a> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.parameters.extend(id.name.split('-').next());
            }
            InlineExpression::FunctionReference {
                id,
                arguments: CallArguments { positional, .. },
            } => {
                self.functions.push(id.name);
                positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}
