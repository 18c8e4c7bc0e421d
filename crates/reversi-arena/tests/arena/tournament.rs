use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use reversi_arena::*;
use reversi_core::{Color, Shape};
use reversi_persist::{Format, Record};

use crate::first_square;

fn planned() -> Tournament<'static> {
    let quitter = |turn: &Turn| first_square(turn).filter(|_| turn.position().empties().len() > 9);
    let entrants = [
        Entrant::new("random", Random),
        Entrant::new("quitter", quitter),
        Entrant::new("random", Random),
    ];
    Tournament::new(entrants).games(7).start(Shape::rectangle(5, 5).unwrap().start()).jobs(1)
}

/// Plays until `games` have ended, and adds their records to `file` as they are read back from PGN.
fn play(tournament: Tournament, file: &mut Vec<Record>, games: usize) -> CrossTable {
    let stop = AtomicBool::new(false);
    let table = tournament.run_with(file.clone(), &stop, |record, ended| {
        if ended <= games {
            file.push(record.to_text(Format::Pgn).unwrap().parse().unwrap());
        }
        stop.fetch_or(ended >= games, SeqCst);
    });
    table.unwrap()
}

#[test]
fn the_table_is_that_of_the_games() {
    let mut file = Vec::new();
    let table = play(planned().seed(1), &mut file, 21);
    let names = Vec::from_iter(table.rows().iter().map(TableRow::name));
    assert_eq!(names, ["random (1)", "quitter", "random (3)"]);
    let quitters = file
        .iter()
        .flat_map(|it| Color::ALL.map(|color| (it, color)))
        .filter(|(it, color)| it.player(*color) == Some("quitter"));
    let wins =
        quitters.filter(|(it, color)| it.outcome().unwrap().winner() == Some(*color)).count();
    let row = &table.rows()[1];
    assert_eq!((row.games(), row.score(), row.against()[1]), (14, wins as f64 / 14.0, None));
    assert!(row.elo_interval()[1] < 0.0 && table.forfeits().len() > 10, "{table}");
    assert!(table.rows().iter().map(TableRow::elo).sum::<f64>().abs() < 0.1);
}

#[test]
fn an_interrupted_tournament_ends_as_an_unbroken_one_does() {
    let (whole, mut file) = (play(planned().seed(1), &mut Vec::new(), 21), Vec::new());
    play(planned().seed(1), &mut file, 9);
    for other in [planned().games(8), planned().gauntlet(), planned().seed(2)] {
        assert_eq!(play(other, &mut file.clone(), 1).resumed_games(), 0);
    }
    let resumed = play(planned().jobs(2), &mut file, 21);
    assert_eq!((resumed.resumed_games(), resumed.to_string()), (9, whole.to_string()));
    assert_eq!(
        play(planned().seed(1), &mut file, 21).resumed_games(),
        0,
        "a finished one is played anew"
    );
}

#[test]
fn a_gauntlet_has_only_the_first_players_games() {
    let table = planned().gauntlet().run().unwrap();
    assert!(table.rows().iter().map(TableRow::games).eq([14, 7, 7]));
    let alone = Tournament::new([Entrant::new("random", Random)]).run();
    assert!(matches!(alone, Err(MatchError::Entrants(1))));
}
