//! A game with its review, and the sentences that every kind of report has.

use reversi_ai::coach::{Grade, Review, ReviewedMove};
use reversi_core::Color;
use reversi_persist::Record;

use crate::notation::discs;

pub struct Reviewed {
    /// Its place in the input, from 1.
    pub number: usize,
    pub record: Record,
    pub review: Review,
}

impl Reviewed {
    pub fn title(&self) -> String {
        self.record.title().unwrap_or_else(|| "Black vs White".into())
    }

    /// The raw count, as players see it.
    pub fn result(&self) -> String {
        let position = self.record.position();
        let [black, white] = Color::ALL.map(|color| position.count(color));
        match position.outcome() {
            Some(outcome) => format!("{outcome} {black}-{white}"),
            None => format!("unfinished at {black}-{white}"),
        }
    }

    /// The moves, numbered from 1.
    pub fn moves(&self) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        (1..).zip(self.review.moves())
    }

    pub fn turning_move(&self) -> Option<usize> {
        self.review.turning_point().map(|index| index + 1)
    }

    pub fn accuracy(&self, color: Color) -> String {
        self.review.accuracy(color).map_or("-".into(), |accuracy| format!("{accuracy:.0}%"))
    }

    /// A sentence on each side's play, on where the game turned, and on how much is proven.
    pub fn findings(&self) -> Vec<String> {
        let turned = self.turning_move().map(|number| {
            let slip = &self.review.moves()[number - 1];
            format!("The game turned at move {number}, {}'s {}.", slip.color(), slip.played())
        });
        let exact =
            self.moves().find(|(_, reviewed)| reviewed.is_exact()).map(|(number, first)| {
                let empties = first.position().empties().len();
                format!("Scores are exact from move {number}, with {empties} of the squares empty.")
            });
        let sides = [("Black", Color::Black), ("White", Color::White)];
        let sides = sides.map(|(name, color)| format!("{name}: {}.", self.play_of(color)));
        sides.into_iter().chain(turned).chain(exact).collect()
    }

    fn play_of(&self, color: Color) -> String {
        let count = |grade, plural| {
            let graded = |it: &&ReviewedMove| it.color() == color && it.grade() == grade;
            match self.review.moves().iter().filter(graded).count() {
                1 => format!("1 {grade}"),
                count => format!("{count} {plural}"),
            }
        };
        format!(
            "accuracy {}; {}, {}, {}",
            self.accuracy(color),
            count(Grade::Inaccuracy, "inaccuracies"),
            count(Grade::Mistake, "mistakes"),
            count(Grade::Blunder, "blunders")
        )
    }
}

/// The move with its grade's mark and its score; then any better move, and the discs lost.
pub fn cells(reviewed: &ReviewedMove) -> [String; 4] {
    let decimals = if reviewed.is_exact() { 0 } else { 1 };
    let played = format!("{}{}", reviewed.played(), reviewed.grade().mark());
    let score = discs(reviewed.score(), reviewed.is_exact());
    if reviewed.best() == reviewed.played() {
        return [played, score, String::new(), String::new()];
    }
    [played, score, reviewed.best().to_string(), format!("{:.decimals$}", reviewed.loss().discs())]
}

/// The grade, and the two weightiest reasons for it.
pub fn remark(reviewed: &ReviewedMove) -> String {
    let reasons = Vec::from_iter(reviewed.reasons().iter().take(2).map(ToString::to_string));
    match reasons.join(", ") {
        reasons if reasons.is_empty() || reviewed.grade() == Grade::Forced => {
            reviewed.grade().to_string()
        }
        reasons => format!("{}: {reasons}", reviewed.grade()),
    }
}
