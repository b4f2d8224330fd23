//! Holds back Ctrl-C and its kin until the program is ended: in a group of its own, it gets none.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{consts, flag, low_level};

/// The signal that came, or 0.
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let received = Arc::default();
        let others = [
            #[cfg(unix)]
            consts::SIGHUP,
            #[cfg(windows)]
            consts::SIGBREAK,
        ];
        for &signal in consts::TERM_SIGNALS.iter().chain(&others) {
            flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
        }
        Ok(Self(received))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }

    pub fn pass_on(&self) {
        if self.has_come() {
            // If it fails, the caller's exit status stands.
            let _ = low_level::emulate_default_handler(self.0.load(Ordering::SeqCst) as i32);
        }
    }
}
