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
fn auto_rates_the_player_and_says_first_what_a_hint_costs() {
    let home = Home::new();
    let printed = home.play("play --rating auto", "hint\nboard\nresign\n");
    let (before, after) = printed.split_once("Hint:").unwrap();
    assert!(before.contains("rated only if you lose") && after.contains("Only a loss is rated"));
    assert_eq!(home.status()["rating"], json!(1220));
    assert!(home.play("history", "").contains("black vs 1500"));
}
