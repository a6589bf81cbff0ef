//! A file's lines from the last to the first, so that its end is found without reading the rest.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

const BLOCK: u64 = 1 << 16;

/// Of a line that spans blocks, only so many bytes are carried over. Callers look at its beginning.
const LONGEST_CARRIED: usize = 1024;

pub struct Backward<'a> {
    file: &'a File,
    unread: Range<u64>,
    /// The bytes after `unread` whose lines have not been given out.
    buffer: Vec<u8>,
}

impl<'a> Backward<'a> {
    pub fn new(file: &'a File, range: Range<u64>) -> Self {
        Self { file, unread: range, buffer: Vec::new() }
    }

    /// Gives false at the start of the range.
    fn read_block(&mut self) -> io::Result<bool> {
        let length = BLOCK.min(self.unread.end - self.unread.start);
        self.unread.end -= length;
        let mut block = vec![0; length as usize];
        self.file.seek(SeekFrom::Start(self.unread.end))?;
        self.file.read_exact(&mut block)?;
        block.extend(self.buffer.iter().take(LONGEST_CARRIED));
        self.buffer = block;
        Ok(length > 0)
    }

    /// Passes the NUL bytes that a crash leaves at the end of a file, and gives where the text ends.
    pub fn skip_padding(&mut self) -> io::Result<u64> {
        while self.buffer.is_empty() && self.read_block()? {
            let last = self.buffer.iter().rposition(|&byte| byte != 0);
            self.buffer.truncate(last.map_or(0, |last| last + 1));
        }
        Ok(self.unread.end + self.buffer.len() as u64)
    }

    /// Where the previous line starts, and its bytes. The first call gives what follows the last line end.
    /// The first line of the range is never given.
    pub fn previous(&mut self) -> io::Result<Option<(u64, Vec<u8>)>> {
        loop {
            if let Some(ending) = self.buffer.iter().rposition(|byte| b"\n\r".contains(byte)) {
                let line = self.buffer.split_off(ending + 1);
                self.buffer.pop();
                return Ok(Some((self.unread.end + ending as u64 + 1, line)));
            }
            if !self.read_block()? {
                return Ok(None);
            }
        }
    }
}
