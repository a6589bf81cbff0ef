//! Named sections of little-endian numbers.

use crate::error::{Result, fault, require};
use crate::memory;
use std::array::from_fn;
use std::borrow::Cow;

/// The bytes that a name takes, with zeros after it.
const NAME: usize = 24;

/// Appends a section of `count` items, each of `SIZE` bytes, unless there are none.
pub fn append<const SIZE: usize>(
    bytes: &mut Vec<u8>,
    name: &str,
    count: usize,
    items: impl IntoIterator<Item = [u8; SIZE]>,
) -> Result<()> {
    if count == 0 {
        return Ok(());
    }
    let length = count * SIZE;
    let end = bytes.len() + NAME + 8 + length.next_multiple_of(8);
    memory::reserve(bytes, end - bytes.len())?;
    bytes.extend(name.bytes().chain([0; NAME]).take(NAME));
    bytes.extend((length as u64).to_le_bytes());
    items.into_iter().for_each(|item| bytes.extend(item));
    bytes.resize(end, 0);
    Ok(())
}

pub fn append_words(bytes: &mut Vec<u8>, name: &str, words: &[u64]) -> Result<()> {
    append(bytes, name, words.len(), words.iter().map(|word| word.to_le_bytes()))
}

pub fn append_reals(bytes: &mut Vec<u8>, name: &str, reals: &[f64]) -> Result<()> {
    append(bytes, name, reals.len(), reals.iter().map(|real| real.to_le_bytes()))
}

/// The sections that have not yet been taken.
#[derive(Default)]
pub struct Sections<'a>(Vec<(&'a str, Cow<'a, [u8]>)>);

impl<'a> Sections<'a> {
    /// A section with an unknown name matters if the name begins with a capital.
    pub fn parse(bytes: &'a [u8], is_known: impl Fn(&str) -> bool) -> Result<Self> {
        let (mut reader, mut sections) = (Reader(bytes), Self::default());
        while !reader.0.is_empty() {
            let name = str::from_utf8(reader.bytes(NAME)?).unwrap_or("").trim_end_matches('\0');
            require!(
                !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_alphanumeric()),
                CorruptFile,
                "a section has no name"
            );
            let [length] = reader.counts()?;
            let contents = reader.bytes(length)?;
            reader.bytes(length.next_multiple_of(8) - length)?;
            if is_known(name) {
                require!(
                    sections.take(name).is_none(),
                    CorruptFile,
                    "it has the section {name} twice"
                );
                sections.add(name, contents);
            } else {
                require!(
                    !name.starts_with(char::is_uppercase),
                    NewerFile,
                    "the checkpoint has a section {name}, which this version of carom does not \
                     know; use a newer carom"
                );
            }
        }
        Ok(sections)
    }

    pub fn add(&mut self, name: &'a str, contents: impl Into<Cow<'a, [u8]>>) {
        self.0.push((name, contents.into()));
    }

    pub fn take(&mut self, name: &str) -> Option<Cow<'a, [u8]>> {
        let place = self.0.iter().position(|section| section.0 == name)?;
        Some(self.0.swap_remove(place).1)
    }

    /// Reads the whole of a section. One that is absent is empty.
    pub fn read<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&mut Reader) -> Result<T>,
    ) -> Result<T> {
        let contents = self.take(name).unwrap_or_default();
        let mut reader = Reader(&contents);
        let whole = read(&mut reader).and_then(|value| reader.finish().map(|()| value));
        whole.map_err(|error| error.about(name))
    }
}

/// The bytes that have not yet been read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0
            .split_off(..count)
            .ok_or_else(|| fault!(CorruptFile, "it holds less data than its stated length"))
    }

    pub fn items<const SIZE: usize>(&mut self, count: usize) -> Result<&'a [[u8; SIZE]]> {
        Ok(self.bytes(count.saturating_mul(SIZE))?.as_chunks().0)
    }

    pub fn integers<const COUNT: usize>(&mut self) -> Result<[u64; COUNT]> {
        self.items(COUNT).map(|words| from_fn(|k| u64::from_le_bytes(words[k])))
    }

    pub fn counts<const COUNT: usize>(&mut self) -> Result<[usize; COUNT]> {
        Ok(self.integers()?.map(|count| usize::try_from(count).unwrap_or(usize::MAX)))
    }

    pub fn reals<const COUNT: usize>(&mut self) -> Result<[f64; COUNT]> {
        Ok(self.integers()?.map(f64::from_bits))
    }

    /// All the doubles that are left.
    pub fn list(&mut self) -> Result<Vec<f64>> {
        memory::collect(self.items(self.0.len() / 8)?.iter().map(|&word| f64::from_le_bytes(word)))
    }

    pub fn finish(&self) -> Result<()> {
        require!(self.0.is_empty(), CorruptFile, "it holds more data than its stated length");
        Ok(())
    }
}
