//! Any bytes give a verdict or an error, and an accepted plan was written plainly.

#![no_main]

use invariant_lab::trick::{Grid, Plan, Rules, judge};
use invariant_lab_fuzz::{assert_printable, in_two_chunks, judged_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plan = match Plan::read(in_two_chunks(bytes)) {
        Ok(parsed) => parsed.value,
        Err(error) => return assert_printable(error),
    };
    let likely_size = plan.likely_grid().map_or(4, |grid| grid.size().rows().into());
    for (size, rules) in [(2, Rules::Sgu), (3, Rules::Sgu), (likely_size, Rules::Neerc)] {
        let verdict = judge(Grid::new(size).unwrap(), rules, &plan);
        assert_printable(&verdict);
        if let Some(text) = judged_text(bytes).filter(|_| verdict.is_accepted()) {
            assert_eq!(text, plan.to_string().trim_end());
        }
    }
});
