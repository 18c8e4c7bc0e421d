//! The options and the JSON keys that scripts rely on. `interface.json` lists them.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::program::{WIPEOUT, run};

fn listed<T: DeserializeOwned>(part: &str) -> T {
    let interface: Value = serde_json::from_str(include_str!("interface.json")).unwrap();
    T::deserialize(&interface[part]).unwrap()
}

fn by_command(part: &str) -> BTreeMap<String, BTreeSet<String>> {
    listed(part)
}

/// The path to each key in `value`, and also with its type if it holds a plain value.
fn keys(value: &Value, path: &str) -> BTreeSet<String> {
    let mut found: BTreeSet<_> = match value {
        // A message's typed parameters are the library's interface.
        _ if path.ends_with(".reason") || path.ends_with(".parts") => [].into(),
        Value::Object(map) => {
            map.iter().flat_map(|(key, inner)| keys(inner, &format!("{path}.{key}"))).collect()
        }
        Value::Array(list) => {
            list.iter().flat_map(|item| keys(item, &format!("{path}[]"))).collect()
        }
        Value::Bool(_) => [format!("{path}: bool")].into(),
        Value::Number(_) => [format!("{path}: number")].into(),
        Value::String(_) => [format!("{path}: string")].into(),
        Value::Null => [].into(),
    };
    found.insert(path.to_owned());
    found
}

#[test]
fn every_listed_option_is_accepted() {
    let run = |line: String| run(&Vec::from_iter(line.split_whitespace()), "");
    for (command, options) in by_command("options") {
        run(format!("{command} --help")).text();
        for option in options {
            match option.strip_suffix(" VALUE") {
                Some(name) => {
                    let refusal = run(format!("{command} {name}")).err;
                    assert!(refusal.contains("a value is required"), "{command} {name}: {refusal}");
                }
                None => _ = run(format!("{command} {option} --help")).text(),
            }
        }
    }
    // Asking for help does not excuse the arguments before it.
    assert_eq!(run("play --level perfect --help".into()).status, Some(2));
    assert_eq!(run("play --perfect --help".into()).status, Some(2));
}

/// The first words of the lines of a help text that list something, such as commands or options.
fn entries(help: &str, heading: &str) -> Vec<String> {
    let section = help.split_once(heading).unwrap().1.lines().skip(1);
    let lines = section.take_while(|line| heading != "Commands:" || !line.is_empty());
    let first_name =
        |line: &str| line.split_whitespace().find(|it| !it.ends_with(',')).map(Into::into);
    lines.filter(|line| !line.starts_with("       ")).filter_map(first_name).collect()
}

#[test]
fn every_command_and_option_is_listed() {
    let listed = by_command("options");
    let commands = entries(run(&["--help"], "").text(), "Commands:");
    assert!(commands.contains(&"play".into()));
    for command in commands.into_iter().filter(|it| it != "help") {
        let names = listed[&command].iter().flat_map(|it| it.split(' ').next());
        let known = Vec::from_iter(names.chain(["--help", "--data-dir"]));
        let options = entries(run(&[&command, "-h"], "").text(), "Options:");
        assert!(options.contains(&"--help".into()));
        for option in options.iter().filter(|it| it.starts_with("--")) {
            assert!(known.contains(&option.as_str()), "{command} {option} is not listed");
        }
    }
}

#[test]
fn the_listed_json_keys_are_those_that_are_printed() {
    let (folder, game) = (tempfile::tempdir().unwrap(), listed::<String>("game"));
    let data_dir = ["--data-dir", folder.path().to_str().unwrap()];
    let play = [&["play", "--opponent", "human", "--clock", "5m"], &data_dir[..]].concat();
    run(&play, WIPEOUT.join("\n") + "\nnew\nopen f5\nd6\nclose").text();
    for (command, expected) in by_command("keys") {
        let line = command.replace("GAME", &game);
        let mut arguments = Vec::from_iter(line.split_whitespace());
        arguments.extend(data_dir);
        let printed: BTreeSet<_> =
            run(&arguments, "").json().iter().flat_map(|object| keys(object, "")).collect();
        let missing = Vec::from_iter(expected.difference(&printed));
        assert!(missing.is_empty(), "{command} lacks {missing:?}");
        let is_listed = |key: &str| expected.iter().any(|listed| listed.starts_with(key));
        let unlisted = printed.iter().filter(|key| !key.contains(": ") && !is_listed(key));
        let unlisted = Vec::from_iter(unlisted);
        assert!(unlisted.is_empty(), "{command} also prints {unlisted:?}");
    }
}
