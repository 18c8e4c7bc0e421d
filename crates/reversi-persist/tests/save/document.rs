use std::time::{Duration, UNIX_EPOCH};

use reversi_core::{Color, Game, Level, Position, Square};
use reversi_persist::{Save, SaveError};
use reversi_play::{Board, Forfeit, GameId, Opponent, SavedGame, SavedSession, Session, Settings};

use crate::{Running, VERSION_1, VERSION_2, VERSION_3, shared::Shared};

fn fault(document: &str) -> String {
    Save::from_bytes(document.as_bytes()).unwrap_err().to_string()
}

/// The ids 1 and 2 are packed, and come before those of the plain list.
#[test]
fn packed_ids_of_format_2_join_the_one_list() {
    let packed = |ids| {
        VERSION_2.replace(
            "\"counted_games\"",
            &format!("\"counted_earlier\": \"{ids}\", \"counted_games\""),
        )
    };
    let save = Save::from_bytes(packed("AAAAAAAAAAEAAAAAAAAAAg==").as_bytes()).unwrap();
    let listed = "\"counted_games\": \"AAAAAAAAAAEAAAAAAAAAAgAAAAAAAAADAMD/7hI0Vng=\"";
    assert!(save.to_string().contains(listed));
    assert!(fault(&packed("AAAA")).contains("eight bytes each"));
}

#[test]
fn version_3_is_read_and_written_as_it_always_was() {
    let save = Save::from_bytes(VERSION_3.as_bytes()).unwrap();
    assert_eq!(save.to_string(), VERSION_3.replace("\r\n", "\n"));
}

#[test]
fn version_2_migrates_whole() {
    let mut copy = Running::resume(&Shared::holding(VERSION_2), 0);
    let saved = &copy.session.saved().game;
    assert_eq!(saved.board.settings().start().imposed_moves(), 1);
    assert_eq!(saved.board.forfeit(), Some(Forfeit::Resignation(Color::Black)));
    assert_eq!(saved.clock(Color::Black).unwrap().remaining().as_millis(), 281_500);
    assert_eq!((copy.restorable(), copy.totals()), (vec!["c4e3".into()], (3, 1)));
    assert_eq!(copy.session.player_rating().unwrap().to_string(), "1618");
    assert_eq!(copy.session.saved().restorable[0].aid, Some(reversi_play::Aid::Hint));
    let finished = copy.history().games()[0].clone();
    assert_eq!(
        (finished.finished_at(), finished.accuracy),
        (Some(UNIX_EPOCH + Duration::from_secs(1_772_389_800)), Some(88))
    );
}

#[test]
fn keys_that_are_not_ours_outlast_play_and_other_copies() {
    let mut document: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let own = serde_json::json!({"gold": [1, 0.1, u64::MAX, 2.638344616030823e-256], "name": "é"});
    document["tavern"] = own.clone();
    document["settings"]["music"] = own.clone();
    document["game"]["wager"] = own.clone();
    let storage = Shared::holding(&document.to_string());
    let [mut first, mut second] = [1, 2].map(|entropy| Running::start(&storage, entropy));
    first.autosave.set_data("quest", &7).unwrap();
    first.finish_games(1);
    second.finish_games(1);

    let after = storage.json();
    assert_eq!([&after["tavern"], &after["settings"]["music"], &after["game"]["wager"]], [&own; 3]);
    assert_eq!(second.autosave.data("quest"), Some(7));
    for key in serde_json::from_str::<serde_json::Map<_, _>>(VERSION_3).unwrap().keys() {
        assert!(first.autosave.set_data(key, &0).is_err(), "{key}");
    }
}

#[test]
fn version_1_migrates_whole() {
    let storage = Shared::holding(VERSION_1);
    assert_eq!(Running::resume(&storage, 0).totals(), (36, 0));
    assert_eq!(storage.json()["version"], 3);

    let mut session = Running::resume(&storage, 0).session;
    let settings = Settings::new().with_level(Level::Hard).with_color(Color::White);
    assert_eq!(session.settings(), settings.with_show_legal_moves(false));
    assert_eq!(session.saved().game.board.seed(), u64::MAX);
    assert_eq!(session.tally().summary(settings).to_string(), "2 wins, 3 losses, 4 draws");
    let two_players = session.tally().summary(settings.with_opponent(Opponent::Human));
    assert!(two_players.to_string().contains("white 7"));
    session.redo().unwrap();
    assert_eq!(session.game().to_string(), "d3c3b3b2f5a3a1c1e3");
}

#[test]
fn a_position_where_white_starts_survives() {
    let mut game = Game::from_position(Position::START.with_turn(Color::White));
    game.play(Square::E3).unwrap();
    let saved = SavedGame::new(GameId(1), Board::new(game.clone(), Settings::new(), 0));
    let document = Save::from(&Session::resume(SavedSession::new(saved), 0)).to_string();
    assert_eq!(Save::from_bytes(document.as_bytes()).unwrap().session.game.board.game(), &game);
}

#[test]
fn a_save_that_an_editor_rewrote_is_read() {
    let edited = format!(
        "\u{feff}{}",
        VERSION_1.replace('\n', "\r\n").replace("hard", "Hard").replace("comp", "Comp")
    );
    assert_eq!(Save::from_bytes(edited.as_bytes()).unwrap().session.tally.total(), 36);
}

#[test]
fn a_save_that_powershell_redirected_is_read() {
    let expected = Save::from_bytes(VERSION_2.as_bytes()).unwrap();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(format!("\u{feff}{VERSION_2}").encode_utf16().flat_map(order));
        assert_eq!(Save::from_bytes(&bytes).unwrap(), expected);
    }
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
        ("false", r#""\u001b[2J""#, "line 8, column 3 has the wrong kind of value"),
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
    let error = Save::from_bytes(br#"{"game": [], "version": 99}"#).unwrap_err();
    assert_eq!(error, SaveError::Newer(99));
}

#[test]
fn serde_reads_and_writes_the_same_document_with_the_same_checks() {
    let mut document: serde_json::Value = serde_json::from_str(VERSION_3).unwrap();
    let save: Save = serde_json::from_value(document.clone()).unwrap();
    assert_eq!(save, Save::from_bytes(VERSION_3.as_bytes()).unwrap());
    assert_eq!(serde_json::to_value(&save).unwrap(), document);

    document["version"] = 99.into();
    let error = serde_json::from_value::<Save>(document).unwrap_err();
    assert_eq!(error.to_string(), SaveError::Newer(99).to_string());
}
