//! A Klotski layout as rows of letters.

use crate::present::Block;
use crate::present::paths::Wording;
use crate::problems::klotski::Layout;
use crate::session::domains::klotski::KlotskiDomain;
use crate::text::joined;

impl Wording for KlotskiDomain {
    fn title(&self) -> String {
        "Klotski".into()
    }

    fn start_and_goal(&self) -> String {
        let square = self.layout.square();
        format!("From this layout, bring the 2×2 piece {square} to the bottom centre.")
    }

    fn statement(&self) -> Block {
        let rows = self.layout.letters.chunks(self.layout.grid.columns);
        Block::Code(joined(rows.map(String::from_iter), "\n"))
    }

    fn state_lines(layout: &Layout) -> Vec<String> {
        let rows = layout.letters.chunks(layout.grid.columns);
        rows.map(|row| joined(row, " ")).collect()
    }
}
