//! The link's notions in words.

use std::io::{self, ErrorKind};

use link::game::{Fault, Phrase, Request};
use link::net::Obstacle;
use link::wire::{Denial, Mismatch};
use messages::{Text, text};

/// A ready phrase.
pub fn phrase(phrase: Phrase) -> Text {
    match phrase {
        Phrase::Hello => text!("phrase-hello"),
        Phrase::GoodLuck => text!("phrase-good-luck"),
        Phrase::GoodMove => text!("phrase-good-move"),
        Phrase::Oops => text!("phrase-oops"),
        Phrase::OneMoment => text!("phrase-one-moment"),
        Phrase::Thanks => text!("phrase-thanks"),
    }
}

/// Why this computer cannot wait for a guest.
pub fn cannot_listen(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::AddrInUse => text!("listen-in-use"),
        ErrorKind::AddrNotAvailable => text!("listen-not-here"),
        ErrorKind::PermissionDenied => text!("listen-denied"),
        _ => text!("listen-failed", cause = error.to_string()),
    }
}

/// A phrase with the name of whoever said it.
pub(super) fn said(name: Text, said: Phrase) -> Text {
    text!("link-said", name = name, phrase = phrase(said))
}

/// A request's heading.
pub(super) fn request(request: Request) -> Text {
    match request {
        Request::Draw => text!("draw-title"),
        Request::Undo => text!("link-undo-title"),
        Request::Rematch => text!("link-rematch-title"),
    }
}

/// The news that someone asks for something.
pub(super) fn asks(request: Request, name: Text) -> Text {
    match request {
        Request::Draw => text!("link-asks-draw", name = name),
        Request::Undo => text!("link-asks-undo", name = name),
        Request::Rematch => text!("link-asks-rematch", name = name),
    }
}

/// The news that someone has refused it.
pub(super) fn declined(request: Option<Request>, name: Text) -> Text {
    match request {
        Some(Request::Undo) => text!("link-declined-undo", name = name),
        Some(Request::Rematch) => text!("link-declined-rematch", name = name),
        Some(Request::Draw) | None => text!("draw-declined", name = name),
    }
}

/// What the other computer did that ended the link.
pub(super) fn fault(fault: Fault) -> Text {
    match fault {
        Fault::Illegal => text!("fault-illegal"),
        Fault::Repeated => text!("fault-repeated"),
        Fault::Misplaced => text!("fault-misplaced"),
        Fault::Diverged => text!("fault-diverged"),
        Fault::Garbled => text!("fault-garbled"),
        Fault::Oversized => text!("fault-oversized"),
        Fault::Flood => text!("fault-flood"),
    }
}

/// Which computer should update Recreo.
pub(super) fn mismatch(mismatch: Mismatch) -> Text {
    match mismatch {
        Mismatch::UpdateHere => text!("link-update-here"),
        Mismatch::UpdateThere => text!("link-update-there"),
    }
}

/// Why a host could not be reached, and the likely cause.
pub(super) fn obstacle(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::UnknownName => text!("join-unknown-name"),
        Obstacle::Refused => text!("join-refused"),
        Obstacle::NoRoute => text!("join-no-route"),
        Obstacle::Silent => text!("join-silent"),
    }
}

/// Why it did not let this guest in.
pub(super) fn denial(denial: Denial) -> Text {
    match denial {
        Denial::Stray => text!("join-stray"),
        Denial::Mismatch(which) => mismatch(which),
        Denial::Wrong => text!("join-wrong-code"),
        Denial::Closed => text!("join-closed"),
    }
}
