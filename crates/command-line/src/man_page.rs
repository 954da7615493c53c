//! The reference sections of a man page, in roff, from a program's `clap` definition.
//!
//! `clap_mangen` would give a page for each subcommand, under English headings.

use clap::{Arg, ArgGroup, Command};
use messages::{Catalog, Text, text};

/// The body of the synopsis, and then the sections on commands and options.
pub fn reference(program: &Command, catalog: &Catalog) -> String {
    let heading = |title: Text| format!(".SH {}\n", catalog.say(&title).to_uppercase());
    let name = bold(program.get_name());
    let any_options = format!("[{}]", italic(&catalog.say(&text!("cli-options")).to_uppercase()));
    let (operands, options): (Vec<_>, Vec<_>) =
        program.get_arguments().partition(|argument| argument.is_positional());

    let mut forms = Vec::new();
    if !program.is_subcommand_required_set() {
        forms.push(operands.iter().map(|operand| usage(operand)).collect::<Vec<_>>().join(" "));
    }
    forms.push(format!("{} ...", italic(&catalog.say(&text!("cli-command")))));
    let forms: Vec<_> = forms.iter().map(|form| format!("{name} {any_options} {form}\n")).collect();

    let mut page = forms.join(".br\n");
    page += &heading(text!("cli-commands"));
    page.extend(program.get_subcommands().map(|command| commands(&name, command)));
    if !operands.is_empty() {
        page += &heading(text!("cli-arguments"));
        page.extend(operands.into_iter().map(explained));
    }
    page += &heading(text!("cli-options"));
    page.extend(options.into_iter().map(explained));
    page
}

/// An entry for a command, or for each of those that it gathers.
fn commands(parent: &str, command: &Command) -> String {
    let path = format!("{parent} {}", bold(command.get_name()));
    if command.has_subcommands() {
        return command.get_subcommands().map(|inner| commands(&path, inner)).collect();
    }
    let mut words = vec![path];
    for argument in command.get_arguments() {
        let holds = |group: &&ArgGroup| group.get_args().any(|id| id == argument.get_id());
        let word = match command.get_groups().find(holds) {
            Some(group) => alternatives(command, group),
            None => usage(argument),
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let about = escape(&command.get_about().map(ToString::to_string).unwrap_or_default());
    let arguments: String = command.get_arguments().map(explained).collect();
    format!(".TP 4\n{}\n\\&{about}\n.RS\n{arguments}.RE\n", words.join(" "))
}

fn alternatives(command: &Command, group: &ArgGroup) -> String {
    let members =
        command.get_arguments().filter(|own| group.get_args().any(|id| id == own.get_id()));
    let choice = members.map(spelling).collect::<Vec<_>>().join(" | ");
    if group.is_required_set() { format!("({choice})") } else { format!("[{choice}]") }
}

fn usage(argument: &Arg) -> String {
    let spelling = spelling(argument);
    if argument.is_required_set() { spelling } else { format!("[{spelling}]") }
}

fn explained(argument: &Arg) -> String {
    let short = argument.get_short().map(|letter| bold(&format!("-{letter}")) + ", ");
    let help = escape(&argument.get_help().map(ToString::to_string).unwrap_or_default());
    format!(".TP 16\n{}{}\n\\&{help}\n", short.unwrap_or_default(), spelling(argument))
}

/// An option and its value, which no line break parts.
fn spelling(argument: &Arg) -> String {
    let long = argument.get_long().map(|long| bold(&format!("--{long}")));
    let names = argument.get_value_names().filter(|_| argument.get_action().takes_values());
    let values = names.unwrap_or_default().iter().map(|name| italic(name));
    long.into_iter().chain(values).collect::<Vec<_>>().join("\\ ")
}

fn bold(words: &str) -> String {
    format!("\\fB{}\\fR", escape(words))
}

fn italic(words: &str) -> String {
    format!("\\fI{}\\fR", escape(words))
}

/// roff would set these as typographic signs, which cannot be pasted into a shell.
fn escape(words: &str) -> String {
    words.replace('\\', "\\e").replace('-', "\\-").replace('^', "\\(ha").replace('\'', "\\(aq")
}
