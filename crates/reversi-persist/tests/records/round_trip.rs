use proptest::{collection::vec, prelude::*, sample::Index, strategy::ValueTree};
use reversi_core::{Color, Game, Move, Position, Square};
use reversi_oracle::{Board, strategies::*};
use reversi_persist::{Format, Note, Record, RecordReader, Tag};

use crate::{read, record, write};

/// The oracle plays on from `start`. Lopsided starts make for many passes.
fn game(start: impl Strategy<Value = Board>) -> impl Strategy<Value = Game> {
    (start, vec(any::<Index>(), 0..90)).prop_map(|(mut board, choices)| {
        let mut game = Game::from_position(board.to_string().parse().unwrap());
        for choice in choices {
            board = if board.moves().is_empty() { board.pass() } else { board };
            if let moves @ [_, ..] = &board.moves()[..] {
                game.play(Square::ALL[*choice.get(moves)]).unwrap();
                board = board.play(*choice.get(moves));
            }
        }
        game
    })
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "]",
        "[",
        "\"",
        "\\",
        "\n",
        "\r",
        "{",
        "}",
        "(;GM[2]",
        ";)",
        "\"]",
        "”]",
        "\n[Event \"",
        "<b>",
        "&",
        "\x1b[2J",
        "\u{9b}",
        "\0",
        "B[f5]",
        "é",
        " ",
        "%",
    ];
    vec(prop::sample::select(pieces.to_vec()), 0..6).prop_map(|text| format!("a{}z", text.concat()))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn text_formats_lose_no_move(game in game(prop_oneof![Just(Board::start()), scattered(0..=64)])) {
        for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
            let bytes = write(&[game.clone().into(), game.clone().into()], format);
            prop_assert_eq!(read(bytes), [game.to_string(), game.to_string()], "{}", format);
        }
    }

    #[test]
    fn a_variant_is_kept_or_refused_by_name(game in game(variants(0..=50))) {
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Wthor) {
            match Record::from(game.clone()).to_text(format) {
                Ok(text) if matches!(format, Format::Board | Format::Obf) => {
                    prop_assert_eq!(text.parse::<Record>().unwrap().position(), Record::from(game.clone()).position());
                }
                Ok(text) => prop_assert_eq!(read(&text), [game.to_string()], "{}", text),
                Err(error) => {
                    prop_assert!(matches!(format, Format::Ggf | Format::Sgf));
                    prop_assert!(["holes", "square", "anti"].iter().any(|it| error.to_string().contains(it)));
                }
            }
        }
        let diagram = reversi_persist::Diagram::new(game.position()).to_string();
        prop_assert_eq!(diagram.parse::<Record>().unwrap().position().with_turn(Color::Black), game.position().with_turn(Color::Black), "{}", diagram);
    }

    #[test]
    fn wthor_loses_no_move(game in game(Just(Board::start()))) {
        prop_assert_eq!(read(write(&[game.clone().into()], Format::Wthor)), [game.to_string()]);
    }

    #[test]
    fn every_text_format_keeps_a_position(board in boards(0..=60)) {
        let position: Position = board.to_string().parse().unwrap();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Wthor) {
            let text = Record::from(position).to_text(format).unwrap();
            prop_assert_eq!(text.parse::<Record>().unwrap().position(), position, "{}", text);
        }
    }

    #[test]
    fn names_and_comments_stay_text(name in awkward_text(), comment in awkward_text()) {
        let game = record("f5d6")
            .with_tag(Tag::Black, &name)
            .with_tag(Tag::White, "White player")
            .with_note(0, Note::new().with_comment(&comment));
        for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
            let text = game.to_text(format).unwrap();
            prop_assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
            let back: Record = text.parse().unwrap();
            prop_assert_eq!(back.game(), game.game());
            prop_assert_eq!(back.player(Color::White), Some("White player"));
            if format != Format::Ggf {
                prop_assert_eq!(back.player(Color::Black), game.player(Color::Black));
            }
        }
    }
}

#[test]
fn the_generated_games_have_passes() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let strategy = game(scattered(0..=64));
    let mut games = (0..20).map(|_| strategy.new_tree(&mut runner).unwrap().current());
    assert!(games.any(|game| game.moves().skip(1).any(|played| played == Move::Pass)));
}

#[test]
fn an_error_quotes_no_control_character() {
    for text in ["f5\x1b[2J", "(;GM[\x1b[2J];)", "(;GM[Othello]B[\x1b];)", "[Event \"\"] \x1bc"] {
        let error = RecordReader::new(text.as_bytes()).next().unwrap().unwrap_err();
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
}

#[test]
fn a_record_has_no_undone_moves() {
    let mut session = reversi_play::Session::new(0);
    session.play("f5".parse().unwrap()).unwrap();
    session.undo().unwrap();
    let shortened = "f5d6c3".parse::<Record>().unwrap().truncated(1).unwrap();
    for record in [Record::from(&session), shortened] {
        assert_eq!(record.game().clone().redo(), None);
    }
}
