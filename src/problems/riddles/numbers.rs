//! The numbers that the riddles can vary.

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Numbers {
    pub missionaries: u8,
    pub cannibals: u8,
    pub boat: u8,
    pub jugs: Vec<u8>,
    pub target: u8,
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
            target: 4,
            places: "abc".into(),
        }
    }
}
