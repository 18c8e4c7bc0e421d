use reversi_core::{Color, Level};
use reversi_play::{Opponent, Settings};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The settings, as the form has them.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    #[tsify(type = "string")]
    opponent: Opponent,
    #[tsify(type = "string")]
    level: Level,
    #[tsify(type = "string")]
    color: Color,
    show_legal_moves: bool,
}

impl From<Settings> for Choices {
    fn from(settings: Settings) -> Self {
        Self {
            opponent: settings.opponent(),
            level: settings.level(),
            color: settings.color(),
            show_legal_moves: settings.show_legal_moves(),
        }
    }
}

impl From<Choices> for Settings {
    fn from(choices: Choices) -> Self {
        Self::new()
            .with_opponent(choices.opponent)
            .with_level(choices.level)
            .with_color(choices.color)
            .with_show_legal_moves(choices.show_legal_moves)
    }
}
