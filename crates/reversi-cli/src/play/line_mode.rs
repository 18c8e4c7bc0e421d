//! The game as lines read and printed, for scripts and screen readers.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, anyhow, bail};
use reversi_ai::{Engine, coach::Hint};
use reversi_arena::BoundedLines;
use reversi_core::{Color, Move, Square};
use reversi_persist::Record;
use reversi_play::{HOW_TO_PLAY, Session, Task};

use super::{files, saver::Saver};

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
export FILE             write the game as .txt, .ggf, .sgf, .pgn or .wtb
quit                    leave; the game is saved after every move";

/// What to do after a line.
enum Reply {
    Board,
    Text(String),
    Nothing,
    Quit,
}

struct Player<'a> {
    session: &'a mut Session,
    engine: Engine,
    opened: Vec<Record>,
    picked: Option<Record>,
}

pub fn run(session: &mut Session, saver: &mut Saver) -> anyhow::Result<()> {
    let (mut lines, mut out) = (BoundedLines::new(io::stdin().lock()), io::stdout());
    writeln!(out, "Reversi: {}.\n{BRIEF_HELP}", session.settings())?;
    let mut player = Player { session, engine: Engine::new(), opened: Vec::new(), picked: None };
    let mut reply = Reply::Board;
    loop {
        saver.save(player.session);
        while player.computer_moves()? {
            saver.save(player.session);
        }
        saver.print_warnings();
        match reply {
            Reply::Board => draw(&mut out, player.session)?,
            Reply::Text(text) => writeln!(out, "{text}")?,
            Reply::Nothing => {}
            Reply::Quit => return Ok(()),
        }
        if io::stdin().is_terminal() {
            write!(out, "> ").and_then(|()| out.flush())?;
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        reply = player.obey(&line).unwrap_or_else(|reason| Reply::Text(format!("{reason:#}")));
    }
}

impl Player<'_> {
    /// Makes one move for the computer, if it is its turn.
    fn computer_moves(&mut self) -> anyhow::Result<bool> {
        let Some(request) = self.session.request() else { return Ok(false) };
        let Task::Move { level, seed } = request.task() else { return Ok(false) };
        let reply = self.engine.choose(request.position(), level, seed);
        self.session.answer(request.ticket(), reply.context("the engine found no move")?)?;
        Ok(true)
    }

    fn obey(&mut self, line: &str) -> anyhow::Result<Reply> {
        let line = line.trim();
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (settings, session) = (self.session.settings(), &mut *self.session);
        let text = |text: String| Ok(Reply::Text(text));
        match (word.to_lowercase().as_str(), argument.trim()) {
            ("", _) => return Ok(Reply::Nothing),
            ("quit" | "q" | "exit", "") => return Ok(Reply::Quit),
            ("help" | "?", "") => return text(HELP.into()),
            ("rules", "") => return text(rules()),
            ("moves", "") | ("export", "") => return text(session.game().to_string()),
            ("export", name) => return text(files::export(session, self.picked.as_ref(), name)?),
            ("hint", "") => return text(self.hint()?),
            ("board", "") => {}
            ("undo" | "u", "") => session.undo()?,
            ("redo" | "r", "") => session.redo()?,
            ("new", "") => session.new_game(),
            ("opponent", name) => session.set_settings(settings.with_opponent(name.parse()?)),
            ("level", name) => session.set_settings(settings.with_level(name.parse()?)),
            ("color" | "colour", name) => session.set_settings(settings.with_color(name.parse()?)),
            ("dots", state) => session.set_settings(settings.with_show_legal_moves(switch(state)?)),
            ("open", input) => self.open(input)?,
            ("game", number) => self.pick(number)?,
            ("go" | "close", _) if session.side_game().is_none() => bail!("no game is open"),
            ("go", number) => session.seek(number.parse().ok().context("expected a move number")?),
            ("close", "") => session.close_side_game(),
            _ => _ = session.play(square(line)?)?,
        }
        Ok(Reply::Board)
    }

    fn hint(&mut self) -> anyhow::Result<String> {
        self.session.ask_hint()?;
        let hint = Hint::new(&mut self.engine, self.session.game().position(), &mut ());
        let hint = hint.context("the engine found no move")?;
        if let Some(request) = self.session.request() {
            self.session.answer(request.ticket(), hint.suggested())?;
            self.session.explain_hint(hint.to_string());
        }
        Ok(format!("Hint: {hint}."))
    }

    fn open(&mut self, input: &str) -> anyhow::Result<()> {
        let opened = files::open(input)?;
        if let Some(omission) = opened.omission {
            writeln!(io::stdout(), "{omission}")?;
        }
        self.opened = opened.games;
        self.pick("1")
    }

    fn pick(&mut self, number: &str) -> anyhow::Result<()> {
        let count = self.opened.len();
        let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let picked = index.and_then(|index| self.opened.get(index)).ok_or_else(|| match count {
            0 => anyhow!("no game is open"),
            _ => anyhow!("expected a game number from 1 to {count}"),
        })?;
        self.session.open_side_game(picked.game().clone());
        self.picked = Some(picked.clone());
        let heading = format!("Game {number} of {count}. {}", files::title(picked));
        Ok(writeln!(io::stdout(), "{}", heading.trim_end())?)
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

fn draw(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let (game, marked) = (session.game(), session.marked_moves());
    writeln!(out, "\n   a  b  c  d  e  f  g  h")?;
    for (number, row) in (1..).zip(Square::ALL.chunks(8)) {
        let cells = row.iter().map(|&square| {
            let symbol = match game.position().color_at(square) {
                Some(Color::Black) => 'X',
                Some(Color::White) => 'O',
                None if marked.contains(square) => '.',
                None => '-',
            };
            let is_last = game.last().is_some_and(|last| last.square() == square);
            if is_last { format!("({symbol})") } else { format!(" {symbol} ") }
        });
        writeln!(out, "{number} {}", String::from_iter(cells).trim_end())?;
    }
    let [black, white] = Color::ALL.map(|color| game.position().count(color));
    writeln!(out, "Discs: black (X) {black}, white (O) {white}.")?;
    match session.side_game() {
        Some(_) => writeln!(out, "Side game: it is not saved or counted. Type close to return.")?,
        None => {
            let settings = session.settings();
            writeln!(out, "Tally: {}; {settings}.", session.tally().summary(settings))?;
        }
    }
    if !marked.is_empty() {
        let squares = Vec::from_iter(marked.iter().map(|square| square.to_string()));
        writeln!(out, "Legal moves: {}.", squares.join(" "))?;
    }
    writeln!(out, "{}", session.status())
}
