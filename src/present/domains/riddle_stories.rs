//! Each riddle's title and story, and why a move is illegal.

use crate::problems::riddles::{
    Jugs, Missionaries, Monkey, Move, Obstacle, Party, RiddleKind, Traveller,
};
use crate::text::joined;

pub(crate) fn title(kind: &RiddleKind) -> &'static str {
    match kind {
        RiddleKind::Farmer => phrase!("The farmer"),
        RiddleKind::Monkey(_) => phrase!("The monkey and the banana"),
        RiddleKind::Missionaries(_) => phrase!("Missionaries and cannibals"),
        RiddleKind::Jugs(_) => phrase!("Water jugs"),
    }
}

pub(crate) fn story(kind: &RiddleKind) -> String {
    match kind {
        RiddleKind::Farmer => phrase!(
            "Take all four across. The boat holds the farmer and one more. \
             Left alone, the wolf eats the goat and the goat eats the cabbage: 10 of the 16 \
             states are legal."
        )
        .into(),
        RiddleKind::Monkey(Monkey { banana, .. }) => tr!(
            "The banana hangs over {banana}, in reach only from the box. A state (W,x,Y,z) is \
             the monkey's place, 1 if on the box, the box's place, 1 if it has the banana.",
            banana
        ),
        RiddleKind::Missionaries(Missionaries { everyone, seats }) => tr!(
            "Take {missionaries} missionaries (M) and {cannibals} cannibals (C) across in a boat \
             for {seats}. Cannibals may never outnumber missionaries. A state counts M, C and \
             boats on the left.",
            missionaries = everyone.missionaries,
            cannibals = everyone.cannibals,
            seats
        ),
        RiddleKind::Jugs(jugs) => jugs_story(jugs),
    }
}

fn jugs_story(jugs: &Jugs) -> String {
    let and = phrase!("between amounts of water" => " and ");
    let sizes = joined(&jugs.sizes, and);
    let target = joined(&jugs.target, and);
    match (jugs.target.len(), jugs.has_tap) {
        (1, true) => tr!(
            "Measure exactly {target} litres in one jug, with a tap, a drain and unmarked jugs \
             of {sizes} litres. A state is the litres in each.",
            target,
            sizes
        ),
        (1, false) => tr!(
            "Measure exactly {target} litres in one jug, by pouring between unmarked jugs of \
             {sizes} litres. A state is the litres in each.",
            target,
            sizes
        ),
        (_, true) => tr!(
            "End with {target} litres in unmarked jugs of {sizes} litres, with a tap and a \
             drain. A state is the litres in each.",
            target,
            sizes
        ),
        (_, false) => tr!(
            "End with {target} litres in unmarked jugs of {sizes} litres, by pouring between \
             them. A state is the litres in each.",
            target,
            sizes
        ),
    }
}

/// Why a move cannot be played.
pub(crate) fn refusal(action: Move, obstacle: Obstacle) -> String {
    let action = move_name(action);
    tr!("you cannot {action}: {}", reason(obstacle), action)
}

fn reason(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::OnOtherBank(cargo) => tr!("the {} is on the other bank", traveller_name(cargo)),
        Obstacle::WolfEatsGoat => phrase!("the wolf would eat the goat").into(),
        Obstacle::GoatEatsCabbage => phrase!("the goat would eat the cabbage").into(),
        Obstacle::MonkeyOnBox => phrase!("the monkey is on the box").into(),
        Obstacle::MonkeyNotAtBox => phrase!("the monkey is not at the box").into(),
        Obstacle::HasBanana => phrase!("it has the banana already").into(),
        Obstacle::BananaTooHigh => phrase!("the banana is too high from the floor").into(),
        Obstacle::BananaNotAboveBox => phrase!("the banana is not above the box").into(),
        Obstacle::TooFewMissionaries => {
            phrase!("there are not that many missionaries on this bank").into()
        }
        Obstacle::TooFewCannibals => {
            phrase!("there are not that many cannibals on this bank").into()
        }
        Obstacle::OutnumberedInBoat(Party {
            missionaries,
            cannibals,
        }) => tr!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} in the boat",
            cannibals,
            missionaries
        ),
        Obstacle::OutnumberedOnLeftBank(Party {
            missionaries,
            cannibals,
        }) => tr!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} on the left bank",
            cannibals,
            missionaries
        ),
        Obstacle::OutnumberedOnRightBank(Party {
            missionaries,
            cannibals,
        }) => tr!(
            "the missionaries would be outnumbered {cannibals} to {missionaries} on the right bank",
            cannibals,
            missionaries
        ),
        Obstacle::JugIsEmpty(jug) => tr!("jug {jug} is empty", jug),
        Obstacle::JugIsFull(jug) => tr!("jug {jug} is full", jug),
    }
}

pub(crate) fn traveller_name(traveller: Traveller) -> &'static str {
    match traveller {
        Traveller::Farmer => phrase!("farmer"),
        Traveller::Wolf => phrase!("wolf"),
        Traveller::Goat => phrase!("goat"),
        Traveller::Cabbage => phrase!("cabbage"),
    }
}

pub(crate) fn move_name(action: Move) -> String {
    match action {
        Move::CrossAlone => tr!("cross alone"),
        Move::Take(cargo) => tr!("take {cargo}", cargo = traveller_name(cargo)),
        Move::Goto(place) => tr!("goto({place})", place),
        Move::PushBox(place) => tr!("pushbox({place})", place),
        Move::ClimbBox => tr!("climbbox"),
        Move::Grasp => tr!("grasp"),
        Move::Ferry(crew) => tr!("take {crew}", crew),
        Move::Fill(jug) => tr!("fill({jug})", jug),
        Move::Empty(jug) => tr!("empty({jug})", jug),
        Move::Pour { from, to } => tr!("pour({from},{to})", from, to),
    }
}
