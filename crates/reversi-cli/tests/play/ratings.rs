//! Playing against a rating.

use serde_json::json;

use crate::home::Home;

#[test]
fn a_rating_is_a_setting_until_a_level_is_chosen() {
    let home = Home::new();
    assert!(home.play("play --rating 1234", "f5\n").contains("(rating 1234)"));
    home.play("play", "");
    assert_eq!((home.transcript().len(), &home.status()["settings"]["rating"]), (4, &json!(1234)));
    home.play("play", "level easy\n");
    assert_eq!(home.status()["settings"]["rating"], json!(null));
}

#[test]
fn auto_rates_the_player_and_says_when_it_does_not() {
    let home = Home::new();
    assert!(
        home.play("play --rating auto", "hint\nresign\n").contains("Not rated: a hint was used.")
    );
    assert_eq!(home.status()["rating"], json!(null));
    home.play("play --new", "resign\n");
    assert_eq!(home.status()["rating"], json!(1220));
    assert!(home.play("history", "").contains("black vs 1500"));
}
