//! Plays on the board without reading the accessibility tree at every click.

use crate::desktop::Desktop;

impl Desktop {
    /// The centre of each square, from square 1.
    pub fn squares(&self) -> Vec<[String; 2]> {
        self.square("1");
        self.until("the squares", |nodes| {
            let centre = |number| {
                let name = format!("Casilla {number},");
                let node = nodes.iter().find(|node| node.name.starts_with(&name))?;
                let (left, top, width, height) = self.tree.bounds(node)?;
                Some([left + width / 2, top + height / 2].map(|at| at.to_string()))
            };
            (1..=32).map(centre).collect()
        })
    }

    /// Clicks the two ends of a move.
    pub fn play_at(&self, squares: &[[String; 2]], written: &str) {
        let path: Vec<usize> = written.split(['-', 'x']).map(|at| at.parse().unwrap()).collect();
        for [x, y] in [&squares[path[0] - 1], &squares[path[path.len() - 1] - 1]] {
            self.xdotool(&["mousemove", x, y, "mousedown", "1", "mouseup", "1"]);
        }
    }
}
