//! The ticks of a runner and a fire.

use super::state::Search;

/// Spreads the fire and then the runner, except in round 0, and looks for an exit. It counts the
/// tiles grown, which are none once the runner has nowhere left to go.
pub(super) fn round(search: &mut Search) -> usize {
    let (runner, fire) = (&mut search.first, &mut search.second);
    if search.rounds > 0 {
        if let Some(fire) = fire {
            fire.grow();
        }
        runner.grow_outside(fire.as_ref());
    } else if search.query.starts_on_fire() {
        return 0;
    }
    if runner.is_dry() {
        return 0;
    }
    if let Some(exits) = &search.goals {
        search.contact.gather_targets(runner, exits);
    }
    runner.front().len() + fire.as_ref().map_or(0, |fire| fire.front().len())
}
