//! Variations, which PGN writes in round brackets as alternatives to the move before them.

use std::io::Read;

use reversi_core::Move;

use super::tokens;
use crate::records::{
    error::{MAX_NESTING, ReadFault},
    grafting::{Fork, Stem, Variation},
    model::StatedResult,
    plain, replay,
    text::Source,
    warning::{Place, ReadWarning},
};

pub enum Item {
    Word(String, Place),
    Comment(String),
    /// A variation within this one, by its index.
    Variation(usize),
}

/// Adds to `variations` the one whose bracket was just read at `start`, then those within it.
pub fn read(
    source: &mut Source<impl Read>,
    start: Place,
    variations: &mut Vec<Variation<Vec<Item>>>,
) -> Result<(), ReadFault> {
    let mut open = vec![variations.len()];
    variations.push(Variation { start, content: Vec::new() });
    while let Some(&current) = open.last() {
        let place = source.place();
        let item = match tokens::advance_within_game(source, '(')? {
            '(' if open.len() == MAX_NESTING => return Err(ReadFault::TooDeep),
            '(' => {
                open.push(variations.len());
                variations.push(Variation { start: place, content: Vec::new() });
                Item::Variation(variations.len() - 1)
            }
            ')' => {
                open.pop();
                continue;
            }
            '{' => Item::Comment(tokens::read_comment(source)?),
            ';' => Item::Comment(read_line_comment(source)),
            space if space.is_whitespace() => continue,
            first => {
                let rest = source.take_while(|it| !it.is_whitespace() && !"{();$".contains(it));
                Item::Word(format!("{first}{rest}"), place)
            }
        };
        variations[current].content.push(item);
    }
    Ok(())
}

/// The rest of the line, short of a bracket that closes the variation.
fn read_line_comment(source: &mut Source<impl Read>) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    while let Some(next) = source.peek().filter(|&it| it != '\n' && (it != ')' || depth > 0)) {
        depth += i32::from(next == '(') - i32::from(next == ')');
        text.extend(source.advance());
    }
    text
}

/// Plays a variation up to its first fault.
pub fn play(items: &[Item], line: &mut Stem) -> Result<(), ReadWarning> {
    let start = line.placements();
    let (mut fork, mut fault) = (start, None);
    for item in items {
        match item {
            &Item::Variation(variation) => line.forks.push(Fork { variation, placements: fork }),
            // Alternatives to the faulty move are still read.
            Item::Word(word, _) if fault.is_some() && word.contains(char::is_alphabetic) => break,
            _ if fault.is_some() => {}
            Item::Comment(text) if line.placements() == start => {
                line.remarks.add_comment(&line.record.game, text);
            }
            Item::Comment(text) => line.remarks.add_pgn_comment(&line.record.game, text),
            Item::Word(word, _) if word == "*" => {}
            Item::Word(word, place) => match StatedResult::from_score(word) {
                Some(result) => line.record.result = Some(result),
                None => {
                    if let Err(cause) = play_word(word, line, &mut fork) {
                        (fork, fault) = (line.placements(), Some(ReadWarning::new(&cause, *place)));
                    }
                }
            },
        }
    }
    fault.map_or(Ok(()), Err)
}

/// Plays a word of any line, and moves `fork` to where a variation after it would start.
pub fn play_word(word: &str, line: &mut Stem, fork: &mut usize) -> Result<(), ReadFault> {
    const DOTS: [char; 2] = ['.', '…'];
    let moves = match word.trim_start_matches(|symbol: char| symbol.is_ascii_digit()) {
        rest if rest.is_empty() || rest.starts_with(DOTS) => rest.trim_start_matches(DOTS),
        _ => word,
    };
    if moves.is_empty() {
        return Ok(());
    }
    let before = line.placements();
    replay::play_word(&mut line.record.game, &plain::normalise(moves), &mut line.remarks)?;
    if line.placements() > before {
        *fork = line.placements() - 1;
    } else if moves.parse() == Ok(Move::Pass) {
        *fork = before;
    }
    Ok(())
}
