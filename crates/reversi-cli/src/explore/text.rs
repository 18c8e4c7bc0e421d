//! An exploration as text: its heading, its table of moves or of a player's lines, and its games.

use std::io::{self, Write};

use reversi_core::{Color, Game, Move, Position};
use reversi_openings::{Exploration, Explorer, Filter, Opening};
use reversi_persist::Record;
use reversi_study::Notice;

use crate::opening::name_after;

/// This many moves of the usual line fit in 80 columns beside most names.
const LINE_LENGTH: usize = 6;
/// With this many lines each, the tables of both colours fit on one screen.
const REPERTOIRE_LINES: usize = 8;
const WEAK_MOVES: usize = 3;

pub fn print_heading(at: &Record, found: &Exploration, color: Option<Color>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let count = found.games().len();
    write!(out, "{count} {}", if count == 1 { "game" } else { "games" })?;
    if let Some((player, color)) = found.player().zip(color) {
        write!(out, " of {player} as {color}")?;
    }
    if at.game() != &Game::new() {
        write!(out, " at {}", at.game())?;
    }
    if let Some(opening) = Opening::last_in(at.game()) {
        write!(out, " ({opening})")?;
    }
    writeln!(out)
}

pub fn print_moves(position: Position, found: &Exploration) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !found.moves().is_empty() {
        writeln!(out, "{}   games    wins  draws  losses  score  usual line", position.turn())?;
    }
    for next in found.moves() {
        let (played, games) = (next.played(), next.games());
        let (wins, draws, losses) = (next.wins(), next.draws(), next.losses());
        let score = percent(next.score());
        let line = usual_line(position, found, played);
        let row = format!("{played:5} {games:7} {wins:7} {draws:6} {losses:7} {score:>6}  {line}");
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

pub fn print_games(found: &Exploration, with_games: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for game in found.games().filter(|_| with_games) {
        let [black, white] = Color::ALL.map(|color| game.player(color).unwrap_or("?"));
        let year = game.year().map_or("?".into(), |year| year.to_string());
        let outcome = game.outcome().map_or("no result".into(), |outcome| outcome.to_string());
        writeln!(out, "{year:4}  {black:19}  {white:19}  {outcome:10}  {}", game.game())?;
    }
    Ok(())
}

/// `played` and what usually follows it, with the last name that this line reaches.
fn usual_line(position: Position, found: &Exploration, played: Move) -> String {
    let (mut line, mut position, mut name) = (String::new(), position, None);
    for next in [played].into_iter().chain(found.usual_line(played)).take(LINE_LENGTH) {
        line += &format!("{next} ");
        name = name_after(position, next).or(name);
        position = position.play(next).unwrap_or(position);
    }
    line + &name.map(|name| format!("({name})")).unwrap_or_default()
}

/// Prints one player's usual lines with one colour, and where they most often go wrong.
pub fn print_repertoire(explorer: &Explorer, filter: &Filter, color: Color) -> anyhow::Result<()> {
    let (lines, mut out) = (explorer.repertoire(filter, REPERTOIRE_LINES)?, io::stdout().lock());
    if !lines.is_empty() {
        writeln!(out, "games   wins  draws  losses  score  line")?;
    }
    for line in lines {
        let (wins, draws, losses) = (line.wins(color), line.draws(), line.losses(color));
        let score = percent(line.score(color));
        let name =
            Opening::last_in(line.game()).map(|name| format!(" ({name})")).unwrap_or_default();
        writeln!(
            out,
            "{:5} {wins:6} {draws:6} {losses:7} {score:>6}  {}{name}",
            line.games(),
            line.game()
        )?;
    }
    for weak in explorer.weak_moves(filter, color)?.into_iter().take(WEAK_MOVES) {
        writeln!(out, "{}", Notice::from(weak))?;
    }
    Ok(())
}

fn percent(score: Option<f64>) -> String {
    score.map_or("-".into(), |score| format!("{:.0}%", 100.0 * score))
}
