//! A game at the board, between two people or against the computer.

pub mod action;
pub mod activity;
mod coach;
pub mod computer;
pub mod ending;
pub mod history;
pub mod move_list;
pub mod new_game;
pub mod prompts;
pub mod referee;
pub mod state;
pub mod view;
