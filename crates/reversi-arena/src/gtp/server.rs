//! The engine's side of the Go Text Protocol, version 2, as Othello programs use it.

use std::{
    io::{self, BufRead, Write},
    str::FromStr,
    time::{Duration, Instant},
};

use reversi_core::{Color, Move, Shape};
use reversi_persist::Diagram;

use super::{byo_yomi::ByoYomi, gogui};
use crate::{BoundedLines, Fault, Player, Server, Turn, pass_history::PassHistory};

/// A response's text, or an error message.
type Response = Result<String, String>;
type Handler = fn(&mut GtpSession, &[&str]) -> Response;

const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";
const RESIGN: &str = "resign";
const DONE: Response = Ok(String::new());

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |session, _| Ok(session.server.name.clone())),
    ("version", |session, _| Ok(session.server.version.clone())),
    ("known_command", |_, words| Ok(handler(exactly::<1>(words)?[0]).is_some().to_string())),
    ("list_commands", |_, _| Ok(Vec::from_iter(COMMANDS.iter().map(|known| known.0)).join("\n"))),
    ("list_games", |_, _| Ok("Othello".into())),
    ("set_game", |session, words| session.set_game(words)),
    ("boardsize", |session, words| session.boardsize(words)),
    ("clear_board", |session, words| session.clear_board(words)),
    ("komi", |session, words| session.komi(words)),
    ("play", |session, words| session.play(words)),
    ("genmove", |session, words| session.genmove(words)),
    ("reg_genmove", |session, words| session.reg_genmove(words)),
    ("undo", |session, words| session.undo(words)),
    ("showboard", |session, words| session.showboard(words)),
    ("final_score", |session, words| session.final_score(words)),
    ("time_settings", |session, words| session.time_settings(words)),
    ("time_left", |session, words| session.time_left(words)),
    ("gogui-rules_game_id", |_, _| Ok("Othello".into())),
    ("gogui-rules_board", |session, _| Ok(gogui::board(session.history.position()))),
    ("gogui-rules_board_size", |session, _| {
        Ok(gogui::board_size(session.history.position()).to_string())
    }),
    ("gogui-rules_side_to_move", |session, _| Ok(session.history.position().turn().to_string())),
    ("gogui-rules_legal_moves", |session, _| Ok(gogui::legal_moves(session.history.position()))),
    ("gogui-rules_final_result", |session, _| Ok(gogui::final_result(session.history.position()))),
    ("quit", |_, _| DONE),
];

fn handler(command: &str) -> Option<Handler> {
    COMMANDS.iter().find(|known| known.0.eq_ignore_ascii_case(command)).map(|known| known.1)
}

pub fn serve(
    server: &mut Server<dyn Player + '_>,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let session = &mut GtpSession {
        server,
        history: PassHistory::default(),
        komi: 0.0,
        clocks: [None; 2],
        is_untimed: false,
    };
    for line in BoundedLines::new(input) {
        let mut line = line?.replace('\t', " ").replace(char::is_control, "");
        line.truncate(line.find('#').unwrap_or(line.len()));
        let words = Vec::from_iter(line.split_whitespace());
        let (id, command, arguments) = match words[..] {
            [] => continue,
            [id, ref rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => {
                (id, rest.first().copied().unwrap_or_default(), rest.get(1..).unwrap_or_default())
            }
            [command, ref arguments @ ..] => ("", command, arguments),
        };
        match handler(command).map_or(Err("unknown command".into()), |run| run(session, arguments))
        {
            Ok(text) => writeln!(output, "={id} {text}\n")?,
            Err(message) => writeln!(output, "?{id} {message}\n")?,
        }
        output.flush()?;
        if command.eq_ignore_ascii_case("quit") {
            break;
        }
    }
    Ok(())
}

struct GtpSession<'a, 'p> {
    server: &'a mut Server<dyn Player + 'p>,
    history: PassHistory,
    komi: f64,
    clocks: [Option<ByoYomi>; 2],
    /// Whether `time_settings` set no time limit, in which case `time_left` is ignored.
    is_untimed: bool,
}

impl GtpSession<'_, '_> {
    fn set_game(&mut self, words: &[&str]) -> Response {
        let [game] = exactly(words)?;
        let is_known = ["Othello", "Reversi"].iter().any(|name| name.eq_ignore_ascii_case(game));
        if is_known { DONE } else { Err("unsupported game".into()) }
    }

    fn boardsize(&mut self, words: &[&str]) -> Response {
        let size = usize::try_from(parse::<i64>(exactly::<1>(words)?[0])?).unwrap_or_default();
        let board = Shape::rectangle(size, size).map_err(|_| "unacceptable size")?;
        self.history = PassHistory::starting_from(board.start());
        self.clear_board(&[])
    }

    fn clear_board(&mut self, words: &[&str]) -> Response {
        let [] = exactly(words)?;
        self.history = PassHistory::starting_from(self.history.game().start());
        self.clocks = self.clocks.map(|clock| clock.map(ByoYomi::restarted));
        self.server.new_game();
        DONE
    }

    fn komi(&mut self, words: &[&str]) -> Response {
        let komi: f64 = parse(exactly::<1>(words)?[0])?;
        self.komi = komi.is_finite().then_some(komi).ok_or(SYNTAX_ERROR)?;
        DONE
    }

    fn make(&mut self, color: Color, played: Move) -> Result<(), &'static str> {
        let is_made = self.history.may_move(color) && self.history.play(color, played).is_ok();
        is_made.then_some(()).ok_or(ILLEGAL_MOVE)
    }

    fn play(&mut self, words: &[&str]) -> Response {
        let [color, played] = exactly(words)?;
        self.make(parse_color(color)?, parse(played)?)?;
        DONE
    }

    /// Asks the player for a move without playing it. `None` means that the player resigns.
    fn choose(&mut self, color: Color) -> Result<Option<Move>, String> {
        if !self.history.may_move(color) {
            return Err("illegal move: out of turn".into());
        }
        let position = self.history.position().with_turn(color);
        if position.legal_moves().is_empty() {
            return Ok(Some(Move::Pass));
        }
        let clock = self.clocks[color as usize].map(ByoYomi::allowance);
        let turn = Turn { clock, seed: self.server.seed, ..Turn::new(self.history.game()) };
        let player = &mut self.server.player;
        let chosen = player.prepare(&turn).and_then(|()| player.choose(&turn));
        match chosen.and_then(|square| Ok(position.play(square).and(Ok(square))?)) {
            Ok(square) => Ok(Some(square.into())),
            Err(Fault::Resigned) => Ok(None),
            Err(fault) => Err(format!("the player {fault}")),
        }
    }

    fn genmove(&mut self, words: &[&str]) -> Response {
        let (color, started) = (parse_color(exactly::<1>(words)?[0])?, Instant::now());
        let Some(chosen) = self.choose(color)? else { return Ok(RESIGN.into()) };
        self.make(color, chosen)?;
        if let Some(clock) = &mut self.clocks[color as usize] {
            clock.spend(started.elapsed());
        }
        Ok(chosen.to_string())
    }

    fn reg_genmove(&mut self, words: &[&str]) -> Response {
        let chosen = self.choose(parse_color(exactly::<1>(words)?[0])?)?;
        Ok(chosen.map_or(RESIGN.into(), |chosen| chosen.to_string()))
    }

    fn undo(&mut self, words: &[&str]) -> Response {
        let [] = exactly(words)?;
        self.history.undo().ok_or("cannot undo")?;
        DONE
    }

    fn showboard(&mut self, _: &[&str]) -> Response {
        Ok(format!("\n{}", Diagram::new(self.history.position()).to_string().trim_end()))
    }

    fn final_score(&mut self, _: &[&str]) -> Response {
        match f64::from(self.history.position().final_score(Color::Black)) - self.komi {
            _ if !self.history.position().is_over() => Err("cannot score".into()),
            0.0 => Ok("0".into()),
            margin @ 0.0.. => Ok(format!("B+{margin}")),
            margin => Ok(format!("W+{}", -margin)),
        }
    }

    fn time_settings(&mut self, words: &[&str]) -> Response {
        let [main, period, moves] = exactly(words)?;
        let clock = ByoYomi::new(parse_seconds(main)?, parse_seconds(period)?, parse(moves)?);
        (self.clocks, self.is_untimed) = ([clock; 2], clock.is_none());
        DONE
    }

    fn time_left(&mut self, words: &[&str]) -> Response {
        let [color, left, moves] = exactly(words)?;
        let (color, left, moves) = (parse_color(color)?, parse_seconds(left)?, parse(moves)?);
        if !self.is_untimed {
            self.clocks[color as usize].get_or_insert_default().set(left, moves);
        }
        DONE
    }
}

fn exactly<'a, const N: usize>(words: &[&'a str]) -> Result<[&'a str; N], &'static str> {
    words.try_into().map_err(|_| SYNTAX_ERROR)
}

fn parse<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

fn parse_color(word: &str) -> Result<Color, &'static str> {
    match word {
        "b" | "B" => Ok(Color::Black),
        "w" | "W" => Ok(Color::White),
        _ => parse(word),
    }
}

fn parse_seconds(word: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(parse(word)?).map_err(|_| SYNTAX_ERROR)
}
