/// How a text file's bytes stand for characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    /// UTF-8, where any byte that does not fit is taken as Windows' superset of Latin-1.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

impl Encoding {
    /// Goes by the byte-order mark or, without one, by the zero bytes of ASCII in UTF-16.
    pub fn detect(head: &[u8]) -> Self {
        match head {
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }

    /// Passes on each character, and returns how many bytes it used. Unless these are the `last`
    /// bytes, it leaves those that may be the start of a character.
    pub fn decode(self, bytes: &[u8], last: bool, mut emit: impl FnMut(char)) -> usize {
        let (whole, partial) = bytes.split_at(bytes.len() - self.partial_length(bytes));
        let used = if last { bytes } else { whole };
        match self {
            Self::Utf8 => {
                for chunk in used.utf8_chunks() {
                    let strays = chunk.invalid().iter().copied().map(from_windows_1252);
                    chunk.valid().chars().chain(strays).for_each(&mut emit);
                }
            }
            Self::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = whole.as_chunks().0.iter().copied().map(unit);
                let cut_short = (last && !partial.is_empty()).then_some(None);
                for symbol in char::decode_utf16(units).map(Result::ok).chain(cut_short) {
                    emit(symbol.unwrap_or(char::REPLACEMENT_CHARACTER));
                }
            }
        }
        used.len()
    }

    fn partial_length(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf8 => {
                let lead = bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0);
                lead.map_or(0, |followers| followers + 1)
            }
            Self::Utf16 { big_endian } => {
                let (units, odd) = bytes.as_chunks::<2>();
                let high_byte = units.last().map(|unit| unit[usize::from(!big_endian)]);
                odd.len() + if matches!(high_byte, Some(0xd8..=0xdb)) { 2 } else { 0 }
            }
        }
    }
}

/// Latin-1, with the letters and punctuation that Windows keeps in place of its control codes.
pub fn from_windows_1252(byte: u8) -> char {
    let mut extras = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars();
    byte.checked_sub(0x80).and_then(|index| extras.nth(index.into())).unwrap_or(byte.into())
}
