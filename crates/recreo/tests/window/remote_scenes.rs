//! The way to a game between two desktops.

use crate::desktop::Desktop;

impl Desktop {
    /// Ana invites from the command line. Gives the address and the code that are printed.
    pub fn invite_at(&mut self, address: &str) -> [String; 2] {
        self.launch(&["--player", "Ana", "damas", "--host", address], "Damas Inglesas");
        let printed = self.output();
        let (address, code) = printed.strip_suffix('\n').unwrap().split_once('\t').unwrap();
        [address, code].map(str::to_owned)
    }

    /// Luis joins from the command line.
    pub fn join(&mut self, [address, code]: &[String; 2]) {
        self.launch(&["--player", "Luis", "damas", "--join", address, code], "Damas Inglesas");
    }

    /// Ana and Luis, at the start of a game on loopback.
    pub fn linked_pair(width: u32, height: u32) -> [Self; 2] {
        let [mut host, mut guest] = [0, 1].map(|_| Self::new(width, height));
        guest.join(&host.invite_at("127.0.0.1:0"));
        host.see("En línea con Luis");
        guest.see("En línea con Ana");
        [host, guest]
    }
}
