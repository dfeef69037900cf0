//! Packs a level's rows into as few bytes as a greedy search finds, each row still in one piece.

use std::cmp::Reverse;

use rules::Level;

/// The pool, and where each row begins in it.
pub(super) fn pack_rows(level: &Level) -> (Vec<u8>, Vec<usize>) {
    let all_rows = || (0..level.height()).map(|y| level.row(y));
    let mut rows: Vec<_> = all_rows().collect();
    rows.sort_unstable();
    rows.dedup();

    let pairs = (0..rows.len()).flat_map(|a| (0..rows.len()).map(move |b| (a, b)));
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_cached_key(|&(a, b)| Reverse(overlap(rows[a], rows[b])));

    // Each row begins as a chain of its own, and the ends that overlap most are joined first.
    let mut chains: Vec<_> = (0..rows.len()).map(|row| vec![row]).collect();
    for (a, b) in pairs {
        let before = chains.iter().position(|chain| chain.last() == Some(&a));
        let after = chains.iter().position(|chain| chain.first() == Some(&b));
        if let (Some(before), Some(after)) = (before, after)
            && before != after
        {
            let after = std::mem::take(&mut chains[after]);
            chains[before].extend(after);
        }
    }

    let (mut pool, mut offsets) = (Vec::new(), vec![0; level.height().into()]);
    for row in chains.concat().into_iter().map(|row| rows[row]) {
        pool.extend(&row[overlap(&pool, row)..]);
        for (offset, _) in offsets
            .iter_mut()
            .zip(all_rows())
            .filter(|(_, other)| *other == row)
        {
            *offset = pool.len() - row.len();
        }
    }
    (pool, offsets)
}

/// How many bytes at the end of `before` are the beginning of `after`.
fn overlap(before: &[u8], after: &[u8]) -> usize {
    (1..=after.len())
        .rfind(|&size| before.ends_with(&after[..size]))
        .unwrap_or(0)
}
