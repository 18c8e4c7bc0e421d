use std::io::{self, Read};

use super::{
    decoder::{Decoded, Decoder},
    encoding::Encoding,
};
use crate::Loss;
use crate::records::{
    error::{ENCODING_ADVICE, MAX_RECORD_BYTES, ReadError, ReadFault},
    model::Losses,
    warning::Place,
};

/// An encoding is guessed from this much text.
const CHUNK_BYTES: u64 = 1 << 16;
/// The start of the lines around a block of code in Markdown.
pub const FENCE: &str = "```";

/// A cursor over decoded text, in which every line ends with `\n`.
///
/// When the input fails or a record grows too long, the text seems to end there, and
/// [`take_failure`](Self::take_failure) says why.
pub struct Source<R> {
    input: R,
    decoder: Decoder,
    undecoded: Vec<u8>,
    text: String,
    cursor: usize,
    after_carriage_return: bool,
    line: usize,
    column: usize,
    after_line_end: bool,
    record_bytes: usize,
    ended: bool,
    failure: Option<ReadFault>,
    /// What was passed over that belongs to no record.
    pub losses: Losses,
}

impl<R: Read> Source<R> {
    /// `head` is a copy of the input's first four bytes.
    pub fn new(input: R, head: &[u8], encoding: Option<Encoding>) -> Self {
        Self {
            input,
            decoder: Decoder::new(head, encoding),
            undecoded: Vec::new(),
            text: String::new(),
            cursor: 0,
            after_carriage_return: false,
            line: 1,
            column: 1,
            after_line_end: false,
            record_bytes: 0,
            ended: false,
            failure: None,
            losses: Losses::default(),
        }
    }

    /// The line that the next character is on.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Where the next character is.
    pub fn place(&self) -> Place {
        Place { line: self.line, column: self.column }
    }

    /// The line that the character before the cursor is on.
    pub fn last_line_read(&self) -> usize {
        self.line - usize::from(self.after_line_end)
    }

    /// Starts counting towards the limit on a record's size afresh.
    pub fn begin_record(&mut self) {
        self.record_bytes = 0;
    }

    pub fn pass_over_text(&mut self) {
        self.losses.add(Loss::TextBetweenGames);
    }

    /// Ends the text here.
    pub fn stop(&mut self) {
        (self.cursor, self.ended) = (self.text.len(), true);
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some() && self.cursor == self.text.len()
    }

    /// Why the text ended early, once it has.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        let failure = if self.has_failed() { self.failure.take() } else { None };
        failure.map(|fault| fault.on_line(self.line))
    }

    /// The text ahead: at least `bytes` of it, unless it ends sooner.
    pub fn ahead(&mut self, bytes: usize) -> &str {
        while self.text.len() - self.cursor < bytes && !self.ended {
            self.refill();
        }
        &self.text[self.cursor..]
    }

    pub fn peek(&mut self) -> Option<char> {
        self.ahead(1).chars().next()
    }

    pub fn advance(&mut self) -> Option<char> {
        let symbol = self.peek()?;
        self.record_bytes += symbol.len_utf8();
        if self.record_bytes > MAX_RECORD_BYTES {
            self.stop();
            self.failure = Some(ReadFault::TooLong);
            return None;
        }
        self.cursor += symbol.len_utf8();
        self.after_line_end = symbol == '\n';
        self.line += usize::from(self.after_line_end);
        self.column = if self.after_line_end { 1 } else { self.column + 1 };
        Some(symbol)
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while self.peek().is_some_and(&wanted) {
            taken.extend(self.advance());
        }
        taken
    }

    /// Takes white space, and any lines that are a fence. Returns the white space.
    pub fn skip_space(&mut self) -> String {
        let mut space = self.take_while(char::is_whitespace);
        while self.ahead(FENCE.len()).starts_with(FENCE) {
            self.take_while(|symbol| symbol == '`' || symbol.is_ascii_alphabetic());
            space += &self.take_while(char::is_whitespace);
        }
        space
    }

    /// The encoding that the text is being read in, if it was guessed.
    pub const fn guess(&self) -> Option<Encoding> {
        self.decoder.guess()
    }

    /// The rest of the line, without its end.
    pub fn read_line(&mut self) -> Option<String> {
        self.peek()?;
        let ahead = &self.text[self.cursor..];
        let length = ahead.find('\n').filter(|it| self.record_bytes + it < MAX_RECORD_BYTES);
        let mut line = ahead[..length.unwrap_or(0)].to_owned();
        (self.cursor, self.record_bytes) =
            (self.cursor + line.len(), self.record_bytes + line.len());
        line += &self.take_while(|symbol| symbol != '\n');
        (self.advance().is_some() || !self.has_failed()).then_some(line)
    }

    fn refill(&mut self) {
        if self.cursor > self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.cursor));
        }
        let held = self.undecoded.len();
        let read = (&mut self.input).take(CHUNK_BYTES).read_to_end(&mut self.undecoded);
        self.ended = !matches!(read, Ok(count) if count as u64 == CHUNK_BYTES);
        self.failure = read.err().map(ReadFault::Io);
        let used = match self.decoder.cut(&self.undecoded[held..]) {
            _ if self.ended || held > MAX_RECORD_BYTES => self.undecoded.len(),
            Some(cut) => held + cut,
            None => return,
        };
        let Decoded { text, is_damaged, invalid_in } =
            self.decoder.decode(&self.undecoded[..used], self.ended);
        self.undecoded.drain(..used);
        if is_damaged {
            self.losses.add(Loss::InvalidBytes);
        }
        if let Some(encoding) = invalid_in {
            let cause = format!(
                "this line is not in {encoding}, as the text above it is: {ENCODING_ADVICE}"
            );
            (self.ended, self.failure) = (true, Some(ReadFault::Encoding(cause)));
        }
        for symbol in text.chars() {
            match symbol {
                '\r' => self.text.push('\n'),
                '\n' if self.after_carriage_return => {}
                // Files that were joined have byte-order marks in the middle too.
                '\u{feff}' => {}
                _ => self.text.push(symbol),
            }
            self.after_carriage_return = symbol == '\r';
        }
    }
}

/// The text as UTF-8, a line at a time, for a parser that takes bytes.
impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while buffer.len() - length >= size_of::<char>()
            && !buffer[..length].ends_with(b"\n")
            && let Some(symbol) = self.advance()
        {
            length += symbol.encode_utf8(&mut buffer[length..]).len();
        }
        Ok(length)
    }
}
