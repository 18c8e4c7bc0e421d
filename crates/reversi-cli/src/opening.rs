//! `reversi opening`: looks up an opening by its name or its moves, with the book's replies.

use std::io::{self, Write};

use anyhow::anyhow;
use reversi_core::{Game, Move, Position, Square};
use reversi_openings::{Book, BookMove, Opening};
use reversi_persist::Diagram;
use serde::Serialize;

use crate::{
    input::{self, Origin, Selection},
    json,
};

const NO_NAME: &str = "(no name)";

#[derive(clap::Args)]
pub struct Args {
    /// An opening's name, a file of games, `-` for standard input, or moves or a board [default:
    /// list every opening]
    #[arg(value_name = "NAME|INPUT", allow_hyphen_values = true, value_parser = Origin::parser())]
    input: Option<Origin>,
    /// The rest of a name or of moves, typed without quotes
    #[arg(hide = true)]
    more_words: Vec<String>,
    /// Print one JSON object for each opening or game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<usize>,
    name: Option<&'static str>,
    aliases: &'static [&'static str],
    transcript: &'a Game,
    moves: Vec<Reply>,
}

#[derive(Serialize)]
struct Reply {
    #[serde(rename = "move")]
    square: Square,
    score: f32,
    share: f32,
    name: Option<&'static str>,
}

fn replies(position: Position) -> Vec<Reply> {
    let reply = |it: BookMove| Reply {
        square: it.square(),
        score: it.score(),
        share: it.share(),
        name: name_after(position, it.square().into()),
    };
    Book::new().moves(position).into_iter().map(reply).collect()
}

/// The name of the opening that a move reaches, if it has one.
pub fn name_after(position: Position, played: Move) -> Option<&'static str> {
    position.play(played).ok().and_then(Opening::at).map(Opening::name)
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let print_line = |record, transcript: &Game| {
        let opening = Opening::last_in(transcript);
        let name = opening.map(Opening::name);
        if args.json {
            let aliases = opening.map(Opening::aliases).unwrap_or_default();
            let moves = replies(transcript.position());
            return json::print(&Named { record, name, aliases, transcript, moves });
        }
        let width = Opening::ALL.iter().map(|it| it.name().len()).max().unwrap_or_default();
        Ok(writeln!(io::stdout(), "{:width$}  {transcript}", name.unwrap_or(NO_NAME))?)
    };
    let origin = match args.input {
        None => return Opening::ALL.iter().try_for_each(|it| print_line(None, &it.game())),
        Some(origin) => with_words(origin, &args.more_words)?,
    };
    let opening = by_name(&origin)?;
    let origin = opening.map_or(origin, |opening| Origin::Typed(opening.game().to_string()));
    // A file may hold thousands of games, so only a typed game is described in full.
    let is_brief = args.json || !matches!(origin, Origin::Typed(_));
    input::for_each(&Origin::of_all([&origin]), &args.selection, |number, record| match is_brief {
        true => print_line(opening.is_none().then_some(number), record.game()),
        false => describe(record.game()),
    })
}

fn with_words(origin: Origin, words: &[String]) -> anyhow::Result<Origin> {
    match (typed_text(&origin), words.first()) {
        (_, None) => Ok(origin),
        (Some(first), _) => Ok(Origin::Typed(format!("{first} {}", words.join(" ")))),
        (None, Some(extra)) => Err(anyhow!("give only one input: {extra:?} follows {origin}")),
    }
}

/// The opening that an argument names, or `None` if it is INPUT.
pub fn by_name(origin: &Origin) -> anyhow::Result<Option<Opening>> {
    let Some(text) = typed_text(origin) else { return Ok(None) };
    match text.parse::<Opening>() {
        Err(unknown) if is_meant_as_name(text) => Err(unknown.into()),
        opening => Ok(opening.ok()),
    }
}

/// The argument's text, unless it names a file. [`Origin`] assumes that a single word is a file's
/// name, but here it may be an opening's.
fn typed_text(origin: &Origin) -> Option<&str> {
    match origin {
        Origin::Typed(text) => Some(text),
        Origin::File(path) if !path.is_file() && path.extension().is_none() => {
            path.to_str().filter(|text| !text.contains(std::path::is_separator))
        }
        _ => None,
    }
}

/// Moves have a letter before a digit, and a board is longer than any name.
fn is_meant_as_name(text: &str) -> bool {
    let is_move = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    text.len() < 50
        && text.contains(char::is_alphabetic)
        && !text.as_bytes().windows(2).any(is_move)
}

fn describe(game: &Game) -> anyhow::Result<()> {
    let mut out = io::stdout();
    match Opening::last_in(game).map(|opening| (opening, opening.aliases())) {
        None => writeln!(out, "{NO_NAME}")?,
        Some((opening, [])) => writeln!(out, "{opening}")?,
        Some((opening, aliases)) => {
            writeln!(out, "{opening}, also called {}", aliases.join(" or "))?
        }
    }
    writeln!(out, "{game}\n\n{}", Diagram::new(game.position()).with_legal_moves())?;
    let replies = replies(game.position());
    if replies.is_empty() {
        return Ok(writeln!(out, "This position is not in the book.")?);
    }
    writeln!(out, "book   score  played")?;
    for Reply { square, score, share, name } in replies {
        let row = format!("{square:4} {score:+7.2} {:6.1}%  {}", 100.0 * share, name.unwrap_or(""));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}
