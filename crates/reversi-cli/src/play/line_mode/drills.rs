//! Choosing a drill in line mode.

use std::num::NonZeroUsize;

use anyhow::Context;
use reversi_core::Color;
use reversi_study::{Command, DrillChoice, DrillSource, OpeningCommand};

use super::Dialogue;

impl Dialogue<'_> {
    /// `choice` is a colour, which may be followed by an opening's name, by moves or by `opened`.
    pub(super) fn drill(&self, choice: &str) -> anyhow::Result<Command> {
        let (color, name) = choice.split_once(char::is_whitespace).unwrap_or((choice, ""));
        let color =
            color.parse().ok().context("expected a colour first, as in drill white tiger")?;
        Ok(self.study.drill_at_once(match name.parse() {
            _ if name.is_empty() => DrillChoice::new(None, color),
            _ if name.eq_ignore_ascii_case("opened") => {
                DrillChoice::of(DrillSource::Variations, color)
            }
            Ok(opening) => DrillChoice::new(Some(opening), color),
            Err(_) if name.contains(|it: char| it.is_ascii_digit()) => {
                DrillChoice::of_text(name, color)?
            }
            Err(unknown) => return Err(unknown.into()),
        }))
    }

    /// Reviews the game on the board, to find the errors.
    pub(super) fn practise(&mut self, color: &str) -> anyhow::Result<Command> {
        let color: Color = color.parse().ok().context("expected a colour, as in practise black")?;
        if self.study.check(&OpeningCommand::NextLine.into()).is_ok() {
            self.study.apply(Command::Back)?;
        }
        self.study.apply(Command::Review)?;
        self.worker.finish(self.study);
        Ok(self.study.drill_at_once(DrillChoice::of(DrillSource::Errors, color)))
    }

    pub(super) fn due(&self) -> String {
        let rows = (1..)
            .zip(self.study.due_drills())
            .map(|(number, it)| format!("{number}: {}", it.heading));
        let rows = Vec::from_iter(rows);
        if rows.is_empty() { "Nothing is waiting to be repeated.".into() } else { rows.join("\n") }
    }

    pub(super) fn repeat(&self, number: &str) -> anyhow::Result<Command> {
        let offer =
            |number: NonZeroUsize| self.study.due_drills().into_iter().nth(number.get() - 1);
        let offer = number
            .parse()
            .ok()
            .and_then(offer)
            .context("expected a number; type due to see them")?;
        Ok(self.study.drill_at_once(offer.choice))
    }
}
