/// A list of numbers that grows a block at a time. A corridor has millions of layers, and a list
/// that doubles would need three times their room.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    #[allow(clippy::vec_box, reason = "so that growing moves no block")]
    blocks: Vec<Box<[u32; Self::BLOCK]>>,
}

#[allow(
    clippy::inline_always,
    reason = "a corridor has an entry for every square"
)]
impl Ledger {
    const BLOCK: usize = 256;

    #[inline(always)]
    pub fn set(&mut self, index: u32, value: u32) {
        let index = index as usize;
        if self.blocks.len() <= index / Self::BLOCK {
            self.make_room(index);
        }
        self.blocks.as_mut_slice()[index / Self::BLOCK][index % Self::BLOCK] = value;
    }

    #[inline(never)]
    fn make_room(&mut self, index: usize) {
        let blocks = index / Self::BLOCK + 1;
        self.blocks
            .resize_with(blocks, || Box::new([0; Self::BLOCK]));
    }

    /// So many entries, all of which have been set.
    pub fn first(&self, count: u32) -> Vec<u32> {
        let mut all = Vec::with_capacity(self.blocks.len() * Self::BLOCK);
        for block in &self.blocks {
            all.extend_from_slice(&block[..]);
        }
        all.truncate(count as usize);
        all
    }

    /// Entry `index`, or 0 if it was never set.
    #[inline(always)]
    pub fn get(&self, index: u32) -> u32 {
        let index = index as usize;
        let blocks = self.blocks.as_slice();
        if index / Self::BLOCK < blocks.len() {
            blocks[index / Self::BLOCK][index % Self::BLOCK]
        } else {
            0
        }
    }
}
