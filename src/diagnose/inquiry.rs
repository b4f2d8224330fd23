//! Running the suspects, one at a time so that a page can breathe in between.

use super::{
    evidence::Evidence,
    rerun::Suspect,
    slip::{Cause, Slip},
    suspects::Lineup,
};
use crate::{Error, memory};

#[derive(Debug)]
pub(crate) struct Inquiry {
    pub evidence: Evidence,
    /// The table with its slips of printing taken out, once no single slip has explained it.
    mended: Option<Evidence>,
    /// The next is the last.
    suspects: Vec<Suspect>,
    fitting: Vec<Suspect>,
    /// Each with whether it is sure.
    found: Vec<(Suspect, bool)>,
}

impl Inquiry {
    pub fn new(evidence: Evidence) -> Result<Self, Error> {
        let mut inquiry = Self {
            evidence,
            mended: None,
            suspects: Vec::new(),
            fitting: Vec::new(),
            found: Vec::new(),
        };
        inquiry.line_up()?;
        Ok(inquiry)
    }

    fn examined(&self) -> &Evidence {
        self.mended.as_ref().unwrap_or(&self.evidence)
    }

    fn line_up(&mut self) -> Result<(), Error> {
        if !self.examined().is_right() {
            let Lineup {
                suspects, fitting, ..
            } = Lineup::of(self.examined())?;
            (self.suspects, self.fitting) = (suspects, fitting);
            self.suspects.reverse();
        }
        Ok(())
    }

    /// Runs one suspect, and says whether the inquiry has ended.
    pub fn advance(&mut self) -> Result<bool, Error> {
        if let Some(suspect) = self.suspects.pop() {
            if !self.has(suspect.slip) && suspect.reproduces(self.examined())? {
                memory::push(&mut self.found, (suspect, self.mended.is_none()))?;
            }
            return Ok(false);
        }
        // Many slips give detours, but few leave every number right.
        let is_explained = self.causes().any(|cause| cause.sure);
        for suspect in std::mem::take(&mut self.fitting) {
            let stands = !is_explained || matches!(suspect.slip, Slip::StoppedEarly { .. });
            if stands && !self.has(suspect.slip) {
                memory::push(&mut self.found, (suspect, false))?;
            }
        }
        Ok(!(self.found.is_empty() && self.mend()?))
    }

    fn has(&self, slip: Slip) -> bool {
        self.causes().any(|cause| cause.kind() == slip.kind())
    }

    /// Counting from 1 and leaving 0 in unreached squares often come together, or with another slip.
    fn mend(&mut self) -> Result<bool, Error> {
        let evidence = &self.evidence;
        if self.mended.is_some()
            || evidence.is_right()
            || !evidence.printed.has_size_of(evidence.board())
        {
            return Ok(false);
        }
        let is_stray_zero = |square| evidence.got(square) == Some(0) && evidence.is_wrong(square);
        let counts_from_one = evidence
            .starts()
            .iter()
            .all(|&start| evidence.got(start) == Some(1));
        let mended = evidence.rewritten(|square, number| {
            (!is_stray_zero(square)).then_some(number - i32::from(counts_from_one))
        })?;
        // A table that begins somewhere else has a stray zero too.
        let begins = evidence
            .starts()
            .iter()
            .all(|&start| mended.got(start).is_some_and(|number| number < 4));
        let has_zeros = begins && evidence.squares().any(is_stray_zero);
        for (slip, shows) in [
            (Slip::OffByOne, counts_from_one),
            (Slip::ZeroUnreached, has_zeros),
        ] {
            if shows {
                memory::push(&mut self.found, (Suspect::new(evidence, slip)?, false))?;
            }
        }
        if self.found.is_empty() {
            return Ok(false);
        }
        self.mended = Some(mended);
        self.line_up()?;
        Ok(true)
    }

    /// The likeliest first.
    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.found
            .iter()
            .map(|&(Suspect { slip, .. }, sure)| Cause { slip, sure })
    }

    /// The search with the likeliest slip. Where several come together, it is not one of printing.
    #[cfg(feature = "wasm-extended")]
    pub fn record(&self) -> Result<Option<crate::Trace>, Error> {
        let searches = |found: &&(Suspect, bool)| {
            found.1 || !matches!(found.0.slip, Slip::OffByOne | Slip::ZeroUnreached)
        };
        let likeliest = self.found.iter().find(searches).or(self.found.first());
        likeliest
            .map(|(suspect, _)| suspect.record(&self.evidence, &|_, _| true))
            .transpose()
    }
}
