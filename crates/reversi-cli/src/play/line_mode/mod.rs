//! Line mode: the game as typed commands and printed text, for scripts and screen readers.

mod drills;
mod library;
mod printing;

use std::{
    io::{self, IsTerminal, Write},
    mem,
    num::NonZeroUsize,
};

use anyhow::{Context, bail, ensure};
use reversi_arena::BoundedLines;
use reversi_core::{Move, Square};
use reversi_play::{RatingChoice, TimeControl};
use reversi_study::{
    Command, GameList, Heading, HistoryRow, OpeningCommand, Refusal, Study, View, Worker,
};

use self::printing::{BRIEF_HELP, HELP, draw, rules};
use super::files;
use crate::{backup::tally_is_reset, data_dir::print_warnings, history};

const LISTED_GAMES: usize = 10;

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
    /// What was listed last, so that a number means what the player saw.
    listed_studies: Vec<String>,
    listed_games: Vec<HistoryRow>,
}

pub fn run(study: &mut Study) -> anyhow::Result<()> {
    let (mut lines, mut out) = (BoundedLines::new(io::stdin().lock()), io::stdout());
    writeln!(out, "Reversi: {}.\n{BRIEF_HELP}", study.view().settings)?;
    let mut dialogue = Dialogue {
        study,
        worker: Worker::new(),
        opened: GameList::default(),
        listed_studies: Vec::new(),
        listed_games: Vec::new(),
    };
    let (mut answer, mut shown) = (Answer::Board, dialogue.study.view());
    loop {
        dialogue.study.take_over();
        dialogue.worker.finish(dialogue.study);
        print_warnings(dialogue.study);
        print_news(dialogue.study)?;
        let view = dialogue.study.view();
        if view.is_saved && !shown.is_saved {
            writeln!(out, "The game is being saved again.")?;
        }
        match &answer {
            Answer::Text(text) => writeln!(out, "{text}")?,
            Answer::Quit => return Ok(()),
            Answer::Board | Answer::Nothing => {}
        }
        // A timeout, an import or another copy can change the game, whatever the command was.
        let state = |view: &View| (view.turn, view.black, view.white, view.settings);
        if matches!(answer, Answer::Board) || state(&view) != state(&shown) {
            draw(&mut out, &view)?;
        }
        shown = view;
        if io::stdin().is_terminal() {
            write!(out, "> ").and_then(|()| out.flush())?;
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        answer =
            dialogue.execute(&line).unwrap_or_else(|reason| Answer::Text(format!("{reason:#}")));
    }
}

fn print_news(study: &mut Study) -> io::Result<()> {
    study.take_news().map_or(Ok(()), |news| writeln!(io::stdout(), "{news}"))
}

impl Dialogue<'_> {
    fn execute(&mut self, line: &str) -> anyhow::Result<Answer> {
        let line = line.trim();
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        // A move applies to the board that was last printed. Any other command applies to the
        // latest saved game, which another copy may have changed.
        if !line.parse().is_ok_and(|square| self.study.check(&Command::Play(square)).is_ok()) {
            self.study.sync();
            print_news(self.study)?;
        }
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
            ("board", "") => return Ok(Answer::Board),
            ("board", board) => Command::Settings(files::with_board(settings, board)?),
            ("goal", name) => Command::Settings(settings.with_goal(name.parse()?)),
            ("history", "") => return text(self.latest_games()?),
            ("history", number) => return self.open_finished(number),
            ("studies", words) => return text(self.studies(words)?),
            ("study", choice) => return self.use_study(choice),
            ("backup", name) => return text(files::back_up(self.study, name)?),
            ("import", name) => return text(files::import(self.study, name)?),
            ("reset", what) => return text(self.reset(what)?),
            ("restore", "list") => return text(self.restorable()?),
            ("restore", "") => Command::Restore(0),
            ("restore", number) => {
                let number = number.parse::<NonZeroUsize>().ok();
                Command::Restore(
                    number.context("expected a number; type restore list to see the games")?.get()
                        - 1,
                )
            }
            ("resign", "") => Command::Resign,
            ("start", "here") => Command::StartHere,
            ("start", start) => Command::Settings(settings.with_start(files::start(start)?)),
            ("clock", time) => {
                Command::Settings(settings.with_clock(TimeControl::parse_optional(time)?))
            }
            ("undo" | "u", "") => Command::Undo,
            ("redo" | "r", "") => Command::Redo,
            ("new", "") => Command::NewGame,
            ("opponent", name) => Command::Settings(settings.with_opponent(name.parse()?)),
            ("level", name) => Command::Settings(settings.with_level(name.parse()?)),
            ("rating", choice) => {
                Command::Settings(settings.with_rating(choice.parse::<RatingChoice>()?))
            }
            ("color" | "colour", name) => Command::Settings(settings.with_color(name.parse()?)),
            ("dots", state) => Command::Settings(settings.with_show_legal_moves(switch(state)?)),
            ("open", input) => self.open(input)?,
            ("game", number) => self.pick(number.parse().unwrap_or_default())?,
            ("go", number) => Command::Seek(number.parse().ok().context("expected a move number")?),
            ("close", "") => Command::Close,
            ("due", "") => return text(self.due()),
            ("due", number) => self.repeat(number)?,
            ("drill", choice) => self.drill(choice)?,
            ("practise" | "practice", color) => self.practise(color)?,
            ("next", "") => OpeningCommand::NextLine.into(),
            ("reopen", "") => Command::Reopen,
            ("play", on) if on.eq_ignore_ascii_case("on") => Command::PlayOn,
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

    fn restorable(&self) -> Result<String, Refusal> {
        self.study.check(&Command::Restore(0))?;
        let games = self.study.view().restorable;
        let games = (1..).zip(games.iter().map(history::unfinished_line));
        Ok(Vec::from_iter(games.map(|(number, game)| format!("{number}: {game}"))).join("\n"))
    }

    /// The history is open only during `work`, or the engine would review all its games.
    fn in_history<T>(&mut self, work: impl FnOnce(&mut Study) -> T) -> Result<T, Refusal> {
        self.study.apply(Command::History(true))?;
        let result = work(self.study);
        self.study.apply(Command::History(false)).map(|()| result)
    }

    fn latest_games(&mut self) -> Result<String, Refusal> {
        let fault;
        (self.listed_games, fault) = self.in_history(|study| {
            (
                study.history_rows(0).take(LISTED_GAMES).collect(),
                study.view().history.and_then(|it| it.fault),
            )
        })?;
        let lines = self.listed_games.iter().rev().map(|row| history::line(row).trim_end().into());
        let lines = Vec::from_iter(lines.chain(fault));
        Ok(if lines.is_empty() { history::no_games() } else { lines.join("\n") })
    }

    /// `choice` is a game's number, which may be followed by `delete`.
    fn open_finished(&mut self, choice: &str) -> anyhow::Result<Answer> {
        let choice = choice.to_lowercase();
        let to_delete = choice.strip_suffix("delete");
        let number = to_delete.unwrap_or(&choice).trim().parse().ok();
        let number = number.context("expected the number of a game in the history")?;
        if to_delete.is_some() {
            let seen = mem::take(&mut self.listed_games);
            let row = self.in_history(|study| {
                seen.into_iter().chain(study.history_rows(0)).find(|it| it.number == number)
            })?;
            self.study.delete_finished(row.ok_or(Refusal::NoSuchGame)?.id)?;
            return Ok(Answer::Text(format!(
                "Deleted game {number}. The later games have new numbers."
            )));
        }
        self.in_history(|study| study.apply(Command::OpenFinished(number)))??;
        Ok(Answer::Board)
    }

    fn reset(&mut self, what: &str) -> anyhow::Result<String> {
        ensure!(what.eq_ignore_ascii_case("tally"), "to set the tally to zero, type reset tally");
        self.study.reset_tally()?;
        Ok(tally_is_reset())
    }

    fn open(&mut self, input: &str) -> anyhow::Result<Command> {
        if let Some(puzzle) = Command::from_puzzle_link(input) {
            return Ok(puzzle);
        }
        self.opened = files::open(input)?;
        self.opened.faults().iter().try_for_each(|fault| writeln!(io::stdout(), "{fault}"))?;
        self.pick(1)
    }

    /// `number` counts the games that could be read, from 1.
    fn pick(&self, number: usize) -> anyhow::Result<Command> {
        let (games, count) = (&self.opened, self.opened.len());
        ensure!(count > 0, "no game is open");
        let listed = number.checked_sub(1).and_then(|index| games.matching("").nth(index));
        let record = listed.and_then(|(number, _)| games.get(number));
        let record = record.with_context(|| format!("expected a game number from 1 to {count}"))?;
        writeln!(io::stdout(), "Game {number} of {count}. {}", Heading::of(record))?;
        record.warnings().iter().try_for_each(|warning| writeln!(io::stdout(), "{warning}"))?;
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
