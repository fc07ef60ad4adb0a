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
        Method::Backtrack => phrase!("Backtracking"),
        Method::Hill => phrase!("Hill climbing"),
        Method::Stochastic => phrase!("Stochastic hill climbing"),
        Method::Restart => phrase!("Hill climbing with restarts"),
        Method::Anneal => phrase!("Simulated annealing"),
        Method::MinConflicts => phrase!("Min-conflicts"),
        Method::Genetic => phrase!("Genetic algorithm"),
    }
}

type Lines = Vec<(Part, String)>;

fn while_attacked() -> (Part, String) {
    (Part::Leading, tr!("while some queens attack each other"))
}

/// The pseudocode, with the plan's own numbers in it.
pub(crate) fn lines(plan: &Plan) -> Lines {
    let mut lines = match plan.method {
        Method::Backtrack => backtracking(),
        Method::Hill | Method::Stochastic | Method::Restart => hill_climbing(plan),
        Method::Anneal => annealing(plan.parameters),
        Method::MinConflicts => min_conflicts(),
        Method::Genetic => genetic(plan.parameters),
    };
    lines.push((Part::Succeed, tr!("return the board")));
    lines
}

fn backtracking() -> Lines {
    vec![
        (Part::Start, tr!("board ← an empty board")),
        (Part::Leading, tr!("while a column has no queen")),
        (Part::Leading, tr!("  if it has a safe row not yet tried")),
        (Part::Advance, tr!("    put a queen on the first such row")),
        (Part::Leading, tr!("  else if there is a queen before it")),
        (Part::TakeBack, tr!("    take that queen back")),
        (Part::Fail, tr!("  else return failure")),
    ]
}

fn hill_climbing(plan: &Plan) -> Lines {
    let choice = match plan.method {
        Method::Stochastic => phrase!("  next ← a random better move, if any"),
        _ => phrase!("  next ← the move with fewest attacks"),
    };
    let mut lines = vec![
        (Part::Start, tr!("board ← a random queen in each column")),
        while_attacked(),
        (Part::Leading, choice.into()),
        (Part::Advance, tr!("  if next is better, take it")),
    ];
    if plan.parameters.sideways > 0 {
        let most = grouped(plan.parameters.sideways.into());
        let line = tr!("  else go sideways, up to {most} in a row", most);
        lines.push((Part::MoveSideways, line));
    }
    lines.push(match plan.method {
        Method::Restart => (Part::Restart, tr!("  else board ← a new random board")),
        _ => (Part::Fail, tr!("  else stop at this local optimum")),
    });
    lines
}

fn annealing(parameters: Parameters) -> Lines {
    let temperature = parameters.temperature;
    let cooling = parameters.cooling;
    vec![
        (
            Part::Start,
            tr!("board ← a random board; T ← {temperature}", temperature),
        ),
        while_attacked(),
        (Part::Leading, tr!("  d ← the attacks a random move adds")),
        (Part::Advance, tr!("  if d ≤ 0, take the move")),
        (Part::MoveUphill, tr!("  else take it with chance e^(-d/T)")),
        (Part::Stay, tr!("    or else stay")),
        (Part::Leading, format!("  T ← T × {cooling}")),
    ]
}

fn min_conflicts() -> Lines {
    let restart = tr!(
        "  every {STEPS_PER_START} steps, place them afresh",
        STEPS_PER_START
    );
    vec![
        (Part::Start, tr!("board ← queens placed greedily")),
        while_attacked(),
        (Part::Restart, restart),
        (Part::Leading, tr!("  queen ← a random one under attack")),
        (Part::Advance, tr!("  move it to its least attacked row")),
    ]
}

fn genetic(parameters: Parameters) -> Lines {
    let boards = grouped(parameters.population as u64);
    let mutation = parameters.mutation;
    vec![
        (
            Part::Start,
            tr!("population ← {boards} random boards", boards),
        ),
        (Part::Leading, tr!("while the fittest board has attacks")),
        (Part::Leading, tr!("  for each child")),
        (Part::Leading, tr!("    pick 2 parents, each best of 2")),
        (Part::Leading, tr!("    cross them at a random column")),
        (
            Part::Leading,
            tr!("    with chance {mutation}, move a queen", mutation),
        ),
        (Part::Advance, tr!("  population ← children + the fittest")),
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
        Event::Started => tr!("It fills the columns from left to right."),
        Event::Placed => {
            let row = frame.rows[placed - 1] + 1;
            tr!(
                "Row {row} is the first safe row left in column {placed}.",
                row,
                placed
            )
        }
        Event::TakenBack => tr!(
            "Column {stuck} has no safe row left, so the queen in column {last} comes off.",
            stuck = placed + 2,
            last = placed + 1
        ),
        Event::Local(event) => why_locally(recording, step, event),
    }
}

fn why_it_ended(status: Status) -> &'static str {
    match status {
        Status::Solved => phrase!("No queen attacks another, so this is a solution."),
        Status::Exhausted => {
            phrase!("Every row of the first column has failed, so there is no solution.")
        }
        Status::Stopped(Limit::LocalOptimum) => {
            phrase!("No one move is better, so the climb ends here.")
        }
        Status::Stopped(_) => phrase!("A limit stopped the search here."),
    }
}

fn why_locally(recording: &Recording, step: usize, event: local::Event) -> String {
    let pairs = counted!(
        recording.conflicts(step),
        "{n} attacking pair" | "{n} attacking pairs"
    );
    match event {
        local::Event::Started => tr!("The first board has {pairs}.", pairs),
        local::Event::Restarted if recording.plan.method == Method::Restart => {
            tr!(
                "No move was better, so it starts again, with {pairs}.",
                pairs
            )
        }
        local::Event::Restarted => tr!(
            "It may be on a plateau, so it starts again: {pairs}.",
            pairs
        ),
        local::Event::Rejected => {
            let temperature = temperature(recording, step);
            tr!(
                "The move drawn was worse, and at T={temperature} chance turned it down.",
                temperature = format!("{temperature:.3}")
            )
        }
        local::Event::Generation { mean_conflicts } => {
            tr!(
                "The fittest board has {pairs}, and the mean is {mean_conflicts}.",
                pairs,
                mean_conflicts = format!("{mean_conflicts:.1}")
            )
        }
        local::Event::Improved | local::Event::MovedSideways | local::Event::Worsened => {
            why_moved(recording, step)
        }
    }
}

fn why_moved(recording: &Recording, step: usize) -> String {
    let Some(shift) = recording.shift(step) else {
        return tr!("The row chosen is the queen's own, so nothing moves.");
    };
    let column = shift.column + 1;
    let row = shift.to + 1;
    let before = recording.conflicts(step - 1);
    let after = recording.conflicts(step);
    let from = grouped(before);
    let to = grouped(after);
    match after.cmp(&before) {
        std::cmp::Ordering::Less => {
            tr!(
                "Column {column} moves to row {row}, since attacks fall from {from} to {to}.",
                column,
                row,
                from,
                to
            )
        }
        std::cmp::Ordering::Equal => {
            tr!(
                "Column {column} moves sideways to row {row}: attacks stay at {to}.",
                column,
                row,
                to
            )
        }
        std::cmp::Ordering::Greater => {
            let chance = local::acceptance((after - before) as i64, temperature(recording, step));
            let percent = 100.0 * chance;
            tr!(
                "Column {column} moves to row {row}: worse, but a {percent}% chance came up.",
                column,
                row,
                percent = format!("{percent:.1}")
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
