//! The weights of an evaluation, and their file.

use super::features::{Feature, NAMED, View, measure};
use super::patterns::{PATTERNS, for_each_pattern, pattern_name, pattern_number};
use super::position::Position;
use crate::adversarial::td_leaf::Term;
use crate::cpu;
use crate::notation::{Named, Result, bail, error, excerpt};
use std::sync::{Arc, LazyLock};

const HEADER: &str = "searchlab checkers weights";
const VERSION: &str = "2";
/// It had fewer kinds of pattern, and is read in the same way.
const FIRST_VERSION: &str = "1";
/// The last line, which shows that the file was not cut short.
const END: &str = "end";
const LARGEST_WEIGHT: f32 = 10_000.0;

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
            let weight = unsigned_if_zero(self.of(feature), 2);
            text += &format!("{feature} {weight:.2}\n");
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

/// For printing with so many decimals, where a small negative number would come out as "-0".
pub(crate) fn unsigned_if_zero(points: f32, decimals: i32) -> f32 {
    let rounds_to_zero = f64::from(points).abs() * 10_f64.powi(decimals) <= 0.5;
    if rounds_to_zero { 0.0 } else { points }
}

fn check_header(line: &str) -> Result<()> {
    match line.strip_prefix(HEADER).map(str::trim) {
        Some(FIRST_VERSION | VERSION) => Ok(()),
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
        Some((kind, looks)) => {
            given.resize(NAMED + PATTERNS, None);
            let pattern = pattern_number(kind, looks);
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

/// What a position is worth to the side to move.
pub(super) fn value(weights: &[f32], position: &Position) -> f32 {
    cpu::accelerated(
        #[inline(always)]
        || {
            let views = View::both(position);
            let (named, patterns) = weights.split_at(NAMED);
            // Two sums grow side by side, since each addition must wait for the one before it.
            let (mut of_named, mut of_patterns) = (0.0, 0.0);
            if let Some(patterns) = patterns.first_chunk::<PATTERNS>() {
                for_each_pattern(&views, |pattern, sign| {
                    of_patterns += sign * patterns[pattern]
                });
            }
            for (feature, weight) in measure(&views).iter().zip(named) {
                of_named += feature * weight;
            }
            of_named + of_patterns
        },
    )
}

/// The terms that [`value`] adds up: the named features in order, and then the patterns.
pub(super) fn terms(position: &Position, has_patterns: bool) -> Vec<Term> {
    let views = View::both(position);
    let mut terms = Vec::with_capacity(4 * NAMED);
    for (index, value) in measure(&views).into_iter().enumerate() {
        terms.push(Term { index, value });
    }
    if has_patterns {
        for_each_pattern(&views, |pattern, value| {
            let index = NAMED + pattern;
            terms.push(Term { index, value });
        });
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
