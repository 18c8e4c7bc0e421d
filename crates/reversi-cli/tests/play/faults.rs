use std::{fs, thread, time::Duration};

use crate::{WIPEOUT, home::Home};

fn black_wins(home: &Home) -> u64 {
    home.status()["tally"]["two_players"]["black"].as_u64().unwrap()
}

#[test]
fn two_hundred_kills_leave_the_save_and_the_history_whole_and_in_agreement() {
    let home = Home::new();
    let mut finished = 0;
    for kill in 0..200 {
        let mut running = home.start("play --opponent human --new");
        // Every third line finishes a game, so the program does little but save.
        running.send(&"d3\nresign\nnew\n".repeat(100));
        let seen = (0..=kill % 3).map(|_| running.read_to("Tally")).last().unwrap();
        thread::sleep(Duration::from_micros(37 * (kill % 50)));
        drop(running);

        let shown: u64 = seen.split([' ', ',']).nth(2).unwrap().parse().unwrap();
        assert!(shown >= finished);
        finished = black_wins(&home);
        assert!(finished >= shown);
        assert_eq!(home.play("history --json", "").lines().count() as u64, finished);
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
    fs::write(home.path("save.json"), "{\"version\": 99}").unwrap();
    for arguments in ["--opponent human", "--opponent human --data-dir save.json/below"] {
        let game = home.run(arguments, WIPEOUT);
        assert!(game.code == Some(0) && game.out.contains("Tally: black 1"));
        assert_eq!(game.errors.matches("not being saved").count(), 1, "{}", game.errors);
    }
    assert_eq!(fs::read(home.path("save.json")).unwrap(), b"{\"version\": 99}");
}
