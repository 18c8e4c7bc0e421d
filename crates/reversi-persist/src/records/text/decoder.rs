//! Hands bytes to encoding_rs, in the encoding that is stated or that chardetng guesses.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{ISO_2022_JP, UTF_8};

use super::encoding::Encoding;

pub enum Decoder {
    Stated(encoding_rs::Decoder),
    /// ASCII needs no encoding, so the choice waits for the first line that has anything else.
    Unstated {
        declared: Option<Encoding>,
        chosen: Option<Encoding>,
        guess: Option<Encoding>,
    },
}

/// The text of some bytes. If they are invalid in an encoding that nobody stated, it ends there.
#[derive(Default)]
pub struct Decoded {
    pub text: String,
    pub is_damaged: bool,
    pub invalid_in: Option<Encoding>,
}

impl Decoder {
    /// `head` is the first bytes. A byte-order mark there takes precedence over `stated`.
    pub fn new(head: &[u8], stated: Option<Encoding>) -> Self {
        match encoding_rs::Encoding::for_bom(head).map(|it| it.0).or(stated.map(|it| it.0)) {
            Some(encoding) => Self::Stated(encoding.new_decoder()),
            None => Self::Unstated { declared: None, chosen: None, guess: None },
        }
    }

    pub const fn guess(&self) -> Option<Encoding> {
        if let Self::Unstated { guess, .. } = self { *guess } else { None }
    }

    /// Where `bytes` can be cut without cutting a character: after a line, or failing that after
    /// a space or a sign that no encoding uses inside one.
    pub fn cut(&self, bytes: &[u8]) -> Option<usize> {
        let after = |wanted: fn(&u8) -> bool| bytes.iter().rposition(wanted).map(|last| last + 1);
        match self {
            Self::Stated(_) => Some(bytes.len()),
            Self::Unstated { .. } => after(is_line_end).or_else(|| after(|&byte| byte < b'0')),
        }
    }

    pub fn decode(&mut self, bytes: &[u8], last: bool) -> Decoded {
        let mut decoded = Decoded::default();
        let (declared, chosen, guess) = match self {
            Self::Unstated { declared, chosen, guess } => (declared, chosen, guess),
            Self::Stated(decoder) => {
                decoded
                    .text
                    .reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                (.., decoded.is_damaged) = decoder.decode_to_string(bytes, &mut decoded.text, last);
                return decoded;
            }
        };
        // Names may come before the declaration.
        *declared = declared.or_else(|| declaration(bytes));
        for line in bytes.split_inclusive(is_line_end) {
            if let Some(later) = declaration(line).filter(|&it| Some(it) != *declared) {
                (*declared, *chosen) = (Some(later), None);
            }
            let encoding = match (*chosen, declared.filter(|it| it.0.output_encoding() != UTF_8)) {
                (_, Some(seven_bit)) if seven_bit.0 == ISO_2022_JP && line.is_ascii() => seven_bit,
                _ if line.is_ascii() => Encoding(UTF_8),
                (Some(chosen), _) => chosen,
                _ if str::from_utf8(line).is_ok() => *chosen.insert(Encoding(UTF_8)),
                (None, declared) => {
                    *chosen.insert(declared.unwrap_or_else(|| *guess.insert(guess_for(bytes))))
                }
            };
            match encoding.0.decode_without_bom_handling_and_without_replacement(line) {
                Some(text) => decoded.text.push_str(&text),
                None => return Decoded { invalid_in: Some(encoding), ..decoded },
            }
        }
        decoded
    }
}

fn guess_for(bytes: &[u8]) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    Encoding(detector.guess(None, Utf8Detection::Deny))
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The first encoding that SGF's `CA[…]` names in `bytes`.
fn declaration(bytes: &[u8]) -> Option<Encoding> {
    bytes.contains(&b']').then_some(())?;
    bytes.split(|&byte| byte == b']').find_map(|property| {
        let bracket = property.iter().rposition(|&byte| byte == b'[')?;
        let name = property[..bracket].last_chunk::<2>()?;
        let label = name.eq_ignore_ascii_case(b"CA").then(|| &property[bracket + 1..])?;
        encoding_rs::Encoding::for_label_no_replacement(label).map(Encoding)
    })
}
