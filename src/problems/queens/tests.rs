use super::solve::Event;
use super::{Method, Plan};
use crate::budget::Budget;
use crate::local;
use crate::notation::Named;

fn attacking_pairs(rows: &[u32]) -> u64 {
    let mut pairs = 0;
    for right in 0..rows.len() {
        for left in 0..right {
            let rise = rows[left].abs_diff(rows[right]) as usize;
            if rise == 0 || rise == right - left {
                pairs += 1;
            }
        }
    }
    pairs
}

/// Whether `event` is a true account of the change from one board to the next.
fn explains(event: Event, before: &[u32], after: &[u32]) -> bool {
    let old = attacking_pairs(before);
    let new = attacking_pairs(after);
    let moved = before.iter().zip(after).filter(|(a, b)| a != b).count();
    match event {
        Event::Started | Event::Local(local::Event::Started) => before.is_empty(),
        Event::Placed => after.len() == before.len() + 1 && new == 0,
        Event::TakenBack => after.len() + 1 == before.len(),
        Event::Local(local::Event::Restarted) => old > 0,
        Event::Local(local::Event::Improved) => moved == 1 && new < old,
        Event::Local(local::Event::MovedSideways) => moved <= 1 && new == old,
        Event::Local(local::Event::Worsened) => moved == 1 && new > old,
        Event::Local(local::Event::Rejected) => moved == 0,
        Event::Local(local::Event::Generation { mean_conflicts }) => {
            mean_conflicts >= new as f64 && (before.is_empty() || new <= old)
        }
    }
}

#[test]
fn every_step_is_reported_once_and_truly() {
    for &method in Method::ALL {
        for seed in 0..4 {
            let mut plan = Plan {
                size: 6,
                method,
                seed,
                ..Plan::default()
            };
            plan.parameters.sideways = 3;
            plan.parameters.population = 6;
            plan.parameters.max_steps = 600;
            let mut rows = Vec::new();
            let mut events = 0;
            let placed = plan.run(&Budget::default(), &mut |moment| {
                let event = moment.event;
                assert!(explains(event, &rows, moment.rows), "{plan:?}: {event:?}");
                assert_eq!(moment.conflicts, attacking_pairs(moment.rows));
                rows = moment.rows.to_vec();
                events += 1;
            });
            assert_eq!(events, placed.steps + 1, "{plan:?}");
            assert_eq!(rows, placed.rows, "{plan:?}");
        }
    }
}
