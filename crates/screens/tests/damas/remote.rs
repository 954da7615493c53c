//! Two screens, each with a home of its own, that play each other on loopback.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use link::game::{Act, Label, Message, Phrase, Session};
use link::net::{self, Signal};
use link::wire::{Code, Key};
use players::damas::{Score, history, wins};
use players::{archive, roster};
use screens::damas::*;
use screens::shell::{Errand, Report};

use crate::home::name;
use crate::sitting::*;

const HOST: usize = 0;
const GUEST: usize = 1;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn code() -> Code {
    Code::parse("123456").unwrap()
}

fn sitting_of(player: &'static str) -> Sitting {
    let mut sitting = Sitting::new();
    sitting.home.club.change(move |db| roster::choose(db, &name(player)));
    sitting.restart();
    sitting
}

/// Jobs wait for the network here, so each runs on a thread, as in a window.
struct Room {
    seats: [Sitting; 2],
    address: SocketAddr,
    finished: Sender<(usize, Report)>,
    reports: Receiver<(usize, Report)>,
}

impl Room {
    /// Ana's invitation, and a guest who has done nothing yet.
    fn inviting(guest: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (finished, reports) = mpsc::channel();
        let address = listener.local_addr().unwrap();
        let mut room =
            Self { seats: [sitting_of("Ana"), sitting_of(guest)], address, finished, reports };
        room.seats[HOST].send(Event::Lobby(LobbyEvent::Host(listener, code())));
        room
    }

    fn with(guest: &'static str) -> Self {
        let mut room = Self::inviting(guest);
        room.call(code());
        room.until_connected();
        room
    }

    /// Ana, with Black, and Luis after some moves.
    fn after(moves: &str) -> Self {
        let mut room = Self::with("Luis");
        room.play(moves);
        room
    }

    fn call(&mut self, code: Code) {
        self.seats[GUEST].send(Event::Lobby(LobbyEvent::Call(self.address.into(), code)));
    }

    #[track_caller]
    fn until(&mut self, seat: usize, holds: impl Fn(&Sitting) -> bool) {
        loop {
            for (owner, sitting) in self.seats.iter_mut().enumerate() {
                for job in sitting.jobs.drain(..) {
                    let finished = self.finished.clone();
                    std::thread::spawn(move || finished.send((owner, job.run())).ok());
                }
            }
            if holds(&self.seats[seat]) {
                return;
            }
            let Ok((owner, report)) = self.reports.recv_timeout(PATIENCE) else {
                panic!("{:?}", self.seats.each_ref().map(everything));
            };
            self.seats[owner].send(report.into());
        }
    }

    #[track_caller]
    fn see(&mut self, seat: usize, words: &str) {
        self.until(seat, |sitting| everything(sitting).contains(words));
    }

    #[track_caller]
    fn until_connected(&mut self) {
        for seat in [HOST, GUEST] {
            self.until(seat, |sitting| sitting.view().link.is_some_and(|link| link.is_up));
        }
    }

    /// Each move is made by whoever is to move, and awaited on the other board.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for written in moves.split_whitespace() {
            let mover = usize::from(!self.seats[HOST].view().seats.unwrap()[1].active);
            self.seats[mover].play(written);
            self.until(1 - mover, |other| other.moves().last().is_some_and(|last| last == written));
        }
    }
}

/// All the words on a screen that these tests look for.
fn everything(sitting: &Sitting) -> String {
    let view = sitting.view();
    let mut texts = Vec::from_iter(view.link.map(|link| link.state));
    texts.extend(view.prompt.into_iter().flat_map(|prompt| [prompt.title, prompt.body]));
    match sitting.damas.dialog() {
        Some((Dialog::Invite(form), _)) => {
            texts.extend(form.trouble.iter().chain(&form.advice).cloned())
        }
        Some((Dialog::Join(form), _)) => texts.extend(form.trouble.clone()),
        _ => {}
    }
    let texts: Vec<_> = texts.iter().map(|text| sitting.say(text)).collect();
    format!("{} | {} | {}", sitting.status(), sitting.dialog(), texts.join(" | "))
}

/// The text of a player's only finished game, but for the tags that say whose copy it is.
fn stored_game(sitting: &Sitting, player: &'static str) -> String {
    let games = sitting.home.club.read(move |db| history::of(db, &name(player))).unwrap().games;
    assert_eq!(games.len(), 1);
    let key = games[0].key.clone();
    let game = sitting.home.club.read(move |db| history::game(db, &key)).unwrap().unwrap();
    let is_shared =
        |line: &&str| !line.starts_with("[GameId") && !line.starts_with("[RemotePlayer");
    game.record.to_string().lines().filter(is_shared).collect()
}

fn known(sitting: &Sitting) -> Vec<String> {
    let players = sitting.home.club.read(roster::all).unwrap();
    players.iter().map(|player| player.name.to_string()).collect()
}

#[test]
fn a_whole_game_with_a_huff_and_an_undo_enters_both_histories_alike() {
    let mut room = Room::after("11-15 22-18");
    room.seats[HOST].wait(70);
    room.play("8-11");
    has(everything(&room.seats[HOST]), "Podías comer. Luis decide");
    room.seats[HOST].send(Event::Act(Action::Play(PlayAction::Choose(draughts::Choice::Pass))));
    room.seats[GUEST].click("Comer por boba");
    room.until(HOST, |host| !host.occupied().contains(&15));
    assert_eq!(room.seats[GUEST].seconds(), 70);

    room.seats[HOST].command(Command::Undo);
    room.see(GUEST, "Ana pide deshacer");
    assert_eq!(room.seats[HOST].moves().len(), 3);
    room.seats[GUEST].click("Aceptar");
    room.until(HOST, |host| host.moves().len() == 2 && host.occupied().contains(&15));

    room.play("15x22");
    room.seats[GUEST].command(Command::OfferDraw);
    room.see(HOST, "Luis ofrece tablas");
    room.seats[HOST].click("Rechazar");
    room.see(GUEST, "Ana no aceptó las tablas");
    room.seats[GUEST].resign();
    room.until(HOST, |host| host.dialog().contains("Luis se rindió"));
    room.until(GUEST, |guest| guest.dialog().contains("¡Gana Ana!"));

    let game = stored_game(&room.seats[HOST], "Ana");
    assert_eq!(game, stored_game(&room.seats[GUEST], "Luis"));
    has(game, "[Elapsed \"70.000\"][Assisted \"yes\"]");
    assert_eq!(room.seats.each_ref().map(known), [["Ana"], ["Luis"]]);
}

#[test]
fn a_rematch_needs_both_and_changes_the_colours() {
    let mut room = Room::after("11-15");
    room.seats[HOST].command(Command::OfferDraw);
    room.see(GUEST, "Ana ofrece tablas");
    room.seats[GUEST].click("Aceptar");
    room.until(HOST, |host| host.dialog().contains("Tablas"));
    room.seats[HOST].click("Jugar de nuevo");
    assert!(!room.seats[HOST].damas.allows(Command::Review));
    room.until(GUEST, |guest| guest.dialog().contains("Ana quiere jugar de nuevo"));
    room.seats[GUEST].click("Jugar de nuevo");
    room.see(HOST, "Juegas contra Luis con las blancas");
    room.play("9-13 22-18");
    assert_eq!(room.seats[GUEST].view().board.bottom, draughts::Side::Black);
}

#[test]
fn hints_and_study_wait_for_the_end_and_nobody_moves_the_others_pieces() {
    let mut room = Room::after("11-15");
    let study =
        [Command::Analyse, Command::Review, Command::Edit, Command::Paste, Command::Puzzles];
    for sitting in &mut room.seats {
        assert!(study.iter().chain(&[Command::Hint]).all(|&own| !sitting.damas.allows(own)));
        sitting.send(Event::Errand(Errand::Lesson(0)));
        has(sitting.status(), "esperar a que termine");
    }
    room.seats[HOST].play("22-18");
    has(room.seats[HOST].status(), "Le toca a Luis");

    room.seats[HOST].resign();
    room.until(HOST, |host| host.dialog().contains("¡Gana Luis!"));
    room.seats[HOST].click("Ver el tablero");
    assert!(study.iter().all(|&own| room.seats[HOST].damas.allows(own)));
    room.seats[HOST].command(Command::Analyse);
    room.seats[GUEST].click("Jugar de nuevo");
    room.see(HOST, "Luis quiere jugar de nuevo");
    room.seats[HOST].command(Command::Leave);
    room.seats[HOST].click("Aceptar");
    room.see(GUEST, "con las negras");
}

#[test]
fn looking_back_takes_nothing_back_and_the_others_move_returns_to_the_game() {
    let mut room = Room::after("11-15 24-20 8-11");
    room.seats[HOST].send(Event::GoTo(0));
    assert_eq!(room.seats[HOST].prompt(), "Una jugada anterior");
    room.seats[GUEST].play("28-24");
    room.until(HOST, |host| host.moves().len() == 4);
    room.seats[GUEST].send(Event::GoTo(1));
    room.seats[GUEST].play("22-18");
    assert_eq!(room.seats[GUEST].moves(), room.seats[HOST].moves());
}

#[test]
fn either_program_goes_on_after_a_restart_with_no_new_code_and_the_clock_waits() {
    let mut room = Room::after("11-15");
    for (seat, reply) in [(HOST, "24-20"), (GUEST, "8-11")] {
        room.seats[seat].restart();
        room.see(1 - seat, "Buscando a");
        room.seats[1 - seat].wait(500);
        room.seats[1 - seat].play(reply);
        has(room.seats[1 - seat].status(), "mientras no haya conexión");
        room.seats[seat].click("Continuar");
        room.until_connected();
        room.play(reply);
    }
    assert_eq!(room.seats.each_ref().map(Sitting::seconds), [0, 0]);
}

#[test]
fn the_same_two_commands_go_on_with_the_game_that_they_began() {
    let mut room = Room::after("11-15 24-20");
    room.seats.iter_mut().for_each(Sitting::restart);
    let listener = TcpListener::bind(room.address).unwrap();
    room.seats[HOST].send(Event::Lobby(LobbyEvent::Host(listener, Code::parse("999999").unwrap())));
    room.call(code());
    room.until_connected();
    room.play("8-11");
    assert_eq!(room.seats[GUEST].moves(), ["11-15", "24-20", "8-11"]);
}

#[test]
fn closing_keeps_the_game_for_later_and_finishing_leaves_it_to_the_other() {
    let mut room = Room::after("11-15");
    room.seats[GUEST].command(Command::Quit);
    assert!(room.seats[GUEST].closed());
    room.see(HOST, "Luis la dejó para después");
    room.seats[GUEST].restart();
    room.seats[GUEST].click("Continuar");
    room.until_connected();

    room.seats[HOST].command(Command::Finish);
    room.seats[HOST].click("Guardar");
    room.seats[HOST].name("lejos");
    has(room.seats[HOST].read("lejos.dam"), "[RemotePlayer \"white\"]");
    room.see(GUEST, "Ana se fue");
    let guest = &mut room.seats[GUEST];
    guest.click("Seguir aquí");
    guest.play("24-20 8-11");
    assert_eq!((guest.moves().len(), guest.view().link), (3, None));
}

#[test]
fn the_other_players_name_is_text_and_is_not_taken_for_a_local_players() {
    let mut room = Room::with("ana");
    room.play(
        "11-16 22-18 7-11 26-22 16-20 22-17 9-13 31-26 13x22x31 30-26 31x22x15 24-19 15x24x31 \
         23-19 5-9 28-24 20x27 32x23 9-14 19-15 10x19x26 21-17 14x21x30 29-25 30x21",
    );
    room.until(GUEST, |guest| guest.dialog().contains("¡Gana Ana (en red)!"));
    room.until(HOST, |host| host.dialog().contains("¡Gana Ana!"));
    let guest = &mut room.seats[GUEST];
    guest.click("Ver el tablero");
    guest.command(Command::Finished);
    room.until(GUEST, |guest| guest.dialog().contains("Mis partidas"));
    for (sitting, score) in room.seats.iter().zip([Score::Won, Score::Lost]) {
        let games = sitting.home.club.read(|db| history::of(db, &name("Ana"))).unwrap().games;
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.score())), [Some(score)]);
        assert!(sitting.home.club.read(wins::best_times).unwrap().table.is_empty());
    }
}

#[test]
fn phrases_arrive_and_cannot_be_said_without_pause() {
    let mut room = Room::after("");
    for _ in 0..4 {
        room.seats[GUEST].send(Event::Act(Action::Remote(RemoteAction::Say(Phrase::GoodLuck))));
    }
    has(room.seats[GUEST].status(), "Espera un momento");
    room.see(HOST, "Luis: «¡Suerte!»");
}

#[test]
fn wrong_codes_are_told_on_both_sides_and_five_end_the_invitation() {
    let mut room = Room::inviting("Luis");
    room.call(Code::parse("111111").unwrap());
    room.see(GUEST, "Ese no es el código");
    room.see(HOST, "Quedan 4 intentos");
    let address = room.address.to_string();
    for (address, code, words) in [
        ("", "1", "Elige una invitación"),
        ("192.168", "123456", "no se entiende"),
        (&address, "12345", "seis cifras"),
        (&address, "222222", "no es el código"),
        (&address, "333333", "no es el código"),
        (&address, "444444", "no es el código"),
        (&address, "555555", "ya no acepta códigos"),
    ] {
        let typed = LobbyEvent::Join { address: address.into(), code: code.into() };
        room.seats[GUEST].send(Event::Lobby(typed));
        room.see(GUEST, words);
    }
    room.see(HOST, "Invitación cerrada | Hubo demasiados códigos equivocados");
    // The door closes on its own thread, soon after.
    while TcpStream::connect(room.address).is_ok() {}
    room.call(code());
    room.see(GUEST, "o un cortafuegos la bloquea");
}

#[test]
fn a_host_that_nobody_reaches_is_told_the_likely_cause() {
    let mut room = Room::inviting("Luis");
    let host = &mut room.seats[HOST];
    assert!(!everything(host).contains("cortafuegos"));
    host.wait(30);
    has(everything(host), &format!("cierre el puerto {}", room.address.port()));
}

#[test]
fn an_illegal_move_ends_the_link_with_a_message_and_keeps_the_game() {
    let mut room = Room::inviting("Luis");
    let inbox = net::call(room.address.into(), Key::Code(code()));
    let Some(Signal::Up(line, _)) = inbox.waiter()() else { panic!("not let in") };
    line.send(&Session::first_hello(Label::new("<b>Eva</b>\"]\n[Result \"0-1")));
    line.send(&Message::Have(0));
    room.see(HOST, "En línea con <b>Eva</b>\"] [Result");
    room.seats[HOST].play("11-15");
    line.send(&Message::Have(1));
    line.send(&Message::Propose { at: 1, act: Act::Move("21-1".into()) });
    room.see(HOST, "una jugada que las reglas no permiten");

    let host = &mut room.seats[HOST];
    host.restart();
    host.click("Continuar");
    assert_eq!((host.moves(), host.view().link), (vec!["11-15".to_owned()], None));
    has(host.status(), "Turno de <b>Eva</b>\"] [Result");
}

#[test]
fn an_exported_player_takes_the_game_along_and_not_its_secret() {
    let room = Room::after("11-15");
    let club = &room.seats[HOST].home.club;
    let exported = club.read(|db| archive::export(db, &name("Ana"))).unwrap();
    let text = String::from_utf8(exported.to_bytes()).unwrap();
    assert!(text.contains("11-15") && !text.contains("secret"), "{text}");
}
