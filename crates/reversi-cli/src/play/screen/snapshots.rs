//! The main screens, as text. `INSTA_UPDATE=always cargo test` accepts a change.

use std::time::{Duration, Instant, UNIX_EPOCH};

use crossterm::event::{Event, KeyCode};
use insta::assert_snapshot;
use ratatui::{buffer::Buffer, layout::Rect, style};
use reversi_core::{Color, Game, Square};
use reversi_languages::Catalogue;
use reversi_openings::Opening;
use reversi_persist::{MemoryStorage, Save, Storage};
use reversi_play::{Board, GameId, Opponent, SavedGame, SavedSession, Session, Settings};
use reversi_study::{Command, Study, Worker};

use super::{
    action::{Action, Shortcut, Targets},
    app::App,
    keys,
    view::{self, Colors, Theme},
};
use crate::language;

const PAINTED: Theme = Theme { colors: Colors::True, is_ascii: false };
const BASIC: Theme = Theme { colors: Colors::Basic, is_ascii: false };
const PLAIN: Theme = Theme { colors: Colors::None, is_ascii: true };

/// Black has just had to pass.
const PASS: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0 with f4.
const BEFORE_WIPEOUT: &str = "d3c3b3d2e1d6d7e3";

fn study(opponent: Opponent, transcript: &str) -> Study {
    let settings = Settings::new().with_opponent(opponent);
    let saved = SavedGame::new(GameId(1), Board::new(transcript.parse().unwrap(), settings, 1));
    let mut storage = MemoryStorage::default();
    storage.write(&Save::from(&Session::resume(SavedSession::new(saved), 0)).to_string()).unwrap();
    Study::load(storage, 0)
}

fn start(study: &mut Study) -> App<'_> {
    App::new(study, "games/save.json".into(), Instant::now())
}

fn press(app: &mut App, typed: &str) {
    for symbol in typed.chars() {
        let key = match symbol {
            '\n' => KeyCode::Enter,
            '\x01' => KeyCode::Home,
            _ => KeyCode::Char(symbol),
        };
        let action =
            keys::action(Event::Key(key.into()), app.is_entering_text(), &Targets::default());
        assert!(app.act(action.unwrap()).is_continue());
    }
}

fn wait(app: &mut App, milliseconds: u64) {
    app.pace.now += Duration::from_millis(milliseconds);
    app.tick();
}

/// Hands the screen each reply to the present job.
fn think(app: &mut App) {
    let mut worker = Worker::new();
    worker.assign(app.study.job());
    while worker.is_busy() {
        worker.think(Duration::MAX).into_iter().for_each(|reply| app.receive(reply));
    }
}

fn render(app: &App, theme: Theme, (width, height): (u16, u16)) -> (Buffer, Targets) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let targets = view::draw(&mut buffer, app, theme);
    (buffer, targets)
}

fn text(app: &App, theme: Theme, size: (u16, u16)) -> String {
    let (buffer, _) = render(app, theme, size);
    let rows = buffer.content.chunks(size.0.into());
    let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
    rows.map(|row| format!("|{}\n", row.trim_end())).collect()
}

#[test]
fn the_board() {
    let mut study = study(Opponent::Human, PASS);
    let mut app = start(&mut study);
    assert_snapshot!("painted", text(&app, PAINTED, (80, 24)));
    assert_snapshot!("sixteen_colors", text(&app, BASIC, (80, 24)));
    assert_snapshot!("ascii", text(&app, PLAIN, (80, 24)));
    assert_snapshot!("smallest", text(&app, PLAIN, (60, 16)));
    assert_snapshot!("too_small", text(&app, PLAIN, (40, 5)));
    press(&mut app, "F");
    assert_snapshot!("full_board", text(&app, PAINTED, (80, 24)));
}

#[test]
fn only_the_squares_of_the_board_are_drawn() {
    for (name, board, theme) in [("small", "6x4", PAINTED), ("shaped", "octagon", BASIC)] {
        let start = board.parse::<reversi_core::Shape>().unwrap().start();
        let mut study = study(Opponent::Human, &format!("{start} anti;"));
        assert_snapshot!(name, text(&self::start(&mut study), theme, (80, 24)));
    }
}

#[test]
fn the_dialogs() {
    for (name, typed) in
        [("keys", "?"), ("how_to_play", "t"), ("settings", "s"), ("open", "od3d4\n"), ("data", "m")]
    {
        let mut study = study(Opponent::Computer, "f5d6");
        let mut app = start(&mut study);
        press(&mut app, typed);
        assert_snapshot!(name, text(&app, PLAIN, (80, 24)));
    }
}

#[test]
fn the_library_lists_a_comment_that_was_closed_with_escape() {
    let mut study = study(Opponent::Human, "").with_time_source(|| UNIX_EPOCH);
    let mut app = start(&mut study);
    press(&mut app, "of5d6\nw\nan idea");
    assert!(app.act(Action::Cancel).is_continue());
    press(&mut app, "Cidea\n");
    assert!(app.act(Action::Pick(1)).is_continue());
    press(&mut app, "Tiger\n");
    assert_snapshot!("library", text(&app, PLAIN, (80, 24)));
}

#[test]
fn a_hint_in_a_rated_game_asks_first() {
    let mut study = study(Opponent::Computer, "");
    study
        .apply(Command::Settings(Settings::new().with_rating(reversi_play::RatingChoice::Auto)))
        .unwrap();
    let mut app = start(&mut study);
    for (key, counts) in [("H", true), ("\n", false)] {
        press(&mut app, key);
        assert_eq!(app.view.rating.as_ref().unwrap().counts, counts);
        assert_eq!(text(&app, PLAIN, (80, 24)).contains("If you use a hint"), counts);
    }
}

#[test]
fn a_paste_of_several_games_lists_them_as_text_and_names_the_bad_one() {
    let mut study = study(Opponent::Computer, "");
    let mut app = start(&mut study);
    let games = "(;GM[2]PB[Black\x1b[2J player];B[f5])\r(;GM[2];B[a1])\r(;GM[2];B[d3];W[c3])";
    assert!(app.act(Action::Paste(games.into())).is_continue());
    assert_snapshot!("games", text(&app, PLAIN, (80, 24)));
}

#[test]
fn the_end_dialog_follows_a_pause() {
    let mut study = study(Opponent::Computer, BEFORE_WIPEOUT);
    let mut app = start(&mut study);
    press(&mut app, "f4\n");
    wait(&mut app, 100);
    assert!(app.dialog.is_none());
    wait(&mut app, 1000);
    assert_snapshot!("game_over", text(&app, PLAIN, (80, 24)));
}

#[test]
fn a_review_of_an_ending_that_is_solved_exactly() {
    let mut game = Game::new();
    while let Some(square) = game.legal_moves().iter().next() {
        game.play(square).unwrap();
    }
    game.seek(52);
    let rest = String::from_iter(game.undone().map(|placed| placed.square().to_string()));
    let mut study = study(Opponent::Human, &format!("{};{rest}", game.position()));
    let mut app = start(&mut study);
    press(&mut app, "v");
    think(&mut app);
    assert!(app.act(Action::Seek(3)).is_continue());
    let screen = text(&app, PLAIN, (80, 24));
    // The comment is the coach's, and may name any of several best moves.
    let above_the_comment = screen.lines().take(12).collect::<Vec<_>>().join("\n");
    assert_snapshot!("review", above_the_comment);
}

#[test]
fn discs_flip_then_the_computer_replies_then_nothing_is_scheduled() {
    let mut study = study(Opponent::Computer, "");
    let mut app = start(&mut study);
    press(&mut app, "d3\n");
    think(&mut app);
    let frames = [0, 150, 200].map(|milliseconds| {
        wait(&mut app, milliseconds);
        let screen = text(&app, PLAIN, (80, 24));
        screen.lines().find_map(|row| row.split_once(" 4 |")?.1.chars().nth(13)).unwrap()
    });
    assert_eq!(frames, ['O', '|', 'X']);
    assert!(app.study.board().request().is_some());

    wait(&mut app, 1000);
    assert_eq!(app.study.board().game().placements().len(), 2);
    wait(&mut app, 1000);
    assert_eq!((app.pace.next_tick(), app.study.job()), (None, None));
}

#[test]
fn clocks_are_beside_the_board_and_under_the_full_one() {
    let mut study = study(Opponent::Human, "").with_time_source(|| UNIX_EPOCH);
    let blitz = study.view().settings.with_clock("3m+2s".parse().ok());
    study.apply(Command::Settings(blitz)).unwrap();
    let mut app = start(&mut study);
    for typed in ["f5\nd6\n", "F"] {
        press(&mut app, typed);
        assert!(text(&app, PLAIN, (80, 24)).contains("X[3:00] O 3:02"));
    }
}

#[test]
fn a_replaced_game_is_one_key_away() {
    let mut study = study(Opponent::Human, PASS);
    let mut app = start(&mut study);
    press(&mut app, "n");
    assert!(text(&app, PLAIN, (80, 24)).contains("Shift+B Restore"));
    press(&mut app, "B");
    assert_eq!(app.study.board().game().to_string(), PASS);
}

#[test]
fn a_resigned_game_is_reviewed_from_the_history() {
    let mut study = study(Opponent::Computer, "f5d6");
    let mut app = start(&mut study);
    press(&mut app, "G\nny");
    think(&mut app);
    let screen = text(&app, PLAIN, (80, 24));
    assert!(
        screen.contains("black vs medium  You resigned") && screen.contains("100%  #"),
        "{screen}"
    );
    press(&mut app, "\n");
    think(&mut app);
    assert_eq!(app.side_game().unwrap().review.as_ref().unwrap().moves.len(), 2);
}

#[test]
fn a_tried_move_is_a_variation_that_takes_a_comment() {
    let mut study = study(Opponent::Computer, "");
    let mut app = start(&mut study);
    press(&mut app, "of5d6c3\n\x01f5\nf6\nw\nWorth a try.\n");
    let screen = text(&app, PLAIN, (80, 24));
    for shown in ["f5  f6+", "Tab: switch to d6", "Worth a try.", "Esc Main line", "Q Quit"] {
        assert!(screen.contains(shown), "{shown}\n{screen}");
    }
    assert!(app.act(Action::Tab).is_continue());
    assert_eq!(app.study.board().game().to_string(), "f5d6");
}

#[test]
fn the_editor_sets_up_a_position_to_analyse() {
    let mut study = study(Opponent::Computer, "");
    let mut app = start(&mut study);
    press(&mut app, "Ea1\n\n");
    assert!(app.act(Action::Tab).is_continue());
    press(&mut app, "w\n");
    let position = app.study.board().game().position();
    assert_eq!(
        (position.color_at(Square::A1), position.turn()),
        (Some(Color::White), Color::White)
    );
    assert!(app.view.analysis.is_some());
}

#[test]
fn the_explorer_counts_a_file_and_opens_its_games() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "(;GM[2]PB[Club Alpha];B[f5];W[f6])(;GM[2]PB[Club Beta];B[d3];W[c3])")
        .unwrap();
    let mut study = study(Opponent::Human, "f5");
    let mut app = start(&mut study);
    let sees = |app: &App, shown| {
        let screen = text(app, PLAIN, (80, 24));
        assert!(screen.contains(shown), "{shown}\n{screen}");
    };
    press(&mut app, "l");
    sees(&app, "1% Parallel");
    press(&mut app, &format!("l\n{}\n", file.path().display()));
    sees(&app, "2 games");
    press(&mut app, "l");
    assert!(app.act(Action::Pick(2)).is_continue());
    press(&mut app, "club\n");
    sees(&app, "Club Alpha; Club Beta");
    press(&mut app, " beta\n");
    sees(&app, "1 game of Club Beta");
    press(&mut app, "l\n");
    sees(&app, "drill: Against Club Beta, as black");
    assert!(app.act(Action::Cancel).is_continue());
    press(&mut app, "l");
    assert!(app.act(Action::Pick(3)).is_continue());
    press(&mut app, "\n");
    sees(&app, "side game: Club Beta");
}

#[test]
fn a_drill_is_chosen_by_name_and_stops_a_bad_move() {
    let mut study = study(Opponent::Human, "");
    let mut app = start(&mut study);
    press(&mut app, "Ddiag\nf7\n");
    think(&mut app);
    let screen = text(&app, PLAIN, (80, 24));
    for shown in ["drill: Diagonal as black", "f7 loses about", "Play would go", "N Next line"] {
        assert!(screen.contains(shown), "{shown}\n{screen}");
    }
}

#[test]
fn a_text_field_is_edited_anywhere_and_a_list_is_searched() {
    let mut study = study(Opponent::Human, "");
    let mut app = start(&mut study);
    press(&mut app, "od6\x01f5\n");
    assert!(text(&app, PLAIN, (80, 24)).contains("Move 2 of 2. White played d6."));
    assert!(app.act(Action::Paste("f5\rc4e3\rd3".into())).is_continue());
    press(&mut app, "c4\n");
    assert!(text(&app, PLAIN, (80, 24)).contains("White played e3."));
}

#[test]
fn a_records_comment_is_in_the_panel() {
    let mut study = study(Opponent::Human, "");
    let mut app = start(&mut study);
    assert!(app.act(Action::Paste("(;GM[2];B[f5]C[The usual start.])".into())).is_continue());
    assert!(text(&app, PLAIN, (80, 24)).contains("The usual start."));
}

#[test]
fn a_typing_slip_gets_a_reason_and_never_plays_the_cursor() {
    let mut study = study(Opponent::Human, "");
    let mut app = start(&mut study);
    for (typed, reason) in
        [("a1\n", "a1 flips no discs"), ("d9\n", "not a square"), ("z\n", "not a square")]
    {
        app.entry.cursor = Square::D3;
        press(&mut app, typed);
        assert!(text(&app, PLAIN, (80, 24)).contains(reason), "{typed}");
        assert_eq!(app.study.board().game().last(), None);
    }
}

/// The keys that lead to each screen.
const SCREENS: [&str; 25] = [
    "", "F", "?", "t", "s", "p", "oé", "x", "A", "v", "e3\n", "n", "G", "y", "G\ny", "m", "m\n",
    "E", "Ew", "w", "l", "ll", "ll\n", "D", "D\n",
];

fn reach<'a>(study: &'a mut Study, typed: &str) -> App<'a> {
    let mut app = start(study);
    press(&mut app, typed);
    if typed.ends_with(['v', 'y']) {
        think(&mut app);
    }
    app
}

#[test]
fn every_screen_fits_every_window_and_keeps_to_its_theme() {
    let sizes = [
        (0, 0),
        (1, 1),
        (59, 40),
        (60, 16),
        (60, 60),
        (75, 21),
        (76, 22),
        (80, 24),
        (97, 29),
        (200, 16),
        (150, 50),
    ];
    for typed in SCREENS {
        let mut study = study(Opponent::Human, PASS);
        let app = reach(&mut study, typed);
        for size in sizes {
            let [_, basic, plain] = [PAINTED, BASIC, PLAIN].map(|theme| {
                let (buffer, targets) = render(&app, theme, size);
                if size.0 >= 60 && app.dialog.is_none() {
                    let actions = Vec::from_iter(
                        buffer.area.positions().filter_map(|point| targets.at(point)),
                    );
                    assert!(
                        Square::ALL.iter().all(|&square| actions.contains(&Action::Click(square)))
                    );
                    assert!(text(&app, theme, size).contains("Q Quit"), "{typed:?} at {size:?}");
                }
                buffer.content
            });
            let is_basic =
                |color| !matches!(color, style::Color::Rgb(..) | style::Color::Indexed(_));
            assert!(basic.iter().all(|cell| is_basic(cell.fg) && is_basic(cell.bg)));
            assert!(
                plain.iter().all(|cell| cell.symbol().is_ascii()
                    && [cell.fg, cell.bg] == [style::Color::Reset; 2])
            );
        }
    }
}

#[test]
fn every_screen_is_translated_and_keeps_its_keys_in_sight() {
    // Keys, formats, commands, and the test's own file.
    let names = "Tab Down games save json txt ggf sgf pgn wtb obf svg";
    for (tag, typed) in
        ["en-XA", "ja", "fr"].into_iter().flat_map(|tag| SCREENS.map(|it| (tag, it)))
    {
        language::speak(Catalogue::shipped(tag).unwrap());
        let mut study = study(Opponent::Human, PASS);
        let app = reach(&mut study, typed);
        let screen = text(&app, BASIC, (80, 24));
        if app.dialog.is_none() {
            let (buffer, targets) = render(&app, BASIC, (80, 24));
            let quit = Some(Action::Shortcut(Shortcut::Quit));
            assert!(buffer.area.positions().any(|it| targets.at(it) == quit), "{screen}");
        }
        let is_english = |word: &&str| {
            word.len() > 2
                && word.contains(char::is_lowercase)
                && !names.contains(word)
                && Opening::ALL.iter().all(|it| !it.name().contains(word))
        };
        let mut words = screen.split(|it: char| !it.is_ascii_alphabetic());
        assert!(tag != "en-XA" || words.find(is_english).is_none(), "{screen}");
    }
}
