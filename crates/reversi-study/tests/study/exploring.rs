use reversi_core::{Color, Square};
use reversi_persist::RecordReader;
use reversi_study::{Command::*, ExplorerView, GameDatabase, GameFilter, OpeningCommand, Refusal};

use crate::script::Script;

fn pgn(black: &str, year: u16, result: &str, moves: &str) -> String {
    format!(
        "[Black \"{black}\"]\n[White \"Omega\"]\n[Date \"{year}\"]\n[Result \"{result}\"]\n{moves}\n\n"
    )
}

fn with_files() -> Script {
    let shared = pgn("Club Alpha", 2001, "1-0", "f5 d6 c3");
    let files = [
        ("a.pgn", shared.clone() + &pgn("Club Alpha", 2002, "0-1", "d3 c5 f6 f5")),
        ("damaged.txt", "f5f5\nf5a1".into()),
        ("empty.txt", String::new()),
        ("b.pgn", shared + &pgn("Club Beta", 2003, "0-1", "f5 f6 e6")),
    ];
    let mut database = GameDatabase::new();
    files.iter().for_each(|(name, text)| database.read(name, RecordReader::new(text.as_bytes())));
    let mut player = Script::new();
    player.does(OpeningCommand::Explore(true)).study.set_database(database);
    player
}

fn explorer(player: &Script) -> ExplorerView {
    player.view().explorer.unwrap()
}

fn filter(player: &str, color: Option<Color>, years: &str) -> OpeningCommand {
    let mut filter = GameFilter::default();
    (filter.player, filter.color, filter.years) = (player.into(), color, years.into());
    OpeningCommand::Filter(filter)
}

#[test]
fn with_no_files_it_shows_the_book_beside_the_game() {
    let mut player = Script::new();
    let first = explorer(player.does(OpeningCommand::Explore(true))).moves;
    assert!(first.iter().map(|it| (it.square, it.share)).eq([(Square::F5, 100)]));
    let names = explorer(player.plays("f5")).moves.into_iter().map(|it| it.name.unwrap());
    assert!(names.eq(["Perpendicular", "Diagonal", "Parallel"]));
    assert_eq!(player.plays("f6").view().opening, Some("Diagonal"));
    assert_eq!(player.does(Close).has("").view().explorer, None);
}

#[test]
fn files_are_counted_once_and_the_damaged_ones_are_named() {
    let found = explorer(with_files().plays("f5"));
    assert_eq!((found.games, found.total), (3, 3));
    let rows = found.moves.iter().map(|it| (it.square, it.results, it.points));
    assert!(rows.eq([
        (Square::D6, [1, 0, 1], Some(50)),
        (Square::F6, [1, 0, 0], Some(100)),
        (Square::F4, [0; 3], None)
    ]));
    assert!(
        found.faults[0].starts_with("damaged.txt: ") && found.faults[0].ends_with("and 1 more")
    );
    assert_eq!(found.faults[1..], ["empty.txt holds no game"]);
}

#[test]
fn a_filter_narrows_the_games_or_says_why_it_cannot() {
    let mut player = with_files();
    for (command, games, fault) in [
        (filter("alpha", None, ""), 2, "damaged"),
        (filter("alpha", Some(Color::White), ""), 0, "damaged"),
        (filter("", Some(Color::White), "2002-"), 2, "damaged"),
        (filter("nobody", None, ""), 0, "nobody"),
        (filter("", None, "02"), 0, "years in full"),
    ] {
        let found = explorer(player.does(command));
        assert!(found.games == games && found.faults[0].contains(fault), "{found:?}");
    }
}

#[test]
fn a_game_opens_at_the_position_and_turned_as_the_board_is() {
    let mut player = with_files();
    player.plays("f5d6").is_refused(OpeningCommand::OpenGame(2), Refusal::NoSuchMove);
    assert_eq!(
        player.study.explored_games(0, 9)[0].to_string(),
        "Club Alpha vs Omega (2002, 4 moves)"
    );
    player.does(OpeningCommand::OpenGame(0)).has("f5d6").sees("Move 2 of 4.");
    assert_eq!(explorer(player.does(Seek(4)).has("f5d6c3d3")).games, 1);
}

#[test]
fn one_step_leads_from_a_name_to_practice_against_that_players_habits() {
    let games = ["f5 f4 e3 f6", "d3 e3 f4 c3"].map(|moves| pgn("Club Alpha", 2001, "1-0", moves));
    let (mut database, mut player) = (GameDatabase::new(), Script::new());
    database.read("a.pgn", RecordReader::new(games.concat().as_bytes()));
    player.does(OpeningCommand::Explore(true)).study.set_database(database);
    let view = explorer(player.does(filter("omega", None, "")));
    assert_eq!(view.moves[0].results, [0, 0, 2]);
    assert!(view.weak_moves[0].starts_with("After f5, white's f4 (2 games) is about"), "{view:?}");

    let offer = player.study.drill_offers(Color::Black).remove(0);
    assert_eq!(offer.heading.title, "Against Omega, as black");
    let drill = OpeningCommand::Drill(offer.choice);
    player.does(drill.clone()).does(Play(Square::C4));
    player.has("c4c5").sees("That loses about");

    // The files are not saved, and without them the drill would only be one of the book.
    let mut restarted = player.another_copy(2);
    restarted.study.resume_studying();
    restarted.has("").is_refused(drill, Refusal::NoPlayer);
}

#[test]
fn a_name_that_fits_several_players_offers_them() {
    assert_eq!(
        explorer(with_files().does(filter("club", None, ""))).namesakes,
        ["Club Alpha", "Club Beta"]
    );
}
