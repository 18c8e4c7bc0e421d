use std::fs;

use reversi_core::{Color, Game, Square};
use reversi_persist::{Format, Record, Tag};
use serde_json::{Value, json};

use crate::program::{WIPEOUT, plodding_game, run};

fn review(options: &[&str], input: &str) -> crate::program::Run {
    run(&[&["review", "-", "--depth", "2"], options].concat(), input)
}

#[test]
fn each_disc_has_a_row_and_the_exact_losses_add_up() {
    let games =
        [plodding_game(true, 0), plodding_game(false, 0), WIPEOUT.concat().parse().unwrap()];
    let reviews = review(&["--json"], &games.each_ref().map(Game::to_string).join("\n")).json();
    assert_eq!(reviews.len(), games.len());
    for (game, review) in games.iter().zip(&reviews) {
        let rows = review["moves"].as_array().unwrap();
        assert_eq!(rows.len(), game.placements().len());
        let mut expected = None;
        for (row, placed) in rows.iter().zip(game.placements()) {
            assert_eq!(
                [&row["move"], &row["color"]],
                [&json!(placed.square()), &json!(placed.color())]
            );
            assert_eq!(row["best"] == row["move"], row["loss"] == 0);
            assert!(row["reasons"].as_array().unwrap().iter().all(|it| it["text"].is_string()));
            if row["exact"] == true {
                let sign = if placed.color() == Color::Black { 1 } else { -1 };
                *expected.get_or_insert(sign * row["best_score"].as_i64().unwrap()) -=
                    sign * row["loss"].as_i64().unwrap();
            }
        }
        let result = game.position().final_score(Color::Black).into();
        assert_eq!(expected, (rows.len() > 50).then_some(result));
    }
}

#[test]
fn the_table_has_the_moves_a_graph_and_the_findings() {
    let table = review(&[], &WIPEOUT.concat());
    for part in
        ["black wins 13-0", " 9  black  f4", "black 64 |", " 0 |----------\n", "White: accuracy"]
    {
        assert!(table.text().contains(part), "{part}: {}", table.out);
    }
    assert!(review(&[], &reversi_core::Position::START.to_string()).text().contains("no moves"));
    assert_eq!(review(&["--to", "summary"], "f5d6\nf5f6\n").text().lines().count(), 3);
}

#[test]
fn an_annotated_record_keeps_what_it_had() {
    let input = "(;GM[2]PB[Black player];B[f5]C[The usual.];W[d6];B[c3])";
    let sgf = review(&["--to", "sgf"], input).text().to_owned();
    let record: Record = sgf.parse().unwrap();
    assert_eq!(record.player(Color::Black), Some("Black player"));
    assert!(record.note(0).unwrap().comment().unwrap().starts_with("The usual.\n"));
    assert!(record.tag(Tag::Comment).unwrap().contains("accuracy"));
    assert_eq!(review(&["--to", "sgf"], &sgf).text(), sgf);

    let record: Record = review(&["--to", "ggf"], input).text().parse().unwrap();
    assert_eq!(record.game().to_string(), "f5d6c3");
    assert!((0..3).all(|index| record.note(index).unwrap().evaluation().is_some()));
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("review.HTML");
    let record = Record::from(plodding_game(true, 0)).with_tag(Tag::Black, "<script>a&b</script>");
    let input = record.with_tag(Tag::Event, "<img src=x>").to_text(Format::Pgn).unwrap();
    assert_eq!(review(&["-o", path.to_str().unwrap()], &input.repeat(2)).text(), "");

    let page = fs::read_to_string(path).unwrap();
    assert!(
        page.contains("&lt;script&gt;a&amp;b")
            && !page.contains("<script")
            && !page.contains("<img")
    );
    assert_eq!(["<!DOCTYPE", "<article>"].map(|tag| page.matches(tag).count()), [1, 2]);
    assert!(page.contains("Reversi board"));
    for link in page.split("href=\"").skip(1) {
        let target = link.strip_prefix('#').unwrap().split('"').next().unwrap();
        assert_eq!(page.matches(&format!("id=\"{target}\"")).count(), 1);
    }
}

#[test]
fn a_bad_record_is_named_and_costs_no_file() {
    let input = "f5d6\nf5f5\nf5f6\n";
    let partial = review(&["--json"], input);
    assert_eq!((partial.status, partial.out.lines().count()), (Some(1), 2));
    assert!(partial.err.contains("f5 is already taken"), "{}", partial.err);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    fs::write(&path, "earlier").unwrap();
    assert_eq!(review(&["-o", path.to_str().unwrap()], input).status, Some(1));
    assert_eq!(fs::read_to_string(path).unwrap(), "earlier");
    assert!(review(&["-o", "review.docx"], "f5").err.contains("--to"));
}

#[test]
fn every_form_gives_the_reasons_the_punishing_line_and_the_worst_moves() {
    let input = plodding_game(true, 0).to_string();
    let data = review(&["--json"], &input).json().remove(0);
    let [table, summary, page, sgf] = ["table", "summary", "html", "sgf"]
        .map(|to| review(&["--to", to], &input).text().to_owned());
    let words = |list: &Value| {
        Vec::from_iter(list.as_array().unwrap().iter().map(|it| it.as_str().unwrap())).join(" ")
    };

    let rows = data["moves"].as_array().unwrap();
    let blunders = Vec::from_iter(
        rows.iter().filter(|row| row["grade"] == "blunder" && row["repeats"].is_null()),
    );
    let reasons =
        Vec::from_iter(blunders.iter().flat_map(|row| row["reasons"].as_array().unwrap()));
    assert!(!reasons.is_empty());
    for form in [&table, &page, &sgf] {
        assert!(blunders.iter().all(|row| form.contains(&words(&row["punishment"]))));
        assert!(reasons.iter().all(|reason| form.contains(reason["text"].as_str().unwrap())));
    }
    assert!(blunders.iter().all(|row| row["punishment"][0] == row["line"][1]));

    for color in ["black", "white"] {
        let worst = &data["worst_moves"][color][0];
        let losses =
            rows.iter().filter(|row| row["color"] == color).map(|row| row["loss"].as_f64());
        assert_eq!(worst["loss"].as_f64(), losses.flatten().reduce(f64::max));
        let named =
            format!("{} at move {} loses ", worst["move"].as_str().unwrap(), worst["number"]);
        assert!(
            [&table, &summary, &page, &sgf].iter().all(|form| form.contains(&named)),
            "{named}"
        );
    }
}

#[test]
fn the_page_draws_the_better_move_before_the_mistake_and_marks_each_reason() {
    let game = plodding_game(true, 0);
    let data = review(&["--json"], &game.to_string()).json().remove(0);
    let page = review(&["--to", "html"], &game.to_string()).text().to_owned();
    let frame = |style: &str, square: &Value| {
        let square: Square = square.as_str().unwrap().parse().unwrap();
        format!(r#"class="{style}" x="{}" y="{}""#, 40 * square.column() + 2, 40 * square.row() + 2)
    };
    let rows = (1..).zip(data["moves"].as_array().unwrap());
    let mut blunders =
        rows.filter(|(_, row)| row["grade"] == "blunder" && row["repeats"].is_null()).peekable();
    assert!(blunders.peek().is_some());
    for (number, row) in blunders {
        let (_, rest) = page.split_once(&format!(r#"<section id="game-1-move-{number}""#)).unwrap();
        let boards = Vec::from_iter(rest.split_once("</section>").unwrap().0.split("<svg").skip(1));
        assert_eq!(boards[0].matches("<circle").count(), number + 3);
        assert!(boards[0].contains(&frame("best", &row["best"])));
        let reasons =
            ["reasons", "best_reasons"].iter().flat_map(|key| row[key].as_array().unwrap());
        let reasons = Vec::from_iter(reasons.filter(|it| it["kind"] != "only_winning_move"));
        assert_eq!(boards.len(), 2 + reasons.len());
        for (board, reason) in boards[2..].iter().zip(reasons) {
            let squares = reason["squares"].as_array().unwrap();
            assert_eq!(board.matches("<rect").count(), squares.len());
            assert!(squares.iter().all(|square| board.contains(&frame("reason", square))));
        }
    }
}

#[test]
fn a_players_weaknesses_are_the_errors_of_that_players_side() {
    let moves = WIPEOUT.concat();
    let game = |black, white| format!("[Black \"{black}\"]\n[White \"{white}\"]\n{moves}\n\n");
    let games = game("Club Alpha", "Club Beta") + &game("Club Alpha", "Club Gamma");
    let found =
        run(&["weaknesses", "-", "--player", "beta", "--depth", "2", "--json"], &games).json();
    let review = review(&["--json"], &moves).json();
    let is_error = |it: &&Value| it["color"] == "white" && it["mark"] != "";
    let errors = review[0]["moves"].as_array().unwrap().iter().filter(is_error).count();
    assert_eq!([&found[0]["games"], &found[0]["phases"][0]["errors"]], [1, errors]);
    assert_eq!(found[0]["ideas"][0]["example"]["transcript"], moves);
    assert_eq!(run(&["weaknesses", "--years", "2020"], "").status, Some(2));
}

#[test]
fn the_table_shows_what_the_rating_changes() {
    let [low, high] =
        ["600", "2400"].map(|it| review(&["--rating", it], &WIPEOUT.concat()).text().to_owned());
    assert!(low != high && high.contains("players rated 2400"), "{high}");
}
