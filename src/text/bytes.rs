//! Sets of ASCII bytes, for the loops that see all of a text. They test a block of bytes at once.

use crate::tiling::bytes_of_bits;

pub const BLOCK: usize = 16;

/// A byte's low four bits choose an entry, and its high ones a bit of that.
pub struct ByteSet([u8; 16]);

impl ByteSet {
    pub const fn of(bytes: &[u8]) -> Self {
        Self([0; 16]).with(bytes)
    }

    /// The characters that leave ink.
    pub const fn graphic() -> Self {
        Self([0b1111_1100; 16]).without(b" \x7f")
    }

    pub const fn with(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, ref rest @ ..] = *bytes {
            self.0[byte as usize % 16] |= 1 << (byte / 16);
            bytes = rest;
        }
        self
    }

    pub const fn without(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, ref rest @ ..] = *bytes {
            self.0[byte as usize % 16] &= !(1 << (byte / 16));
            bytes = rest;
        }
        self
    }

    #[inline(always)]
    pub fn has(&self, byte: u8) -> bool {
        u32::from(self.0[byte as usize % 16]) >> (byte / 16) & 1 == 1
    }

    /// One bit for each member.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn members(&self, block: [u8; BLOCK]) -> u16 {
        use bytemuck::must_cast;
        use std::arch::wasm32::{
            u8x16, u8x16_bitmask, u8x16_eq, u8x16_shr, u8x16_splat, u8x16_swizzle, v128_and,
        };
        let block = must_cast(block);
        let entries = u8x16_swizzle(must_cast(self.0), v128_and(block, u8x16_splat(15)));
        let powers = u8x16(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0);
        let bits = u8x16_swizzle(powers, u8x16_shr(block, 4));
        !u8x16_bitmask(u8x16_eq(v128_and(entries, bits), u8x16_splat(0)))
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn members(&self, block: [u8; BLOCK]) -> u16 {
        let add = |members, &byte| members << 1 | u16::from(self.has(byte));
        block.iter().rfold(0, add)
    }

    /// How many bytes at the start are in the set.
    pub fn span(&self, bytes: &[u8]) -> usize {
        let (mut blocks, _) = bytes.as_chunks();
        let mut at = 0;
        while let [block, ref rest @ ..] = *blocks
            && self.members(block) == u16::MAX
        {
            (blocks, at) = (rest, at + BLOCK);
        }
        while at < bytes.len() && self.has(bytes[at]) {
            at += 1;
        }
        at
    }

    pub fn has_all(&self, text: &str) -> bool {
        self.span(text.as_bytes()) == text.len()
    }

    /// Whether it has the first byte, and those that are whole steps after it. A step is at most a block.
    pub fn has_every(&self, step: usize, bytes: &[u8]) -> bool {
        let steps = (0..BLOCK).step_by(step).fold(0, |bits, at| bits | 1 << at);
        let drift = BLOCK.next_multiple_of(step) - BLOCK;
        let (mut blocks, tail) = bytes.as_chunks();
        // Where the first step lands in the next block.
        let mut at = 0;
        while let [block, ref rest @ ..] = *blocks {
            if !self.members(block) & steps << at != 0 {
                return false;
            }
            (blocks, at) = (rest, at + drift);
            if at >= step {
                at -= step;
            }
        }
        while at < tail.len() && self.has(tail[at]) {
            at += step;
        }
        at >= tail.len()
    }

    /// How many of the bytes are in the set.
    pub fn count(&self, bytes: &[u8]) -> u32 {
        let (mut blocks, tail) = bytes.as_chunks();
        let mut count = 0;
        while let [block, ref rest @ ..] = *blocks {
            (blocks, count) = (rest, count + self.members(block).count_ones());
        }
        count + tail.iter().filter(|&&byte| self.has(byte)).count() as u32
    }

    /// Writes 1 for each byte that is in the set, and 0 for the others.
    pub fn flag(&self, bytes: &[u8], flags: &mut [u8]) {
        let (blocks, tail) = bytes.as_chunks();
        let (flagged, flagged_tail) = flags.as_chunks_mut();
        for (index, flags) in flagged.iter_mut().enumerate() {
            let [low, high] = self.members(blocks[index]).to_le_bytes();
            let (low, high) = (bytes_of_bits(low), bytes_of_bits(high));
            *flags = (u128::from(high) << 64 | u128::from(low)).to_le_bytes();
        }
        for (flag, &byte) in flagged_tail.iter_mut().zip(tail) {
            *flag = self.has(byte).into();
        }
    }
}
