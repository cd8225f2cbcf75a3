//! The rules, step by step. The scenarios in the workspace's `tests/` play them through the phone.

use std::collections::BTreeSet;

use candybar_midp::host::{Environment, Setup, Stores};
use candybar_midp::{Device, Random, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::collision::Collision;
use super::food::Food;
use super::game::{Game, Step};
use super::grid::Direction::{self, Down, Left, Right, Up};
use super::grid::{Cell, Grid};
use super::pit::Pit;
use super::rules::{Rules, Stage};
use super::scores::Scores;

/// A game whose food is out of the way, on a board that is wide enough to eat in a line.
fn game(rules: Rules) -> Game {
    let mut game = Game::new(rules, Grid { columns: 200, rows: 10 }, &mut Random::new(1));
    game.food = Some(Food(Cell::new(0, 0)));
    game
}

fn step(game: &mut Game) -> Result<Step, Collision> {
    game.step(&mut Random::new(1))
}

fn go(game: &mut Game, way: Direction) -> Result<Step, Collision> {
    game.steer(way);
    step(game)
}

fn eat(game: &mut Game) -> Step {
    game.food = Some(Food(game.snake.head() + game.snake.heading().times(1)));
    step(game).unwrap()
}

/// The game that Start begins on a screen.
fn started(screen: Size, colors: u32, rules: Rules, seed: u64) -> Game {
    let setup =
        Setup { device: Device { screen, colors, ..Device::default() }, seed, ..Setup::default() };
    let cx = &mut Environment::new(setup, Stores::default()).services;
    let mut pit = Pit::load(cx, rules).unwrap();
    pit.start(cx).unwrap();
    pit.game.unwrap()
}

/// The way along a cycle through every cell: to and fro, and back up the left column.
fn along_the_cycle(Cell { x, y }: Cell, grid: Grid) -> Direction {
    // Counted so that the row where the snake starts goes right.
    let flip = grid.rows / 2 % 2 == 1;
    let (y, onwards, back) = if flip { (grid.rows - 1 - y, Up, Down) } else { (y, Down, Up) };
    match (x, y % 2) {
        (0, _) if y > 0 => back,
        (_, 0) if x < grid.columns - 1 => Right,
        (_, 1) if x > 1 || y == grid.rows - 1 => Left,
        _ => onwards,
    }
}

#[test]
fn the_snake_starts_eight_cells_long_near_the_left_wall_heading_right() {
    let cells: Vec<_> = game(Rules::Level(5)).snake.cells().collect();
    assert_eq!(cells, (1..=8).map(|x| (Cell::new(x, 5), Right)).collect::<Vec<_>>());
}

#[test]
fn a_food_adds_one_cell_and_scores_the_levels_number() {
    for level in 1..=9 {
        let mut game = game(Rules::Level(level));
        assert_eq!(eat(&mut game), Step::Ate);
        assert_eq!((game.score, game.snake.len()), (level as u32, 9));
        assert_eq!(step(&mut game), Ok(Step::Moved));
        assert_eq!(game.snake.len(), 9);
    }
}

#[test]
fn a_step_takes_400_ms_less_40_a_level() {
    let millis = |level| game(Rules::Level(level)).step_time().as_millis();
    assert_eq!([1, 5, 9].map(millis), [360, 200, 40]);
}

#[test]
fn the_level_rises_once_more_than_twice_its_number_are_eaten_and_nine_is_the_last() {
    let mut game = game(Rules::Level(1));
    for level in 1..9 {
        (0..2 * level).for_each(|_| assert_eq!(eat(&mut game), Step::Ate));
        let score = game.score;
        assert_eq!(eat(&mut game), Step::RoseALevel);
        assert_eq!((game.rules(), game.score - score), (Rules::Level(level + 1), level as u32));
    }
    (0..40).for_each(|_| assert_eq!(eat(&mut game), Step::Ate));
    assert_eq!(game.rules(), Rules::Level(9));
}

#[test]
fn foods_on_another_level_do_not_count_towards_this_one() {
    let mut game = game(Rules::Level(5));
    (0..8).for_each(|_| assert_eq!(eat(&mut game), Step::Ate));
    game.set_rules(Rules::Level(1));
    assert_eq!(
        [eat(&mut game), eat(&mut game), eat(&mut game)],
        [Step::Ate, Step::Ate, Step::RoseALevel]
    );
}

#[test]
fn the_reverse_direction_is_ignored() {
    let mut game = game(Rules::Level(5));
    assert_eq!(go(&mut game, Left), Ok(Step::Moved));
    assert_eq!(game.snake.head(), Cell::new(9, 5));
}

#[test]
fn two_turns_inside_one_step_are_both_played_in_order() {
    let mut game = game(Rules::Level(5));
    [Right, Up, Up, Down, Left].into_iter().for_each(|way| game.steer(way));
    let mut next = || step(&mut game).map(|_| game.snake.head());
    assert_eq!([next(), next(), next()], [(8, 4), (7, 4), (6, 4)].map(|cell| Ok(cell.into())));
}

#[test]
fn each_of_the_four_walls_kills() {
    for (turns, safe_steps) in [(&[Up][..], 5), (&[Down], 4), (&[Up, Left], 9), (&[], 191)] {
        let mut game = game(Rules::Level(5));
        turns.iter().for_each(|&way| game.steer(way));
        (0..safe_steps).for_each(|_| assert_eq!(step(&mut game), Ok(Step::Moved)));
        assert_eq!(step(&mut game), Err(Collision::Wall));
    }
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving_and_no_other() {
    for (len, result) in [(8, Ok(Step::Moved)), (9, Err(Collision::Itself))] {
        let mut game = game(Rules::Level(5));
        (8..len).for_each(|_| assert_eq!(eat(&mut game), Step::Ate));
        // A ring of eight cells.
        for way in [Up, Up, Left, Left, Down] {
            assert_eq!(go(&mut game, way), Ok(Step::Moved));
        }
        assert_eq!(step(&mut game), result);
    }
}

#[test]
fn without_walls_the_snake_comes_out_on_the_other_side_and_only_its_body_kills() {
    let mut game = game(Rules::Stage(Stage::Junior));
    game.steer(Up);
    (0..6).for_each(|_| assert_eq!(step(&mut game), Ok(Step::Moved)));
    assert_eq!(game.snake.head(), Cell::new(8, 9));
    assert_eq!([Left, Down].map(|way| go(&mut game, way)), [Ok(Step::Moved); 2]);
    assert_eq!(go(&mut game, Right), Err(Collision::Itself));
}

#[test]
fn stages_differ_in_speed_and_quicken_to_a_shortest_step_at_ten_points_a_food() {
    for (stage, first) in [(Stage::Junior, 280), (Stage::Middle, 190), (Stage::Senior, 120)] {
        let mut game = game(Rules::Stage(stage));
        assert_eq!(game.step_time().as_millis(), first);
        eat(&mut game);
        assert_eq!((game.step_time().as_millis(), game.score), (first - 3, 10));
        (0..100).for_each(|_| assert_eq!(eat(&mut game), Step::Ate));
        assert_eq!(game.step_time().as_millis(), 60);
    }
}

#[test]
fn every_free_cell_is_as_likely_to_get_the_food() {
    let (snake, random) =
        (super::body::Snake::new(Grid { columns: 10, rows: 2 }), &mut Random::new(7));
    let mut counts = [0; 20];
    (0..12_000)
        .for_each(|_| counts[snake.grid().index(Food::place(&snake, random).unwrap().0)] += 1);
    for (cell, count) in snake.grid().cells().zip(counts) {
        assert!(
            if snake.covers(cell) { count == 0 } else { (880..1120).contains(&count) },
            "{counts:?}"
        );
    }
}

#[test]
fn the_table_keeps_the_best_three_and_the_older_of_equals() {
    let stores = &mut Environment::new(Setup::default(), Stores::default()).services.stores;
    let mut scores = Scores::default();
    let places = [0, 20, 30, 20, 20, 25].map(|score| scores.record(score, stores).unwrap());
    assert_eq!(places, [None, Some(0), Some(0), Some(2), None, Some(1)]);
    assert!(
        Scores::load(stores).unwrap().entries().iter().map(|entry| entry.score).eq([30, 25, 20])
    );
}

fn screens() -> impl Strategy<Value = Size> {
    let (min, max) = (Device::MIN_SCREEN, Device::MAX_SCREEN);
    let usual =
        prop::sample::select(vec![min, max, (96, 65).into(), (240, 320).into(), (480, 800).into()]);
    prop_oneof![usual, (min.width..=max.width, min.height..=max.height).prop_map(Size::from)]
}

fn rules() -> impl Strategy<Value = Rules> {
    prop_oneof![(1..=9).prop_map(Rules::Level), Just(Rules::Stage(Stage::Middle))]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn food_is_always_on_a_free_cell_of_the_board(screen in screens(), rules in rules(), seed: u64) {
        let (mut game, random) = (started(screen, 2, rules, seed), &mut Random::new(seed));
        for _ in 0..500 {
            let (Food(food), head) = (game.food.unwrap(), game.snake.head());
            let body: BTreeSet<_> = game.snake.cells().map(|(cell, _)| (cell.x, cell.y)).collect();
            prop_assert!(game.snake.grid().contains(food) && !body.contains(&(food.x, food.y)));
            prop_assert_eq!(body.len(), game.snake.len());
            prop_assert!(body.iter().all(|&cell| game.snake.covers(cell.into())));

            // Head for the food, but never into anything while there is another way.
            let ways = [Up, Down, Left, Right].map(|way| (way, game.snake.grid().wrap(head + way.times(1))));
            let open = ways.into_iter().filter(|&(_, cell)| !game.snake.covers(cell));
            let best = open.min_by_key(|&(_, cell)| (cell.x - food.x).abs() + (cell.y - food.y).abs());
            best.into_iter().for_each(|(way, _)| game.steer(way));
            if game.step(random).is_err() {
                break;
            }
        }
    }

    #[test]
    fn a_player_who_fills_the_board_wins(screen in screens(), rules in rules(), seed: u64) {
        let (mut game, random) = (started(screen, 1 << 24, rules, seed), &mut Random::new(seed));
        let grid = game.snake.grid();
        loop {
            game.steer(along_the_cycle(game.snake.head(), grid));
            if game.step(random).unwrap() == Step::FilledTheBoard {
                break;
            }
        }
        prop_assert_eq!((game.snake.len(), game.food), (grid.len(), None));
    }
}
