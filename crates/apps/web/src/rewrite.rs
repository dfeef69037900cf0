//! Writes a changed draft over its old text, so that comments and the order of lines stay.

use levels::level::{self, Draft, SETTINGS, Source};
use rules::{Cell, Condition, Door};

/// What a line is about. Comments and blank lines have no subject.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Row,
    Cycle(Door, Condition),
    Setting(&'static str),
}

/// Each line of a text that reads without error, with its subject.
fn subjects<'a>(text: &'a str, draft: &Draft, source: &Source) -> Vec<(Option<Subject>, &'a str)> {
    let rows = (0..draft.height()).map(|y| (source.cell(Cell::new(0, y as u8)), Subject::Row));
    let cycles = (draft.cycles.iter().enumerate())
        .map(|(index, line)| (source.cycle(index), Subject::Cycle(line.door, line.when)));
    let settings =
        SETTINGS.map(|(name, setting)| (source.setting(setting), Subject::Setting(name)));
    let solution = (0..draft.solution.len())
        .map(|index| (source.solution(index), Subject::Setting("solution")));

    let mut lines: Vec<_> = text.lines().map(|line| (None, line)).collect();
    for (place, subject) in rows.chain(cycles).chain(settings).chain(solution) {
        if let Some(place) = place {
            lines[place.line - 1].0 = Some(subject);
        }
    }
    lines
}

/// The text of `draft`, laid out like `old`, which was read without error as `was` and `source`.
pub fn rewrite(old: &str, was: &Draft, source: &Source, draft: &Draft) -> String {
    let (old, fresh) = (subjects(old, was, source), draft.to_text());
    let mut unplaced = subjects(&fresh, draft, &level::read(&fresh).1);
    unplaced.retain(|(subject, _)| subject.is_some());

    let mut lines = Vec::new();
    for (index, &(subject, line)) in old.iter().enumerate() {
        if subject.is_none() {
            lines.push(line);
            continue;
        }
        // The last old line of a subject also takes the rows that the map has gained.
        let is_last = old[index + 1..].iter().all(|later| later.0 != subject);
        let mut wanted = if is_last { usize::MAX } else { 1 };
        while wanted > 0
            && let Some(found) = unplaced.iter().position(|new| new.0 == subject)
        {
            lines.push(unplaced.remove(found).1);
            wanted -= 1;
        }
    }
    let ends_with_map = old.last().is_some_and(|last| last.0 == Some(Subject::Row));
    if ends_with_map && !unplaced.is_empty() {
        lines.push("");
    }
    lines.extend(unplaced.iter().map(|new| new.1));

    let merged: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    // The order of a door's `+` lines matters. Where it has changed, only the comments can stay.
    if was.cycles == draft.cycles || level::read(&merged).0.cycles == draft.cycles {
        return merged;
    }
    let comments = old
        .iter()
        .filter(|line| line.0.is_none() && !line.1.trim().is_empty());
    comments
        .flat_map(|line| [line.1, "\n"])
        .chain([&*fresh])
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const OLD: &str = "; Top\nname: Old\n#~a@#\n#####\n\n; The door\na: #.\nfog: 2\n";

    fn rewrite(old: &str, draft: &Draft) -> String {
        let (was, source, _) = level::read(old);
        super::rewrite(old, &was, &source, draft)
    }

    fn rewritten(new: &str) -> String {
        rewrite(OLD, &level::read(new).0)
    }

    #[test]
    fn comments_and_lines_stay_where_they_were() {
        assert_eq!(
            rewritten("~ab@\n####\n####\n\na: ..#\nb: .\nname: New"),
            "; Top\nname: New\n~ab@\n####\n####\n\n; The door\na: ..#\nb: .\n"
        );
    }

    #[test]
    fn reordered_cycles_keep_the_comments_above_the_map() {
        assert_eq!(
            rewritten("~a@\n\nb: .\na: #"),
            "; Top\n; The door\n~a@\n\nb: .\na: #\n"
        );
    }

    const LEVEL: &str = "(; note\n)?(name: [a-z]\n)?([#~@a_][#~@a _]{0,4}\n(; row\n)?){0,3}\n?\
        (a\\+1: [#.]\n)?(a: [#.]{1,3}\n)?(a\\+0: [#.]\n)?(fog: [0-3]\n)?(solution: [UD]{1,99}\n){0,2}";

    proptest! {
        #[test]
        fn the_text_says_the_new_draft_and_keeps_every_comment(old in LEVEL, new in LEVEL) {
            let draft = level::read(&new).0;
            let text = rewrite(&old, &draft);
            let (read, _, found) = level::read(&text);
            prop_assert_eq!((read, found), (draft, vec![]));
            prop_assert_eq!(text.matches(';').count(), old.matches(';').count());
        }
    }
}
