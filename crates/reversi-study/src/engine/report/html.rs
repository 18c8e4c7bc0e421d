//! A review as a page that has no scripts and needs no other file.

use std::fmt;

use reversi_ai::coach::{Explanation, ReviewedMove};
use reversi_core::{Grade, Square};
use reversi_persist::Tag;

use super::{ReviewReport, board::Board, cells, graph::extent, remarks};
use crate::{ScoreView, engine::findings::spaced};

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 200.0;
/// Room around the plot, for labels and for dots on its edge.
const MARGIN: f32 = 24.0;

pub struct Article<'a>(pub &'a ReviewReport);

impl fmt::Display for Article<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        let (number, result) = (format!("Game {}", game.number), game.result());
        let tags = [Tag::Event, Tag::Date].map(|tag| game.record.tag(tag));
        let about =
            Vec::from_iter([Some(&*number), tags[0], tags[1], Some(&result)].into_iter().flatten());
        writeln!(f, "<article>\n<h1>{}</h1>", escape(&game.title()))?;
        writeln!(f, r#"<p class="quiet">{}</p>"#, escape(&about.join(" · ")))?;
        if game.review.moves().is_empty() {
            return writeln!(f, "<p>There are no moves to review.</p>\n</article>");
        }
        writeln!(f, "<ul><li>{}</ul>", game.conclusions().join("<li>"))?;
        write_graph(game, f)?;
        for (index, (number, reviewed)) in game.moves().filter(|&it| is_shown(game, it)).enumerate()
        {
            if index == 0 {
                writeln!(f, "<h2>The moments that mattered</h2>")?;
            }
            write_moment(game, number, reviewed, f)?;
        }
        write_table(game, f)?;
        writeln!(f, "</article>")
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn is_shown(game: &ReviewReport, (number, reviewed): (usize, &ReviewedMove)) -> bool {
    reviewed.grade() >= Grade::Mistake || game.turning_move() == Some(number)
}

/// The id of a move's diagrams if it has any, and otherwise of its row in the table.
fn anchor(game: &ReviewReport, number: usize) -> String {
    format!("game-{}-move-{number}", game.number)
}

fn write_graph(game: &ReviewReport, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let scores = game.review.scores();
    let (top, last, middle) = (extent(&scores), scores.len() - 1, HEIGHT / 2.0);
    let x = |moves: usize| (MARGIN + (WIDTH - 2.0 * MARGIN) * moves as f32 / last as f32).round();
    let y = |discs: f32| (middle - (middle - MARGIN) * discs / top as f32).round();

    let label = "Evaluation after each move";
    writeln!(
        f,
        r#"<figure><svg class="graph" viewBox="0 0 {WIDTH} {HEIGHT}" aria-label="{label}" font-size="13">"#
    )?;
    for (fill, side) in [("#1d2420", f32::max as fn(f32, f32) -> f32), ("#fff", f32::min)] {
        write!(f, r#"<path fill="{fill}" d="M{MARGIN} {middle}"#)?;
        for (moves, score) in scores.iter().enumerate() {
            write!(f, "L{} {}", x(moves), y(side(score.discs(), 0.0)))?;
        }
        writeln!(f, r##"V{middle}z" stroke="#59635d" stroke-linejoin="round"/>"##)?;
    }
    writeln!(f, r#"<text x="8" y="19">black +{top}</text>"#)?;
    writeln!(f, r#"<text x="8" y="{}">white +{top}</text>"#, HEIGHT - 7.0)?;
    for moves in (10..=last).step_by(10).filter(|&moves| x(moves) > 6.0 * MARGIN) {
        writeln!(
            f,
            r#"<text x="{}" y="{}" text-anchor="middle">{moves}</text>"#,
            x(moves),
            HEIGHT - 7.0
        )?;
    }
    for (number, reviewed) in game.moves().filter(|(_, reviewed)| reviewed.grade().is_error()) {
        let (anchor, grade) = (anchor(game, number), reviewed.grade());
        let (x, y) = (x(number), y(scores[number].discs()));
        write!(f, r##"<a href="#{anchor}" class="{grade}"><title>{number}. {reviewed}</title>"##)?;
        writeln!(f, r#"<circle cx="{x}" cy="{y}" r="5"/></a>"#)?;
    }
    writeln!(
        f,
        "</svg><figcaption>The lead in discs after each move. Each dot links to an error."
    )?;
    writeln!(f, "</figcaption></figure>")
}

fn write_moment(
    game: &ReviewReport,
    number: usize,
    reviewed: &ReviewedMove,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (anchor, grade, color) = (anchor(game, number), reviewed.grade(), reviewed.color());
    let turned = if game.turning_move() == Some(number) { ", where the game turned" } else { "" };
    writeln!(f, r#"<section id="{anchor}" class="{grade}">"#)?;
    writeln!(f, "<h3>Move {number}: {color} {}{}{turned}</h3>", reviewed.played(), grade.mark())?;
    writeln!(f, r#"<p>{reviewed}</p><div class="boards">"#)?;

    let (position, played, best) = (reviewed.position(), reviewed.played(), reviewed.best());
    let score = |score| ScoreView::new(score, reviewed.is_exact()).text;
    let marks = [("played", played.into()), ("best", best.into())];
    write!(f, "<figure>{}<figcaption>", Board { position, marks: &marks, line: &[] })?;
    write!(f, "<b>Best: {best}, {}</b> (blue)<br>", score(reviewed.best_score()))?;
    writeln!(f, "{}</figcaption></figure>", spaced(reviewed.best_line()))?;

    let line = [&[played.into()], reviewed.punishment()].concat();
    write!(f, "<figure>{}<figcaption>", Board { position, marks: &[], line: &line })?;
    write!(f, "<b>Played: {played}, {}</b> (red on the first board)<br>", score(reviewed.score()))?;
    writeln!(f, "{}</figcaption></figure>", spaced(reviewed.line()))?;

    reviewed.explanations().iter().try_for_each(|found| write_explanation(played, found, f))?;
    writeln!(f, "</div></section>")
}

fn write_explanation(
    played: Square,
    found: &Explanation,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let marks = [("reason", found.squares())];
    let board = Board { position: found.position(), marks: &marks, line: &[] };
    let place = match found.line() {
        [] => format!("Before {played}"),
        line => format!("After {}", spaced(line)),
    };
    write!(f, "<figure>{board}<figcaption><b>{place}</b><br>")?;
    writeln!(f, "{played} {}.</figcaption></figure>", found.reason())
}

fn write_table(game: &ReviewReport, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(f, "<h2>Every move</h2>\n<table>")?;
    writeln!(f, "<tr><th>#<th>Side<th>Move<th>Score<th>Best<th>Loss<th>Grade")?;
    for (number, reviewed) in game.moves() {
        let ([played, score, best, loss], anchor) = (cells(reviewed), anchor(game, number));
        write!(f, r#"<tr class="{}""#, reviewed.grade())?;
        if is_shown(game, (number, reviewed)) {
            write!(f, r##"><td><a href="#{anchor}">{number}</a>"##)?;
        } else {
            write!(f, r#" id="{anchor}"><td>{number}"#)?;
        }
        let (color, remark) = (reviewed.color(), remarks(reviewed).join("<br>"));
        writeln!(f, "<td>{color}<td>{played}<td>{score}<td>{best}<td>{loss}<td>{remark}")?;
    }
    writeln!(f, "</table>")
}
