//! The riddles as a path problem.

use crate::notation::{Named, Result, named_enum, normalize, unknown};
use crate::problems::riddles::{self, Move, Numbers, Riddle, RiddleName};
use crate::search::Course;
use crate::session::paths::{Domain, Searchable, Solvable, Solver};
use crate::session::setting::{Flag, Scope, Value, Whole};
use crate::session::{Configurable, Setting};
use crate::text::joined;
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Default)]
pub(crate) struct RiddleDomain {
    pub name: RiddleName,
    pub numbers: Numbers,
}

/// What a state's numbers mean depends on the riddle, so it carries the way to write them.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct RiddleState {
    pub numbers: riddles::State,
    written: String,
}

impl fmt::Display for RiddleState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written)
    }
}

/// People or litres. Each riddle has its own, lower, limits.
type Count = Whole<0, { u16::MAX as u64 }>;

/// Litres, for one jug or for each.
struct Amounts(Vec<u16>);

named_enum! {
    enum Tap { Yes = "yes", No = "no" }
}

impl Value for Amounts {
    fn read(key: &str, text: &str) -> Result<Self> {
        let text = normalize(text);
        let sizes = text
            .split([',', ';', ' ', '(', ')', '[', ']'])
            .filter(|size| !size.is_empty());
        let sizes = sizes.map(|size| Count::read(key, size).map(|Whole(litres)| litres as u16));
        sizes.collect::<Result<_>>().map(Self)
    }

    fn write(&self) -> String {
        joined(&self.0, ",")
    }
}

impl RiddleDomain {
    pub fn riddle(&self) -> Result<Riddle> {
        Riddle::new(self.name, &self.numbers)
    }

    fn is_missionaries(&self) -> bool {
        self.name == RiddleName::Missionaries
    }

    fn is_jugs(&self) -> bool {
        self.name == RiddleName::Jugs
    }
}

impl Configurable for RiddleDomain {
    fn settings() -> Vec<Setting<Self>> {
        let settings = [
            Setting::new(
                "missionaries",
                phrase!("How many missionaries; 3 unless set."),
                |riddle: &Self| -> Count { Whole(riddle.numbers.missionaries.into()) },
                |riddle, Whole(count)| riddle.numbers.missionaries = count as u16,
            )
            .placeholder("N")
            .only_if(Self::is_missionaries),
            Setting::new(
                "cannibals",
                phrase!("How many cannibals; 3 unless set."),
                |riddle: &Self| -> Count { Whole(riddle.numbers.cannibals.into()) },
                |riddle, Whole(count)| riddle.numbers.cannibals = count as u16,
            )
            .placeholder("N")
            .only_if(Self::is_missionaries),
            Setting::new(
                "boat",
                phrase!("How many their boat holds; 2 unless set."),
                |riddle: &Self| -> Count { Whole(riddle.numbers.boat.into()) },
                |riddle, Whole(count)| riddle.numbers.boat = count as u16,
            )
            .placeholder("N")
            .only_if(Self::is_missionaries),
            Setting::new(
                "jugs",
                phrase!("The sizes of two or three jugs; 3,5 unless set."),
                |riddle: &Self| Amounts(riddle.numbers.jugs.clone()),
                |riddle, Amounts(sizes)| riddle.numbers.jugs = sizes,
            )
            .placeholder("A,B")
            .only_if(Self::is_jugs),
            Setting::new(
                "target",
                phrase!("The litres to measure in any jug, or the litres to end with in each; 4 unless set."),
|riddle: &Self| Amounts(riddle.numbers.target.clone()),
|riddle, Amounts(litres)| riddle.numbers.target = litres,
).placeholder("N|A,B").only_if(Self::is_jugs),
Setting::new("start", phrase!("The litres in each jug at the start; all are empty unless set."),
|riddle: &Self| Amounts(riddle.numbers.start.clone()),
|riddle, Amounts(litres)| riddle.numbers.start = litres,
).placeholder("A,B").only_if(Self::is_jugs),
Setting::new("tap", phrase!("With no tap and no drain, water is only poured between the jugs."),
|riddle: &Self| if riddle.numbers.has_tap { Tap::Yes } else { Tap::No },
|riddle, tap| riddle.numbers.has_tap = tap == Tap::Yes,
).flag(Flag::Switch { name: "no-tap", value: "no" }).only_if(Self::is_jugs),
            Setting::new(
                "places",
                phrase!("Where the monkey, the box and the banana are; abc unless set."),
                |riddle: &Self| riddle.numbers.places.clone(),
                |riddle, places| riddle.numbers.places = places,
            )
            .placeholder("LETTERS")
            .only_if(|riddle| riddle.name == RiddleName::Monkey),
        ];
        let completed = |setting: Setting<Self>| match setting.key {
            "start" => setting.scope(Scope::Problem),
            _ => setting.required().scope(Scope::Problem),
        };
        settings.map(completed).into()
    }
}

impl Domain for RiddleDomain {
    const NAME: &str = "riddle";

    type State = RiddleState;
    type Move = Move;
    type Finding = ();

    fn read(text: &str, _course: Option<Course>) -> Result<Self> {
        Ok(Self {
            name: RiddleName::from_name(phrase!("riddle"), text)?,
            numbers: Numbers::default(),
        })
    }

    fn write(&self) -> String {
        self.name.to_string()
    }
}

impl Solvable for RiddleDomain {
    fn solver(&self, _course: Option<Course>) -> Result<Arc<dyn Solver<Self>>> {
        Ok(Arc::new(self.riddle()?))
    }
}

impl Searchable<RiddleDomain> for Riddle {
    fn unpack(&self, state: &riddles::State) -> RiddleState {
        RiddleState {
            numbers: *state,
            written: self.state_name(*state),
        }
    }

    fn pack(&self, state: &RiddleState) -> Result<riddles::State> {
        Ok(state.numbers)
    }

    fn read_state(&self, text: &str) -> Result<riddles::State> {
        let bare = |name: &str| name.replace(['(', ')', ' '], "").to_lowercase();
        let wanted = bare(text);
        let names = self.states.iter().map(|state| self.state_name(*state));
        if let Some(index) = names.clone().position(|name| bare(&name) == wanted) {
            return Ok(self.states[index]);
        }
        let names: Vec<String> = names.collect();
        Err(unknown(
            phrase!("state"),
            text,
            names.iter().map(String::as_str),
        ))
    }

    fn moves(&self, path: &[riddles::State]) -> Vec<Move> {
        let steps = path.windows(2);
        steps
            .filter_map(|step| self.move_between(step[0], step[1]))
            .collect()
    }

    fn labels_steps(&self) -> bool {
        true
    }
}
