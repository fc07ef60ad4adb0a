//! The pseudocode of each search for N queens, the line that each step runs, and why.

use crate::budget::Limit;
use crate::local::{self, Parameters, STEPS_PER_START};
use crate::present::words::grouped;
use crate::problems::queens::{Event, Method, Plan};
use crate::search::Status;
use crate::session::domains::queens_recording::Recording;

/// What a line of the pseudocode does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Start,
    /// A line that only leads to the next, and has no event of its own.
    Leading,
    Advance,
    MoveSideways,
    MoveUphill,
    Stay,
    Restart,
    TakeBack,
    Fail,
    Succeed,
}

pub(crate) fn title(method: Method) -> &'static str {
    match method {
        Method::Backtrack => "Backtracking",
        Method::Hill => "Hill climbing",
        Method::Stochastic => "Stochastic hill climbing",
        Method::Restart => "Hill climbing with restarts",
        Method::Anneal => "Simulated annealing",
        Method::MinConflicts => "Min-conflicts",
        Method::Genetic => "Genetic algorithm",
    }
}

type Lines = Vec<(Part, String)>;

const WHILE_ATTACKED: &str = "while some queens attack each other";

/// The pseudocode, with the plan's own numbers in it.
pub(crate) fn lines(plan: &Plan) -> Lines {
    let mut lines = match plan.method {
        Method::Backtrack => backtracking(),
        Method::Hill | Method::Stochastic | Method::Restart => hill_climbing(plan),
        Method::Anneal => annealing(plan.parameters),
        Method::MinConflicts => min_conflicts(),
        Method::Genetic => genetic(plan.parameters),
    };
    lines.push((Part::Succeed, "return the board".into()));
    lines
}

fn backtracking() -> Lines {
    vec![
        (Part::Start, "board ← an empty board".into()),
        (Part::Leading, "while a column has no queen".into()),
        (Part::Leading, "  if it has a safe row not yet tried".into()),
        (
            Part::Advance,
            "    put a queen on the first such row".into(),
        ),
        (Part::Leading, "  else if there is a queen before it".into()),
        (Part::TakeBack, "    take that queen back".into()),
        (Part::Fail, "  else return failure".into()),
    ]
}

fn hill_climbing(plan: &Plan) -> Lines {
    let choice = match plan.method {
        Method::Stochastic => "  next ← a random better move, if any",
        _ => "  next ← the move with fewest attacks",
    };
    let mut lines = vec![
        (Part::Start, "board ← a random queen in each column".into()),
        (Part::Leading, WHILE_ATTACKED.into()),
        (Part::Leading, choice.into()),
        (Part::Advance, "  if next is better, take it".into()),
    ];
    if plan.parameters.sideways > 0 {
        let most = grouped(plan.parameters.sideways.into());
        let line = format!("  else go sideways, up to {most} in a row");
        lines.push((Part::MoveSideways, line));
    }
    lines.push(match plan.method {
        Method::Restart => (Part::Restart, "  else board ← a new random board".into()),
        _ => (Part::Fail, "  else stop at this local optimum".into()),
    });
    lines
}

fn annealing(parameters: Parameters) -> Lines {
    let temperature = parameters.temperature;
    let cooling = parameters.cooling;
    vec![
        (
            Part::Start,
            format!("board ← a random board; T ← {temperature}"),
        ),
        (Part::Leading, WHILE_ATTACKED.into()),
        (Part::Leading, "  d ← the attacks a random move adds".into()),
        (Part::Advance, "  if d ≤ 0, take the move".into()),
        (
            Part::MoveUphill,
            "  else take it with chance e^(-d/T)".into(),
        ),
        (Part::Stay, "    or else stay".into()),
        (Part::Leading, format!("  T ← T × {cooling}")),
    ]
}

fn min_conflicts() -> Lines {
    let restart = format!("  every {STEPS_PER_START} steps, place them afresh");
    vec![
        (Part::Start, "board ← queens placed greedily".into()),
        (Part::Leading, WHILE_ATTACKED.into()),
        (Part::Restart, restart),
        (Part::Leading, "  queen ← a random one under attack".into()),
        (Part::Advance, "  move it to its least attacked row".into()),
    ]
}

fn genetic(parameters: Parameters) -> Lines {
    let boards = grouped(parameters.population as u64);
    let mutation = parameters.mutation;
    vec![
        (Part::Start, format!("population ← {boards} random boards")),
        (Part::Leading, "while the fittest board has attacks".into()),
        (Part::Leading, "  for each child".into()),
        (Part::Leading, "    pick 2 parents, each best of 2".into()),
        (Part::Leading, "    cross them at a random column".into()),
        (
            Part::Leading,
            format!("    with chance {mutation}, move a queen"),
        ),
        (
            Part::Advance,
            "  population ← children + the fittest".into(),
        ),
    ]
}

/// The line that a step ran. There is none where a limit stopped the search.
pub(crate) fn part_run(recording: &Recording, step: usize) -> Option<Part> {
    let Some(frame) = recording.frames.get(step) else {
        return match recording.end.status {
            Status::Solved => Some(Part::Succeed),
            Status::Exhausted | Status::Stopped(Limit::LocalOptimum) => Some(Part::Fail),
            Status::Stopped(_) => None,
        };
    };
    let has_sideways_line = !matches!(recording.plan.method, Method::Anneal | Method::MinConflicts);
    Some(match frame.event {
        Event::Started | Event::Local(local::Event::Started) => Part::Start,
        Event::Local(local::Event::Generation { .. }) if step == 0 => Part::Start,
        Event::Local(local::Event::MovedSideways) if has_sideways_line => Part::MoveSideways,
        Event::Placed
        | Event::Local(
            local::Event::Improved | local::Event::MovedSideways | local::Event::Generation { .. },
        ) => Part::Advance,
        Event::TakenBack => Part::TakeBack,
        Event::Local(local::Event::Restarted) => Part::Restart,
        Event::Local(local::Event::Worsened) => Part::MoveUphill,
        Event::Local(local::Event::Rejected) => Part::Stay,
    })
}

/// What a step does, and why. Rows and columns count from 1, as on the board's edge.
pub(crate) fn why(recording: &Recording, step: usize) -> String {
    let Some(frame) = recording.frames.get(step) else {
        return why_it_ended(recording.end.status).into();
    };
    let placed = frame.rows.len();
    match frame.event {
        Event::Started => "It fills the columns from left to right.".into(),
        Event::Placed => {
            let row = frame.rows[placed - 1] + 1;
            format!("Row {row} is the first safe row left in column {placed}.")
        }
        Event::TakenBack => format!(
            "Column {stuck} has no safe row left, so the queen in column {last} comes off.",
            stuck = placed + 2,
            last = placed + 1,
        ),
        Event::Local(event) => why_locally(recording, step, event),
    }
}

fn why_it_ended(status: Status) -> &'static str {
    match status {
        Status::Solved => "No queen attacks another, so this is a solution.",
        Status::Exhausted => "Every row of the first column has failed, so there is no solution.",
        Status::Stopped(Limit::LocalOptimum) => "No one move is better, so the climb ends here.",
        Status::Stopped(_) => "A limit stopped the search here.",
    }
}

fn why_locally(recording: &Recording, step: usize, event: local::Event) -> String {
    let pairs = counted!(
        recording.conflicts(step),
        "{n} attacking pair" | "{n} attacking pairs"
    );
    match event {
        local::Event::Started => format!("The first board has {pairs}."),
        local::Event::Restarted if recording.plan.method == Method::Restart => {
            format!("No move was better, so it starts again, with {pairs}.")
        }
        local::Event::Restarted => format!("It may be on a plateau, so it starts again: {pairs}."),
        local::Event::Rejected => {
            let temperature = temperature(recording, step);
            format!("The move drawn was worse, and at T={temperature:.3} chance turned it down.")
        }
        local::Event::Generation { mean_conflicts } => {
            format!("The fittest board has {pairs}, and the mean is {mean_conflicts:.1}.")
        }
        local::Event::Improved | local::Event::MovedSideways | local::Event::Worsened => {
            why_moved(recording, step)
        }
    }
}

fn why_moved(recording: &Recording, step: usize) -> String {
    let Some(shift) = recording.shift(step) else {
        return "The row chosen is the queen's own, so nothing moves.".into();
    };
    let column = shift.column + 1;
    let row = shift.to + 1;
    let before = recording.conflicts(step - 1);
    let after = recording.conflicts(step);
    let from = grouped(before);
    let to = grouped(after);
    match after.cmp(&before) {
        std::cmp::Ordering::Less => {
            format!("Column {column} moves to row {row}, since attacks fall from {from} to {to}.")
        }
        std::cmp::Ordering::Equal => {
            format!("Column {column} moves sideways to row {row}: attacks stay at {to}.")
        }
        std::cmp::Ordering::Greater => {
            let chance = local::acceptance((after - before) as i64, temperature(recording, step));
            let percent = 100.0 * chance;
            format!(
                "Column {column} moves to row {row}: worse, but a {percent:.1}% chance came up."
            )
        }
    }
}

/// Annealing cools once after each step.
fn temperature(recording: &Recording, step: usize) -> f64 {
    let parameters = recording.plan.parameters;
    parameters.temperature * parameters.cooling.powi(step as i32 - 1)
}

#[cfg(test)]
mod tests {
    use super::{Part, lines, part_run, why};
    use crate::budget::Budget;
    use crate::notation::Named;
    use crate::problems::queens::{Method, Plan};
    use crate::session::domains::queens_recording::Recording;

    #[test]
    fn every_step_of_every_search_lights_one_line() {
        for &method in Method::ALL {
            for sideways in [0, 3] {
                let mut plan = Plan {
                    method,
                    size: 6,
                    ..Plan::default()
                };
                plan.parameters.sideways = sideways;
                plan.parameters.max_steps = 600;
                let recording = Recording::of(plan, &Budget::default());
                let lines = lines(&plan);
                for step in 0..recording.frames.len() {
                    let part = part_run(&recording, step);
                    let lit = lines.iter().filter(|(own, _)| Some(*own) == part);
                    assert_eq!(lit.count(), 1, "{method}, step {step}");
                }
            }
        }
    }

    #[test]
    fn four_queens_backtrack_as_by_hand() {
        let plan = Plan {
            size: 4,
            ..Plan::default()
        };
        let recording = Recording::of(plan, &Budget::default());
        assert!(why(&recording, 2).starts_with("Row 3 is the first safe row left in column 2"));
        assert!(why(&recording, 3).starts_with("Column 3 has no safe row left"));
        assert_eq!(part_run(&recording, 3), Some(Part::TakeBack));
        let end = recording.frames.len();
        assert_eq!(part_run(&recording, end), Some(Part::Succeed));
    }
}
