//! The game as lines read and printed, for scripts and screen readers.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, bail, ensure};
use reversi_arena::BoundedLines;
use reversi_core::{Color, Move, Square};
use reversi_play::HOW_TO_PLAY;
use reversi_study::{Command, GameList, Heading, Study, View, Worker};

use super::{files, print_warnings};

const BRIEF_HELP: &str = "Type a square such as d3, or undo, redo, hint, new, help or quit.";

const HELP: &str = "\
d3                      play a square; a dot marks each legal one, and (X) or (O) the last move
undo, redo              take back your last move, or play it again
hint                    suggest a move
new                     start a new game
opponent computer|human, level easy|medium|hard|expert|master, color black|white
                        change a setting, which starts a new game
dots on|off             show or hide the legal moves
board, moves, rules     print the board, the moves so far, or how to play
open FILE|MOVES         open a game beside yours; undo and redo step through it, a square plays on
game N, go N, close     pick the file's Nth game, go to its move N, or return to your game
export FILE             write the game as .txt, .ggf, .sgf, .pgn or .wtb, or the board as .obf or .svg
quit                    leave; the game is saved after every move";

/// What to print after a line.
enum Answer {
    Board,
    Text(String),
    Nothing,
    Quit,
}

struct Dialogue<'a> {
    study: &'a mut Study,
    worker: Worker,
    opened: GameList,
}

pub fn run(study: &mut Study) -> anyhow::Result<()> {
    let (mut lines, mut out) = (BoundedLines::new(io::stdin().lock()), io::stdout());
    writeln!(out, "Reversi: {}.\n{BRIEF_HELP}", study.view().settings)?;
    let mut dialogue = Dialogue { study, worker: Worker::new(), opened: GameList::new() };
    let mut answer = Answer::Board;
    loop {
        dialogue.worker.finish(dialogue.study);
        print_warnings(dialogue.study);
        match answer {
            Answer::Board => draw(&mut out, &dialogue.study.view())?,
            Answer::Text(text) => writeln!(out, "{text}")?,
            Answer::Nothing => {}
            Answer::Quit => return Ok(()),
        }
        if io::stdin().is_terminal() {
            write!(out, "> ").and_then(|()| out.flush())?;
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        answer = dialogue.obey(&line).unwrap_or_else(|reason| Answer::Text(format!("{reason:#}")));
    }
}

impl Dialogue<'_> {
    fn obey(&mut self, line: &str) -> anyhow::Result<Answer> {
        let line = line.trim();
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let settings = self.study.view().settings;
        let text = |text: String| Ok(Answer::Text(text));
        let command = match (word.to_lowercase().as_str(), argument.trim()) {
            ("", _) => return Ok(Answer::Nothing),
            ("quit" | "q" | "exit", "") => return Ok(Answer::Quit),
            ("help" | "?", "") => return text(HELP.into()),
            ("rules", "") => return text(rules()),
            ("moves", "") | ("export", "") => return text(self.study.board().game().to_string()),
            ("export", name) => return text(files::export(self.study, name)?),
            ("hint", "") => return text(self.hint()?),
            ("board", "") => {
                self.study.sync();
                return Ok(Answer::Board);
            }
            ("undo" | "u", "") => Command::Undo,
            ("redo" | "r", "") => Command::Redo,
            ("new", "") => Command::NewGame,
            ("opponent", name) => Command::Settings(settings.with_opponent(name.parse()?)),
            ("level", name) => Command::Settings(settings.with_level(name.parse()?)),
            ("color" | "colour", name) => Command::Settings(settings.with_color(name.parse()?)),
            ("dots", state) => Command::Settings(settings.with_show_legal_moves(switch(state)?)),
            ("open", input) => self.open(input)?,
            ("game", number) => self.pick(number.parse().unwrap_or_default())?,
            ("go", number) => Command::Seek(number.parse().ok().context("expected a move number")?),
            ("close", "") => Command::Close,
            _ => Command::Play(square(line)?),
        };
        self.study.apply(command)?;
        Ok(Answer::Board)
    }

    fn hint(&mut self) -> anyhow::Result<String> {
        self.study.apply(Command::Hint)?;
        self.worker.finish(self.study);
        Ok(format!("Hint: {}.", self.study.view().hint.unwrap_or_default()))
    }

    fn open(&mut self, input: &str) -> anyhow::Result<Command> {
        self.opened = files::open(input)?;
        self.opened.faults().iter().try_for_each(|fault| writeln!(io::stdout(), "{fault}"))?;
        self.pick(1)
    }

    /// `number` counts the games that could be read, from 1.
    fn pick(&self, number: usize) -> anyhow::Result<Command> {
        let (games, count) = (&self.opened, self.opened.len());
        ensure!(count > 0, "no game is open");
        let listed = number.checked_sub(1).and_then(|index| games.matching("").nth(index));
        let record = listed.and_then(|listed| games.get(listed.number));
        let record = record.with_context(|| format!("expected a game number from 1 to {count}"))?;
        writeln!(io::stdout(), "Game {number} of {count}. {}", Heading::of(record))?;
        Ok(record.clone().into())
    }
}

fn square(line: &str) -> anyhow::Result<Square> {
    match line.parse() {
        Ok(Move::Place(square)) => Ok(square),
        Ok(Move::Pass) => {
            bail!("nobody passes by choice: a player with no move passes automatically")
        }
        Err(_) => {
            let start = String::from_iter(line.chars().take(20));
            bail!("{start:?} is neither a square from a1 to h8 nor a command (try help)")
        }
    }
}

fn switch(state: &str) -> anyhow::Result<bool> {
    match state.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => bail!("expected on or off"),
    }
}

fn rules() -> String {
    let sections = HOW_TO_PLAY.iter().map(|(heading, paragraph)| format!("{heading}. {paragraph}"));
    Vec::from_iter(sections.map(|section| textwrap::fill(&section, 79))).join("\n\n")
}

fn draw(out: &mut impl Write, view: &View) -> io::Result<()> {
    writeln!(out, "\n   a  b  c  d  e  f  g  h")?;
    for (number, row) in (1..).zip(view.squares.chunks(8)) {
        let cells = row.iter().map(|square| {
            let symbol = match square.disc {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None if square.is_marked => '.',
                None => '-',
            };
            if square.is_last { format!("({symbol})") } else { format!(" {symbol} ") }
        });
        writeln!(out, "{number} {}", String::from_iter(cells).trim_end())?;
    }
    writeln!(out, "Discs: black (X) {}, white (O) {}.", view.black, view.white)?;
    match &view.side_game {
        Some(side) => {
            writeln!(out, "Side game: it is not saved or counted. Type close to return.")?;
            side.note.iter().try_for_each(|note| writeln!(out, "Comment: {note}"))?;
        }
        None => writeln!(out, "Tally: {}; {}.", view.tally.summary, view.settings)?,
    }
    let marked = view.squares.iter().filter(|square| square.is_marked);
    let marked = Vec::from_iter(marked.map(|marked| marked.square.to_string()));
    if !marked.is_empty() {
        writeln!(out, "Legal moves: {}.", marked.join(" "))?;
    }
    writeln!(out, "{}", view.status)
}
