//! Limits and progress in words.

use super::words::{duration, grouped, megabytes, paragraph};
use crate::budget::{Activity, Limit, Progress, Reached};

impl Limit {
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Time => phrase!("Raise --time-limit or try a faster algorithm."),
            Self::Nodes => phrase!("Raise --max-nodes or try a faster algorithm."),
            Self::Memory => phrase!("Raise --max-memory, or try idastar or auto."),
            Self::Depth => phrase!("Raise the depth limit."),
            Self::Bound => phrase!("Raise --bound."),
            Self::Beam => phrase!("Raise the width."),
            Self::LocalOptimum => phrase!("Try a search that can back up."),
            Self::Steps => phrase!("Allow more steps or try another seed."),
            Self::Cost => phrase!("Scale the costs down."),
            Self::Cancelled => "",
        }
    }
}

/// What a limit did, to follow the name of the work that it stopped.
pub(crate) fn stopped(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => phrase!("It stopped at the time limit."),
        Limit::Nodes => phrase!("It stopped at the node limit."),
        Limit::Memory => phrase!("It stopped at the memory limit."),
        Limit::Depth => phrase!("It found nothing within the depth limit."),
        Limit::Bound => phrase!("It found nothing within the starting bound."),
        Limit::Beam => phrase!("It found nothing within the beam."),
        Limit::LocalOptimum => phrase!("It got stuck at a local optimum."),
        Limit::Steps => phrase!("It gave up at the step limit."),
        Limit::Cost => phrase!("It met a path that costs over 9 billion."),
        Limit::Cancelled => phrase!("It was cancelled."),
    }
}

/// A search's verdict. `work` is an amount, such as `40 expansions`.
pub(crate) fn stopped_after(limit: Limit, work: &str) -> String {
    match limit {
        Limit::Time => tr!("stopped at the time limit after {work}", work),
        Limit::Nodes => tr!("stopped at the node limit after {work}", work),
        Limit::Memory => tr!("stopped at the memory limit after {work}", work),
        Limit::Depth => tr!("found nothing within the depth limit after {work}", work),
        Limit::Bound => tr!("found nothing within the starting bound after {work}", work),
        Limit::Beam => tr!("found nothing within the beam after {work}", work),
        Limit::LocalOptimum => tr!("got stuck at a local optimum after {work}", work),
        Limit::Steps => tr!("gave up at the step limit after {work}", work),
        Limit::Cost => tr!("met a path that costs over 9 billion after {work}", work),
        Limit::Cancelled => tr!("was cancelled after {work}", work),
    }
}

/// The verdict of a search that has a solution, but was still looking for a better one.
pub(crate) fn stopped_with_best(limit: Limit, best: &str) -> String {
    match limit {
        Limit::Time => tr!("stopped at the time limit; best so far {best}", best),
        Limit::Nodes => tr!("stopped at the node limit; best so far {best}", best),
        Limit::Memory => tr!("stopped at the memory limit; best so far {best}", best),
        Limit::Cancelled => tr!("was cancelled; best so far {best}", best),
        _ => tr!("was cut short; best so far {best}", best),
    }
}

/// For work that ends with no answer: which limit, how far it got, and what to try.
pub(crate) fn no_answer(limit: Limit, reached: Reached, seconds: f64) -> String {
    let time = duration(seconds);
    let mut sentences = vec![match limit {
        Limit::Time => tr!(
            "stopped at the time limit after {time}, with no answer.",
            time
        ),
        Limit::Nodes => tr!(
            "stopped at the node limit after {time}, with no answer.",
            time
        ),
        Limit::Memory => tr!(
            "stopped at the memory limit after {time}, with no answer.",
            time
        ),
        _ => tr!("was cut short after {time}, with no answer.", time),
    }];
    sentences.extend(how_far(reached));
    sentences.push(advice(limit, reached).to_owned());
    paragraph(sentences).trim_end().to_owned()
}

fn how_far(reached: Reached) -> Option<String> {
    Some(match reached {
        Reached::Searching | Reached::Unknown => return None,
        Reached::Nodes(nodes) => {
            let nodes = counted!(nodes, "{n} node" | "{n} nodes");
            tr!("It had visited {nodes}.", nodes)
        }
        Reached::ListingStates => phrase!("It was listing the states.").into(),
        Reached::ListingSolutions => phrase!("It was listing the solutions.").into(),
        Reached::Checking => phrase!("It was checking the answer.").into(),
        Reached::BuildingTables => phrase!("It was building the tables, and wrote nothing.").into(),
        Reached::Sizing { bytes } => tr!("The tables need {} of memory.", megabytes(bytes)),
        Reached::Items { done, total } => {
            let done = grouped(done as u64);
            let total = grouped(total as u64);
            tr!("It had done {done} of {total}.", done, total)
        }
        Reached::Writing => phrase!("The search ended, but there is too much to write out.").into(),
    })
}

/// What to try, for work that may not be a path search.
pub(crate) fn advice(limit: Limit, reached: Reached) -> &'static str {
    match (limit, reached) {
        (Limit::Memory, Reached::Writing) => phrase!("Raise --max-memory or ask for less."),
        (Limit::Memory, _) => phrase!("Raise --max-memory or try a smaller problem."),
        (_, Reached::Searching) => limit.advice(),
        (Limit::Time, _) => phrase!("Raise --time-limit or try a smaller problem."),
        (Limit::Nodes, _) => phrase!("Raise --max-nodes or try a smaller problem."),
        _ => limit.advice(),
    }
}

const BAR_LENGTH: usize = 20;

/// One line for a status bar.
pub(crate) fn progress(progress: &Progress) -> String {
    let activity = activity(&progress.activity);
    if let Some(share) = progress.share {
        let filled = (share.clamp(0.0, 1.0) * BAR_LENGTH as f64) as usize;
        let bar = "█".repeat(filled) + &"░".repeat(BAR_LENGTH - filled);
        return format!("{bar} {:.0}% {activity}", share * 100.0);
    }
    let nodes = counted!(progress.nodes, "{n} node" | "{n} nodes");
    let per_second = progress.nodes as f64 / progress.seconds.max(1e-3);
    let thousands = grouped((per_second / 1e3) as u64);
    let time = duration(progress.seconds);
    format!("{activity} · {nodes} · {thousands}k/s · {time}")
}

fn activity(activity: &Activity) -> String {
    match *activity {
        Activity::Searching => phrase!("searching").into(),
        Activity::Expanding { f, frontier } => {
            let frontier = grouped(frontier as u64);
            tr!("f {f} · frontier {frontier}", f, frontier)
        }
        Activity::Bounding {
            best: Some(best),
            lower_bound,
        } => tr!("best {best} · at least {lower_bound}", best, lower_bound),
        Activity::Bounding {
            best: None,
            lower_bound,
        } => tr!("at least {lower_bound}", lower_bound),
        Activity::Deepening {
            depth,
            score: Some(score),
        } => tr!(
            "depth {depth} · score {score}",
            depth,
            score = format!("{score:+}")
        ),
        Activity::Deepening { depth, score: None } => tr!("depth {depth}", depth),
        Activity::Proving => phrase!("proving").into(),
        Activity::Counting => phrase!("counting").into(),
        Activity::Backtracking => phrase!("backtracking").into(),
        Activity::Repairing { conflicts } => tr!("conflicts {conflicts}", conflicts),
        Activity::Assigning => phrase!("assigning").into(),
        Activity::ListingStates => phrase!("listing states").into(),
        Activity::ListingSolutions => phrase!("listing solutions").into(),
        Activity::BuildingTables => phrase!("building tables").into(),
        Activity::Batch { done, total } => tr!("{done} of {total}", done, total),
        Activity::Match {
            wins,
            draws,
            losses,
        } => format!("+{wins} ={draws} -{losses}"),
    }
}
