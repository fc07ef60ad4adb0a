//! The ways to solve a path problem.

use crate::notation::{Named, Result, bail, normalize, unknown};
use crate::search::Algorithm;
use crate::session::setting::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Search(Algorithm),
    /// As a person would do it, with no search.
    Human,
}

/// What textbooks call the algorithms, where that is not our name for them.
const ALIASES: [(&str, Method); 4] = [
    ("a*", Method::Search(Algorithm::AStar)),
    ("ida*", Method::Search(Algorithm::IdaStar)),
    ("b&b", Method::Search(Algorithm::Bnb)),
    ("human method", Method::Human),
];

impl Method {
    pub const AUTO: Self = Self::Search(Algorithm::Auto);

    pub fn all() -> impl Iterator<Item = Self> {
        let searches = Algorithm::ALL.iter().copied().map(Self::Search);
        searches.chain([Self::Human])
    }

    /// Every algorithm that has a trace: what `--algo all` runs.
    pub fn textbook() -> Vec<Self> {
        Self::all()
            .filter(|method| method.traced().is_some())
            .collect()
    }

    pub fn parse(text: &str) -> Result<Self> {
        let wanted = text.trim().to_lowercase();
        let names = Self::all().map(|method| (method.name(), method));
        match names.chain(ALIASES).find(|(name, _)| *name == wanted) {
            Some((_, method)) => Ok(method),
            None => Err(unknown(
                phrase!("algorithm"),
                text,
                Self::all().map(Self::name),
            )),
        }
    }

    /// One name, a comma list or `all`.
    pub fn parse_list(list: &str) -> Result<Vec<Self>> {
        let list = normalize(list);
        if Self::means_all(&list) {
            return Ok(Self::textbook());
        }
        let names = list.split([',', ' ']).filter(|name| !name.is_empty());
        let methods: Vec<Self> = names.map(Self::parse).collect::<Result<_>>()?;
        if methods.is_empty() {
            bail!("--algo needs a name, such as astar");
        }
        Ok(methods)
    }

    pub fn means_all(list: &str) -> bool {
        normalize(list).trim().eq_ignore_ascii_case("all")
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Search(algorithm) => algorithm.name(),
            Self::Human => "human",
        }
    }

    /// The algorithm, if it follows rules and so has a trace.
    pub fn traced(self) -> Option<Algorithm> {
        match self {
            Self::Search(Algorithm::Auto) | Self::Human => None,
            Self::Search(algorithm) => Some(algorithm),
        }
    }

    pub fn uses_heuristic(self) -> bool {
        self.traced().is_some_and(Algorithm::is_informed)
    }

    /// The algorithm, for a user who asked to see or check its trace.
    pub fn require_trace(self) -> Result<Algorithm> {
        let Some(algorithm) = self.traced() else {
            let name = self.name();
            bail!(
                "{name} follows no rules, so it has no trace; choose an algorithm such as astar",
                name
            );
        };
        Ok(algorithm)
    }

    /// The algorithm to step through: A* for the methods that have no steps to show.
    pub fn stepped(self) -> Algorithm {
        self.traced().unwrap_or(Algorithm::AStar)
    }
}

impl Value for Method {
    fn read(_key: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.name().to_owned()
    }

    fn choices() -> Vec<&'static str> {
        Self::all().map(Self::name).collect()
    }
}
