//! A review as a page that has no scripts and needs no other file. Maud escapes every value.

use maud::{Markup, html};
use reversi_ai::coach::ReviewedMove;
use reversi_core::{
    Grade,
    coach::{Reason, Spaced},
};
use reversi_persist::Tag;

use super::{ReviewReport, board::board, cells, graph::extent, remarks};
use crate::ScoreView;

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 200.0;
/// Room around the plot, for labels and for dots on its edge.
const MARGIN: f32 = 24.0;

pub fn article(game: &ReviewReport) -> Markup {
    let tags = [Tag::Event, Tag::Date].into_iter().filter_map(|tag| game.record.tag(tag));
    let is_deciding =
        |&(number, _): &(usize, _)| game.view.moments.iter().any(|it| it.number == number);
    let (moments, others): (Vec<_>, Vec<_>) =
        game.moves().filter(|&(number, _)| is_shown(game, number)).partition(is_deciding);
    html! {
        article {
            h1 { (game.title()) }
            p.quiet { "Game " (game.number) @for tag in tags { " · " (tag) } " · " (game.result()) }
            @if game.review.moves().is_empty() {
                p { "There are no moves to review." }
            } @else {
                ul {
                    @for it in &game.view.moments { li { a href={ "#" (anchor(game, it.number)) } { (it.summary) } } }
                    @for sentence in game.conclusions() { li { (sentence) } }
                }
                (graph(game))
                @for (heading, errors) in [("The moments that decided it", moments), ("Other mistakes", others)] {
                    @if !errors.is_empty() { h2 { (heading) } }
                    @for (number, reviewed) in errors { (moment(game, number, reviewed)) }
                }
                h2 { "Every move" }
                (table(game))
            }
        }
        "\n"
    }
}

fn is_shown(game: &ReviewReport, number: usize) -> bool {
    let it = game.view_of(number);
    let is_mistake = it.grade >= Grade::Mistake && it.is_marked() && it.repeats.is_none();
    is_mistake || game.view.moments.iter().any(|it| it.number == number)
}

/// The id of a move's diagrams if it has any, and otherwise of its row in the table.
fn anchor(game: &ReviewReport, number: usize) -> String {
    format!("game-{}-move-{number}", game.number)
}

fn graph(game: &ReviewReport) -> Markup {
    let scores = game.review.scores();
    let (top, last, middle) = (extent(&scores), scores.len() - 1, HEIGHT / 2.0);
    let x = |moves: usize| (MARGIN + (WIDTH - 2.0 * MARGIN) * moves as f32 / last as f32).round();
    let y = |discs: f32| (middle - (middle - MARGIN) * discs / top as f32).round();
    let outline = |side: fn(f32, f32) -> f32| {
        let points =
            (0..).zip(&scores).map(|(at, it)| format!("L{} {}", x(at), y(side(it.discs(), 0.0))));
        format!("M{MARGIN} {middle}{}V{middle}z", String::from_iter(points))
    };
    html! {
        figure {
            svg.graph viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } aria-label="Evaluation after each move" font-size="13" {
                @for (fill, outline) in [("#1d2420", outline(f32::max)), ("#fff", outline(f32::min))] {
                    path fill=(fill) d=(outline) stroke="#59635d" stroke-linejoin="round" {}
                }
                text x="8" y="19" { "black +" (top) }
                text x="8" y=(HEIGHT - 7.0) { "white +" (top) }
                @for moves in (10..=last).step_by(10).filter(|&moves| x(moves) > 6.0 * MARGIN) {
                    text x=(x(moves)) y=(HEIGHT - 7.0) text-anchor="middle" { (moves) }
                }
                @for (number, it) in game.moves().filter(|&(number, _)| game.view_of(number).is_marked()) {
                    a href={ "#" (anchor(game, number)) } class=(it.grade()) {
                        title { (number) ". " (it) }
                        circle cx=(x(number)) cy=(y(scores[number].discs())) r="5" {}
                    }
                }
            }
            figcaption { "The lead in discs after each move. Each dot links to an error." }
        }
    }
}

fn moment(game: &ReviewReport, number: usize, it: &ReviewedMove) -> Markup {
    let (position, played, best) = (it.position(), it.played(), it.best());
    let score = |score| ScoreView::new(score, it.is_exact()).text;
    html! {
        section id=(anchor(game, number)) class=(it.grade()) {
            h3 {
                "Move " (number) ": " (it.color()) " " (played) (it.grade().mark())
                @if game.turning_move() == Some(number) { ", where the game turned" }
            }
            p { (it) }
            div.boards {
                figure {
                    (board(position, &[("played", played.into()), ("best", best.into())], &[]))
                    figcaption {
                        b { "Best: " (best) ", " (score(it.best_score())) } " (blue)"
                        br; (Spaced(it.best_line()))
                    }
                }
                figure {
                    (board(position, &[], &[&[played.into()], it.punishment()].concat()))
                    figcaption {
                        b { "Played: " (played) ", " (score(it.score())) } " (red on the first board)"
                        br; (Spaced(it.line()))
                    }
                }
                @let merits = it.best_explanations().into_iter().filter(|it| it.reason() != Reason::OnlyWinningMove);
                @for (played, found) in it.explanations().into_iter().map(|it| (played, it)).chain(merits.map(|it| (best, it))) {
                    figure {
                        (board(found.position(), &[("reason", found.squares())], &[]))
                        figcaption {
                            b { @if found.line().is_empty() { "Before " (played) } @else { "After " (Spaced(found.line())) } }
                            br; (played) " " (found.reason()) "."
                        }
                    }
                }
            }
        }
    }
}

fn table(game: &ReviewReport) -> Markup {
    html! {
        table {
            tr { @for name in ["#", "Side", "Move", "Score", "Best", "Loss", "Grade"] { th { (name) } } }
            @for (number, it) in game.moves() {
                @let (anchor, is_shown) = (anchor(game, number), is_shown(game, number));
                tr class=(it.grade()) id=[(!is_shown).then_some(&anchor)] {
                    td { @if is_shown { a href={ "#" (anchor) } { (number) } } @else { (number) } }
                    td { (it.color()) }
                    @for cell in cells(it, game.view_of(number)) { td { (cell) } }
                    td { @for (index, line) in remarks(game.view_of(number)).iter().enumerate() { @if index > 0 { br; } (line) } }
                }
            }
        }
    }
}
