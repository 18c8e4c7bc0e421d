use reversi_core::{Color, Move, Outcome, Position, Square};
use reversi_openings::{Explorer, Filter, FilterError, GameDetails};

use crate::{after, game};

fn explorer(transcripts: &[&str]) -> Explorer {
    let mut explorer = Explorer::new();
    transcripts.iter().for_each(|it| assert!(explorer.add(&game(it), GameDetails::new())));
    explorer
}

fn moves(explorer: &Explorer, position: Position) -> Vec<String> {
    let found = explorer.explore(position, &Filter::new()).unwrap();
    found.moves().iter().map(|next| format!("{} {}", next.played(), next.games())).collect()
}

#[test]
fn transpositions_and_images_meet_and_moves_are_turned_as_asked() {
    let explorer = explorer(&["f5d6c3d3c4f4", "f5d6c4d3c3f4", "c4e3f6e6f5g6", "f5f6e6f4e3c5"]);
    assert_eq!(moves(&explorer, after("f5d6c3d3c4")), ["f4 2", "b3 1"]);
    assert_eq!(moves(&explorer, after("c4e3f6e6f5")), ["c5 2", "g6 1"]);
}

#[test]
fn equivalent_moves_count_as_the_one_played_most() {
    let explorer = explorer(&["f5f6e6f4", "f5f6e6d6", "f5f6e6d6", "d3c3c4e3"]);
    assert_eq!(moves(&explorer, Position::START), ["f5 4"]);
    assert_eq!(moves(&explorer, after("f5f6e6")), ["d6 4"]);
}

#[test]
fn a_stuck_side_passes() {
    let (explorer, white_again) = (explorer(&["d3c3b3b2f5a3a1c1e3"]), after("d3c3b3b2f5a3a1c1"));
    assert_eq!(moves(&explorer, white_again.with_turn(Color::Black)), ["pass 1"]);
    assert_eq!(moves(&explorer, white_again), ["e3 1"]);
}

#[test]
fn a_game_that_stops_counts_without_a_move_and_an_unknown_outcome_without_a_score() {
    let explorer = explorer(&["f5d6", "f5d6c3"]);
    let found = explorer.explore(after("f5d6"), &Filter::new()).unwrap();
    let next_moves = Vec::from_iter(found.games().map(|game| game.next_move()));
    assert_eq!(next_moves, [None, Some(Move::Place(Square::C3))]);
    assert_eq!((found.moves()[0].games(), found.moves()[0].score()), (1, None));
}

#[test]
fn the_board_decides_a_finished_game_unless_told_otherwise() {
    let mut explorer = explorer(&["d3c3b3d2e1d6d7e3f4"]);
    explorer.add(&game("d3c3b3d2e1d6d7e3f4"), GameDetails::new().with_outcome(Outcome::Draw));
    let first = explorer.explore(Position::START, &Filter::new()).unwrap().moves()[0];
    assert_eq!((first.wins(), first.draws(), first.score()), (1, 1, Some(0.75)));
}

#[test]
fn games_can_be_added_between_questions() {
    let mut explorer = Explorer::new();
    assert!(moves(&explorer, after("f5")).is_empty());
    for count in 1..4 {
        explorer.add(&game("f5d6"), GameDetails::new());
        assert_eq!(moves(&explorer, after("f5")), [format!("d6 {count}")]);
    }
}

#[test]
fn a_name_must_fit_one_person() {
    let mut explorer = Explorer::new();
    for name in ["Club Beta", "Club Alpha", "alpha, club", "Club Alpha Juniors", "?"] {
        explorer.add(&game("f5"), GameDetails::new().with_player(Color::Black, name));
    }
    let find = |name| {
        let found = explorer.explore(Position::START, &Filter::new().with_player(name))?;
        Ok((found.player().unwrap(), found.games().len()))
    };
    assert_eq!(find("ALPHA club"), Ok(("Club Alpha", 2)));
    assert_eq!(find("jun"), Ok(("Club Alpha Juniors", 1)));
    let both = ["Club Alpha".into(), "Club Alpha Juniors".into()];
    assert_eq!(find("alpha"), Err(FilterError::AmbiguousPlayer("alpha".into(), both.into())));
    for nobody in ["gamma", "", "?"] {
        assert_eq!(find(nobody), Err(FilterError::UnknownPlayer(nobody.into())));
    }
}

#[test]
fn a_name_is_found_with_accents_and_in_full_where_it_was_cut_off() {
    let mut explorer = Explorer::new();
    for name in ["Club Elan", "Club Ardèche", "Association Interna", "Club"] {
        explorer.add(&"f5".parse().unwrap(), GameDetails::new().with_player(Color::Black, name));
    }
    let found = |name| {
        explorer.explore(Position::START, &Filter::new().with_player(name)).map(|it| it.player())
    };
    assert_eq!(
        [found("élan"), found("E\u{301}LAN club")],
        [Ok(Some("Club Elan")), Ok(Some("Club Elan"))]
    );
    assert_eq!(found("ardeche"), Ok(Some("Club Ardèche")));
    assert_eq!(found("Internationale Association"), Ok(Some("Association Interna")));
    assert!(found("Club Zenith").is_err());
}

#[test]
fn a_repertoire_counts_each_game_once_and_shows_the_usual_order() {
    let mut explorer = Explorer::new();
    // The first two orders reach one position.
    for (transcript, times) in
        [("f5d6c4d3c3", 4), ("f5d6c3d3c4", 26), ("f5d6c3g5c6", 9), ("f5f6e6f4e3", 11)]
    {
        (0..times).for_each(|_| _ = explorer.add(&transcript.parse().unwrap(), GameDetails::new()));
    }
    let lines = explorer.repertoire(&Filter::new(), 8).unwrap();
    let rows = Vec::from_iter(lines.iter().map(|it| format!("{} {}", it.game(), it.games())));
    assert_eq!(rows, ["f5d6c3d3c4 30", "f5f6e6f4e3 11", "f5d6c3g5c6 9"]);
}

#[test]
fn a_rare_order_of_moves_joins_the_lines_that_it_leads_to() {
    let mut explorer = Explorer::new();
    for (transcript, times) in [("f5d6c3d3c4f4", 12), ("f5d6c3d3c4b3", 8), ("f5d6c4d3c3f4", 3)] {
        (0..times).for_each(|_| _ = explorer.add(&game(transcript), GameDetails::new()));
    }
    let lines = explorer.repertoire(&Filter::new(), 8).unwrap();
    assert_eq!(Vec::from_iter(lines.iter().map(|it| it.games())), [15, 8]);
}

#[test]
fn a_name_fits_without_its_accents_and_after_being_cut() {
    use reversi_openings::name_fits;
    assert!(
        name_fits("Equipe de Sete", "sète ÉQUIPE")
            && name_fits("Club of the Norther", "club of the northern")
    );
    assert!(!name_fits("Club Alpha", "club beta") && !name_fits("Club Alpha", ""));
}

#[test]
fn a_players_games_are_found_on_any_board_with_the_latest_year_first() {
    let mut explorer = Explorer::new();
    let small =
        reversi_core::Game::from_position("6x6".parse::<reversi_core::Shape>().unwrap().start());
    for (game, color, year) in [(small, Color::White, 2020), (game("f5"), Color::Black, 1990)] {
        explorer.add(&game, GameDetails::new().with_player(color, "Club Alpha").with_year(year));
    }
    let games = explorer.games_of(&Filter::new().with_player("alpha")).unwrap();
    let found = Vec::from_iter(games.iter().map(|(it, color)| (it.year(), *color)));
    assert_eq!(found, [(Some(2020), Color::White), (Some(1990), Color::Black)]);
}
