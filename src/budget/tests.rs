use super::*;

const HOUR: Duration = Duration::from_secs(3600);

fn an_hour() -> Budget {
    Budget {
        time: Some(HOUR),
        ..Budget::default()
    }
}

#[test]
fn a_deadline_that_has_passed_stops_every_later_phase() {
    let late = Budget {
        deadline: Some(Instant::now()),
        ..an_hour()
    };
    let first_node = |budget| Meter::start(budget).tick(0, || Activity::Searching);
    assert_eq!(first_node(&late), Err(Limit::Time));
    let first_turn = Meter::thinking(&late).advance(0, 1, Activity::Counting);
    assert_eq!(first_turn, Err(Limit::Time));
    assert_eq!(first_node(&late.starting_now()), Ok(()));
}

#[test]
fn searches_divide_a_deadline_but_not_a_thinking_time() {
    let time_of_next = |budget: Budget| Meter::start(&budget.next_of(4)).budget.time.unwrap();
    assert_eq!(time_of_next(an_hour()), HOUR);
    let part = time_of_next(an_hour().starting_now());
    assert!(HOUR / 5 < part && part <= HOUR / 4);
}

#[test]
fn reserved_memory_is_not_there_for_a_search() {
    let mut budget = Budget {
        memory: 1000,
        ..Budget::default()
    };
    assert_eq!(budget.reserve(600), Ok(()));
    assert_eq!(budget.reserve(600), Err(Limit::Memory));
    let progress = || Progress::new(0, Activity::Searching);
    let holding = |bytes| Meter::start(&budget).check(0, bytes, progress);
    assert_eq!(holding(400), Ok(()));
    assert_eq!(holding(401), Err(Limit::Memory));

    let mut one_of_four = budget.for_each_of(4);
    assert_eq!(one_of_four.reserve_shared(360), Ok(()));
    assert_eq!(one_of_four.memory, 10);
}
