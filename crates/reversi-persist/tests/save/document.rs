use reversi_core::{Color, Game, Level, Outcome, Position, Square};
use reversi_persist::{Save, SaveError};
use reversi_play::{GameResult, SavedGame, Session, Settings, Tally};

use crate::VERSION_1;

fn fault(document: &str) -> String {
    Save::from_bytes(document.as_bytes()).unwrap_err().to_string()
}

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let save = Save::from_bytes(VERSION_1.as_bytes()).unwrap();
    assert_eq!(save.to_string(), VERSION_1.replace("\r\n", "\n"));

    let mut session = save.resume(0);
    let settings = Settings::new().with_level(Level::Hard).with_color(Color::White);
    assert_eq!(session.settings(), settings.with_show_legal_moves(false));
    assert_eq!(session.saved_game().seed(), u64::MAX);
    assert_eq!(session.tally().row(settings), [2, 3, 4]);
    assert_eq!(session.tally().count(GameResult::TwoPlayers(Outcome::Win(Color::White))), 7);
    session.redo().unwrap();
    assert_eq!(session.game().to_string(), "d3c3b3b2f5a3a1c1e3");
}

#[test]
fn a_position_where_white_starts_survives() {
    let mut game = Game::from_position(Position::START.with_turn(Color::White));
    game.play(Square::E3).unwrap();
    let saved = SavedGame::new(1.into(), Settings::new(), game.clone(), 0);
    let document = Save::from(&Session::resume(saved, Tally::default(), 0)).to_string();
    assert_eq!(Save::from_bytes(document.as_bytes()).unwrap().saved_game().game(), &game);
}

#[test]
fn a_save_that_an_editor_rewrote_is_read() {
    let edited = format!(
        "\u{feff}{}",
        VERSION_1.replace('\n', "\r\n").replace("hard", "Hard").replace("comp", "Comp")
    );
    assert_eq!(Save::from_bytes(edited.as_bytes()).unwrap().tally().total(), 36);
}

#[test]
fn damage_is_named() {
    for (sound, damaged, cause) in [
        ("d3c3b3b2f5a3a1c1", "d3d4d5", "move 2: d4 is already taken at line 12"),
        ("\"e3\"", "\"a8\"", "undone move 9: a8 flips no discs"),
        ("\"wins\": 2", "\"wins\": -2", "-2"),
        ("\"expert\"", "\"wizard\"", "expected easy, medium"),
        ("\"tally\"", "\"telly\"", "missing field `tally`"),
        ("c0ffee", "coffee", "hexadecimal"),
        ("false", r#""\u001b[2J""#, r#"string "\u{1b}[2J""#),
        ("\"version\": 1", "\"version\": 0", "no format 0"),
        ("computer", "robot", "expected computer or human"),
    ] {
        let message = fault(&VERSION_1.replace(sound, damaged));
        assert!(message.contains(cause), "{message}");
    }
    assert!(fault(&" ".repeat((1 << 20) + 1)).contains("bytes long"));
    assert!(fault(&"[".repeat(100_000)).contains("damaged"));
}

#[test]
fn every_truncation_is_damage() {
    let whole = VERSION_1.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert!(matches!(Save::from_bytes(&whole[..length]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_newer_version_is_known_whatever_else_it_holds() {
    let error = Save::from_bytes(br#"{"game": [], "version": 2}"#).unwrap_err();
    assert_eq!(error, SaveError::Newer(2));
}

#[test]
fn serde_reads_and_writes_the_same_document_with_the_same_checks() {
    let mut document: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let save: Save = serde_json::from_value(document.clone()).unwrap();
    assert_eq!(save, Save::from_bytes(VERSION_1.as_bytes()).unwrap());
    assert_eq!(serde_json::to_value(&save).unwrap(), document);

    document["version"] = 2.into();
    let error = serde_json::from_value::<Save>(document).unwrap_err();
    assert_eq!(error.to_string(), SaveError::Newer(2).to_string());
}
