//! What players hand to one another: replays, boards of them, design codes and pictures.

mod board;
mod code;
mod film;
mod replay;

pub(crate) use board::{Board, Entry, Fault, Ranking};
pub(crate) use code::{decode, encode};
pub(crate) use film::{Film, png};
pub(crate) use replay::{ReplayFile, plain_name};
