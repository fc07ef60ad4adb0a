//! The numbers that the riddles can vary.

use crate::notation::{Result, error, excerpt};
use crate::text::joined;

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

impl Numbers {
    pub const NAMES: [&str; 6] = [
        "missionaries",
        "cannibals",
        "boat",
        "jugs",
        "target",
        "places",
    ];

    pub fn values(&self) -> [String; 6] {
        let [missionaries, cannibals, boat, target] =
            [self.missionaries, self.cannibals, self.boat, self.target]
                .map(|count| count.to_string());
        [
            missionaries,
            cannibals,
            boat,
            joined(&self.jugs, ","),
            target,
            self.places.clone(),
        ]
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let count = |text: &str| {
            text.parse().map_err(|_| {
                error!(
                    "{name} '{}' must be a whole number up to 100",
                    excerpt(text)
                )
            })
        };
        match name {
            "missionaries" => self.missionaries = count(text)?,
            "cannibals" => self.cannibals = count(text)?,
            "boat" => self.boat = count(text)?,
            "target" => self.target = count(text)?,
            "jugs" => {
                self.jugs = text
                    .split([',', ';', ' '])
                    .filter(|size| !size.is_empty())
                    .map(count)
                    .collect::<Result<_>>()?
            }
            _ => self.places = text.to_owned(),
        }
        Ok(())
    }
}
