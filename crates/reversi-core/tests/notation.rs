//! Transcripts, board strings and serde.

use reversi_core::*;

#[test]
fn typed_transcripts_read_like_clean_ones() {
    let clean: Game = "d3c3b3b2f5a3a1c1e3".parse().unwrap();
    for typed in [
        "\u{feff}D3 C3 B3 B2 F5 A3 A1 C1 PA E3\r\n",
        "d3,c3,b3,b2,f5,a3,a1,c1,pass,e3",
        "d3-c3-b3-b2-f5-a3-a1-c1-e3",
        "d3c3b3b2f5a3a1c1--e3",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. @@@@ e3",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn faults_name_the_move_and_the_cause() {
    for (text, message) in [
        ("d3d4d5", "move 2: d4 is already taken"),
        ("f5a1", "move 2: a1 flips no discs"),
        ("f5d6c9", "move 3: \"c9\" is not a square from a1 to h8"),
        ("f5d6c", "move 3: \"c\" is not a square from a1 to h8"),
        ("f5\x1b[", "move 2: \"\\u{1b}[\" is not a square from a1 to h8"),
        ("f5 pass", "move 2: a player who can move may not pass"),
        ("d3c3b3b2f5a3a1c1papa", "move 9: a player who can move may not pass"),
        ("XO;f5", "start position: the board has 2 squares, not 64"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_start_whose_mover_is_stuck_is_kept_as_given() {
    let text = format!("OX{} X;c1", "-".repeat(62));
    let game: Game = text.parse().unwrap();
    assert!(game.moves().eq([Move::Pass, Square::C1.into()]));
    assert_eq!(game.to_string(), text);
}

#[test]
fn doubtful_boards_are_refused() {
    use ParsePositionError::*;
    let empty = "-".repeat(63);
    for (text, error) in [
        (format!("0{empty} X"), AmbiguousZero(Square::A1)),
        (format!("{empty}? X"), UnknownCell(Square::H8, '?')),
        (format!("X{empty}"), MissingTurn),
        (format!("X{empty}- X"), UnknownTurn('-')),
        (format!("X{empty}O X"), TooLong('X')),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_text_and_checks_it() {
    let game: Game = "f5d6".parse().unwrap();
    let value = (game.clone(), game.position(), Move::Pass, Level::Hard, Outcome::Draw);
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(json, format!(r#"["f5d6","{}","pass","hard","draw"]"#, game.position()));
    assert_eq!(serde_json::from_str(&json).ok(), Some(value));
    assert!(serde_json::from_str::<Game>(r#""f5f5""#).is_err());
    assert!(serde_json::from_str::<Position>(r#""XO X""#).is_err());
}
