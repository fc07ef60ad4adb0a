//! A riddle's state as a scene, as large as its room allows.

use crate::notation::Named;
use crate::present::domains::riddle_stories::traveller_name;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::riddles::{
    Farmer, Jug, Jugs, Missionaries, Monkey, Party, RiddleKind, Room, State, Traveller,
};
use crate::tui::views::path::Patch;

pub(super) const LEAST_ROWS: usize = 8;

const WATER: Ink = Ink::Colour(Hue::Cyan);
/// More people than this are drawn as a number.
const LARGEST_DRAWN_CROWD: u16 = 4;
const WIDEST_THING: usize = 16;

pub(super) fn draw(canvas: &mut Canvas, area: Patch, kind: &RiddleKind, state: State) {
    match kind {
        RiddleKind::Farmer => farmer(canvas, area, state),
        RiddleKind::Monkey(riddle) => monkey(canvas, area, riddle, Room::of(state)),
        RiddleKind::Missionaries(riddle) => missionaries(canvas, area, riddle, state),
        RiddleKind::Jugs(riddle) => jugs(canvas, area, riddle, state),
    }
}

/// One of `count` columns of `area`, with a gap at each side.
fn column(area: Patch, place: usize, count: usize) -> Patch {
    let pitch = area.width / count;
    let width = pitch.saturating_sub(2).min(WIDEST_THING);
    Patch {
        x: area.x + place * pitch + (pitch - width) / 2,
        width,
        ..area
    }
}

/// One of `count` rows of `area`, with a gap below it if there is room.
fn row(area: Patch, place: usize, count: usize) -> Patch {
    let pitch = ((area.height + 1) / count).max(1);
    let spare = (area.height + 1).saturating_sub(pitch * count);
    Patch {
        y: area.y + spare / 2 + place * pitch,
        height: (pitch - 1).max(1),
        ..area
    }
}

struct Banks {
    left: Patch,
    right: Patch,
}

/// Draws the water and the boat.
fn river(canvas: &mut Canvas, area: Patch, boat_is_left: bool) -> Banks {
    let third = area.width / 3;
    let water = Patch {
        x: area.x + third,
        width: third,
        ..area
    };
    water.fill(canvas, "~", WATER);
    let length = (third / 2).max(2);
    let boat = format!("╲{}╱", "_".repeat(length - 2));
    let x = if boat_is_left {
        water.x
    } else {
        water.x + third.saturating_sub(length)
    };
    let y = area.y + area.height / 2;
    canvas.put(x, y.saturating_sub(1), &" ".repeat(length), Ink::Plain);
    canvas.put(x, y, &boat, Ink::Strong);
    Banks {
        left: column(area, 0, 3),
        right: column(area, 2, 3),
    }
}

fn farmer(canvas: &mut Canvas, area: Patch, state: State) {
    let banks = river(canvas, area, !Farmer::has_crossed(state, Traveller::Farmer));
    for (place, &traveller) in Traveller::ALL.iter().enumerate() {
        let hue = match traveller {
            Traveller::Farmer => Hue::Cyan,
            Traveller::Wolf => Hue::Red,
            Traveller::Goat => Hue::Yellow,
            Traveller::Cabbage => Hue::Green,
        };
        let has_crossed = Farmer::has_crossed(state, traveller);
        let bank = if has_crossed { banks.right } else { banks.left };
        row(bank, place, Traveller::ALL.len()).label(
            canvas,
            traveller_name(traveller),
            Ink::Tile(hue),
        );
    }
}

fn missionaries(canvas: &mut Canvas, area: Patch, riddle: &Missionaries, state: State) {
    let parties = riddle.banks(state);
    let banks = river(canvas, area, parties.boat_is_left);
    let most = riddle.everyone.missionaries.max(riddle.everyone.cannibals);
    let mut draw_party = |bank: Patch, party: Party| {
        let missionaries = Crowd::new("M", party.missionaries, Hue::Cyan);
        let cannibals = Crowd::new("C", party.cannibals, Hue::Red);
        missionaries.draw(canvas, column(bank, 0, 2), most);
        cannibals.draw(canvas, column(bank, 1, 2), most);
    };
    draw_party(banks.left, parties.left);
    draw_party(banks.right, parties.right);
}

struct Crowd {
    letter: &'static str,
    count: u16,
    ink: Ink,
}

impl Crowd {
    fn new(letter: &'static str, count: u16, hue: Hue) -> Self {
        let ink = Ink::Tile(hue);
        Self { letter, count, ink }
    }

    /// `most` is the size of the largest crowd that there can be.
    fn draw(&self, canvas: &mut Canvas, area: Patch, most: u16) {
        if most > LARGEST_DRAWN_CROWD {
            let spot = row(area, 1, 3);
            spot.label(canvas, self.letter, self.ink);
            row(area, 2, 3).write(canvas, 0, &self.count.to_string(), Ink::Strong);
            return;
        }
        for place in 0..self.count.into() {
            row(area, place, most.into()).label(canvas, self.letter, self.ink);
        }
    }
}

fn monkey(canvas: &mut Canvas, area: Patch, riddle: &Monkey, room: Room) {
    let floor = area.height.saturating_sub(1);
    // From the floor up: the box, the monkey on it, and the banana out of reach.
    let height = (floor / 4).max(1);
    let level = |spot: Patch, level: usize| Patch {
        y: area.y + floor.saturating_sub((level + 1) * height),
        height,
        ..spot
    };
    canvas.put(area.x, area.y + floor, &"─".repeat(area.width), Ink::Faint);
    for (index, place) in Room::PLACES.into_iter().enumerate() {
        let spot = column(area, index, Room::PLACES.len());
        spot.write(canvas, floor, &format!(" {place} "), Ink::Strong);
        let has_monkey = place == room.monkey;
        let has_box = place == room.the_box;
        let mut box_spot = level(spot, 0);
        let mut monkey_spot = level(spot, usize::from(room.is_on_box));
        if has_monkey && has_box && !room.is_on_box {
            box_spot.width /= 3;
            monkey_spot.x += box_spot.width + 1;
            monkey_spot.width = spot.width.saturating_sub(box_spot.width + 1);
        }
        if has_box {
            box_spot.label(
                canvas,
                phrase!("what the monkey climbs" => "box"),
                Ink::Tile(Hue::Blue),
            );
        }
        if has_monkey {
            monkey_spot.label(canvas, phrase!("monkey"), Ink::Tile(Hue::Red));
        }
        if place == riddle.banana {
            let banana = level(spot, if room.has_banana { 2 } else { 3 });
            let string = if room.has_banana {
                0
            } else {
                banana.y - area.y
            };
            for row in 0..string {
                spot.write(canvas, row, "│", Ink::Faint);
            }
            banana.label(canvas, phrase!("banana"), Ink::Tile(Hue::Yellow));
        }
    }
}

fn jugs(canvas: &mut Canvas, area: Patch, jugs: &Jugs, state: State) {
    let bottom = area.height.saturating_sub(2);
    let largest = jugs.sizes.iter().copied().fold(1, u16::max);
    let rows_for = |litres: u16| (usize::from(litres) * bottom).div_ceil(largest.into());
    for (index, &size) in jugs.sizes.iter().enumerate() {
        let spot = column(area, index, jugs.sizes.len());
        let inside = spot.width.saturating_sub(2);
        for level in 1..=rows_for(size) {
            let wall = format!("│{}│", " ".repeat(inside));
            spot.write(canvas, bottom - level, &wall, Ink::Plain);
            if level <= rows_for(state[index]) {
                spot.write(
                    canvas,
                    bottom - level,
                    &"~".repeat(inside),
                    Ink::Tile(Hue::Blue),
                );
            }
        }
        spot.write(
            canvas,
            bottom,
            &format!("└{}┘", "─".repeat(inside)),
            Ink::Plain,
        );
        let litres = format!("{} {}/{size}", Jug(index), state[index]);
        let is_target = state[index] == jugs.wanted_in(Jug(index));
        let ink = if is_target { Ink::Good } else { Ink::Strong };
        spot.write(canvas, bottom + 1, &litres, ink);
    }
}
