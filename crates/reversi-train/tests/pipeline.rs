//! The trainer as its user runs it.

use std::{
    fs,
    io::{BufRead, BufReader},
    mem::offset_of,
    path::Path,
    process::{Command, Stdio},
};

use reversi_ai::{
    Engine, Limits, Options, Weights,
    training::{Network, network_of},
};
use reversi_core::{Game, Level, Square};
use reversi_openings::Book;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-train"));
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

fn train(folder: &Path, arguments: &str) -> Result<(), String> {
    let output = command(folder, arguments).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn a_shard_cut_short_resumes_to_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let play = |name: &str, seed: u32| {
        train(
            folder.path(),
            &format!("self-play {name} --seed {seed} --games 20 --depth 2 --exact-from 8"),
        )
        .unwrap();
        fs::read(folder.path().join(name)).unwrap()
    };
    let whole = play("whole", 1);
    let half = &whole[..whole.len() / 2 + 7];
    // A machine that crashes may leave zeros where the last writes should be.
    for damaged in [&whole[..2], half, &[half, &[0; 4096]].concat()] {
        fs::write(folder.path().join("cut"), damaged).unwrap();
        assert_eq!(play("cut", 1), whole);
    }
    assert_ne!(play("other", 2), whole);

    let error = train(folder.path(), "self-play whole --seed 2 --games 30").unwrap_err();
    assert!(error.contains("this seed"), "{error}");
    assert_eq!(fs::read(folder.path().join("whole")).unwrap(), whole);
}

#[test]
fn a_file_that_is_not_a_shard_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["42\n".to_owned(), "longer notes\n".repeat(100)] {
        fs::write(folder.path().join("notes"), &text).unwrap();
        let error = train(folder.path(), "self-play notes --seed 1 --games 1").unwrap_err();
        assert!(error.contains("something other than the games"), "{error}");
        assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), text);
    }
}

#[test]
fn a_fit_that_fails_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "notes").unwrap();
    train(folder.path(), "self-play games --seed 1 --games 200 --depth 1 --exact-from 4").unwrap();
    for (step, cause) in
        [("fit notes -o out", "no training games"), ("fit games -o out --rate 1e30", "diverged")]
    {
        let error = train(folder.path(), step).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert!(!folder.path().join("out").exists());
    }
}

#[test]
fn a_fit_that_is_killed_resumes_to_the_same_bytes() {
    const FIT: &str = "fit 1 2 3 --epochs 2 --window 20";
    let folder = tempfile::tempdir().unwrap();
    let (folder, read) = (folder.path(), |name| fs::read(folder.path().join(name)).unwrap());
    for seed in 1..=3 {
        train(
            folder,
            &format!("self-play {seed} --seed {seed} --games 150 --depth 1 --exact-from 4"),
        )
        .unwrap();
    }
    train(folder, &format!("{FIT} -o whole")).unwrap();

    let resumable = format!("{FIT} -o resumed --checkpoint state");
    let mut killed = command(folder, &resumable).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(killed.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("window 1 of 6"), "{first}");
    killed.kill().unwrap();
    killed.wait().unwrap();

    let resumed = command(folder, &resumable).output().unwrap();
    assert!(!String::from_utf8(resumed.stderr).unwrap().contains("window 1 of"));
    assert!(read("resumed") == read("whole"));

    let state = read("state");
    for (step, cause) in [
        ("--checkpoint state --rate 0.5", "other shards or settings"),
        ("--checkpoint 1", "not a checkpoint"),
    ] {
        let error = train(folder, &format!("{FIT} -o other {step}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(read("state") == state);
    train(folder, "fit -o exported --from state").unwrap();
    assert!(read("exported") == read("whole"));
}

/// The summed distance of one-ply scores from exact ones, in positions that no shard holds.
fn error(weights: &Path) -> f32 {
    let weights = Weights::from_bytes(&fs::read(weights).unwrap()).unwrap();
    let mut engine = Engine::with_options(Options::new().weights(weights));
    let miss = |seed| {
        let (mut game, mut player) = (Game::new(), Engine::new());
        while game.position().empties().len() > 10 && !game.is_over() {
            game.play(player.choose(game.position(), Level::Easy, seed).unwrap().square().unwrap())
                .unwrap();
        }
        let estimate = engine.search(game.position(), Limits::new().depth(1)).score();
        (estimate - player.solve(game.position()).score()).discs().abs()
    };
    (0..40).map(miss).sum()
}

#[test]
fn fitting_teaches_the_engine_and_survives_a_round_trip() {
    let folder = tempfile::tempdir().unwrap();
    for step in [
        "self-play games --seed 1 --games 1500 --depth 1 --exact-from 8",
        "fit -o random",
        "fit games -o fitted --from random --epochs 2",
        "sigma random games --positions 12",
        "sigma fitted games --positions 12",
        "fit -o copy --from fitted",
    ] {
        train(folder.path(), step).unwrap();
    }
    let [random, fitted, copy] = ["random", "fitted", "copy"].map(|name| folder.path().join(name));
    assert!(error(&fitted) < 0.7 * error(&random));
    assert!(fs::read(fitted).unwrap() == fs::read(copy).unwrap());
}

#[test]
fn the_judge_passes_only_the_weights_that_play_better() {
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), "self-play games --seed 1 --games 1500 --depth 1 --exact-from 8").unwrap();
    train(folder.path(), "fit -o random").unwrap();
    train(folder.path(), "fit games -o fitted --from random --epochs 2").unwrap();
    let judge = |arguments| train(folder.path(), &format!("judge {arguments} --nodes 300"));

    judge("fitted --against random --gain 100").unwrap();
    for (arguments, cause) in [
        ("random --against fitted --gain 100", "failed the test"),
        ("fitted --against fitted --games 4", "undecided after 4 games"),
        ("fitted --gain 0", "--gain"),
        ("missing", "cannot read missing"),
    ] {
        let error = judge(arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn tuning_changes_the_constants_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, tuned) = (folder.path(), folder.path().join("tuned"));
    let before = bytemuck::bytes_of(network_of(&Weights::default()).unwrap()).to_vec();
    fs::write(&tuned, &before).unwrap();
    train(folder, "self-play games --seed 1 --games 60 --depth 2 --exact-from 4").unwrap();
    train(folder, "tune tuned games --games 100 --clock 2").unwrap();

    let after = fs::read(&tuned).unwrap();
    let changed = Vec::from_iter((0..before.len()).filter(|&at| before[at] != after[at]));
    let constants = offset_of!(Network, tuning)..offset_of!(Network, padding);
    assert!(!changed.is_empty() && changed.iter().all(|at| constants.contains(at)), "{changed:?}");
}

#[test]
fn weights_are_adopted_only_once_every_step_has_succeeded() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, engine) = (folder.path(), folder.path().join("crates/reversi-ai"));
    let read = |name| fs::read(folder.join(name)).unwrap();
    train(folder, "fit -o new").unwrap();
    let adopt = |skipped| train(folder, &format!("adopt new missing --skip {skipped}"));
    assert!(adopt("book").unwrap_err().contains("repository's root"));

    fs::create_dir_all(&engine).unwrap();
    fs::write(engine.join("weights.bin"), "old").unwrap();
    for (skipped, cause) in [("dial", "tournament games"), ("book", "cannot read missing")] {
        let error = adopt(skipped).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(read("crates/reversi-ai/weights.bin"), b"old");
    }
    adopt("sigma,tune,calibrate,starts,dial,book").unwrap();
    assert!(read("crates/reversi-ai/weights.bin") == read("new"));
}

#[test]
fn a_book_has_peoples_moves_and_resumes_to_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let (journal, book) = (folder.path().join("journal"), folder.path().join("book"));
    let games = ["f5f4e3d6\n", "f5f4e3d6\n", "d3e3f4c5\n", "f5f6e6d6\n"].concat();
    fs::write(folder.path().join("games.txt"), games).unwrap();
    let build = || {
        let options = "--reached 3 --positions 300 --depth 2 --main-depth 4";
        train(folder.path(), &format!("book games.txt {options} --journal journal -o book"))?;
        Ok::<_, String>(fs::read(&book).unwrap())
    };
    let whole = build().unwrap();
    let searches = fs::read(&journal).unwrap();
    fs::write(&journal, &searches[..searches.len() / 2 + 7]).unwrap();
    assert!(build().unwrap() == whole);
    fs::write(&journal, "f5d6\n").unwrap();
    assert!(build().unwrap_err().contains("journal, line 1"));

    let (built, after_f5) = (Book::from_bytes(whole.leak()), "f5".parse::<Game>().unwrap());
    let parallel = built.find(after_f5.position(), Square::F4).unwrap();
    assert!(built.positions() == 300 && (parallel.share() - 0.75).abs() < 0.001);
}

#[test]
fn the_small_network_learns_from_more_games() {
    let folder = tempfile::tempdir().unwrap();
    for (name, seed, games) in [("few", 1, 20), ("many", 2, 2000), ("held-out", 3, 100)] {
        let options = format!("--seed {seed} --games {games} --depth 1 --exact-from 6");
        train(folder.path(), &format!("self-play {name} {options}")).unwrap();
    }
    let [few, many] = ["few", "many"].map(|shard| {
        let fit = format!("mini {shard} --held-out held-out -o weights.in");
        let said =
            String::from_utf8(command(folder.path(), &fit).output().unwrap().stderr).unwrap();
        said.split_whitespace().last().unwrap().parse::<f32>().unwrap()
    });
    assert!(many < 0.7 * few, "{many} against {few}");
}
