//! The searches stay as cheap as they have been made.

use std::sync::LazyLock;

use bench::costs::{Costs, SEARCHES};
use rules::Slice;

/// The most instructions for each of `SEARCHES`.
const SEARCH_BUDGETS: [u64; 4] = [14_000_000, 4_000_000, 4_000_000, 4_000_000];

static COSTS: LazyLock<Costs> = LazyLock::new(|| Costs::measure().unwrap());

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn on_superh_each_search_and_each_of_its_slices_is_within_its_budget() {
    for ((kind, name), budget) in SEARCHES.into_iter().zip(SEARCH_BUDGETS) {
        let found = COSTS.search(kind);
        println!("{name}: {found:?}");
        assert!(found.jobs >= 24 && found.whole.0 <= budget);
        assert!(found.slice.0 <= Slice::MAX_INSTRUCTIONS.into());
    }
}
