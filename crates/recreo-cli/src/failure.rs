//! The ways a command can end badly, and their exit codes.

use std::io;
use std::process::ExitCode;

use command_line::CommandLine;
use messages::{Text, text};
use phrases::ToText;
use store::FileError;

/// Why a command did not succeed.
pub enum Failure {
    /// The input was read and found wrong.
    Wrong(Text),
    /// The input could not be read, or the arguments ask for the impossible.
    Unreadable(Text),
    /// The results could not be written.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Tells the user, and gives the exit code.
    pub fn report(self, command_line: &CommandLine) -> ExitCode {
        let (message, code) = match self {
            Self::Wrong(message) => (message, 1),
            Self::Unreadable(message) => (message, 2),
            // The reader has had all that it wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                (text!("cli-output-failed", cause = FileError::from(error).to_text()), 2)
            }
        };
        command_line.complain(&message);
        ExitCode::from(code)
    }
}
