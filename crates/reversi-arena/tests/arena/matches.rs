use std::{
    collections::HashSet,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use reversi_arena::*;
use reversi_core::{Clock, Color, Game, Square, Symmetry};
use reversi_persist::Tag;

use crate::{first_square, last_square};

/// A match that is the same in every run.
fn contest<'a>(first: Entrant<'a>, second: Entrant<'a>) -> Match<'a> {
    Match::new(first, second).openings(Openings::random()).seed(0)
}

fn random() -> Entrant<'static> {
    Entrant::new("random", Random)
}

fn listed(transcripts: &[&str]) -> Openings {
    transcripts.iter().map(|transcript| transcript.parse::<Game>().unwrap()).collect()
}

fn games(planned: Match) -> (Standings, Vec<PlayedGame>) {
    let mut games = Vec::new();
    let standings = planned.run_with(&AtomicBool::new(false), |game, _| games.push(game.clone()));
    (standings.unwrap(), games)
}

#[test]
fn the_standings_are_those_of_the_games() {
    let (standings, games) =
        games(contest(Entrant::new("first", first_square), random()).games(41));
    let margins = Vec::from_iter(games.iter().map(|played| {
        assert_eq!(played.player(played.color_of_first()), "first");
        played.game().position().final_score(played.color_of_first())
    }));
    let count = |sign| margins.iter().filter(|margin| margin.signum() == sign).count() as u32;
    assert_eq!([standings.wins(), standings.draws(), standings.losses()], [1, 0, -1].map(count));
    assert_eq!(standings.score(), f64::from(2 * count(1) + count(0)) / 82.0);
    assert_eq!(standings.mean_margin(), Some(f64::from(margins.iter().sum::<i32>()) / 41.0));
    assert_eq!((standings.pairs(), standings.distinct_pairs()), (21, 21));
}

#[test]
fn the_seed_alone_decides_the_games() {
    let play = |seed, jobs| {
        let (_, games) = games(contest(random(), random()).games(9).seed(seed).jobs(jobs));
        Vec::from_iter(games.iter().map(|played| played.game().clone()))
    };
    assert_eq!(play(1, 0), play(1, 4));
    assert_ne!(play(1, 1), play(2, 1));
}

#[test]
fn repeated_games_are_no_evidence() {
    let play = |games| {
        contest(Entrant::new("first", first_square), Entrant::new("quitter", |_: &Turn| None))
            .openings(listed(&["f5d6"]))
            .sprt(Sprt::new(0.0, 10.0).unwrap())
            .games(games)
            .run()
            .unwrap()
    };
    let (once, repeated) = (play(2), play(201));
    assert_eq!((repeated.wins(), repeated.pairs(), repeated.distinct_pairs()), (201, 101, 1));
    assert_eq!(repeated.verdict(), Some(Verdict::Undecided));
    assert_eq!(repeated.score_interval(), once.score_interval());
    assert!(repeated.to_string().contains("101, only 1 distinct"), "{repeated}");
}

#[test]
fn a_turned_board_or_another_order_of_moves_is_a_repeat_too() {
    let indifferent_to_turning = |turn: &Turn| {
        let (canonical, symmetry) = turn.position().canonical_with_symmetry();
        Some(canonical.legal_moves().iter().next()?.transform(symmetry.inverse()))
    };
    let transposed = ["f5d6c3d3c4", "f5d6c4d3c3"].map(|moves| moves.parse::<Game>().unwrap());
    assert_eq!(transposed[0].position(), transposed[1].position());
    let images = Symmetry::ALL.map(|symmetry| transposed[0].transform(symmetry));
    let openings = images.into_iter().chain(transposed).chain(["f5f6".parse().unwrap()]);

    let [a, b] = ["a", "b"].map(|name| Entrant::new(name, indifferent_to_turning));
    let standings = contest(a, b).openings(openings.collect()).games(22).run().unwrap();
    assert_eq!((standings.pairs(), standings.distinct_pairs()), (11, 2));
}

#[test]
fn every_game_from_one_opening_counts_in_the_score_but_proves_nothing() {
    let seldom_loses = |turn: &Turn| {
        first_square(turn).filter(|_| turn.game().last().is_none() || turn.seed() % 20 > 0)
    };
    let quits_late =
        |turn: &Turn| first_square(turn).filter(|_| turn.position().empties().len() > 50);
    let planned = contest(Entrant::new("a", seldom_loses), Entrant::new("b", quits_late));
    let standings = planned.openings(listed(&["f5"])).games(400).run().unwrap();
    assert!((8..40).contains(&standings.losses()), "{standings}");
    assert_eq!(standings.score(), f64::from(standings.wins()) / 400.0);
    assert_eq!((standings.distinct_pairs(), standings.score_interval()), (1, [0.0, 1.0]));
}

#[test]
fn a_fault_in_the_middle_of_a_match_costs_one_game() {
    type Slip = fn() -> Option<Square>;
    let slips: [(Slip, &str); 3] = [
        (|| None, "resigned"),
        (|| Some(Square::D4), "moved illegally: d4 is already taken"),
        (|| panic!("no \x1b[2J move"), "crashed (panicked: no \u{fffd}[2J move)"),
    ];
    for (slip, reason) in slips {
        let turns = AtomicUsize::new(0);
        let bot = |turn: &Turn| match turns.fetch_add(1, SeqCst) {
            40 => slip(),
            _ => first_square(turn),
        };
        let (standings, games) =
            games(contest(Entrant::new("bot", bot), random()).games(4).jobs(1));
        let [forfeit] = standings.forfeits() else { panic!("{standings}") };
        assert_eq!((forfeit.game(), forfeit.player()), (2, "bot"));
        assert_eq!(forfeit.fault().to_string(), reason);
        assert!(standings.to_string().ends_with(&format!(
            "{}; moves {}",
            games[1].game().position(),
            games[1].game()
        )));
        assert_eq!(games[1].outcome().winner(), Some(Color::Black));
        assert_eq!(games[1].record().tag(Tag::Comment), Some(&*format!("Forfeit: white {reason}")));
        assert!(games.iter().map(|played| played.game().is_over()).eq([true, false, true, true]));
    }
}

#[test]
fn a_player_is_kept_until_it_forfeits() {
    let players_made = |is_quitter: bool| {
        let made = AtomicUsize::new(0);
        let bot = Entrant::from_fn("bot", || {
            made.fetch_add(1, SeqCst);
            move |turn: &Turn| first_square(turn).filter(|_| !is_quitter)
        });
        contest(bot, random()).games(5).jobs(1).run().unwrap();
        made.into_inner()
    };
    assert_eq!([false, true].map(players_made), [1, 5]);
}

#[derive(Clone)]
struct Unready;

impl Player for Unready {
    fn prepare(&mut self, _: &Turn) -> Result<(), Fault> {
        Err(Fault::Failed("no model".into()))
    }

    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        Random.choose(turn)
    }
}

#[test]
fn a_player_that_never_starts_is_an_error_whatever_its_opponent_does() {
    let unready = || Entrant::new("unready", Unready);
    let quitter = || Entrant::new("quitter", |_: &Turn| None);
    for (a, b) in [(unready(), random()), (quitter(), unready()), (unready(), unready())] {
        let error = contest(a, b).run().unwrap_err();
        assert_eq!(error.to_string(), "unready cannot play: failed: no model");
    }
}

#[test]
fn openings_that_cannot_be_played_are_an_error() {
    let error = |openings| contest(random(), random()).openings(openings).run().unwrap_err();
    assert!(matches!(error(listed(&[])), MatchError::NoOpenings));
    assert!(matches!(error(listed(&["f5", "d3c3b3d2e1d6d7e3f4"])), MatchError::FinishedOpening(2)));
}

#[test]
fn a_match_of_no_games_claims_nothing() {
    let standings = contest(random(), random()).games(0).run().unwrap();
    assert_eq!((standings.score_interval(), standings.mean_margin()), ([0.0, 1.0], None));
    assert!(standings.to_string().ends_with("0 won, 0 drawn, 0 lost"));
}

#[test]
fn a_stop_keeps_the_games_that_ended_behind_an_unfinished_one() {
    let (stop, games_begun) = (AtomicBool::new(false), Mutex::new(HashSet::new()));
    // It thinks for ever in the first game that it meets, and stops the match in the sixth.
    let bot = |turn: &Turn| {
        let is_warm_up = turn.game().last().is_none();
        let mut begun = games_begun.lock().unwrap();
        let number = (!is_warm_up && begun.insert(turn.seed())).then(|| begun.len());
        drop(begun);
        while number == Some(1) && !turn.is_cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
        stop.fetch_or(number == Some(6), SeqCst);
        first_square(turn)
    };
    let planned = contest(Entrant::new("bot", bot), Entrant::new("last", last_square)).jobs(2);
    let standings = planned.run_with(&stop, |played, _| assert!(played.game().is_over())).unwrap();
    assert_eq!((standings.games(), standings.forfeits().len()), (4, 0));
}

#[test]
fn a_player_sees_its_own_clock_gain_the_increment() {
    let hour = Duration::from_secs(3600);
    let hours_left = Mutex::new(Vec::new());
    let timed = |turn: &Turn| {
        let remaining = turn.clock()?.remaining();
        hours_left.lock().unwrap().push(remaining.div_duration_f64(hour).round());
        first_square(turn)
    };
    let untimed = |turn: &Turn| first_square(turn).filter(|_| turn.clock().is_none());
    let timed = Entrant::new("timed", timed).clock(Clock::new(5 * hour, hour));
    let standings = contest(timed, Entrant::new("untimed", untimed)).games(1).run().unwrap();
    assert!(standings.forfeits().is_empty());
    assert_eq!(hours_left.lock().unwrap()[..4], [5.0, 5.0, 6.0, 7.0]);
}
