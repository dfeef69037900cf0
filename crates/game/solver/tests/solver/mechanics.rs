//! The solver on mud, ice, cracks, crates and plates.

use std::collections::BTreeMap;

use crate::support::{built, case_text, replayed_par};

#[test]
fn each_case_has_its_known_par() {
    let expected = include_str!("../cases/mechanics/expected.json");
    let expected: BTreeMap<String, Option<u32>> = serde_json::from_str(expected).unwrap();
    assert_eq!(expected.len(), 16);
    for (name, par) in expected {
        let built = built(&case_text(&format!("mechanics/{name}")));
        assert_eq!(replayed_par(&built.level()), par, "{name}");
    }
}
