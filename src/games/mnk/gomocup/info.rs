//! What a manager's `INFO` lines have said, and the budget that follows from it.

use crate::budget::Budget;
use crate::notation::{Result, bail};
use std::time::Duration;

const DEFAULT_TURN_MS: i64 = 1000;
const DEFAULT_MEMORY: u64 = 256 << 20;
/// The time left in the game is spread over this many moves.
const MOVES_TO_COME: i64 = 12;
/// The manager's clock also runs while the reply travels, so a twentieth and this much are spared.
const TRAVEL_MS: i64 = 15;

/// Times are in milliseconds.
#[derive(Default)]
pub(super) struct Info {
    /// 0 means at once.
    timeout_turn: Option<i64>,
    /// 0 means no limit.
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    max_memory: Option<i64>,
    max_depth: Option<i64>,
    max_node: Option<i64>,
    rule: Option<i64>,
}

impl Info {
    /// Takes `KEY VALUE`. The protocol allows no reply, so what it cannot use it ignores.
    pub fn take(&mut self, text: &str) {
        let Some((key, value)) = text.trim().split_once(' ') else {
            return;
        };
        let field = match key {
            "TIMEOUT_TURN" => &mut self.timeout_turn,
            "TIMEOUT_MATCH" => &mut self.timeout_match,
            "TIME_LEFT" => &mut self.time_left,
            "MAX_MEMORY" => &mut self.max_memory,
            "MAX_DEPTH" => &mut self.max_depth,
            "MAX_NODE" => &mut self.max_node,
            "RULE" => &mut self.rule,
            _ => return,
        };
        if let Ok(value) = value.trim().parse() {
            *field = Some(value);
        }
    }

    /// Whether only exactly five win.
    pub fn is_exact(&self) -> Result<bool> {
        match self.rule.unwrap_or(0) {
            0 => Ok(false),
            1 => Ok(true),
            rule => bail!(
                "rule {rule} is not supported; use 0 (freestyle) or 1 (exactly five)",
                rule
            ),
        }
    }

    pub fn depth_limit(&self) -> Option<u32> {
        positive(self.max_depth)?.try_into().ok()
    }

    /// What the manager allows for a move, within the `user`'s own limits.
    pub fn budget(&self, user: &Budget) -> Budget {
        let time = self.thinking_time();
        let nodes = positive(self.max_node).map(|nodes| nodes as u64);
        let memory = positive(self.max_memory).map_or(DEFAULT_MEMORY, |bytes| bytes as u64);
        Budget {
            time: Some(user.time.map_or(time, |most| most.min(time))),
            nodes: nodes.into_iter().chain(user.nodes).min(),
            memory: memory.min(user.memory),
            ..Budget::default()
        }
    }

    fn thinking_time(&self) -> Duration {
        let mut allowed = self.timeout_turn.unwrap_or(DEFAULT_TURN_MS);
        if self.timeout_match != Some(0)
            && let Some(left) = self.time_left.or(positive(self.timeout_match))
        {
            allowed = allowed.min(left / MOVES_TO_COME);
        }
        let used = allowed - allowed / 20 - TRAVEL_MS;
        Duration::from_millis(used.max(1) as u64)
    }
}

fn positive(value: Option<i64>) -> Option<i64> {
    value.filter(|value| *value > 0)
}
