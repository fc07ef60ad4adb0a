use super::*;
use crate::budget::{Budget, Meter};
use crate::notation::Named;
use crate::random::Random;

/// A seeded tree, three wide, in which any kind of turn may follow any other.
#[derive(Clone)]
struct DiceTree {
    /// A number for each node from the root down, which fixes all that is below it.
    path: Vec<u64>,
}

impl DiceTree {
    const DEPTH: usize = 4;
    const CHANCES: [f64; 3] = [0.5, 0.125, 0.375];

    fn node(&self) -> u64 {
        self.path[self.path.len() - 1]
    }

    fn true_value(&mut self) -> Score {
        if let Some(outcome) = self.outcome() {
            return outcome.score(0);
        }
        let values = [0, 1, 2].map(|child| {
            self.play(child);
            let value = self.true_value();
            self.undo();
            value
        });
        match self.turn() {
            Turn::Max => values.into_iter().fold(Score::MIN, Score::max),
            Turn::Min => values.into_iter().fold(Score::MAX, Score::min),
            Turn::Chance => (0..3).map(|at| values[at] * Self::CHANCES[at]).sum(),
        }
    }
}

/// Spreads a number's bits, so that nearby numbers give unrelated ones.
fn scrambled(number: u64) -> u64 {
    (number ^ number >> 7).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24
}

impl Game for DiceTree {
    type Move = usize;

    fn turn(&self) -> Turn {
        [Turn::Max, Turn::Min, Turn::Chance][self.node() as usize % 3]
    }
    fn moves(&self, list: &mut Vec<usize>) {
        list.extend(0..3);
    }
    fn play(&mut self, chosen: usize) {
        self.path.push(scrambled(self.node() + 1 + chosen as u64));
    }
    fn undo(&mut self) {
        self.path.pop();
    }
    fn outcome(&self) -> Option<Outcome> {
        let utility = (self.node() % 11) as Score - 5.0;
        (self.path.len() > Self::DEPTH).then_some(Outcome::Utility(utility))
    }
    fn probability(&self, chosen: usize) -> Option<f64> {
        Some(Self::CHANCES[chosen])
    }
}

#[test]
fn every_textbook_search_finds_the_expected_value_of_a_tree_with_chance() {
    let mut random = Random::new(1);
    for seed in 0..200 {
        let mut tree = DiceTree { path: vec![seed] };
        let truth = tree.true_value();
        for &strategy in Strategy::ALL {
            let settings = Settings {
                strategy,
                cut: *random.pick(CutRule::ALL).unwrap(),
                fail: *random.pick(Fail::ALL).unwrap(),
                depth_limit: None,
            };
            let mut meter = Meter::start(&Budget::default());
            let mut search = Search::new(&mut tree, &Neutral, settings, &mut meter, |_, _| ());
            assert_eq!(search.run().unwrap().value, truth, "{seed} {settings:?}");
        }
    }
}

/// Take 1 to 3 from a heap, and win by taking the last. A heap comes up again at other plies.
#[derive(Clone)]
struct TakeAway {
    heaps: Vec<u32>,
    /// With a heap this small, every move is noisy and must be played out.
    forced_below: u32,
}

impl TakeAway {
    fn heap(&self) -> u32 {
        self.heaps[self.heaps.len() - 1]
    }
}

impl Game for TakeAway {
    type Move = u32;

    fn turn(&self) -> Turn {
        [Turn::Min, Turn::Max][self.heaps.len() % 2]
    }
    fn moves(&self, list: &mut Vec<u32>) {
        list.extend(1..=self.heap().min(3));
    }
    fn play(&mut self, taken: u32) {
        self.heaps.push(self.heap() - taken);
    }
    fn undo(&mut self) {
        self.heaps.pop();
    }
    fn outcome(&self) -> Option<Outcome> {
        (self.heap() == 0).then_some(Outcome::Win(self.turn().side().opponent()))
    }
}

impl Refinable for TakeAway {
    fn key(&self) -> u64 {
        u64::from(self.heap()) * 2 + self.heaps.len() as u64 % 2
    }
    fn promise(&self, _: u32) -> i64 {
        0
    }
    fn noisy_moves(&self, list: &mut Vec<u32>) {
        if self.is_forced() {
            self.moves(list);
        }
    }
    fn is_forced(&self) -> bool {
        self.heap() < self.forced_below
    }
}

fn deepened(heap: u32, forced_below: u32, depth_limit: Option<u32>, memory: u64) -> Choice<u32> {
    let game = TakeAway {
        heaps: vec![heap],
        forced_below,
    };
    let budget = Budget {
        time: Some(std::time::Duration::MAX),
        memory,
        ..Budget::default()
    };
    let mut engine = Deepening {
        evaluator: Neutral,
        depth_limit,
    };
    engine.choose(&game, &budget).unwrap()
}

#[test]
fn deepening_finds_the_known_value_and_distance_with_a_table_of_any_size() {
    for memory in [0, 1 << 10, 1 << 20] {
        for heap in 1..=22 {
            // The winner leaves a multiple of 4, and each round then takes 4.
            let choice = deepened(heap, 0, None, memory);
            if heap % 4 == 0 {
                assert_eq!(choice.value, Value::Loss);
                assert_eq!(choice.plies, Some(heap / 2));
            } else {
                assert_eq!(choice.value, Value::Win);
                assert_eq!(choice.plies, Some(heap / 4 * 2 + 1));
                assert_eq!(choice.chosen, Some(heap % 4));
            }
        }
    }
}

#[test]
fn quiescence_plays_out_forced_moves_beyond_the_horizon() {
    assert_eq!(deepened(10, 0, Some(1), 1 << 20).value, Value::Unknown);
    let choice = deepened(10, 10, Some(1), 1 << 20);
    assert_eq!(choice.value, Value::Win);
    assert_eq!(choice.chosen, Some(2));
}
