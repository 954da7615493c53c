//! What may come next on a command line, for the shell scripts in `packaging/completions`.
//!
//! `clap_complete`'s scripts lose their way in these programs: bash's at the hyphen of
//! `recreo-cli`, zsh's at a file that may stand for a command, and fish's at a third command.

use clap::builder::StyledStr;
use clap::{Arg, Command, ValueHint};

/// The line that asks the shell to offer file names.
const FILES: &str = "<files>\n";

/// A line for each word that could replace the last of `words`, with its help after a tab.
pub fn candidates(program: &mut Command, words: &[&str]) -> String {
    // This hands the global options down to every command.
    program.build();
    let (begun, typed) = words.split_last().unwrap_or((&"", &[]));
    let mut command = &*program;
    let mut awaiting_value = None;
    let mut operands = 0;
    // Bash makes three words of `--lang=es`.
    for word in typed.iter().filter(|word| **word != "=") {
        if awaiting_value.take().is_some() {
            continue;
        }
        if let Some(long) = word.strip_prefix("--") {
            awaiting_value = command.get_opts().find(|option| option.get_long() == Some(long));
        } else if let Some(inner) = command.find_subcommand(word) {
            command = inner;
            operands = 0;
        } else {
            operands += 1;
        }
    }
    if let Some(option) = awaiting_value {
        return values(option, begun);
    }
    let operand = command.get_positionals().nth(operands);
    if begun.starts_with('-') || (operand.is_none() && !command.has_subcommands()) {
        let long = |own: &Arg| offer(&format!("--{}", own.get_long()?), own.get_help(), begun);
        return command.get_arguments().filter_map(long).collect();
    }
    let commands =
        command.get_subcommands().filter_map(|own| offer(own.get_name(), own.get_about(), begun));
    commands.chain(operand.map(|operand| values(operand, begun))).collect()
}

fn values(argument: &Arg, begun: &str) -> String {
    if argument.get_value_hint() == ValueHint::AnyPath {
        return FILES.to_owned();
    }
    let values = argument.get_possible_values();
    values.iter().filter_map(|value| offer(value.get_name(), argument.get_help(), begun)).collect()
}

fn offer(word: &str, help: Option<&StyledStr>, begun: &str) -> Option<String> {
    word.starts_with(begun).then(|| format!("{word}\t{}\n", help.cloned().unwrap_or_default()))
}
