//! `lab`: tools that make Recreo's content. Internal, and not installed.

mod campaign;
mod difficulty;

use std::process::ExitCode;

fn main() -> ExitCode {
    if std::env::args().skip(1).ne(["campaign"]) {
        eprintln!("Usage: lab campaign > crates/screens/src/apocalipsis/campaign.tsv");
        return ExitCode::from(2);
    }
    print!("{}", campaign::table());
    ExitCode::SUCCESS
}
