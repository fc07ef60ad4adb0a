//! Limits and progress in words.

use super::words::{duration, grouped, megabytes};
use crate::budget::{Activity, Limit, Progress, Reached};

impl Limit {
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Time => "Raise --time-limit or try a faster algorithm.",
            Self::Nodes => "Raise --max-nodes or try a faster algorithm.",
            Self::Memory => "Raise --max-memory, or try idastar or auto.",
            Self::Depth => "Raise the depth limit.",
            Self::Bound => "Raise --bound.",
            Self::Beam => "Raise the width.",
            Self::LocalOptimum => "Try a search that can back up.",
            Self::Steps => "Allow more steps or try another seed.",
            Self::Cost => "Scale the costs down.",
            Self::Cancelled => "",
        }
    }
}

/// What a limit did, to follow the name of the work that it stopped.
pub(crate) fn stopped(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "It stopped at the time limit.",
        Limit::Nodes => "It stopped at the node limit.",
        Limit::Memory => "It stopped at the memory limit.",
        Limit::Depth => "It found nothing within the depth limit.",
        Limit::Bound => "It found nothing within the starting bound.",
        Limit::Beam => "It found nothing within the beam.",
        Limit::LocalOptimum => "It got stuck at a local optimum.",
        Limit::Steps => "It gave up at the step limit.",
        Limit::Cost => "It met a path that costs over 9 billion.",
        Limit::Cancelled => "It was cancelled.",
    }
}

/// A search's verdict. `work` is an amount, such as `40 expansions`.
pub(crate) fn stopped_after(limit: Limit, work: &str) -> String {
    match limit {
        Limit::Time => format!("stopped at the time limit after {work}"),
        Limit::Nodes => format!("stopped at the node limit after {work}"),
        Limit::Memory => format!("stopped at the memory limit after {work}"),
        Limit::Depth => format!("found nothing within the depth limit after {work}"),
        Limit::Bound => format!("found nothing within the starting bound after {work}"),
        Limit::Beam => format!("found nothing within the beam after {work}"),
        Limit::LocalOptimum => format!("got stuck at a local optimum after {work}"),
        Limit::Steps => format!("gave up at the step limit after {work}"),
        Limit::Cost => format!("met a path that costs over 9 billion after {work}"),
        Limit::Cancelled => format!("was cancelled after {work}"),
    }
}

/// The verdict of a search that has a solution, but was still looking for a better one.
pub(crate) fn stopped_with_best(limit: Limit, best: &str) -> String {
    match limit {
        Limit::Time => format!("stopped at the time limit; best so far {best}"),
        Limit::Nodes => format!("stopped at the node limit; best so far {best}"),
        Limit::Memory => format!("stopped at the memory limit; best so far {best}"),
        Limit::Cancelled => format!("was cancelled; best so far {best}"),
        _ => format!("was cut short; best so far {best}"),
    }
}

/// For work that ends with no answer: which limit, how far it got, and what to try.
pub(crate) fn no_answer(limit: Limit, reached: Reached, seconds: f64) -> String {
    let time = duration(seconds);
    let mut sentences = vec![match limit {
        Limit::Time => format!("stopped at the time limit after {time}, with no answer."),
        Limit::Nodes => format!("stopped at the node limit after {time}, with no answer."),
        Limit::Memory => format!("stopped at the memory limit after {time}, with no answer."),
        _ => format!("was cut short after {time}, with no answer."),
    }];
    sentences.extend(how_far(reached));
    sentences.push(advice(limit, reached).to_owned());
    sentences.join(" ").trim_end().to_owned()
}

fn how_far(reached: Reached) -> Option<String> {
    Some(match reached {
        Reached::Searching | Reached::Unknown => return None,
        Reached::Nodes(nodes) => {
            let nodes = counted!(nodes, "{n} node" | "{n} nodes");
            format!("It had visited {nodes}.")
        }
        Reached::ListingStates => "It was listing the states.".into(),
        Reached::ListingSolutions => "It was listing the solutions.".into(),
        Reached::Checking => "It was checking the answer.".into(),
        Reached::BuildingTables => "It was building the tables, and wrote nothing.".into(),
        Reached::Sizing { bytes } => format!("The tables need {} of memory.", megabytes(bytes)),
        Reached::Items { done, total } => {
            let done = grouped(done as u64);
            let total = grouped(total as u64);
            format!("It had done {done} of {total}.")
        }
        Reached::Writing => "The search ended, but there is too much to write out.".into(),
    })
}

/// What to try, for work that may not be a path search.
pub(crate) fn advice(limit: Limit, reached: Reached) -> &'static str {
    match (limit, reached) {
        (Limit::Memory, Reached::Writing) => "Raise --max-memory or ask for less.",
        (Limit::Memory, _) => "Raise --max-memory or try a smaller problem.",
        (_, Reached::Searching) => limit.advice(),
        (Limit::Time, _) => "Raise --time-limit or try a smaller problem.",
        (Limit::Nodes, _) => "Raise --max-nodes or try a smaller problem.",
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
        Activity::Searching => "searching".into(),
        Activity::Expanding { f, frontier } => {
            let frontier = grouped(frontier as u64);
            format!("f {f} · frontier {frontier}")
        }
        Activity::Bounding {
            best: Some(best),
            lower_bound,
        } => format!("best {best} · at least {lower_bound}"),
        Activity::Bounding {
            best: None,
            lower_bound,
        } => format!("at least {lower_bound}"),
        Activity::Deepening {
            depth,
            score: Some(score),
        } => format!("depth {depth} · score {score:+}"),
        Activity::Deepening { depth, score: None } => format!("depth {depth}"),
        Activity::Proving => "proving".into(),
        Activity::Counting => "counting".into(),
        Activity::Backtracking => "backtracking".into(),
        Activity::Repairing { conflicts } => format!("conflicts {conflicts}"),
        Activity::Assigning => "assigning".into(),
        Activity::ListingStates => "listing states".into(),
        Activity::ListingSolutions => "listing solutions".into(),
        Activity::BuildingTables => "building tables".into(),
        Activity::Batch { done, total } => format!("{done} of {total}"),
        Activity::Match {
            wins,
            draws,
            losses,
        } => format!("+{wins} ={draws} -{losses}"),
    }
}
