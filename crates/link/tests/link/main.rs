//! Tests of the link, from the referee to sockets on loopback.

#![allow(clippy::unwrap_used)]

mod distrust;
mod drops;
mod handshake;
mod loopback;
mod pair;
mod requests;
