use crate::program::run;

#[test]
fn completions_know_each_commands_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell], "").text().contains("empties"), "{shell}");
    }
    assert!(run(&["completions", "bash"], "").text().contains("easy medium hard expert master"));
}

#[test]
fn there_is_a_manual_page_for_the_program_and_for_each_command() {
    assert!(run(&["man"], "").text().contains(".TH reversi 1"));
    assert!(run(&["man", "convert"], "").text().contains(r"\-\-empties"));
    let folder = tempfile::tempdir().unwrap();
    run(&["man", "--dir", folder.path().to_str().unwrap()], "").text();
    assert!(folder.path().join("reversi-perft.1").exists());
}
