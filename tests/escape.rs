//! A runner against a fire: the waves and the trace against a tick-by-tick simulation.

mod support;

use knightwave::{Escape, Outcome, Search, Square, Survey, Wave, figure::LayerCheck};
use proptest::prelude::*;
use support::{
    Cell, Cells, Distances, FOUR_NEIGHBOURS, Layout, Rule, layouts, open_cells, rules, seeded,
    square, squares, traced_route,
};

#[derive(Clone, Debug)]
struct Problem {
    layout: Layout,
    runner: Cell,
    rule: Rule,
    fire: Vec<Cell>,
    fire_rule: Rule,
    exits: Vec<Cell>,
}

impl Problem {
    fn solve(&self) -> Search {
        let runner = (square(self.runner), self.rule.piece());
        let fire = (&squares(&self.fire)[..], self.fire_rule.piece());
        Escape::solve(self.layout.board(), runner, fire, &squares(&self.exits)).unwrap()
    }

    /// The exits, or with none the border.
    fn safe_squares(&self) -> Vec<Cell> {
        if !self.exits.is_empty() {
            return self.exits.clone();
        }
        let Layout { width, height, .. } = self.layout;
        let on_border = |&(x, y): &Cell| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        self.layout.cells().filter(on_border).collect()
    }

    /// When the runner and the fire first stand on each square. This runner may go in circles.
    fn simulate(&self) -> [Distances; 2] {
        let mut runner = Distances::from([(self.runner, 0)]);
        let mut fire: Distances = self.fire.iter().map(|&at| (at, 0)).collect();
        let mut burnt: Cells = self.fire.iter().copied().collect();
        let mut alive = &Cells::from([self.runner]) - &burnt;
        for tick in 1.. {
            let known = runner.len() + fire.len();
            burnt.extend(self.layout.tick(&self.fire_rule, &burnt));
            alive = &self.layout.tick(&self.rule, &alive) - &burnt;
            for &at in &burnt {
                fire.entry(at).or_insert(tick);
            }
            for &at in &alive {
                runner.entry(at).or_insert(tick);
            }
            if known == runner.len() + fire.len() {
                break;
            }
        }
        [runner, fire]
    }

    fn fewest_moves(&self, runner: &Distances) -> Option<u32> {
        if self.fire.contains(&self.runner) {
            return None;
        }
        let safe = self.safe_squares();
        safe.iter().filter_map(|at| runner.get(at)).min().copied()
    }

    fn assert_wave(&self, wave: Option<&Wave>, truth: &Distances, last_tick: u32) {
        for at in self.layout.cells() {
            let expected = truth.get(&at).copied().filter(|&tick| tick <= last_tick);
            assert_eq!(wave.and_then(|wave| wave.distance(square(at))), expected);
        }
    }

    fn assert_route(&self, route: &[Square], moves: Option<u32>, fire: &Distances) {
        let safe = self.safe_squares();
        self.layout
            .assert_route(&self.rule, route, &[self.runner], &safe, moves);
        for (tick, &at) in (0..).zip(route) {
            assert!(fire.get(&at.into()).is_none_or(|&burns| burns > tick));
        }
    }
}

fn problems() -> impl Strategy<Value = Problem> {
    layouts(14).prop_flat_map(|(layout, runner, _)| {
        let rule = || prop_oneof![1 => Just(FOUR_NEIGHBOURS), 2 => rules()];
        let places = || open_cells(&layout, 0..3);
        let parts = (rule(), places(), rule(), places());
        parts.prop_map(move |(rule, fire, fire_rule, exits)| Problem {
            layout: layout.clone(),
            runner,
            rule,
            fire,
            fire_rule,
            exits,
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_runner_takes_a_shortest_route_ahead_of_the_fire(problem in problems()) {
        let [runner, fire] = problem.simulate();
        let moves = problem.fewest_moves(&runner);
        let search = problem.solve();
        prop_assert_eq!(search.outcome().moves(), moves);
        problem.assert_route(&search.route(), moves, &fire);
        problem.assert_route(&traced_route(&search, &search.trace().unwrap()), moves, &fire);
        if let Outcome::Found { meeting, .. } = search.outcome() {
            prop_assert_eq!(search.route().pop(), Some(meeting));
        }
        problem.assert_wave(search.wave(Escape::RUNNER), &runner, search.rounds());
        problem.assert_wave(search.wave(Escape::FIRE), &fire, search.rounds());
    }

    #[test]
    fn a_trace_has_the_waves_outcome_and_their_counts_after_each_round(problem in problems()) {
        let search = problem.solve();
        let trace = search.trace().unwrap();
        prop_assert_eq!(search.query().outcome_of(&trace), search.outcome());
        prop_assert_eq!(trace.round_ends().len() as u32, search.rounds() + 1);
        for (round, &turn) in (0..).zip(trace.round_ends()) {
            for (queue, wave) in trace.counts(turn).sides.iter().zip(search.counts(round).sides) {
                prop_assert_eq!(queue.fresh, wave.fresh);
                prop_assert_eq!(queue.reached, wave.reached);
            }
        }
    }

    #[test]
    fn a_survey_goes_on_past_the_exit(problem in problems()) {
        let mut survey = Survey::new(&problem.solve()).unwrap();
        while !survey.advance(3) {}
        for (side, truth) in problem.simulate().iter().enumerate() {
            problem.assert_wave(survey.wave(side), truth, u32::MAX);
        }
    }

    #[test]
    fn a_layer_check_blames_the_fire_only_where_it_is(problem in problems(), round in 0..3u32) {
        let [runner, fire] = problem.simulate();
        let search = problem.solve();
        for at in problem.layout.cells().filter(|_| round < search.rounds()) {
            let reason = LayerCheck::of(&search, Escape::RUNNER, round, false, square(at));
            let is_next = runner.get(&at) == Some(&(round + 1));
            prop_assert_eq!(matches!(reason, LayerCheck::Reached { .. }), is_next);
            if reason == LayerCheck::Burning {
                prop_assert!(fire[&at] <= round + 1);
            }
        }
    }
}
