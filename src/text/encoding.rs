//! Decoding a character at a time, so that a long text is never copied. The standard library's
//! decoders work on whole buffers, and would add a kilobyte to the wasm.

#[derive(Clone, Copy, Debug)]
pub(super) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Without a byte-order mark, UTF-16 gives itself away by the zero half of an ASCII character.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// Takes the first character off `bytes`. A damaged one becomes U+FFFD.
    pub fn take(self, bytes: &mut &[u8]) -> Option<char> {
        let (code, length) = match (self, *bytes) {
            (_, []) => return None,
            // Even to UTF-16, tools that know only bytes append a single Ctrl-Z or line feed.
            (Self::Utf8, &[byte @ ..0x80, ..]) | (_, &[byte @ (0x1a | b'\n')]) => (byte.into(), 1),
            (Self::Utf8, [lead, rest @ ..]) => utf8(*lead, rest).unwrap_or((DAMAGED, 1)),
            // Only grids hold characters beyond U+FFFF, so here surrogates count as damage.
            (Self::Utf16Little, &[low, high, ..]) | (Self::Utf16Big, &[high, low, ..]) => {
                (u16::from_le_bytes([low, high]).into(), 2)
            }
            (_, [_]) => (DAMAGED, 1),
        };
        *bytes = bytes.get(length..)?;
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// `take`, with UTF-16's surrogate pairs joined.
    pub fn take_whole(self, bytes: &mut &[u8]) -> Option<char> {
        if let (Self::Utf16Little, &[b, a @ 0xd8..0xdc, d, c @ 0xdc..0xe0, ..])
        | (Self::Utf16Big, &[a @ 0xd8..0xdc, b, c @ 0xdc..0xe0, d, ..]) = (self, *bytes)
        {
            *bytes = &bytes[4..];
            let ten_bits = |pair| u32::from(u16::from_be_bytes(pair) & 0x3ff);
            return char::from_u32(0x1_0000 + (ten_bits([a, b]) << 10 | ten_bits([c, d])));
        }
        self.take(bytes)
    }
}

const DAMAGED: u32 = char::REPLACEMENT_CHARACTER as u32;

/// The code and length of a sequence of several bytes.
fn utf8(lead: u8, rest: &[u8]) -> Option<(u32, usize)> {
    let (length, smallest) = match lead {
        0xc0..0xe0 => (2, 0x80),
        0xe0..0xf0 => (3, 0x800),
        0xf0..0xf8 => (4, 0x1_0000),
        _ => return None,
    };
    let mut code = u32::from(lead & (0x7f >> length));
    for &byte in rest.get(..length - 1)? {
        if byte >> 6 != 0b10 {
            return None;
        }
        code = code << 6 | u32::from(byte & 0x3f);
    }
    (code >= smallest).then_some((code, length))
}

#[cfg(test)]
mod tests {
    use super::Encoding;

    fn decoded(mut bytes: &[u8]) -> String {
        std::iter::from_fn(|| Encoding::Utf8.take(&mut bytes)).collect()
    }

    #[test]
    fn every_character_decodes() {
        let text: String = ('\0'..=char::MAX).collect();
        assert!(decoded(text.as_bytes()) == text);
    }

    #[test]
    fn damage_is_what_the_standard_library_finds() {
        let intact = |text: &str| text.replace(char::REPLACEMENT_CHARACTER, "");
        for pair in 0..=u16::MAX {
            for tail in [&b"1"[..], b"\x801", b"\xbf\x80"] {
                let bytes = [&pair.to_be_bytes(), tail].concat();
                assert_eq!(
                    intact(&decoded(&bytes)),
                    intact(&String::from_utf8_lossy(&bytes))
                );
            }
        }
    }
}
