//! An indent that every line shares: no floor in a file, and still floor in a draft.

use levels::level::{Problem, parse, parse_file, pin_indent, read, unindent};
use proptest::prelude::*;

const LEVEL: &str = "; A bend\n ~a\n## \n@\n\na: .\n";

fn indented(text: &str, indent: &str) -> String {
    text.lines().flat_map(|line| [indent, line, "\n"]).collect()
}

#[test]
fn a_file_loses_the_indent_that_its_lines_share_with_a_warning() {
    let plain = parse_file(LEVEL).unwrap();
    assert_eq!((plain.draft.width, plain.warnings), (3, vec![]));
    for indent in [" ", "    ", "\t", "\u{A0}\u{A0}"] {
        // Editors often leave a blank line without the indent.
        let text = indented(LEVEL, indent).replace(&format!("\n{indent}\n"), "\n\n");
        let parsed = parse_file(&text).unwrap();
        assert_eq!(parsed.draft, plain.draft);
        assert_eq!(parsed.warnings[0].code, Problem::Indent.code());
        let (pasted, warning) = unindent(&text);
        assert_eq!((&*pasted, warning.is_some()), (LEVEL, true));
    }
}

#[test]
fn a_mistake_in_an_indented_file_is_shown_at_its_own_column() {
    for text in ["~9@", "~a@"] {
        let found = parse_file(&indented(text, "   ")).unwrap_err();
        assert_eq!(found.last().unwrap().place.unwrap().column, 5);
    }
}

#[test]
fn a_draft_or_a_link_keeps_its_indent_as_floor() {
    assert_eq!(parse(&indented(LEVEL, "  ")).unwrap().draft.width, 5);
}

proptest! {
    #[test]
    fn a_draft_written_to_a_file_reads_back_the_same(
        text in "( ?; note\n)?( {0,2}[#~@_][ #~@]{0,3}\n){1,3}(\n ?a: #\n)?",
    ) {
        let draft = read(&text).0;
        for file in [pin_indent(&text), draft.to_text()] {
            let (opened, warning) = unindent(&file);
            prop_assert_eq!((&read(&opened).0, warning), (&draft, None));
        }
    }
}
