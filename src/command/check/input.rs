//! What one run of the program reads, and what it should print.

use knightwave::{Format, Judge};

use super::case::{Case, Weight};

/// The most cases that one run may hold.
pub fn capacity(format: Format) -> usize {
    match format {
        Format::Rescue | Format::Path => 50,
        Format::Infinite => 1,
    }
}

#[derive(Clone, Debug)]
pub struct Input {
    pub format: Format,
    pub cases: Vec<Case>,
}

impl Input {
    pub fn new(format: Format, cases: &[Case]) -> Self {
        let cases = cases.to_vec();
        Self { format, cases }
    }

    pub fn text(&self) -> String {
        let cases: String = self.cases.iter().map(Case::to_string).collect();
        match self.format {
            Format::Infinite => cases,
            _ => format!("{}\n{cases}", self.cases.len()),
        }
    }

    pub fn expected(&self) -> String {
        Judge::new(self.format, self.text())
            .flatten()
            .map(|case| case.to_string())
            .collect()
    }

    /// Shrinking lowers this: first the number of cases, then their weights.
    pub fn weight(&self) -> (usize, Weight) {
        let total = |part: usize| self.cases.iter().map(|case| case.weight()[part]).sum();
        (self.cases.len(), std::array::from_fn(total))
    }
}
