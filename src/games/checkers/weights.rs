//! The weights of an evaluation, and their file.

use super::features::{
    Feature, NAMED, PATTERNS, PATTERNS_A_WINDOW, View, WINDOW_SQUARES, WINDOWS, measure,
};
use super::position::Position;
use crate::adversarial::td_leaf::Term;
use crate::cpu;
use crate::notation::{Named, Result, bail, error, excerpt};
use std::sync::{Arc, LazyLock};

const HEADER: &str = "searchlab checkers weights";
const VERSION: &str = "1";
/// The last line, which shows that the file was not cut short.
const END: &str = "end";
const LARGEST_WEIGHT: f32 = 10_000.0;
/// No man, one's own man, and the other side's.
const PATTERN_SIGNS: [char; 3] = ['.', 'o', 'x'];

/// In points: one for each named feature, and then perhaps one for each pattern.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Weights(pub(super) Vec<f32>);

impl Weights {
    pub fn material() -> Self {
        let mut weights = vec![0.0; NAMED];
        weights[Feature::Men as usize] = 100.0;
        weights[Feature::Kings as usize] = 150.0;
        Self(weights)
    }

    pub fn of(&self, feature: Feature) -> f32 {
        self.0[feature as usize]
    }

    pub fn has_patterns(&self) -> bool {
        self.0.len() > NAMED
    }

    /// For the side to move.
    pub fn value(&self, position: &Position) -> f32 {
        value(&self.0, position)
    }

    /// `note` says how they were made.
    pub fn write(&self, note: &str) -> String {
        let mut text = format!("{HEADER} {VERSION}\n# {note}\n");
        for &feature in Feature::ALL {
            text += &format!("{feature} {:.2}\n", self.of(feature));
        }
        for (number, weight) in self.0[NAMED..].iter().enumerate() {
            let points = weight.round();
            if points != 0.0 {
                text += &format!("{} {points}\n", pattern_name(number));
            }
        }
        format!("{text}{END}\n")
    }

    pub fn read(text: &str) -> Result<Self> {
        let numbered = (1..).zip(text.lines().map(str::trim));
        let mut lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let (mut last, header) = lines.next().unwrap_or((1, ""));
        check_header(header).map_err(|error| error.on_line(last))?;
        let mut given = vec![None; NAMED];
        while let Some((number, line)) = lines.next() {
            if line == END {
                if let Some((after, _)) = lines.next() {
                    bail!(
                        "line {after}: nothing may follow '{END}'; move this line above it",
                        after,
                        END
                    );
                }
                return Self::complete(&given).map_err(|error| error.on_line(number));
            }
            read_line(line, &mut given).map_err(|error| error.on_line(number))?;
            last = number;
        }
        bail!(
            "line {last}: the file stops here without '{END}', so it was cut short; train again",
            last,
            END
        )
    }

    fn complete(given: &[Option<f32>]) -> Result<Self> {
        for &feature in Feature::ALL {
            if given[feature as usize].is_none() {
                bail!(
                    "'{feature}' has no weight; add a line such as '{feature} 0'",
                    feature
                );
            }
        }
        Ok(Self(given.iter().map(|it| it.unwrap_or(0.0)).collect()))
    }
}

fn check_header(line: &str) -> Result<()> {
    match line.strip_prefix(HEADER).map(str::trim) {
        Some(VERSION) => Ok(()),
        Some(version) => bail!(
            "this release reads weights of version {VERSION}, not '{}'; train again",
            excerpt(version),
            VERSION
        ),
        None => bail!(
            "weights begin with '{HEADER} {VERSION}'; 'checkers train' writes them",
            HEADER,
            VERSION
        ),
    }
}

fn read_line(line: &str, given: &mut Vec<Option<f32>>) -> Result<()> {
    let Some((name, number)) = line.split_once(char::is_whitespace) else {
        bail!("write a name and a weight, such as 'men 100'");
    };
    let index = match name.split_once(':') {
        Some((window, signs)) => {
            given.resize(NAMED + PATTERNS, None);
            let pattern = pattern_number(window, signs);
            NAMED + pattern.ok_or_else(|| error!("write a pattern as 1:oo.o..x."))?
        }
        None => Feature::from_name(phrase!("feature"), name)? as usize,
    };
    let weight = number.trim().parse::<f32>().ok();
    let Some(weight) = weight.filter(|weight| weight.abs() <= LARGEST_WEIGHT) else {
        let number = excerpt(number.trim());
        bail!(
            "'{number}' is not a number from -{LARGEST_WEIGHT} to {LARGEST_WEIGHT}",
            number,
            LARGEST_WEIGHT
        );
    };
    if given[index].replace(weight).is_some() {
        bail!("'{name}' has a weight already; remove one of them", name);
    }
    Ok(())
}

/// The digit of a pattern's number for each square of a window, in the order of their numbers.
const DIGIT_OF_SQUARE: [u32; WINDOW_SQUARES] = [0, 1, 4, 5, 2, 3, 6, 7];

fn pattern_name(number: usize) -> String {
    let sign = |digit| PATTERN_SIGNS[number / 3_usize.pow(digit) % 3];
    let signs = String::from_iter(DIGIT_OF_SQUARE.map(sign));
    format!("{}:{signs}", number / PATTERNS_A_WINDOW + 1)
}

fn pattern_number(window: &str, signs: &str) -> Option<usize> {
    let window = window.parse::<usize>().ok()?.checked_sub(1)?;
    if window >= WINDOWS.len() || signs.len() != WINDOW_SQUARES {
        return None;
    }
    let mut number = window * PATTERNS_A_WINDOW;
    for (sign, digit) in signs.chars().zip(DIGIT_OF_SQUARE) {
        number += PATTERN_SIGNS.iter().position(|known| *known == sign)? * 3_usize.pow(digit);
    }
    Some(number)
}

/// What a position is worth to the side to move.
pub(super) fn value(weights: &[f32], position: &Position) -> f32 {
    cpu::accelerated(
        #[inline(always)]
        || {
            let views = View::both(position);
            let mut sum = 0.0;
            for (feature, weight) in measure(&views).iter().zip(&weights[..NAMED]) {
                sum += feature * weight;
            }
            if weights.len() > NAMED {
                let [own, other] = &views;
                for (own, other) in own.patterns().into_iter().zip(other.patterns()) {
                    sum += weights[NAMED + own] - weights[NAMED + other];
                }
            }
            sum
        },
    )
}

/// The terms that [`value`] adds up: the named features in order, and then the patterns.
pub(super) fn terms(position: &Position, has_patterns: bool) -> Vec<Term> {
    let views = View::both(position);
    let mut terms = Vec::with_capacity(NAMED + 2 * WINDOWS.len());
    for (index, value) in measure(&views).into_iter().enumerate() {
        terms.push(Term { index, value });
    }
    if has_patterns {
        for (view, value) in views.iter().zip([1.0, -1.0]) {
            for pattern in view.patterns() {
                let index = NAMED + pattern;
                terms.push(Term { index, value });
            }
        }
    }
    terms
}

/// The weights that the computer plays by.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Evaluation {
    #[default]
    Shipped,
    Material,
    File {
        path: String,
        weights: Arc<Weights>,
    },
    /// A stage of the training on the screen.
    Learner {
        games: u32,
        weights: Arc<Weights>,
    },
}

impl Evaluation {
    pub fn weights(&self) -> &Weights {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("shipped.weights")).expect("the trainer wrote them")
        });
        static MATERIAL: LazyLock<Weights> = LazyLock::new(Weights::material);
        match self {
            Self::Shipped => &SHIPPED,
            Self::Material => &MATERIAL,
            Self::File { weights, .. } | Self::Learner { weights, .. } => weights,
        }
    }
}
