//! The syntax that GGF and SGF share: `(;`, properties such as `B[f5]`, and `)`.

use std::io::Read;

use super::{
    error::{MAX_NESTING, ReadError, ReadFault},
    grafting::Variation,
    pgn, plain,
    text::{FENCE, Source},
    warning::Place,
};

/// How far to look for the start of a game.
const LOOKAHEAD: usize = 64;

/// SGF's properties that have two texts around a colon. Any other colon in them stays escaped.
pub const COMPOSED: [&str; 3] = ["AP", "FG", "LB"];

/// One value of a property. A property with several values appears once for each.
pub struct Property {
    pub name: String,
    pub value: String,
    pub line: usize,
    /// Where the value starts in that line.
    pub column: usize,
    /// Which node it is in. The numbers rise through the file.
    pub node: usize,
}

impl Property {
    pub fn place(&self) -> Place {
        Place { line: self.line, column: self.column }
    }

    /// The error for a property that holds a square but is neither `B` nor `W`.
    pub fn stray_move(&self) -> ReadFault {
        ReadFault::expected("a move such as B[f5]", &format!("{}[{}]", self.name, self.value))
    }
}

/// The nodes of one line of play. At each fork, the line continues in the first subtree.
#[derive(Default)]
pub struct Sequence {
    pub properties: Vec<Property>,
    /// The variations that leave it: the last node before each, and its index.
    pub forks: Vec<(usize, usize)>,
}

#[derive(Default)]
pub struct Tree {
    pub main_line: Sequence,
    pub variations: Vec<Variation<Sequence>>,
}

/// Where the next properties inside a pair of round brackets belong. A line is given by a
/// variation's index, or by `None` for the main line.
#[derive(Clone, Copy)]
enum Branch {
    Line(Option<usize>),
    /// A new variation, which leaves this line after this node.
    Fork(Option<usize>, usize),
}

impl Branch {
    /// The destination within a subtree that opens after `node`. Only the first continues the line.
    fn open_subtree(&mut self, node: usize) -> Self {
        match *self {
            Self::Line(line) => std::mem::replace(self, Self::Fork(line, node)),
            fork @ Self::Fork(..) => fork,
        }
    }
}

impl Tree {
    fn sequence(&mut self, line: Option<usize>) -> &mut Sequence {
        line.map_or(&mut self.main_line, |index| &mut self.variations[index].content)
    }

    fn add(&mut self, property: Property, destination: &mut Branch) {
        match *destination {
            Branch::Line(line) => self.sequence(line).properties.push(property),
            Branch::Fork(parent, node) => {
                let (index, start) = (self.variations.len(), property.place());
                self.sequence(parent).forks.push((node, index));
                let content = Sequence { properties: vec![property], forks: Vec::new() };
                self.variations.push(Variation { start, content });
                *destination = Branch::Line(Some(index));
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// A backslash is an ordinary character.
    Ggf,
    /// A backslash escapes the next character.
    Sgf,
}

/// If `text` opens a tree or a variation, what follows its `(;`.
pub fn after_opening(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start())
}

/// Whether `text` opens a new game, rather than a variation.
pub fn opens_game(text: &str) -> bool {
    after_opening(text).is_some_and(|rest| rest.starts_with("GM[") || rest.starts_with("FF["))
}

/// Whether a tree opens anywhere in `text`.
pub fn is_within(text: &str) -> bool {
    text.match_indices('(').any(|(offset, _)| opens_game(&text[offset..]))
}

/// Reads the next tree.
pub fn read(source: &mut Source<impl Read>, dialect: Dialect) -> Option<Result<Tree, ReadError>> {
    if let Err(error) = skip_to_tree(source) {
        return Some(Err(error));
    }
    source.advance()?;
    Some(read_tree(source, dialect))
}

/// Skips titles and game counts, but nothing that looks like a game or its remains.
fn skip_to_tree(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    let (first_line, mut skipped) = (source.line(), String::new());
    while after_opening(source.ahead(LOOKAHEAD)).is_none()
        && let Some(symbol) = source.advance()
    {
        skipped.push(symbol);
    }
    for (line, text) in (first_line..).zip(skipped.lines()) {
        let is_count = text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
        if text.contains("B[") || text.contains("W[") {
            let fault = ReadFault::Malformed("moves outside a game: \"(;\" is missing".into());
            return Err(fault.on_line(line));
        } else if pgn::starts_with_tag(text.trim()) || plain::shape(text) != plain::Shape::Words {
            return Err(ReadFault::other_format(text).on_line(line));
        } else if !is_count && !text.starts_with(FENCE) {
            source.pass_over_text();
        }
    }
    Ok(())
}

/// Reads to the end of the tree even after an error, so that the next tree is found.
fn read_tree(source: &mut Source<impl Read>, dialect: Dialect) -> Result<Tree, ReadError> {
    let first_line = source.line();
    let cut_short = || ReadFault::Truncated.on_line(first_line);
    let (mut tree, mut first_error) = (Tree::default(), None);
    let (mut open, mut node) = (vec![Branch::Line(None)], 0);
    let mut name = String::new();
    while let Some(destination) = open.last_mut() {
        let line = source.line();
        let mut fail = |fault: ReadFault| _ = first_error.get_or_insert(fault.on_line(line));
        if source.peek().is_some_and(char::is_alphabetic) {
            name = source.take_while(char::is_alphanumeric);
            source.take_while(char::is_whitespace);
            if source.peek().is_some_and(|next| next != '[') {
                fail(ReadFault::expected("a property such as B[f5]", &name));
            }
            name = short_name(&name);
            continue;
        }
        match advance_within_game(source).ok_or_else(cut_short)? {
            '[' => {
                let column = source.place().column;
                let value = read_value(source, dialect, &name).ok_or_else(cut_short)?;
                if name.is_empty() {
                    fail(ReadFault::expected("a property's name before its value", &value));
                } else {
                    let property = Property { name: name.clone(), value, line, column, node };
                    tree.add(property, destination);
                }
                continue;
            }
            ';' => node += 1,
            '(' => {
                let inner = destination.open_subtree(node);
                open.push(inner);
                node += 1;
            }
            ')' => _ = open.pop(),
            symbol if symbol.is_whitespace() => continue,
            symbol => fail(ReadFault::expected("a property such as B[f5]", &symbol.to_string())),
        }
        if open.len() > MAX_NESTING {
            fail(ReadFault::TooDeep);
        }
        name.clear();
    }
    first_error.map_or(Ok(tree), Err)
}

/// Old SGF spells names out, as `AddBlack`, and only the capitals count.
fn short_name(name: &str) -> String {
    // Far longer than any real name, and each value takes a copy.
    let name: String = name.chars().take(16).collect();
    match name.to_ascii_uppercase() {
        word if word == "BLACK" || word == "WHITE" => word[..1].into(),
        _ if name.len() > 2 && name.starts_with(char::is_uppercase) => {
            name.replace(|symbol: char| symbol.is_ascii_lowercase(), "")
        }
        word => word,
    }
}

fn read_value(source: &mut Source<impl Read>, dialect: Dialect, name: &str) -> Option<String> {
    let mut value = String::new();
    loop {
        let is_quoted = dialect == Dialect::Sgf && quotes_game(source.ahead(LOOKAHEAD));
        match if is_quoted { source.advance()? } else { advance_within_game(source)? } {
            ']' => return Some(value),
            '\\' if source.peek() == Some(':') && COMPOSED.contains(&name) => value.push('\\'),
            '\\' if dialect == Dialect::Sgf => {
                value.extend(Some(source.advance()?).filter(|&escaped| escaped != '\n'));
            }
            symbol => value.push(symbol),
        }
    }
}

/// Whether `text` opens a game whose first bracket is escaped, as it is in a comment.
fn quotes_game(text: &str) -> bool {
    let mut head = text.bytes().take(LOOKAHEAD);
    opens_game(text) && head.find(|byte| b"\\]".contains(byte)) == Some(b'\\')
}

/// The next character, unless a new game starts there: a game cut short must not swallow it.
fn advance_within_game(source: &mut Source<impl Read>) -> Option<char> {
    if opens_game(source.ahead(LOOKAHEAD)) { None } else { source.advance() }
}
