//! Telling boards from options, as both start with dashes.

use std::ffi::OsString;

use clap::{Command, error::ContextKind};

/// The program's arguments, with the side to move and the goal put back on each board that was typed without
/// quotes, and so split by the shell.
pub fn rejoin_boards(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut rejoined: Vec<OsString> = Vec::new();
    for argument in arguments {
        let is_suffix = ["X", "O", "anti"].iter().any(|word| argument.eq_ignore_ascii_case(word));
        match rejoined.last_mut() {
            Some(board) if is_suffix && board.to_str().is_some_and(is_squares) => {
                board.push(" ");
                board.push(argument);
            }
            // After another input, a board's dashes would be taken for an option's.
            Some(before)
                if !before.to_str().is_some_and(is_option)
                    && argument.to_str().is_some_and(|it| {
                        it.starts_with('-') && !is_option(it) && is_squares(it)
                    }) =>
            {
                rejoined.push([" ".into(), argument].into_iter().collect());
            }
            _ => rejoined.push(argument),
        }
    }
    rejoined
}

/// A mistyped board counts too, so that the error is about the typo and not an extra argument.
fn is_squares(text: &str) -> bool {
    text.matches(|symbol| "XOBWHxobwh*@-._0".contains(symbol)).count() > 32
}

/// Whether text looks like an option: dashes, and then a word that is not made of board symbols.
pub(super) fn is_option(text: &str) -> bool {
    let name = text.trim_start_matches('-').split('=').next().unwrap_or_default();
    let is_disc = |symbol: char| "xobw-".contains(symbol.to_ascii_lowercase());
    text.starts_with('-')
        && text.len() < 60
        && name.chars().all(|symbol| symbol.is_ascii_alphabetic() || symbol == '-')
        && (name.len() == 1 || !name.chars().all(is_disc))
}

/// The error for an unknown option, if there is one. INPUT accepts leading dashes, so clap would
/// take the option for INPUT and blame the next argument.
pub fn misspelt_option(program: Command, arguments: &[OsString]) -> Option<clap::Error> {
    let strict = program.mut_subcommands(|command| {
        command
            .mut_args(|arg| if arg.is_positional() { arg.allow_hyphen_values(false) } else { arg })
    });
    let error = strict.try_get_matches_from(arguments).err()?;
    let culprit = error.get(ContextKind::InvalidArg)?.to_string();
    (culprit.starts_with("--") && is_option(&culprit)).then_some(error)
}
