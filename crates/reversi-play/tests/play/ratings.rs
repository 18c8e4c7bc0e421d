use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::{Color, Level, MoveRequest, Outcome, Rating, Square};
use reversi_play::*;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

const WIN: Outcome = Outcome::Win(Color::Black);
const LOSS: Outcome = Outcome::Win(Color::White);

fn after(before: PlayerRating, opponent: Rating, outcome: Outcome) -> PlayerRating {
    let settings = Settings::new().with_rating(RatingChoice::Auto).adapted_to(opponent);
    settings.rate(Some(before), None, outcome).unwrap()
}

fn rated_against(session: &Session) -> Result<Rating, Unrated> {
    session.settings().rated_against(session.saved().game.aid)
}

fn adapting() -> Session {
    let mut session = Session::new(0);
    session.set_settings(Settings::new().with_rating(RatingChoice::Auto));
    session
}

#[test]
fn the_update_agrees_with_another_implementation_of_glicko_2() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut ours = PlayerRating::new();
    let mut theirs = Glicko2Rating { deviation: 700.0, ..Glicko2Rating::new() };
    let results = [(WIN, Outcomes::WIN), (LOSS, Outcomes::LOSS), (Outcome::Draw, Outcomes::DRAW)];
    for _ in 0..300 {
        let opponent = Rating::clamped(ours.points() + random.random_range(-300..300));
        let (result, outcome) = results[random.random_range(0..3)];
        let rival =
            Glicko2Rating { rating: opponent.points().into(), deviation: 30.0, volatility: 0.06 };
        ours = after(ours, opponent, result);
        theirs = glicko2(&theirs, &rival, &outcome, &Glicko2Config::new()).0;
        assert!((f64::from(ours.points()) - theirs.rating).abs() <= 0.6, "{ours:?} {theirs:?}");
        assert!(
            (f64::from(ours.deviation()) - theirs.deviation).abs() <= 0.6,
            "{ours:?} {theirs:?}"
        );
    }
}

#[test]
fn fifteen_games_place_most_players_within_150_points() {
    const PLAYERS: usize = 500;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for truth in (600..=2400).step_by(300) {
        let mut errors = Vec::from_iter((0..PLAYERS).map(|_| {
            let rating = (0..15).fold(PlayerRating::new(), |rating, _| {
                let opponent = rating.even_opponent();
                let lead = f64::from(truth - i32::from(opponent.points()));
                let wins = random.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)));
                after(rating, opponent, if wins { WIN } else { LOSS })
            });
            (rating.points() - truth).abs()
        }));
        errors.sort();
        let (median, within) = (errors[PLAYERS / 2], errors.partition_point(|&it| it <= 150));
        println!("{truth}: median error {median}, {}% within 150", 100 * within / PLAYERS);
        assert!(3 * within > 2 * PLAYERS, "{truth}: {within}");
    }
}

#[test]
fn a_game_is_rated_once_and_its_opponent_stays() {
    let mut session = adapting();
    let opponent = session.settings().rating();
    session.resign().unwrap();
    let rated = session.player_rating().unwrap();
    session.undo().unwrap();
    session.set_settings(session.settings().with_rating(RatingChoice::Auto));
    assert_eq!(session.settings().rating(), opponent);
    session.resign().unwrap();
    assert_eq!((session.player_rating(), rated.games()), (Some(rated), 1));
    assert!(rated_against(&session).is_ok());
    session.new_game();
    assert_eq!(session.settings().rating(), Some(rated.even_opponent()));
    assert!(session.settings().rating() < opponent);
}

#[test]
fn after_help_only_a_loss_is_rated_and_from_another_start_or_opponent_nothing_is() {
    let ways: [(fn(&mut Session), _); 5] = [
        (|it| it.ask_hint().unwrap(), Unrated::Aided(Aid::Hint)),
        (|it| it.play(Square::F5).and_then(|_| it.undo()).unwrap(), Unrated::Aided(Aid::Undo)),
        (|it| it.note_aid(Aid::Analysis), Unrated::Aided(Aid::Analysis)),
        (|it| it.set_settings(it.settings().with_start(Start::Xot)), Unrated::Start),
        (|it| it.set_settings(it.settings().with_rating(Rating::HARD)), Unrated::Opponent),
    ];
    for (spoil, cause) in ways {
        let mut session = adapting();
        spoil(&mut session);
        session.resign().unwrap();
        assert_eq!(rated_against(&session), Err(cause));
        assert_eq!(session.player_rating().is_some(), matches!(cause, Unrated::Aided(_)));
        for outcome in
            [reversi_core::Outcome::Win(session.settings().color()), reversi_core::Outcome::Draw]
        {
            assert_eq!(session.settings().rate(None, session.saved().game.aid, outcome), None);
        }
    }
}

#[test]
fn asking_again_for_a_rating_that_adapts_keeps_the_game() {
    let mut session = adapting();
    session.play(Square::F5).unwrap();
    let before = session.settings();
    session.set_settings(Settings::new().with_rating(RatingChoice::Auto));
    assert_eq!((session.game().last_square(), session.settings()), (Some(Square::F5), before));
}

#[test]
fn a_request_has_the_rating_and_the_last_move_and_ratings_have_their_own_tally() {
    let (mut session, rating) = (Session::new(0), Rating::clamped(600));
    session.set_settings(Settings::new().with_rating(rating));
    session.play(Square::F5).unwrap();
    let request = MoveRequest::from(session.request().unwrap());
    assert_eq!((request.strength, request.last_move), (rating.into(), Some(Square::F5)));
    session.resign().unwrap();
    let losses = |settings| session.tally().summary(settings).to_string().contains("1 loss");
    assert!(losses(session.settings()) && !losses(Settings::new().with_level(Level::Easy)));
}

#[test]
fn the_computer_comes_back_as_it_was_after_a_game_for_two() {
    for settings in [Settings::new().with_level(Level::Hard), adapting().settings()] {
        let two_players = settings.with_opponent(Opponent::Human);
        assert_eq!(Color::ALL.map(|color| two_players.seat(color)), [Seat::Human; 2]);
        assert_eq!(two_players.with_opponent(Opponent::Computer), settings);
    }
}
