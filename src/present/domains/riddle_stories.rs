//! Each riddle's title and story, and why a move is illegal.

use crate::problems::riddles::{Jugs, Missionaries, Monkey, Move, Obstacle, Party, RiddleKind};
use crate::text::joined;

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
        RiddleKind::Jugs(jugs) => jugs_story(jugs),
    }
}

fn jugs_story(jugs: &Jugs) -> String {
    let sizes = joined(&jugs.sizes, " and ");
    let target = joined(&jugs.target, " and ");
    match (jugs.target.len(), jugs.has_tap) {
        (1, true) => format!(
            "Measure exactly {target} litres in one jug, with a tap, a drain and unmarked jugs \
             of {sizes} litres. A state is the litres in each."
        ),
        (1, false) => format!(
            "Measure exactly {target} litres in one jug, by pouring between unmarked jugs of \
             {sizes} litres. A state is the litres in each."
        ),
        (_, true) => format!(
            "End with {target} litres in unmarked jugs of {sizes} litres, with a tap and a \
             drain. A state is the litres in each."
        ),
        (_, false) => format!(
            "End with {target} litres in unmarked jugs of {sizes} litres, by pouring between \
             them. A state is the litres in each."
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
