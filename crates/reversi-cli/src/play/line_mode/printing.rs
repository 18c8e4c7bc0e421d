//! What line mode prints: its help, and the board.

use std::io::{self, Write};

use reversi_core::{Color, Goal};
use reversi_play::HOW_TO_PLAY;
use reversi_study::{SideGameView, View};

pub const BRIEF_HELP: &str = "Type a square such as d3, or undo, redo, hint, new, help or quit.";

pub const HELP: &str = "\
d3                      play a square; a dot marks each legal one, (X) or (O) the last move, # a hole
undo, redo              take back your last move, or play it again
hint                    suggest a move
new, resign             start a new game, or give this one up
restore [N|list]        bring back the unfinished game that was replaced last, or an earlier one
opponent computer|human, level easy|medium|hard|expert|master, rating 400..2800|auto,
color black|white, start usual|xot|handicap-N|here|FILE|MOVES, clock 5m+2s|off,
board 4x4..8x8|NAME|FILE, goal most|fewest
                        change a setting, which starts a new game
dots on|off             show or hide the legal moves
board, moves, rules     print the board, the moves so far, or how to play
open FILE|MOVES         open a side game; undo and redo step through it, and a square tries a move
play on                 play on from that position, against the opponent in the settings
game N, go N, close     pick the file's Nth game, go to its move N, or return to your game
reopen                  open the study that you changed last
studies [WORDS]         list the games that you have changed, or those with these words
study N [name NAME|delete]
                        open, rename or delete the study with this number
export FILE             write the game as .txt, .ggf, .sgf, .pgn or .wtb, or the board as .obf or .svg
drill black|white [NAME|MOVES|opened], next
                        practise one side of an opening or of the opened game, or go on to its next line
practise black|white    review the game, and try again before each of that side's real errors
due [N]                 list what you missed in drills, or repeat the drill with this number
history [N [delete]]    list your last 10 games, or open or delete the one with this number
backup FILE, import FILE, reset tally
                        back up your games, import a backup, or set the tally to zero
quit                    leave; the game is saved after every move";

pub fn rules() -> String {
    let sections = HOW_TO_PLAY.iter().map(|(heading, paragraph)| format!("{heading}. {paragraph}"));
    Vec::from_iter(sections.map(|section| textwrap::fill(&section, 79))).join("\n\n")
}

pub fn draw(out: &mut impl Write, view: &View) -> io::Result<()> {
    writeln!(out, "\n{}", &"   a  b  c  d  e  f  g  h"[..3 * view.columns + 1])?;
    for (number, row) in (1..=view.rows).zip(view.squares.chunks(8)) {
        let cells = row[..view.columns].iter().map(|square| {
            let symbol = match square.disc {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None if square.is_hole => '#',
                None if square.is_marked => '.',
                None => '-',
            };
            if square.is_last { format!("({symbol})") } else { format!(" {symbol} ") }
        });
        writeln!(out, "{number} {}", String::from_iter(cells).trim_end())?;
    }
    writeln!(out, "Discs: black (X) {}, white (O) {}.", view.black, view.white)?;
    if view.goal == Goal::Fewest {
        writeln!(out, "The side with the fewest discs wins.")?;
    }
    if let [black, white] = &view.clocks[..] {
        writeln!(out, "Clocks: black {}, white {}.", black.text, white.text)?;
    }
    view.opening.iter().try_for_each(|name| writeln!(out, "Opening: {name}."))?;
    match &view.side_game {
        Some(SideGameView { drill: Some(drill), heading, .. }) => {
            writeln!(out, "Drill: {heading}. Type next for another, or close to return.")?;
            drill.explanation.iter().try_for_each(|explanation| writeln!(out, "{explanation}"))?;
        }
        Some(side) => {
            writeln!(out, "Side game: your own game and tally are kept. Type close to return.")?;
            side.note.iter().try_for_each(|note| writeln!(out, "Comment: {note}"))?;
        }
        None => writeln!(out, "Tally: {}; {}.", view.tally, view.settings)?,
    }
    if let Some(rating) = &view.rating {
        writeln!(out, "Your rating: {}. {}", rating.player, rating.note)?;
        if rating.counts && view.turn.is_some() {
            writeln!(out, "After undo or a hint, it is rated only if you lose.")?;
        }
    }
    if view.is_newcomer {
        writeln!(out, "New to Reversi? Type rules.")?;
    }
    if view.offers_restore {
        writeln!(out, "Type restore to return to your unfinished game.")?;
    }
    let marked = view.squares.iter().filter(|square| square.is_marked);
    let marked = Vec::from_iter(marked.map(|marked| marked.square.to_string()));
    if !marked.is_empty() {
        writeln!(out, "Legal moves: {}.", marked.join(" "))?;
    }
    writeln!(out, "{}", view.status)
}
