//! Numbering names in order of first mention. `HashMap` is slow and large in a build for size.

use crate::trace::Node;

#[derive(Default)]
pub struct Names {
    pub list: Vec<String>,
    /// A name's number is in the first free slot from its hash on. At least half are free.
    slots: Vec<Option<Node>>,
}

impl Names {
    pub fn find(&self, name: &str) -> Option<Node> {
        *self.slots.get(self.slot_of(name))?
    }

    /// The name must be new.
    pub fn add(&mut self, name: String) -> Node {
        let mut first = self.list.len();
        self.list.push(name);
        if 2 * self.list.len() > self.slots.len() {
            self.slots = vec![None; (2 * self.list.len()).next_power_of_two()];
            first = 0;
        }
        for node in first..self.list.len() {
            let slot = self.slot_of(&self.list[node]);
            self.slots[slot] = Some(node as Node);
        }
        self.list.len() as Node - 1
    }

    fn slot_of(&self, name: &str) -> usize {
        let mix = |hash: u32, byte| {
            (hash ^ u32::from(byte))
                .wrapping_mul(0x9e37_79b1)
                .rotate_left(15)
        };
        let last = self.slots.len().saturating_sub(1);
        let mut slot = name.bytes().fold(1, mix) as usize & last;
        while let Some(&Some(node)) = self.slots.get(slot)
            && self.list[node as usize] != name
        {
            slot = (slot + 1) & last;
        }
        slot
    }
}
