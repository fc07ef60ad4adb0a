//! The numbers that the riddles can vary.

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Numbers {
    pub missionaries: u16,
    pub cannibals: u16,
    pub boat: u16,
    pub jugs: Vec<u16>,
    /// The litres wanted in any one jug, or in each of them.
    pub target: Vec<u16>,
    /// The litres in each jug at the start. With none, all are empty.
    pub start: Vec<u16>,
    /// Whether a jug can be filled and emptied, as well as poured into another.
    pub has_tap: bool,
    /// Where the monkey, the box and the banana are, as three of the letters a, b and c.
    pub places: String,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            missionaries: 3,
            cannibals: 3,
            boat: 2,
            jugs: vec![3, 5],
            target: vec![4],
            start: Vec::new(),
            has_tap: true,
            places: "abc".into(),
        }
    }
}
