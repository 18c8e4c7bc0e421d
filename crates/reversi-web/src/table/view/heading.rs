use reversi_core::Color;
use reversi_persist::{Record, StatedResult, Tag};
use serde::Serialize;
use tsify::Tsify;

/// What a record is known by. It is the file's own text, and must stay text on the page.
#[derive(Serialize, Tsify)]
pub struct Heading {
    title: String,
    detail: String,
}

impl Heading {
    pub fn new(title: &str, detail: &str) -> Self {
        Self { title: title.into(), detail: detail.into() }
    }

    pub fn of(record: &Record) -> Self {
        let (game, position) = (record.game(), record.position());
        let moves = game.placements().len();
        let extent = match record.result() {
            _ if game.is_over() => {
                format!("{}–{}", position.count(Color::Black), position.count(Color::White))
            }
            Some(StatedResult::Discs { black, white }) => format!("{black}–{white}"),
            _ if moves == 0 => format!("{} empty", position.empties().len()),
            _ => format!("{moves} {}", if moves == 1 { "move" } else { "moves" }),
        };
        let facts = [record.tag(Tag::Event), record.tag(Tag::Date), Some(&extent)];
        let untitled = if moves == 0 { "Position" } else { "Game" };
        Self {
            title: record.title().unwrap_or_else(|| untitled.into()),
            detail: Vec::from_iter(facts.into_iter().flatten()).join(" · "),
        }
    }

    pub fn searchable(&self) -> String {
        format!("{} {}", self.title, self.detail).to_lowercase()
    }
}
