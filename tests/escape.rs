//! A runner against a fire: the waves and the recorded search against a tick-by-tick simulation.

mod support;

use std::collections::BTreeMap;

use knightwave::{Escape, Outcome, Search, Square, Survey, Wave, figure::LayerCheck};
use proptest::prelude::*;
use support::{
    Cell, Layout, layouts, routed,
    rule::{Rule, picked, picks, rules},
    seeded, square, squares,
};

#[derive(Clone, Debug)]
struct Problem {
    layout: Layout,
    /// The runner's and the fire's.
    rules: [Rule; 2],
    runner: Cell,
    fire: Vec<Cell>,
    exits: Vec<Cell>,
}

type Times = BTreeMap<Cell, u32>;

impl Problem {
    fn solve(&self) -> Search {
        let runner = (square(self.runner), self.rules[0].piece());
        let fire = (&squares(&self.fire)[..], self.rules[1].piece());
        Escape::solve(self.layout.board(), runner, fire, &squares(&self.exits)).unwrap()
    }

    fn is_exit(&self, (x, y): Cell) -> bool {
        let border =
            [0, self.layout.width - 1].contains(&x) || [0, self.layout.height - 1].contains(&y);
        self.exits.contains(&(x, y)) || self.exits.is_empty() && border
    }

    /// When each side first stands on each square. The runner here may also go round in circles.
    fn simulate(&self) -> [Times; 2] {
        let mut runner = Times::from([(self.runner, 0)]);
        let mut fire: Times = self.fire.iter().map(|&at| (at, 0)).collect();
        let mut alive = vec![self.runner];
        alive.retain(|at| !fire.contains_key(at));
        for tick in 1.. {
            let known = runner.len() + fire.len();
            let next = |side: usize, from: &[Cell]| {
                let allows = |to: &Cell| {
                    let allows = |&at: &Cell| self.rules[side].allows(&self.layout, at, *to);
                    from.iter().any(allows)
                };
                self.layout.cells().filter(allows).collect::<Vec<_>>()
            };
            for at in next(1, &fire.keys().copied().collect::<Vec<_>>()) {
                fire.entry(at).or_insert(tick);
            }
            alive = next(0, &alive);
            alive.retain(|at| !fire.contains_key(at));
            for &at in &alive {
                runner.entry(at).or_insert(tick);
            }
            if known == runner.len() + fire.len() {
                break;
            }
        }
        [runner, fire]
    }

    fn fewest_moves(&self, runner: &Times) -> Option<u32> {
        let safe =
            |(at, _): &(&Cell, &u32)| self.is_exit(**at) && !self.fire.contains(&self.runner);
        runner.iter().filter(safe).map(|(_, &tick)| tick).min()
    }

    fn assert_wave(&self, wave: Option<&Wave>, truth: &Times, last: u32) {
        for at in self.layout.cells() {
            let expected = truth.get(&at).copied().filter(|&tick| tick <= last);
            assert_eq!(wave.and_then(|wave| wave.distance(square(at))), expected);
        }
    }

    fn assert_route(&self, route: &[Square], moves: Option<u32>, fire: &Times) {
        assert_eq!(route.len() as u32, moves.map_or(0, |moves| moves + 1));
        for (tick, &at) in (0..).zip(route) {
            assert!(fire.get(&at.into()).is_none_or(|&burns| burns > tick));
            assert_eq!(self.is_exit(at.into()), Some(tick) == moves);
            assert!(match tick.checked_sub(1) {
                None => at == square(self.runner),
                Some(before) =>
                    self.rules[0].allows(&self.layout, route[before as usize].into(), at.into()),
            });
        }
    }
}

fn problems() -> impl Strategy<Value = Problem> {
    let steps = || prop_oneof![Just(Rule::Leaper(0, 1)), rules()];
    let parts = (layouts(14), [steps(), steps()], picks(0..3), picks(0..3));
    parts.prop_map(|((layout, runner, _), rules, fire, exits)| Problem {
        fire: picked(&layout, &fire),
        exits: picked(&layout, &exits),
        layout,
        rules,
        runner,
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_runner_takes_a_shortest_route_ahead_of_the_fire(problem in problems()) {
        let ([runner, fire], escape) = (problem.simulate(), problem.solve());
        let (moves, trace) = (problem.fewest_moves(&runner), escape.trace().unwrap());
        prop_assert_eq!(escape.outcome().moves(), moves);
        prop_assert_eq!(escape.query().outcome_of(&trace), escape.outcome());
        problem.assert_route(&escape.route(), moves, &fire);
        problem.assert_route(&routed(&escape, &trace), moves, &fire);
        if let Outcome::Found { meeting, .. } = escape.outcome() {
            prop_assert_eq!(escape.route().pop(), Some(meeting));
        }
        let last = trace.round_ends().len() as u32 - 1;
        problem.assert_wave(escape.wave(Escape::RUNNER), &runner, last);
        problem.assert_wave(escape.wave(Escape::FIRE), &fire, last);
    }

    #[test]
    fn the_trace_counts_as_the_waves_do(problem in problems()) {
        let (search, trace) = (problem.solve(), problem.solve().trace().unwrap());
        prop_assert_eq!(trace.round_ends().len() as u32, search.rounds() + 1);
        for (round, &turn) in (0..).zip(trace.round_ends()) {
            let [waves, queues] = [search.counts(round), trace.counts(turn)]
                .map(|counts| counts.sides.map(|side| (side.fresh, side.reached)));
            prop_assert_eq!(waves, queues);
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
        let ([runner, fire], search) = (problem.simulate(), problem.solve());
        for at in problem.layout.cells().filter(|_| round < search.rounds()) {
            let check = LayerCheck::of(&search, 0, round, false, square(at));
            prop_assert_eq!(matches!(check, LayerCheck::Reached { .. }), runner.get(&at) == Some(&(round + 1)));
            prop_assert!(check != LayerCheck::Burning || fire[&at] <= round + 1);
        }
    }
}
