//! A process and all that it starts. Dropping it ends them.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub struct Family {
    group: Box<dyn ChildWrapper>,
    // Held for its drop, which comes after the group has ended.
    #[cfg(target_os = "linux")]
    _orphans: super::orphans::Orphans,
}

impl Family {
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            #[cfg(target_os = "linux")]
            _orphans: super::orphans::Orphans::adopt(),
            group: command.spawn()?,
        })
    }

    /// That of the first process, whether or not others still run.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail when nothing is left to end. The first process may have left its group.
        let _ = self.group.start_kill();
        if matches!(self.exit_status(), Ok(None)) {
            let _ = self.group.inner_mut().start_kill();
        }
        let _ = self.group.wait();
    }
}
