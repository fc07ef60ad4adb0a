use crate::tui::tests::driver::Driver;

#[test]
fn a_double_jump_is_compulsory_and_is_taken_step_by_step() {
    let mut driver = Driver::on("checkers");
    driver.paste("B:W18,26,32:B1,15");
    let refused = driver.press("⏎").shows("must capture").press("t1-5⏎");
    let holding = refused
        .shows("15x22x31")
        .press("⎋⏎")
        .shows("Take the piece");
    let halfway = holding.press("↑↑→→⏎").shows("Jump again");
    halfway.press("↑↑←←⏎").shows("●K●");
}

#[test]
fn a_value_is_explained_by_its_features() {
    let page = Driver::on("checkers").press("e");
    page.shows("having the move").shows("patterns");
}

#[test]
fn the_learner_can_be_played_before_it_has_learned() {
    let watching = Driver::on("checkers").press("g").comes_to_show("It scores");
    let first = watching.press(" ←←←←←←←←").shows("Weights after 0 games");
    first.press("⏎").shows("Learner after 0 games");
}
