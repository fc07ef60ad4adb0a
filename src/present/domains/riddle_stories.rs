//! Each riddle's title, story and picture, and why a move is illegal.

use crate::notation::Named;
use crate::problems::riddles::{
    Farmer, Jug, Jugs, Missionaries, Monkey, Move, Obstacle, Party, RiddleKind, Room, State,
    Traveller,
};
use crate::text::joined;

const RIVER_ROWS: usize = 4;
const BOAT_ROW: usize = 1;
const JUG_ROWS: usize = 5;
/// More people than this are drawn as a number.
const LARGEST_DRAWN_CROWD: u8 = 5;

pub(crate) fn title(kind: &RiddleKind) -> &'static str {
    match kind {
        RiddleKind::Farmer => "The farmer",
        RiddleKind::Monkey(_) => "The monkey and the banana",
        RiddleKind::Missionaries(_) => "Missionaries and cannibals",
        RiddleKind::Jugs(_) => "Water jugs",
    }
}

pub(crate) fn story(kind: &RiddleKind) -> String {
    match kind {
        RiddleKind::Farmer => "Take all four across. The boat holds the farmer and one more. \
             Left alone, the wolf eats the goat and the goat eats the cabbage: 10 of the 16 \
             states are legal."
            .into(),
        RiddleKind::Monkey(Monkey { banana, .. }) => format!(
            "The banana hangs over {banana}, in reach only from the box. A state (W,x,Y,z) is \
             the monkey's place, 1 if on the box, the box's place, 1 if it has the banana."
        ),
        RiddleKind::Missionaries(Missionaries { everyone, seats }) => format!(
            "Take {missionaries} missionaries (M) and {cannibals} cannibals (C) across in a boat \
             for {seats}. Cannibals may never outnumber missionaries. A state counts M, C and \
             boats on the left.",
            missionaries = everyone.missionaries,
            cannibals = everyone.cannibals,
        ),
        RiddleKind::Jugs(Jugs { sizes, target }) => format!(
            "Measure exactly {target} litres in one jug, with a tap, a drain and unmarked jugs \
             of {sizes} litres. A state is the litres in each.",
            sizes = joined(sizes, " and "),
        ),
    }
}

/// Why a move cannot be played.
pub(crate) fn refusal(action: Move, obstacle: Obstacle) -> String {
    format!("you cannot {action}: {}", reason(obstacle))
}

fn reason(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::OnOtherBank(cargo) => format!("the {cargo} is on the other bank"),
        Obstacle::WolfEatsGoat => "the wolf would eat the goat".into(),
        Obstacle::GoatEatsCabbage => "the goat would eat the cabbage".into(),
        Obstacle::MonkeyOnBox => "the monkey is on the box".into(),
        Obstacle::MonkeyNotAtBox => "the monkey is not at the box".into(),
        Obstacle::HasBanana => "it has the banana already".into(),
        Obstacle::BananaTooHigh => "the banana is too high from the floor".into(),
        Obstacle::BananaNotAboveBox => "the banana is not above the box".into(),
        Obstacle::TooFewMissionaries => "there are not that many missionaries on this bank".into(),
        Obstacle::TooFewCannibals => "there are not that many cannibals on this bank".into(),
        Obstacle::OutnumberedInBoat(Party {
            missionaries,
            cannibals,
        }) => format!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} in the boat"
        ),
        Obstacle::OutnumberedOnLeftBank(Party {
            missionaries,
            cannibals,
        }) => format!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} on the left bank"
        ),
        Obstacle::OutnumberedOnRightBank(Party {
            missionaries,
            cannibals,
        }) => format!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} on the right bank"
        ),
        Obstacle::JugIsEmpty(jug) => format!("jug {jug} is empty"),
        Obstacle::JugIsFull(jug) => format!("jug {jug} is full"),
    }
}

/// A state drawn in text, a row at a time.
pub(crate) fn picture(kind: &RiddleKind, state: State) -> Vec<String> {
    match kind {
        RiddleKind::Farmer => farmer_picture(state),
        RiddleKind::Monkey(monkey) => monkey_picture(monkey, Room::of(state)),
        RiddleKind::Missionaries(missionaries) => missionaries_picture(missionaries, state),
        RiddleKind::Jugs(jugs) => jugs_picture(jugs, state),
    }
}

/// What stands on a bank, a row at a time.
type Bank = [String; RIVER_ROWS];

fn river(left: &Bank, right: &Bank, boat_is_left: bool) -> Vec<String> {
    let row = |row: usize| {
        let water = match row {
            BOAT_ROW if boat_is_left => "\\__/~~~~~~",
            BOAT_ROW => "~~~~~~\\__/",
            _ => "~~~~~~~~~~",
        };
        format!("{:>10} │{water}│ {:<10}", left[row], right[row])
    };
    (0..RIVER_ROWS).map(row).collect()
}

fn farmer_picture(state: State) -> Vec<String> {
    let mut left = Bank::default();
    let mut right = Bank::default();
    for (row, &traveller) in Traveller::ALL.iter().enumerate() {
        if Farmer::has_crossed(state, traveller) {
            right[row] = traveller.to_string();
        } else {
            left[row] = traveller.to_string();
        }
    }
    let boat_is_left = !Farmer::has_crossed(state, Traveller::Farmer);
    river(&left, &right, boat_is_left)
}

fn missionaries_picture(riddle: &Missionaries, state: State) -> Vec<String> {
    let crowd = |letter: &str, count: u8| {
        if count > LARGEST_DRAWN_CROWD {
            format!("{count} × {letter}")
        } else {
            vec![letter; count.into()].join(" ")
        }
    };
    let bank = |party: Party| {
        let missionaries = crowd("M", party.missionaries);
        let cannibals = crowd("C", party.cannibals);
        [String::new(), missionaries, cannibals, String::new()]
    };
    let banks = riddle.banks(state);
    river(&bank(banks.left), &bank(banks.right), banks.boat_is_left)
}

fn monkey_picture(riddle: &Monkey, room: Room) -> Vec<String> {
    let word = |is_shown: bool, word: &'static str| if is_shown { word } else { "" };
    let mut rows: [String; 5] = Default::default();
    for place in Room::PLACES {
        let has_monkey = place == room.monkey;
        let on_floor = [
            word(has_monkey && !room.is_on_box, "monkey"),
            word(place == room.the_box, "[box]"),
        ];
        let column = [
            word(place == riddle.banana && !room.has_banana, "banana"),
            word(has_monkey && room.has_banana, "banana!"),
            word(has_monkey && room.is_on_box, "monkey"),
            &on_floor.concat(),
            &format!("─────{place}──────"),
        ];
        for (row, part) in rows.iter_mut().zip(column) {
            row.push_str(&format!("{part:^12}"));
        }
    }
    rows.into()
}

fn jugs_picture(jugs: &Jugs, state: State) -> Vec<String> {
    let sizes = jugs.sizes.iter().map(|size| usize::from(*size));
    let largest = sizes.fold(JUG_ROWS, usize::max);
    let height = |litres| (usize::from(litres) * JUG_ROWS).div_ceil(largest);
    let slice = |jug: usize, level: usize| {
        let size = jugs.sizes[jug];
        if level == 0 {
            let label = format!("{} {}/{size}", Jug(jug), state[jug]);
            format!("└{label:─^8}┘")
        } else if level <= height(state[jug]) {
            "│~~~~~~~~│".into()
        } else if level <= height(size) {
            "│        │".into()
        } else {
            " ".repeat(10)
        }
    };
    let row = |level| joined((0..jugs.sizes.len()).map(|jug| slice(jug, level)), " ");
    (0..=JUG_ROWS).rev().map(row).collect()
}
