//! Takes the pictures, with ImageMagick.

use messages::Text;

use crate::accessibility::Node;
use crate::album::Album;
use crate::{SETTLING, Tour};

/// How much of the window shows round a dialog that is cut out, in pixels.
const MARGIN: i32 = 22;

/// The width of the window's frame, which the tree leaves out of its positions.
const FRAME: i32 = 5;

/// The radius of a numbered disc.
const DISC: i32 = 13;

impl Tour {
    pub fn shoot(&self, screen: &str) {
        let dialog = self.desktop.until("names on every control", |nodes| {
            Some(nodes.iter().find(|node| node.role == "dialog").cloned())
        });
        std::thread::sleep(SETTLING);
        let is_cut_out = matches!(self.album, Album::Documents(_));
        let bounds = dialog.filter(|_| is_cut_out).and_then(|node| self.desktop.tree.bounds(&node));
        let crop = bounds.map(|(left, top, width, height)| {
            let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
            format!("{width}x{height}+{}+{}", left + FRAME - MARGIN, top + FRAME - MARGIN)
        });
        self.develop(screen, crop.into_iter().flat_map(|area| ["-crop".into(), area]).collect());
    }

    /// The same for what moves, or for a dialog of GTK's own, whose controls Recreo cannot name.
    pub fn photograph(&self, screen: &str) {
        std::thread::sleep(SETTLING);
        self.develop(screen, Vec::new());
    }

    /// A picture in which the parts whose names begin so are numbered from 1. Each number stands at
    /// a share of its part's width and of its height.
    pub fn shoot_labelled(&self, screen: &str, parts: &[(Text, f64, f64)]) {
        std::thread::sleep(SETTLING);
        let mut fc_match = self.desktop.command("fc-match");
        let font = fc_match.args(["--format=%{file}", "Cantarell:bold"]).output().unwrap().stdout;
        let font = String::from_utf8(font).unwrap();
        let mut drawing = ["-font", &font, "-pointsize", "18"].map(String::from).to_vec();
        for (number, (part, across, down)) in (1..).zip(parts) {
            let name = self.catalog.say(part);
            let (left, top, width, height) = self.desktop.until(&name, |nodes| {
                let bounds = |node: &Node| self.desktop.tree.bounds(node).filter(|own| own.2 > 0);
                let exact = nodes.iter().filter(|node| node.name == name);
                let loose = nodes.iter().filter(|node| node.name.starts_with(&name));
                exact.chain(loose).find_map(bounds)
            });
            let x = left + FRAME + (across * f64::from(width)) as i32;
            let y = top + FRAME + (down * f64::from(height)) as i32;
            let disc =
                format!("fill #1458c8 stroke white stroke-width 2 circle {x},{y} {},{y}", x + DISC);
            let digit = format!("fill white stroke none text {},{} '{number}'", x - 6, y + 7);
            drawing.extend(["-draw".into(), disc, "-draw".into(), digit]);
        }
        self.develop(screen, drawing);
    }

    fn develop(&self, screen: &str, retouching: Vec<String>) {
        let geometry = self.desktop.xdotool(&["getwindowgeometry", &self.window]);
        let whole = format!("{}x{}", self.size.0, self.size.1);
        assert!(geometry.contains(&whole), "{screen} outgrows {whole}: {geometry}");
        let Some(name) = self.album.file_of(screen) else { return };
        let file = self.folder.join(format!("{name}.png"));
        let mut import = self.desktop.command("import");
        assert!(import.args(["-window", "root"]).arg(&file).status().unwrap().success());
        let mut mogrify = self.desktop.command("mogrify");
        mogrify.args(retouching).args(["+repage", "-strip", "-depth", "8"]);
        if matches!(self.album, Album::Documents(_)) {
            // A palette makes the files a third of the size.
            mogrify.args(["+dither", "-colors", "255", "-define", "png:format=png8"]);
        }
        assert!(mogrify.arg(&file).status().unwrap().success());
    }
}
