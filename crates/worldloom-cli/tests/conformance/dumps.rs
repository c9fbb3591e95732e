//! Says how two dumps of the same chunks differ.

use std::collections::BTreeMap;
use std::iter::repeat_n;

const SHOWN: usize = 8;

/// How many blocks differ, and the first few by position and name. Nothing if the texts are equal.
pub fn differences(expected: &str, got: &str) -> Option<String> {
    if expected == got {
        return None;
    }
    let (mut found, mut corner) = (Vec::new(), [0; 2]);
    for (expected, got) in without_entities(expected).zip(without_entities(got)) {
        if let Some(position) = expected.strip_prefix("chunk ") {
            corner = pair(position).map(|coordinate| coordinate * 32);
        }
        if expected != got {
            found.extend(in_column(corner, expected, got));
        }
    }
    let mut surplus = BTreeMap::<_, i32>::new();
    for (dump, sign) in [(got, 1), (expected, -1)] {
        dump.lines().filter(|line| is_entity(line)).for_each(|line| *surplus.entry(line).or_default() += sign);
    }
    found.extend(surplus.iter().filter(|(_, more)| **more != 0).map(|(line, more)| format!("{line}: got {more:+}")));

    let [expected_lines, got_lines] = [expected, got].map(|dump| dump.lines().count());
    Some(format!(
        "{} blocks, tints or entities differ (expected {expected_lines} lines, got {got_lines}):\n  {}",
        found.len(),
        found[..found.len().min(SHOWN)].join("\n  ")
    ))
}

fn in_column(corner: [i64; 2], expected: &str, got: &str) -> Vec<String> {
    let (Some((head, expected_lists)), Some((got_head, got_lists))) =
        (expected.split_once(" | "), got.split_once(" | "))
    else {
        return vec![format!("expected the line {expected:?}, got {got:?}")];
    };
    let [x, z] = [0, 1].map(|axis| corner[axis] + pair(head)[axis]);
    let tint = (head != got_head).then(|| format!("column {x},{z}: expected {head}, got {got_head}"));
    let wrong = blocks(expected_lists).into_iter().zip(blocks(got_lists)).enumerate().filter(|(_, (a, b))| a != b);
    tint.into_iter().chain(wrong.map(|(y, (a, b))| format!("{x},{y},{z}: expected {a}, got {b}"))).collect()
}

/// The block, fluid and environment at each height.
fn blocks(lists: &str) -> Vec<String> {
    let mut blocks = vec![Vec::new(); 320];
    for list in lists.split(" | ") {
        let runs = list.split(' ').filter_map(|run| run.split_once(':'));
        let values = runs.flat_map(|(count, value)| repeat_n(value, count.parse().unwrap_or(0)));
        blocks.iter_mut().zip(values).for_each(|(block, value)| block.push(value));
    }
    blocks.iter().map(|block| block.join(" ")).collect()
}

/// The two numbers that a text starts with.
fn pair(text: &str) -> [i64; 2] {
    let mut numbers = text.split(' ').map(|number| number.parse().unwrap());
    [(); 2].map(|()| numbers.next().unwrap())
}

fn without_entities(dump: &str) -> impl Iterator<Item = &str> {
    dump.lines().filter(|line| !is_entity(line))
}

fn is_entity(line: &str) -> bool {
    line.starts_with("entity ")
}
