//! What can be done with the game that is being studied, or with the board that is being edited.

use reversi_core::{Color, Goal, Position, Symmetry};
use reversi_persist::Mark;
use reversi_study::{
    Command, DrillChoice, DrillSource, EditCommand, LineCommand, OpeningCommand, Study,
};

/// A menu item's text, and what it does.
pub type StudyChoice = (String, StudyAction);

#[derive(Clone, Debug)]
pub enum StudyAction {
    Give(Command),
    Comment,
    ChooseTurn,
    ExportNumbered,
}

fn named((name, command): (&str, Command)) -> StudyChoice {
    (name.into(), StudyAction::Give(command))
}

/// The choices that apply now. The editor lists all of its own, so that choosing one can explain
/// what is wrong with the position.
pub fn study_choices(study: &Study) -> Vec<StudyChoice> {
    if study.check(&EditCommand::Clear.into()).is_ok() {
        let other_goal = match study.board().game().position().goal() {
            Goal::Most => ("Make the fewest discs win", EditCommand::Goal(Goal::Fewest).into()),
            Goal::Fewest => ("Make the most discs win", EditCommand::Goal(Goal::Most).into()),
        };
        let choices = [
            ("Analyse this position", EditCommand::Analyze.into()),
            ("Solve it", EditCommand::Solve.into()),
            ("Play from it", EditCommand::Play.into()),
            ("Make it the start of new games", Command::StartHere),
            ("Clear the board", EditCommand::Clear.into()),
            ("Set up the usual start", EditCommand::Reset.into()),
            other_goal,
        ];
        return choices.map(named).into();
    }
    let can_comment = study.check(&LineCommand::Comment(String::new()).into()).is_ok();
    let comment = can_comment.then(|| ("Write a comment".into(), StudyAction::Comment));
    let commands = [
        ("Make this line the main line", LineCommand::Promote.into()),
        ("Delete this variation", LineCommand::Delete.into()),
        ("Solve this position", LineCommand::Solve.into()),
        ("Edit the board", EditCommand::Begin.into()),
        ("Reopen the last study", Command::Reopen),
        ("List my studies", Command::Library(true)),
    ];
    let marks = Mark::ALL.map(Some).into_iter().chain([None]).map(|mark| {
        let name = mark.map_or("Remove the move's mark".into(), |it| format!("Mark the move {it}"));
        (name, StudyAction::Give(LineCommand::Mark(mark).into()))
    });
    let others = [
        ("Turn or mirror the game".into(), StudyAction::ChooseTurn),
        ("Export a diagram with numbered moves".into(), StudyAction::ExportNumbered),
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
        let drill = OpeningCommand::Drill(DrillChoice::of(DrillSource::Errors, color));
        named((&format!("Practise {color}'s errors"), drill.into()))
    };
    let verb = if review.hides_harmless { "Show" } else { "Hide" };
    let hide = LineCommand::HideHarmless(!review.hides_harmless);
    Color::ALL
        .map(practise)
        .into_iter()
        .chain([named((&format!("{verb} the errors that changed nothing"), hide.into()))])
        .collect()
}

pub fn turn_choices(study: &Study) -> Vec<StudyChoice> {
    let openings = Position::START.legal_moves().iter();
    let openings = openings.map(|it| named((&format!("Begin on {it}"), Command::FirstMove(it))));
    let turns = [
        ("Turn by 90 degrees, clockwise", Symmetry::RotateClockwise),
        ("Turn by 180 degrees", Symmetry::RotateHalf),
        ("Turn by 270 degrees", Symmetry::RotateCounterclockwise),
        ("Mirror left to right", Symmetry::MirrorColumns),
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
