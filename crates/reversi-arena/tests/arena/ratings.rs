use reversi_arena::{Entrant, RatingTest, Turn};
use reversi_core::Rating;

#[test]
fn a_rated_opponent_is_measured_near_its_own_rating() {
    for points in [600, 1900] {
        let estimate =
            RatingTest::new(Rating::new(points).unwrap()).games(100).seed(0).run().unwrap();
        let [low, high] = estimate.interval();
        assert!((estimate.points() - f64::from(points)).abs() < 120.0, "{points}: {estimate}");
        assert!(low < estimate.points() && estimate.points() < high && high - low < 200.0);
    }
}

#[test]
fn a_player_that_always_resigns_is_below_the_scale() {
    let estimate = RatingTest::new(Entrant::new("quitter", |_: &Turn| None)).run().unwrap();
    assert_eq!((estimate.opponent(), estimate.points()), (Rating::MIN, f64::NEG_INFINITY));
    assert_eq!(estimate.standings().forfeits().len(), 200);
    assert_eq!(estimate.forfeits().last().map(|forfeit| forfeit.game()), Some(300));
    assert!(estimate.to_string().contains(" or less\n\nforfeits: 300"), "{estimate}");
}

#[test]
fn two_games_tell_nothing() {
    let estimate = RatingTest::new(Rating::MIN).games(2).seed(0).run().unwrap();
    assert_eq!(estimate.to_string(), "unknown after so few games");
}
