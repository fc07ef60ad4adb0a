//! The settings of k in a row.

use crate::games::mnk::{Board, Mark, Options, Origin};
use crate::notation::{self, named_enum};
use crate::session::games::ConfigurableGame;
use crate::session::setting::{Configurable, Flag, Scope, Setting, Whole};

named_enum! {
    /// What a row of more than k does.
    enum Overline { Wins = "wins", No = "no" }
}

impl ConfigurableGame for Board {
    const SIDE_KEYS: [&str; 2] = ["x", "o"];
    const FIRST_ENGINE_KEY: &str = "engine-x";
    const BOARD_HELP: &str =
        deferred!("Enter takes a position such as XO./.X./..., or any size up to 20x20");

    fn option_settings(&self) -> Vec<Setting<Options>> {
        let grid = self.variant.grid;
        let has_room_for_overline = grid.rows.max(grid.columns) > self.variant.k;
        if has_room_for_overline {
            Options::settings()
        } else {
            vec![k()]
        }
    }
}

impl Configurable for Options {
    fn settings() -> Vec<Setting<Self>> {
        vec![k(), overline(), turn(), size()]
    }
}

fn k() -> Setting<Options> {
    let mut setting = Setting::new::<Option<Whole<1>>>(
        "k",
        phrase!("How many in a row win; usually the shorter side, but at most 5"),
        |options: &Options| options.k.map(|k| Whole(k as u64)),
        |options, k| options.k = k.map(|Whole(k)| k as usize),
    );
    // A board that is on show always has a k.
    setting.is_optional = false;
    setting
        .placeholder("K")
        .suggesting(&["3", "4", "5", "6"])
        .scope(Scope::Problem)
}

fn overline() -> Setting<Options> {
    let get = |options: &Options| {
        if options.exact {
            Overline::No
        } else {
            Overline::Wins
        }
    };
    let switch = Flag::Switch {
        name: "no-overline",
        value: "no",
    };
    Setting::new(
        "overline",
        phrase!("With no overline, a row of more than k does not win"),
        get,
        |options, overline| options.exact = overline == Overline::No,
    )
    .flag(switch)
    .scope(Scope::Problem)
}

/// This and the size say how to read a text, so a menu has no use for them.
fn turn() -> Setting<Options> {
    let help = phrase!("Who moves, where the marks do not say; usually X");
    let get = |options: &Options| -> Option<Mark> { options.turn };
    Setting::new("turn", help, get, |options, turn| options.turn = turn)
        .placeholder("MARK")
        .only_if(|_| false)
}

fn size() -> Setting<Options> {
    let get = |options: &Options| {
        options
            .size
            .map(|(rows, columns)| format!("{rows}x{columns}"))
    };
    let set = |options: &mut Options, size: Option<String>| {
        options.size = size.as_deref().map(notation::size).transpose()?;
        Ok(())
    };
    Setting::checked(
        "size",
        phrase!("The board of a list of moves; usually 15x15"),
        get,
        set,
    )
    .placeholder("RxC")
    .only_if(|_| false)
}

impl Configurable for Origin {
    fn settings() -> Vec<Setting<Self>> {
        let setting = Setting::new(
            "origin",
            phrase!("Whether rows and columns count from 0, as they usually do, or from 1"),
            |origin: &Self| *origin,
            |origin, value| *origin = value,
        );
        vec![setting.placeholder("N")]
    }
}
