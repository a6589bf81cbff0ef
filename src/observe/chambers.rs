//! Dividing a grid into chambers, which are joined only by gaps that are too narrow for a ball.

use crate::error::Result;
use crate::memory;

/// A patch of fewer cells is the tip of a wedge that the grid has cut off, and no chamber.
const FEWEST_CELLS: usize = 64;

/// A number for each cell. Cells where a ball's centre `has_room` share a number if a path of such cells joins
/// them. Any other cell has the number of the nearest of those, or 0 if none can be reached from it.
pub fn chambers<Cells: Iterator<Item = usize>>(
    has_room: &[bool],
    neighbours: impl Fn(usize) -> Cells,
) -> Result<Vec<u32>> {
    let (mut numbers, mut queue) =
        (memory::filled(0, has_room.len())?, memory::with_capacity(has_room.len())?);
    // Breadth first, from the cells in the queue after `first`.
    let spread = |numbers: &mut [u32], queue: &mut Vec<usize>, first: usize, needs_room: bool| {
        for next in first.. {
            let Some(&cell) = queue.get(next) else { break };
            for other in neighbours(cell).filter(|&it| has_room[it] || !needs_room) {
                if numbers[other] == 0 {
                    numbers[other] = numbers[cell];
                    queue.push(other);
                }
            }
        }
    };
    for cell in (0..has_room.len()).filter(|&cell| has_room[cell]) {
        if numbers[cell] == 0 {
            let first = queue.len();
            numbers[cell] = cell as u32 + 1;
            queue.push(cell);
            spread(&mut numbers, &mut queue, first, true);
            if queue.len() - first < FEWEST_CELLS {
                queue.drain(first..).for_each(|cell| numbers[cell] = 0);
            }
        }
    }
    spread(&mut numbers, &mut queue, 0, false);
    Ok(numbers)
}
