use std::fs;

use crate::{WIPEOUT, home::Home};

fn black_wins(home: &Home) -> u64 {
    home.status()["tally"]["two_players"]["black"].as_u64().unwrap()
}

#[test]
fn a_copy_killed_at_any_moment_leaves_a_whole_save() {
    let home = Home::new();
    let mut finished = 0;
    for boards in 1..=20 {
        let mut running = home.start("play --opponent human --new");
        running.send(&format!("{WIPEOUT}new\n").repeat(20));
        let seen = (0..boards).map(|_| running.read_to("Tally")).last().unwrap();
        drop(running);

        assert!(WIPEOUT.replace('\n', "").starts_with(&home.transcript()));
        let shown: u64 = seen.split([' ', ',']).nth(2).unwrap().parse().unwrap();
        assert!(shown >= finished && black_wins(&home) >= shown);
        finished = black_wins(&home);
    }
}

#[test]
fn two_open_copies_lose_no_result_and_count_none_twice() {
    let home = Home::new();
    let (opening, ending) = WIPEOUT.split_at(6);
    home.play("play --opponent human", opening);
    let mut copies = [home.start("play"), home.start("play")];
    for (lines, expected) in [(ending.to_owned(), 1), (format!("new\n{WIPEOUT}"), 3)] {
        copies.iter_mut().for_each(|copy| copy.send(&lines));
        copies.iter_mut().for_each(|copy| drop(copy.read_to("Game over")));
        assert_eq!(black_wins(&home), expected);
    }
}

#[test]
fn a_damaged_save_is_set_aside_by_play_and_only_reported_by_status() {
    let home = Home::new();
    fs::write(home.path("save.json"), "{\"version\": 1").unwrap();
    let status = home.run("status", "");
    assert!(status.code == Some(1) && status.errors.contains("save.json: the save is damaged"));

    let game = home.run("play --opponent human", "f5\n");
    assert!(game.code == Some(0) && game.errors.contains("save.damaged-1.json"), "{}", game.errors);
    assert_eq!(fs::read(home.path("save.damaged-1.json")).unwrap(), b"{\"version\": 1");
    assert_eq!(home.transcript(), "f5");
}

#[test]
fn a_save_that_cannot_be_written_warns_once_and_play_goes_on() {
    let home = Home::new();
    fs::write(home.path("save.json"), "{\"version\": 2}").unwrap();
    for arguments in ["--opponent human", "--opponent human --data-dir save.json/below"] {
        let game = home.run(arguments, WIPEOUT);
        assert!(game.code == Some(0) && game.out.contains("Tally: black 1"));
        assert_eq!(game.errors.matches("not being saved").count(), 1, "{}", game.errors);
    }
    assert_eq!(fs::read(home.path("save.json")).unwrap(), b"{\"version\": 2}");
}
