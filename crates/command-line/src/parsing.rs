//! Makes `clap` speak the user's language, in its help and in its errors.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use messages::{Catalog, Language, Text, text};

use crate::{completion, man_page};

/// The exit code for a command line that makes no sense.
const WRONG_USAGE: u8 = 2;

/// A place in the help after every option of a command's own.
const LISTED_LAST: usize = 100;

/// A program's arguments, and the language in which to talk about them.
pub struct CommandLine {
    arguments: Vec<OsString>,
    /// The language of `--lang`, or else the usual one.
    pub catalog: Catalog,
}

impl CommandLine {
    /// Takes the process's arguments. `--lang` is picked out first, since it decides how the
    /// others are explained.
    pub fn new(usual: Language) -> Self {
        let arguments: Vec<_> = std::env::args_os().collect();
        let words = || arguments.iter().map(|argument| argument.to_str().unwrap_or_default());
        let mut asked = words().zip(words().skip(1)).filter_map(|(previous, word)| {
            word.strip_prefix("--lang=").or((previous == "--lang").then_some(word))
        });
        let language = asked.next_back().and_then(Language::from_code).unwrap_or(usual);
        Self { catalog: Catalog::new(language), arguments }
    }

    /// Parses the arguments, adding `--lang`, `--help` and `--version` to the command. When the
    /// program should end instead, it prints why and gives the exit code.
    pub fn parse(&self, command: Command) -> Result<ArgMatches, ExitCode> {
        let name = command.get_name().to_owned();
        let mut command = self.translate(self.with_common_options(command));
        if let Some(description) = self.description(&mut command) {
            let written = std::io::stdout().write_all(description.as_bytes());
            return Err(if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        command.try_get_matches_from(&self.arguments).map_err(|error| {
            // A closed pipe is not worth a complaint.
            if !error.use_stderr() {
                write!(std::io::stdout(), "{}", self.help(&error)).ok();
                return ExitCode::SUCCESS;
            }
            if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
                write!(std::io::stderr(), "{}", self.help(&error)).ok();
            } else {
                self.complain(&text!("cli-wrong-usage", cause = explain(&error), program = name));
            }
            ExitCode::from(WRONG_USAGE)
        })
    }

    /// Writes a message to standard error.
    pub fn complain(&self, message: &Text) {
        writeln!(std::io::stderr(), "{}", self.catalog.say(message)).ok();
    }

    fn with_common_options(&self, command: Command) -> Command {
        let option = |id: &'static str, help: Text| {
            Arg::new(id).long(id).help(self.catalog.say(&help)).display_order(LISTED_LAST)
        };
        command
            .args_override_self(true)
            .disable_help_flag(true)
            .disable_version_flag(true)
            .disable_help_subcommand(true)
            .arg(
                option("lang", text!("cli-lang"))
                    .value_name("es|en")
                    .value_parser(Language::ALL.map(Language::code))
                    .hide_possible_values(true)
                    .global(true),
            )
            .arg(option("help", text!("cli-help")).short('h').action(ArgAction::Help).global(true))
            .arg(option("version", text!("cli-version")).short('V').action(ArgAction::Version))
    }

    /// The answer to a first argument of `--man`, from `make install`, or of `--complete`, from a
    /// shell. They are kept from `clap`, so that no help or completion offers them.
    fn description(&self, command: &mut Command) -> Option<String> {
        let mut words = self.arguments.iter().skip(1).map(|word| word.to_str().unwrap_or_default());
        match words.next()? {
            "--man" => Some(man_page::reference(command, &self.catalog)),
            "--complete" => Some(completion::candidates(command, &words.collect::<Vec<_>>())),
            _ => None,
        }
    }

    /// The help or the version. `clap` has no setting for the word `OPTIONS`.
    fn help(&self, request: &clap::Error) -> String {
        let options = self.catalog.say(&text!("cli-options")).to_uppercase();
        request.to_string().replace("[OPTIONS]", &format!("[{options}]"))
    }

    fn translate(&self, command: Command) -> Command {
        let say = |text| self.catalog.say(&text);
        command
            .help_template(format!(
                "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
                say(text!("cli-usage"))
            ))
            .subcommand_help_heading(say(text!("cli-commands")))
            .subcommand_value_name(say(text!("cli-command")))
            .mut_args(|arg| {
                let heading =
                    if arg.is_positional() { text!("cli-arguments") } else { text!("cli-options") };
                arg.help_heading(say(heading))
            })
            .mut_subcommands(|subcommand| self.translate(subcommand))
    }
}

fn explain(error: &clap::Error) -> Text {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            text!("cli-unknown", argument = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => text!("cli-unknown", argument = argument),
        ErrorKind::MissingRequiredArgument => text!("cli-missing", argument = argument),
        ErrorKind::MissingSubcommand => {
            text!("cli-missing", argument = context(ContextKind::ValidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => text!("cli-no-value", argument = argument),
        ErrorKind::ArgumentConflict => {
            text!("cli-conflict", argument = argument, other = context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => text!("cli-not-text"),
        _ => text!("cli-bad-value", argument = argument, value = value),
    }
}
