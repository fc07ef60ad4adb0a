//! Wald's sequential probability ratio test, which ends a match as soon as its result is clear.
//!
//! It weighs two hypotheses: that the first player is stronger by a given margin, and that the two
//! are equal. The games of a pair share an opening and are not independent, so a pair is one trial.

use crate::adversarial::Value;

/// How often the test may accept the wrong hypothesis, either way.
const ERROR_RATE: f64 = 0.05;
/// A player who is this many Elo points stronger is ten times as likely to win.
const ELO_SCALE: f64 = 400.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Stronger,
    NotStronger,
}

pub(crate) struct Sprt {
    /// The margin, in Elo points.
    pub elo: u32,
    /// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
    pub pairs: [u32; 5],
    /// The round and the half points of a game that waits for the other of its pair.
    unpaired: Option<(u64, usize)>,
}

impl Sprt {
    pub fn new(elo: u32) -> Self {
        Self {
            elo,
            pairs: [0; 5],
            unpaired: None,
        }
    }

    /// Takes the first player's results in the order of their rounds, which count from 0.
    pub fn add(&mut self, round: u64, result: Value) {
        let half_points = match result {
            Value::Win => 2,
            Value::Draw | Value::Unknown => 1,
            Value::Loss => 0,
        };
        match self.unpaired.take() {
            Some((other, earlier)) if other / 2 == round / 2 => {
                self.pairs[earlier + half_points] += 1;
            }
            _ => self.unpaired = Some((round, half_points)),
        }
    }

    /// The logarithm of how much likelier the results are if the first player is stronger, taking
    /// the mean score to be normal. One extra pair won and one lost keep the variance above zero.
    pub fn log_likelihood_ratio(&self) -> f64 {
        let mut counts = self.pairs.map(f64::from);
        counts[0] += 1.0;
        counts[4] += 1.0;
        let trials: f64 = counts.iter().sum();
        let average = |of: &dyn Fn(f64) -> f64| {
            let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(counts);
            scores.map(|(score, count)| of(score) * count).sum::<f64>() / trials
        };
        let mean = average(&|score| score);
        let variance = average(&|score| (score - mean) * (score - mean));
        let (equal, stronger) = (expected_score(0), expected_score(self.elo));
        trials * (stronger - equal) * (2.0 * mean - equal - stronger) / (2.0 * variance)
    }

    /// The test ends when the ratio is this far from zero.
    pub fn bound() -> f64 {
        libm::log((1.0 - ERROR_RATE) / ERROR_RATE)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio();
        if ratio >= Self::bound() {
            Some(Verdict::Stronger)
        } else if ratio <= -Self::bound() {
            Some(Verdict::NotStronger)
        } else {
            None
        }
    }
}

fn expected_score(elo: u32) -> f64 {
    1.0 / (1.0 + libm::pow(10.0, -f64::from(elo) / ELO_SCALE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// How many of 1,000 tests for 100 Elo find a player with this chance of winning stronger.
    fn times_found_stronger(chance: f64) -> usize {
        let mut random = Random::new(1);
        let mut is_found_stronger = || {
            let mut test = Sprt::new(100);
            let mut round = 0;
            while test.verdict().is_none() {
                let has_won = random.chance(chance);
                test.add(round, if has_won { Value::Win } else { Value::Loss });
                round += 1;
            }
            test.verdict() == Some(Verdict::Stronger)
        };
        (0..1000).filter(|_| is_found_stronger()).count()
    }

    #[test]
    fn it_is_wrong_about_one_time_in_twenty_either_way() {
        // In Elo's table, 100 points are a score of 64%.
        let false_alarms = times_found_stronger(0.5);
        let misses = 1000 - times_found_stronger(0.64);
        assert!((20..=70).contains(&false_alarms), "{false_alarms}");
        assert!((20..=70).contains(&misses), "{misses}");
    }

    #[test]
    fn a_game_whose_partner_was_cut_short_is_left_out() {
        let mut test = Sprt::new(100);
        for (round, result) in [(0, Value::Loss), (2, Value::Win), (3, Value::Draw)] {
            test.add(round, result);
        }
        assert_eq!(test.pairs, [0, 0, 0, 1, 0]);
    }
}
