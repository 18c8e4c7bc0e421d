//! A review as a page that has no scripts and needs no other file. Maud escapes every value.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use reversi_ai::coach::ReviewedMove;
use reversi_core::{Color, Grade, coach::Reason};
use reversi_persist::Tag;

use super::{
    Report, ReviewReport, Voice,
    board::board,
    graph::extent,
    row::{COLUMNS, cells, remarks},
};
use crate::ScoreView;

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 200.0;
/// Room around the plot, for labels and for dots on its edge.
const MARGIN: f32 = 24.0;

pub fn head(voice: &Voice) -> Markup {
    html! {
        (DOCTYPE)
        // Articles follow, so this element stays open. A tag holds only letters, digits and hyphens.
        (PreEscaped(format!("\n<html lang=\"{}\">\n", voice.tag())))
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
        title { (voice.say(Report::PageTitle)) }
        style { (PreEscaped(include_str!("page.css"))) }
        "\n"
    }
}

pub fn article(game: &ReviewReport) -> Markup {
    let tags = [Tag::Event, Tag::Date].into_iter().filter_map(|tag| game.record.tag(tag));
    let is_deciding =
        |&(number, _): &(usize, _)| game.view.moments.iter().any(|it| it.number == number);
    let (moments, others): (Vec<_>, Vec<_>) =
        game.moves().filter(|&(number, _)| is_shown(game, number)).partition(is_deciding);
    html! {
        article {
            h1 { (game.title()) }
            p.quiet { (game.say(Report::Game(game.number))) @for tag in tags { " · " (tag) } " · " (game.result()) }
            @if game.review.moves().is_empty() {
                p { (game.say(Report::NoMoves)) }
            } @else {
                ul {
                    @for it in &game.view.moments { li { a href={ "#" (anchor(game, it.number)) } { (game.say(&it.summary)) } } }
                    @for sentence in game.conclusions(&game.voice) { li { (sentence) } }
                }
                (graph(game))
                @for (heading, errors) in [(Report::Moments, moments), (Report::OtherMistakes, others)] {
                    @if !errors.is_empty() { h2 { (game.say(heading)) } }
                    @for (number, reviewed) in errors { (moment(game, number, reviewed)) }
                }
                h2 { (game.say(Report::EveryMove)) }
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
            svg.graph viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } aria-label=(game.say(Report::GraphLabel)) font-size="13" {
                @for (fill, outline) in [("#1d2420", outline(f32::max)), ("#fff", outline(f32::min))] {
                    path fill=(fill) d=(outline) stroke="#59635d" stroke-linejoin="round" {}
                }
                text x="8" y="19" { (game.say(Color::Black)) " +" (top) }
                text x="8" y=(HEIGHT - 7.0) { (game.say(Color::White)) " +" (top) }
                @for moves in (10..=last).step_by(10).filter(|&moves| x(moves) > 6.0 * MARGIN) {
                    text x=(x(moves)) y=(HEIGHT - 7.0) text-anchor="middle" { (moves) }
                }
                @for (number, it) in game.moves().filter(|&(number, _)| game.view_of(number).is_marked()) {
                    a href={ "#" (anchor(game, number)) } class=(it.grade()) {
                        title { (number) ". " (game.say(&game.view_of(number).comment)) }
                        circle cx=(x(number)) cy=(y(scores[number].discs())) r="5" {}
                    }
                }
            }
            figcaption { (game.say(Report::GraphCaption)) }
        }
    }
}

fn moment(game: &ReviewReport, number: usize, it: &ReviewedMove) -> Markup {
    let (position, played, best) = (it.position(), it.played(), it.best());
    let score = |score| ScoreView::new(score, it.is_exact()).text;
    let voice = &game.voice;
    let marked = format!("{played}{}", it.grade().mark());
    let mut heading = voice.say(Report::Move { number, color: it.color(), played: marked });
    if game.turning_move() == Some(number) {
        heading = voice.say(Report::WhereItTurned(heading));
    }
    html! {
        section id=(anchor(game, number)) class=(it.grade()) {
            h3 { (heading) }
            p { (voice.say(&game.view_of(number).comment)) }
            div.boards {
                figure {
                    (board(voice, position, &[("played", played.into()), ("best", best.into())], &[]))
                    figcaption {
                        b { (voice.say(Report::Best { best, score: score(it.best_score()) })) }
                        " " (voice.say(Report::BestMark))
                        br; (voice.line(it.best_line()))
                    }
                }
                figure {
                    (board(voice, position, &[], &[&[played.into()], it.punishment()].concat()))
                    figcaption {
                        b { (voice.say(Report::Played { played, score: score(it.score()) })) }
                        " " (voice.say(Report::PlayedMark))
                        br; (voice.line(it.line()))
                    }
                }
                @let merits = it.best_explanations().into_iter().filter(|it| it.reason() != Reason::OnlyWinningMove);
                @for (played, found) in it.explanations().into_iter().map(|it| (played, it)).chain(merits.map(|it| (best, it))) {
                    @let when = if found.line().is_empty() { Report::Before(played) } else { Report::After(voice.line(found.line())) };
                    @let reason = voice.say(Report::Reason { played, reason: voice.say(found.reason()) });
                    figure {
                        (board(voice, found.position(), &[("reason", found.squares())], &[]))
                        figcaption { b { (voice.say(when)) } br; (voice.say(Report::Sentence(reason))) }
                    }
                }
            }
        }
    }
}

fn table(game: &ReviewReport) -> Markup {
    html! {
        table {
            tr { th { "#" } @for name in COLUMNS.into_iter().chain([Report::GradeColumn]) { th { (game.voice.capital(name)) } } }
            @for (number, it) in game.moves() {
                @let (anchor, is_shown) = (anchor(game, number), is_shown(game, number));
                tr class=(it.grade()) id=[(!is_shown).then_some(&anchor)] {
                    td { @if is_shown { a href={ "#" (anchor) } { (number) } } @else { (number) } }
                    @for cell in cells(it, game.view_of(number), &game.voice) { td { (cell) } }
                    td { @for (index, line) in remarks(game.view_of(number), &game.voice).iter().enumerate() { @if index > 0 { br; } (line) } }
                }
            }
        }
    }
}
