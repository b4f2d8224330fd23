//! Allocation that reports failure. `Vec`'s own growth aborts, which would end every figure on a page.

use crate::Error;

/// [`Error::OutOfMemory`] with no size, so that a result that can fail no other way stays small.
#[derive(Debug)]
pub(crate) struct OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

pub(crate) type Allocated<T> = Result<T, OutOfMemory>;

pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Allocated<()> {
    items.try_reserve_exact(more).map_err(|_| OutOfMemory)
}

pub(crate) fn with_room<T>(capacity: usize) -> Allocated<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, capacity)?;
    Ok(items)
}

/// Lengthens a list to at least `length` items.
pub(crate) fn pad<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Allocated<()> {
    let more = length.saturating_sub(items.len());
    reserve(items, more)?;
    items.extend(std::iter::repeat_n(value, more));
    Ok(())
}

pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Allocated<Vec<T>> {
    let mut items = Vec::new();
    pad(&mut items, value, length)?;
    Ok(items)
}

pub(crate) fn copied<T: Copy>(source: &[T]) -> Allocated<Vec<T>> {
    let mut items = with_room(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Allocated<()> {
    if items.len() == items.capacity() {
        reserve(items, items.len().max(4))?;
    }
    items.push(item);
    Ok(())
}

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
    pub fn set(&mut self, index: u32, value: u32) -> Allocated<()> {
        let index = index as usize;
        while self.blocks.len() <= index / Self::BLOCK {
            self.add_block()?;
        }
        self.blocks.as_mut_slice()[index / Self::BLOCK][index % Self::BLOCK] = value;
        Ok(())
    }

    #[inline(never)]
    fn add_block(&mut self) -> Allocated<()> {
        push(&mut self.blocks, filled(0, Self::BLOCK)?.into())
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
