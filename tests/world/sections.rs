//! A checkpoint taken apart and put together again, by the format in `docs/checkpoints.md`.

use std::collections::BTreeSet;

const HEADER: usize = 24;
const NAME: usize = 24;
const CHECKSUM: usize = 4;

#[derive(Clone)]
pub struct Checkpoint {
    pub version: u32,
    pub dimensions: u32,
    /// Version 1 has a single one, with no name.
    pub sections: Vec<(String, Vec<u8>)>,
}

impl Checkpoint {
    /// The `bytes` must be sound.
    pub fn parse(bytes: &[u8]) -> Self {
        let [version, dimensions] = [2, 3].map(|it| u32::from_le_bytes(bytes.as_chunks().0[it]));
        let (mut rest, mut sections) = (&bytes[HEADER..bytes.len() - CHECKSUM], Vec::new());
        if version == 1 {
            return Self { version, dimensions, sections: vec![(String::new(), rest.into())] };
        }
        while let Some(head) = rest.split_off(..NAME + 8) {
            let name = str::from_utf8(&head[..NAME]).unwrap().trim_end_matches('\0');
            let length = u64::from_le_bytes(head[NAME..].try_into().unwrap()) as usize;
            let contents = rest.split_off(..length.next_multiple_of(8)).unwrap();
            sections.push((name.into(), contents[..length].into()));
        }
        Self { version, dimensions, sections }
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.sections.iter().map(|it| it.0.clone())
    }

    pub fn payload(&self) -> Vec<u8> {
        let stored = |(name, contents): &(String, Vec<u8>)| {
            if self.version == 1 && name.is_empty() {
                return contents.clone();
            }
            let mut bytes = Vec::from_iter(name.bytes().chain([0; NAME]).take(NAME));
            bytes.extend((contents.len() as u64).to_le_bytes().iter().chain(contents));
            bytes.resize(bytes.len().next_multiple_of(8), 0);
            bytes
        };
        self.sections.iter().flat_map(stored).collect()
    }

    /// A whole file about this `payload`, with the right length and checksum.
    pub fn sealed(&self, payload: &[u8]) -> Vec<u8> {
        let [version, dimensions] = [self.version, self.dimensions].map(u32::to_le_bytes);
        let length = ((HEADER + payload.len() + CHECKSUM) as u64).to_le_bytes();
        let bytes = [&b"\x89carom\r\n"[..], &version, &dimensions, &length, payload].concat();
        [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
    }
}

/// Every section that the manual lists, and every setting. Each feature of a world leaves one in its checkpoint.
pub fn every_name() -> BTreeSet<String> {
    let page = include_str!("../../docs/checkpoints.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| Section"));
    let listed = rows
        .filter_map(|row| row.split('|').nth(1))
        .flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let table = include_str!("../../src/edit/settings.rs").split("name: \"").skip(1);
    let settings = table.filter_map(|rest| rest.split('"').next());
    let all = BTreeSet::from_iter(listed.chain(settings).map(String::from));
    assert!(all.contains("Clock") && all.contains("Sticky"), "a list has changed its form");
    all
}
