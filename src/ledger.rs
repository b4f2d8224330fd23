/// A list of numbers that grows a block at a time. A corridor has millions of layers, and a list
/// that doubles would need three times their room.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    blocks: Vec<Box<[u32]>>,
}

impl Ledger {
    const BLOCK: usize = 256;

    #[allow(
        clippy::inline_always,
        reason = "a corridor calls this for every square"
    )]
    #[inline(always)]
    pub fn set(&mut self, index: u32, value: u32) {
        let index = index as usize;
        while self.blocks.len() <= index / Self::BLOCK {
            self.add_block();
        }
        self.blocks.as_mut_slice()[index / Self::BLOCK][index % Self::BLOCK] = value;
    }

    #[inline(never)]
    fn add_block(&mut self) {
        self.blocks.push(vec![0; Self::BLOCK].into());
    }

    /// Entry `index`, or 0 if it was never set.
    #[inline]
    pub fn get(&self, index: u32) -> u32 {
        let index = index as usize;
        self.blocks
            .as_slice()
            .get(index / Self::BLOCK)
            .map_or(0, |block| block[index % Self::BLOCK])
    }
}
