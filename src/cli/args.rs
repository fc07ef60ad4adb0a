//! Options that several commands share, and readers for their values.

use crate::lab::{Choices, Method};
use crate::notation::{self, Named, Result, bail, error, excerpt};
use crate::present::Format;
use crate::search::{Algorithm, Course, DfsChild, Duplicates, GoalTest, Ties};
use crate::text::text;
use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use std::marker::PhantomData;
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Output and limits", next_display_order = 100)]
pub(crate) struct Common {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Write the answer for a report or slides
    #[arg(long, global = true, value_parser = named::<Format>("format"))]
    pub format: Option<Format>,
    /// Open the same problem on its screen
    #[arg(long, global = true)]
    pub tui: bool,
    /// Draw with ASCII only (chosen by itself in a locale without UTF-8)
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
    /// Stop after this long; for large puzzles and games, the time to think [default there: 1]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Stop after this many expansions
    #[arg(long, global = true, value_name = "N")]
    pub max_nodes: Option<u64>,
    /// Stop when the search holds this much, such as 500M
    #[arg(long, global = true, value_name = "SIZE", default_value = "1G", value_parser = bytes)]
    pub max_memory: u64,
    /// Make anything random repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// Use a course's rules; an option given beside it wins
    #[arg(long, value_parser = named::<Course>("course"))]
    pub course: Option<Course>,
    /// Test for the goal when a node is taken, or when it is generated
    #[arg(long, value_name = "WHEN", value_parser = named::<GoalTest>("goal test"))]
    goal_test: Option<GoalTest>,
    /// What happens to a state that is met again
    #[arg(long, value_name = "RULE", value_parser = named::<Duplicates>("duplicates rule"))]
    duplicates: Option<Duplicates>,
    /// Which node ucs, greedy and astar take among equals
    #[arg(long, value_name = "RULE", value_parser = named::<Ties>("rule for ties"))]
    ties: Option<Ties>,
    /// Which child a stack gives back first
    #[arg(long, value_name = "WHICH", value_parser = named::<DfsChild>("dfs child"))]
    dfs_child: Option<DfsChild>,
    /// Puzzle and maze: four letters [default: LURD]. Graph: file or name
    #[arg(long, value_name = "ORDER")]
    child_order: Option<String>,
    /// The deepest level of dfs and iddfs
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,
    /// Make astar rank by g + W·h
    #[arg(long, value_name = "W")]
    weight: Option<String>,
    /// The nodes that beam keeps on each level [default: 2]
    #[arg(long, value_name = "N")]
    width: Option<u32>,
    /// Make bnb ignore paths that cost more than this
    #[arg(long, value_name = "COST")]
    bound: Option<String>,
    /// Search from the goal to the start
    #[arg(long)]
    backward: bool,
}

/// The options that were given, by name.
pub(crate) fn given<const N: usize>(options: [(&str, Option<String>); N]) -> Choices {
    options
        .into_iter()
        .filter_map(|(name, value)| Some((name.to_owned(), value?)))
        .collect()
}

impl RuleArgs {
    pub fn choices(&self) -> Choices {
        given([
            ("course", text(self.course)),
            ("goal-test", text(self.goal_test)),
            ("duplicates", text(self.duplicates)),
            ("ties", text(self.ties)),
            ("dfs-child", text(self.dfs_child)),
            ("child-order", self.child_order.clone()),
            ("depth-limit", text(self.depth_limit)),
            ("weight", self.weight.clone()),
            ("width", text(self.width)),
            ("bound", self.bound.clone()),
            ("direction", text(self.backward.then_some("backward"))),
        ])
    }
}

/// One name, a comma list or `all`.
pub(crate) fn methods(list: &str) -> Result<Vec<Method>> {
    let list = notation::normalize(list);
    if list.trim().eq_ignore_ascii_case("all") {
        return Ok(Algorithm::ALL[1..]
            .iter()
            .copied()
            .map(Method::Search)
            .collect());
    }
    let methods: Vec<Method> = list
        .split([',', ' '])
        .filter(|name| !name.is_empty())
        .map(Method::parse)
        .collect::<Result<_>>()?;
    if methods.is_empty() {
        bail!("--algo needs a name, such as astar");
    }
    Ok(methods)
}

/// The algorithms of a list, which must all have an order of states to show.
pub(crate) fn traceable(methods: &[Method]) -> Result<Vec<Algorithm>> {
    let textbook = |method: &Method| {
        method
            .algorithm()
            .filter(|algorithm| *algorithm != Algorithm::Auto)
    };
    methods
        .iter()
        .map(|method| {
            textbook(method).ok_or_else(|| {
                error!(
                    "{} follows no rules, so it has no trace; choose an algorithm such as astar",
                    method.name()
                )
            })
        })
        .collect()
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = notation::number(text.trim_end_matches('s'))?;
    Duration::try_from_secs_f64(seconds.min(1e9)).map_err(|_| error!("a time cannot be negative"))
}

fn bytes(text: &str) -> Result<u64> {
    let upper = text.trim().to_uppercase();
    let digits = upper.trim_end_matches('B').trim_end_matches('I');
    let power = "KMGT"
        .chars()
        .position(|unit| digits.ends_with(unit))
        .map_or(0, |place| place + 1);
    match notation::number(&digits[..digits.len() - power.min(1)]) {
        Ok(count) if count > 0.0 => Ok((count * 1024f64.powi(power as i32)) as u64),
        _ => bail!("'{}' is not a size; write 500M or 2G", excerpt(text)),
    }
}

/// Reads a name in any letter case, hints at the nearest, and lists the names for help and completion.
#[derive(Clone)]
pub(crate) struct NameParser<T>(&'static str, PhantomData<T>);

pub(crate) fn named<T: Named>(what: &'static str) -> NameParser<T> {
    NameParser(what, PhantomData)
}

impl<T: Named> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<T, clap::Error> {
        let what = self.0;
        (move |text: &str| T::from_name(what, &notation::normalize(text)))
            .parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::names().into_iter().map(PossibleValue::new)))
    }
}
