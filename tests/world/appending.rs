//! Adding frames to a text file, whatever a killed job has left at its end.

use crate::exchange::{DUMP, SPH, XYZ, assert_same};
use crate::trajectories::gzipped;
use crate::{boxed, support::assert_refused};
use carom::{Cause, Gas, Import, World};
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

const NAMES: [&str; 3] = ["a.xyz", "a.dump", "a.sph"];

/// A world that every format holds whole. Its radii have many digits, so that a cut one differs.
fn still_gas(count: usize, seed: u64) -> World<3> {
    let gas = Gas::new(count).seed(seed).radii(&[1.0 / 3.0]).temperature(0.0).periodic([true; 3]);
    gas.bounds(boxed([[0.0, 30.0]; 3])).build().unwrap()
}

fn assert_frames(path: &Path, worlds: &[&World<3>]) {
    for (world, number) in worlds.iter().zip(1..) {
        assert_same(&Import::new(path).frame(number).build().unwrap(), world);
    }
    let beyond = Import::<3>::new(path).frame(worlds.len() as u64 + 1).build();
    assert_refused(beyond, Cause::BadValue, &format!("has {}", worlds.len()));
}

/// The bytes of a file of these frames, and where each ends.
fn trajectory(path: &Path, worlds: &[World<3>]) -> (Vec<u8>, Vec<usize>) {
    let add = |world: &World<3>| {
        world.append(path).unwrap();
        fs::metadata(path).unwrap().len() as usize
    };
    let ends = worlds.iter().map(add).collect();
    (fs::read(path).unwrap(), ends)
}

fn time_steps(path: &Path) -> Vec<u64> {
    let text = fs::read_to_string(path).unwrap();
    let frames = text.split("ITEM: TIMESTEP\n").skip(1);
    frames.map(|frame| frame.lines().next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_file_cut_at_any_byte_keeps_its_whole_frames_and_takes_another() {
    let (worlds, next) = ([still_gas(1, 1), still_gas(2, 2)], still_gas(3, 3));
    let folder = tempfile::tempdir().unwrap();
    for path in NAMES.map(|name| folder.path().join(name)) {
        let (bytes, ends) = trajectory(&path, &worlds);
        for (length, padding) in (0..=bytes.len()).flat_map(|it| [(it, 0), (it, 1 + it % 90)]) {
            fs::write(&path, [&bytes[..length], &vec![0; padding]].concat()).unwrap();
            let whole = &worlds[..ends.partition_point(|&end| end <= length)];
            let last_whole = Import::new(&path).last_whole_frame().build();
            match whole.last() {
                Some(world) => assert_same(&last_whole.unwrap(), world),
                None => assert_refused(last_whole, Cause::TruncatedFile, "a."),
            }
            assert_eq!(Import::<3>::new(&path).build().is_ok(), ends.contains(&length));
            next.append(&path).unwrap();
            assert_frames(&path, &Vec::from_iter(whole.iter().chain([&next])));
        }
    }
}

#[test]
fn a_frame_with_no_balls_left_may_be_cut_too() {
    let (folder, mut empty) = (tempfile::tempdir().unwrap(), still_gas(1, 1));
    empty.remove(&[1]).unwrap();
    for path in NAMES.map(|name| folder.path().join(name)) {
        let (bytes, ends) = trajectory(&path, &[empty.clone(), empty.clone()]);
        for length in 0..ends[1] {
            fs::write(&path, &bytes[..length]).unwrap();
            empty.append(&path).unwrap();
            assert_eq!(
                fs::read(&path).unwrap(),
                bytes[..ends[usize::from(length >= ends[0])]],
                "{length}"
            );
        }
    }
}

#[test]
fn long_frames_and_long_runs_of_nul_bytes_are_no_different() {
    let (worlds, next) = ([still_gas(1500, 1), still_gas(1500, 2)], still_gas(3, 3));
    let folder = tempfile::tempdir().unwrap();
    for path in NAMES.map(|name| folder.path().join(name)) {
        let (bytes, ends) = trajectory(&path, &worlds);
        let padded = [&bytes[..ends[1] - 3], &vec![0; 1_200_000]].concat();
        // One page of the last frame never reached the disk.
        let gaps = [ends[0], ends[0] + 5000].map(|start| {
            let mut bytes = bytes.clone();
            bytes[start..start + 4096].fill(0);
            bytes
        });
        for damaged in gaps.into_iter().chain([padded]) {
            fs::write(&path, damaged).unwrap();
            assert_same(&Import::new(&path).last_whole_frame().build().unwrap(), &worlds[0]);
            next.append(&path).unwrap();
            assert_frames(&path, &[&worlds[0], &next]);
        }
    }
}

#[test]
fn whole_frames_of_other_programs_are_kept_byte_for_byte() {
    let (folder, next) = (tempfile::tempdir().unwrap(), still_gas(3, 3));
    let texts = [
        ("a.xyz", XYZ.into()),
        ("a.xyz", XYZ.replace("0 8 0", "2 8 0")),
        ("a.xyz", "2\n100\n1 0 0 0\n1 1 1 1\n".into()),
        ("a.xyz", "0\n7\n2\n\nH 0 0 0 0.5\nH 1 1 1\n".into()),
        ("a.dump", DUMP.into()),
        ("a.dump", format!("ITEM: TIME\n0.5\n{DUMP}")),
        ("a.sph", SPH.into()),
        ("a.sph", format!("&{}", SPH.replace("10 8 6", "1.0000000000000000e+01 8.0 6.0"))),
    ];
    for (name, frame) in texts {
        let path = folder.path().join(name);
        for text in [frame.clone(), frame.repeat(2), format!("\u{feff}{frame}")] {
            for kept in ["\n", "\r\n", "\r"].map(|ending| text.replace('\n', ending)) {
                let (unended, cut) =
                    (kept.trim_end(), format!("{kept}{}", &frame[..frame.len() - 18]));
                let mut cases = vec![(&kept[..], &kept[..]), (unended, unended)];
                cases.extend((frame.len() > 30).then_some((&cut[..], &kept[..])));
                for (found, kept) in cases {
                    fs::write(&path, found).unwrap();
                    next.append(&path).unwrap();
                    let after = fs::read_to_string(&path).unwrap();
                    let added = after.strip_prefix(kept).expect(found).trim_start();
                    fs::write(&path, added).unwrap();
                    assert_frames(&path, &[&next]);
                }
            }
        }
    }
}

#[test]
fn an_ending_that_is_no_part_of_a_frame_is_refused_and_kept() {
    let (folder, next) = (tempfile::tempdir().unwrap(), still_gas(3, 3));
    for (name, frame) in NAMES.into_iter().zip([XYZ, DUMP, SPH]) {
        let path = folder.path().join(name);
        for text in [format!("{frame}my notes"), format!("{frame}{}", frame.replace(" 0.25", ""))] {
            fs::write(&path, &text).unwrap();
            assert_refused(next.append(&path), Cause::CorruptFile, "no frame can be added");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

/// Reading through the terabyte in the middle, which takes no room on the disk, would take hours.
#[cfg(target_os = "linux")]
#[test]
fn adding_a_frame_reads_only_the_two_ends_of_a_file() {
    let (folder, world) = (tempfile::tempdir().unwrap(), still_gas(3, 3));
    for path in NAMES.map(|name| folder.path().join(name)) {
        let (bytes, ends) = trajectory(&path, &[world.clone(), world.clone(), world.clone()]);
        let mut file = File::options().write(true).open(&path).unwrap();
        file.seek(SeekFrom::Start(1 << 40)).unwrap();
        file.write_all(&bytes[..ends[2] - 9]).unwrap();
        world.append(&path).unwrap();
        assert_eq!(file.metadata().unwrap().len(), (1 << 40) + ends[2] as u64);
    }
}

#[test]
fn jobs_that_add_to_one_file_lose_no_frame() {
    let (folder, world) = (tempfile::tempdir().unwrap(), still_gas(300, 1));
    let path = folder.path().join("a.dump");
    world.write(&path).unwrap();
    std::thread::scope(|scope| {
        for (own, path) in [(world.clone(), &path), (world.clone(), &path)] {
            scope.spawn(move || (0..10).for_each(|_| own.append(path).unwrap()));
        }
    });
    assert_eq!(time_steps(&path), Vec::from_iter(0..21));
}

#[test]
fn time_steps_rise_with_no_collision_and_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut world) = (folder.path().join("a.dump"), Gas::<2>::new(9).build().unwrap());
    for collisions in [0, 0, 50, 0] {
        world.collide(collisions).and_then(|_| world.append(&path)).unwrap();
    }
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text + "ITEM: TIMESTEP\n900\nITEM: NUMB").unwrap();
    Import::<2>::new(&path).last_whole_frame().build().unwrap().append(&path).unwrap();
    assert_eq!(time_steps(&path), [0, 1, 50, 51, 52]);
}

#[test]
fn a_dump_with_the_time_in_its_header_is_read_and_known_as_carom_s() {
    let folder = tempfile::tempdir().unwrap();
    let (path, next) = (folder.path().join("a.dump"), still_gas(3, 3));
    let earlier = DUMP.replace("ITEM: NUMBER", "ITEM: TIME\n2.5\nITEM: NUMBER");
    fs::write(&path, &earlier.repeat(2)[..2 * earlier.len() - 2]).unwrap();
    next.append(&path).unwrap();
    assert_frames(&path, &[&crate::exchange::two_balls(), &next]);
}

/// Appending would drop that frame.
#[test]
fn a_row_with_a_gap_in_its_label_is_not_read_as_whole() {
    let read = crate::exchange::read_as::<3>("a.xyz", format!("{XYZ}1\n\nA\0\0r 1 2 3\n"));
    assert_refused(read, Cause::TruncatedFile, "NUL");
}

#[test]
fn no_frame_is_added_after_nul_bytes_that_another_program_has_gzipped() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (folder.path().join("a.xyz.gz"), gzipped(b"1\n\nH 0 0 0.1\0\0"));
    fs::write(&path, &bytes).unwrap();
    assert_refused(still_gas(2, 0).append(&path), Cause::TruncatedFile, "unpack it first");
    assert_eq!(fs::read(&path).unwrap(), bytes);
}
