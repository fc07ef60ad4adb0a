use crate::tui::tests::driver::Driver;

fn xiangqi() -> Driver {
    Driver::on("xiangqi")
}

#[test]
fn the_first_move_listed_wins_a_classic_ending_as_soon_as_it_says() {
    let mut driver = xiangqi().press("c↓↓↓⏎");
    for left in (1..=8).rev() {
        let text = driver.text();
        let (before, _) = text.split_once(&format!(" mate in {left}")).expect(&text);
        let listed = before.rsplit(' ').next().unwrap();
        driver = driver.press(&format!("t{listed}⏎"));
    }
    driver.shows("Red wins");
}

#[test]
fn a_bad_move_is_refused_with_its_reason_and_esc_puts_the_piece_back() {
    let holding = xiangqi().press("↓⏎").shows("Take the pawn");
    let refused = holding
        .press("←⏎")
        .shows("Red's pawn on e3 cannot go to d3");
    refused.press("⎋").shows("Your move");
}

#[test]
fn a_position_is_set_up_and_played_only_when_it_is_legal() {
    let facing = xiangqi().press("enp").shows("face each other");
    facing.press("5⎋ep").shows("Red mates in");
}

#[test]
fn the_layers_add_up_to_the_whole_ending() {
    let layers = xiangqi().press("c↓↓↓⏎b").shows("mated now");
    layers.press(">").shows("Known: 5,841 of 5,841");
}

#[test]
fn every_mode_has_letters_for_an_ascii_terminal() {
    for keys in ["↓", "c", "e", "c↓↓↓⏎b"] {
        let mut driver = xiangqi();
        driver.app.context.is_ascii = true;
        driver.app.poll();
        let text = driver.press(keys).shows(" K").text();
        assert!(!text.contains(|c| ('一'..='龥').contains(&c)), "{text}");
    }
}
