//! Two real windows on a network of their own: two namespaces and the cable between them.
//!
//! Nothing that they send can leave it. Where namespaces cannot be made, the tests show as ignored.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../window/accessibility.rs"]
mod accessibility;
#[allow(dead_code)]
#[path = "../window/desktop.rs"]
mod desktop;
mod games;
mod namespaces;
mod relay;
#[allow(dead_code)]
#[path = "../window/remote_scenes.rs"]
mod remote_scenes;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

use crate::namespaces::Network;

fn main() -> ExitCode {
    if std::env::args().nth(1).as_deref() == Some(relay::OPTION) {
        relay::run();
    }
    let trial = |name: &str, test: fn(&Network)| {
        Trial::ignorable_test(name, move || {
            let Some(network) = Network::new() else {
                return Ok(Completion::ignored_with("network namespaces cannot be made here"));
            };
            test(&network);
            Ok(Completion::Completed)
        })
    };
    let trials = vec![
        trial(
            "an_invitation_is_found_by_name_and_nothing_listens_before_or_after",
            games::an_invitation_is_found_by_name_and_nothing_listens_before_or_after,
        ),
        trial(
            "a_game_goes_on_through_200_ms_of_delay_and_a_cut_cable",
            games::a_game_goes_on_through_200_ms_of_delay_and_a_cut_cable,
        ),
        trial("a_host_on_loopback_is_not_announced", games::a_host_on_loopback_is_not_announced),
        trial(
            "a_round_robins_game_played_on_two_computers_enters_its_table",
            games::a_round_robins_game_played_on_two_computers_enters_its_table,
        ),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
