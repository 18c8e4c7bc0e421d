//! What can be done with the game that is being studied, or with the board that is being edited.

use crate::language::t;
use reversi_core::{Color, Goal, Position, Symmetry};
use reversi_persist::Mark;
use reversi_study::{Command, DrillChoice, DrillSource, EditCommand, LineCommand, Study};

/// A menu item's text, and what it does.
pub type StudyChoice = (String, StudyAction);

#[derive(Clone, Debug)]
pub enum StudyAction {
    Give(Command),
    Comment,
    ChooseTurn,
    ExportNumbered,
}

fn named((id, command): (&str, Command)) -> StudyChoice {
    (t!(id), StudyAction::Give(command))
}

/// The choices that apply now. The editor lists all of its own, so that choosing one can explain
/// what is wrong with the position.
pub fn study_choices(study: &Study) -> Vec<StudyChoice> {
    if study.check(&EditCommand::Clear.into()).is_ok() {
        let other_goal = match study.board().game().position().goal() {
            Goal::Most => ("ui-make-the-fewest-discs-win", EditCommand::Goal(Goal::Fewest).into()),
            Goal::Fewest => ("ui-make-the-most-discs-win", EditCommand::Goal(Goal::Most).into()),
        };
        let choices = [
            ("ui-analyse-this-position", EditCommand::Analyze.into()),
            ("ui-solve-it", EditCommand::Solve.into()),
            ("ui-play-from-it", EditCommand::Play.into()),
            ("ui-make-it-the-start-of", Command::StartHere),
            ("ui-clear-the-board", EditCommand::Clear.into()),
            ("ui-set-up-the-usual-start", EditCommand::Reset.into()),
            other_goal,
        ];
        return choices.map(named).into();
    }
    let can_comment = study.check(&LineCommand::Comment(String::new()).into()).is_ok();
    let comment = can_comment.then(|| (t!("ui-write-a-comment"), StudyAction::Comment));
    let commands = [
        ("ui-make-this-line-the-main", LineCommand::Promote.into()),
        ("ui-delete-this-variation", LineCommand::Delete.into()),
        ("ui-solve-this-position", LineCommand::Solve.into()),
        ("ui-edit-the-board", EditCommand::Begin.into()),
        ("ui-reopen-the-last-study", Command::Reopen),
        ("ui-list-my-studies", Command::Library(true)),
    ];
    let marks = Mark::ALL.map(Some).into_iter().chain([None]).map(|mark| {
        let name = mark.map_or(t!("ui-remove-the-moves-mark"), |it| {
            t!("ui-mark-the-move", mark = it.to_string())
        });
        (name, StudyAction::Give(LineCommand::Mark(mark).into()))
    });
    let others = [
        (t!("ui-turn-or-mirror-the-game"), StudyAction::ChooseTurn),
        (t!("ui-export-a-diagram-with-numbered"), StudyAction::ExportNumbered),
    ];
    applying(
        study,
        review_choices(study)
            .into_iter()
            .chain(comment)
            .chain(commands.map(named))
            .chain(marks)
            .chain(others),
    )
}

fn review_choices(study: &Study) -> Vec<StudyChoice> {
    let Some(review) = study.view().side_game.and_then(|side| side.review) else {
        return Vec::new();
    };
    let practise = |color| {
        let drill = study.drill_at_once(DrillChoice::of(DrillSource::Errors, color));
        (t!("ui-practise-errors", color), StudyAction::Give(drill))
    };
    let toggle = if review.hides_harmless {
        "ui-show-the-errors-that-changed"
    } else {
        "ui-hide-the-errors-that-changed"
    };
    let hide = LineCommand::HideHarmless(!review.hides_harmless);
    Color::ALL.map(practise).into_iter().chain([named((toggle, hide.into()))]).collect()
}

pub fn turn_choices(study: &Study) -> Vec<StudyChoice> {
    let openings = Position::START.legal_moves().iter();
    let openings = openings
        .map(|it| (t!("ui-begin-on", square = it), StudyAction::Give(Command::FirstMove(it))));
    let turns = [
        ("ui-turn-by-90-degrees-clockwise", Symmetry::RotateClockwise),
        ("ui-turn-by-180-degrees", Symmetry::RotateHalf),
        ("ui-turn-by-270-degrees", Symmetry::RotateCounterclockwise),
        ("ui-mirror-left-to-right", Symmetry::MirrorColumns),
    ];
    applying(study, openings.chain(turns.map(|(name, it)| named((name, Command::Turn(it))))))
}

fn applying(study: &Study, choices: impl Iterator<Item = StudyChoice>) -> Vec<StudyChoice> {
    choices
        .filter(|(_, it)| !matches!(it, StudyAction::Give(it) if study.check(it).is_err()))
        .collect()
}

/// The command for a key that shows one of the coach's lines about the reviewed move.
pub fn coach_command(key: char) -> Option<LineCommand> {
    match key.to_ascii_uppercase() {
        '1' => Some(LineCommand::ShowReason(0)),
        '2' => Some(LineCommand::ShowReason(1)),
        'J' => Some(LineCommand::ShowPunishment),
        'K' => Some(LineCommand::ShowBest),
        _ => None,
    }
}
