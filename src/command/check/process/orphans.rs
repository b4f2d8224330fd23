//! Ends descendants that left the process group, as those under `setsid` or `timeout` do.

use std::fs;

use nix::{
    sys::{
        prctl::set_child_subreaper,
        signal::{Signal, kill},
        wait::waitpid,
    },
    unistd::Pid,
};

/// Dropping it ends every child that this process has gained since.
pub struct Orphans {
    /// A shell can leave us children of its own, such as the `tee` of `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        // If this is refused, the process group is still ended.
        let _ = set_child_subreaper(true);
        Self { spared: children() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Each one that ends hands its own children to us.
        loop {
            let mut ended = children();
            ended.retain(|&pid| !self.spared.contains(&pid) && kill(pid, Signal::SIGKILL).is_ok());
            ended.retain(|&pid| waitpid(pid, None).is_ok());
            if ended.is_empty() {
                return;
            }
        }
    }
}

/// Orphans go to the main thread, whose id is the process's.
fn children() -> Vec<Pid> {
    fs::read_to_string(format!("/proc/self/task/{}/children", Pid::this()))
        .unwrap_or_default()
        .split_whitespace()
        .filter_map(|id| id.parse().ok().map(Pid::from_raw))
        .collect()
}
