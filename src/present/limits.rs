//! Limits and progress in words.

use super::words::{counted, duration, grouped};
use crate::budget::{Activity, Limit, Progress};

impl Limit {
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Self::Time => "stopped at the time limit",
            Self::Nodes => "stopped at the node limit",
            Self::Memory => "stopped at the memory limit",
            Self::Depth => "found nothing within the depth limit",
            Self::Bound => "found nothing within the starting bound",
            Self::Beam => "found nothing within the beam",
            Self::LocalOptimum => "got stuck at a local optimum",
            Self::Steps => "gave up at the step limit",
            Self::Cost => "met a path that costs over 9 billion",
            Self::Cancelled => "was cancelled",
        }
    }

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

const BAR_LENGTH: usize = 20;

/// One line for a status bar.
pub(crate) fn progress(progress: &Progress) -> String {
    let activity = activity(&progress.activity);
    if let Some(share) = progress.share {
        let filled = (share.clamp(0.0, 1.0) * BAR_LENGTH as f64) as usize;
        let bar = "█".repeat(filled) + &"░".repeat(BAR_LENGTH - filled);
        return format!("{bar} {:.0}% {activity}", share * 100.0);
    }
    let nodes = counted(progress.nodes, "node");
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
