//! The table in `docs/combinations.md`, as a list of pairs that are refused.

const PAGE: &str = include_str!("../../../docs/combinations.md");

/// When a pair is refused. Each clause of a cell may open with one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    OnOneBody,
    /// On one body, and in the table's order.
    Afterwards,
    AllPeriodic,
}

const OPENINGS: [(&str, When); 4] = [
    ("its own ", When::OnOneBody),
    ("a new ", When::Afterwards),
    ("if every axis is periodic, ", When::AllPeriodic),
    ("", When::Always),
];

#[derive(Debug)]
pub struct Refusal {
    pub feature: &'static str,
    /// A setting of one body is `own` and its name, to tell it from the world's.
    pub with: String,
    pub when: When,
}

pub fn refusals() -> Vec<Refusal> {
    let mut all = Vec::new();
    for row in PAGE.lines().filter_map(|line| line.strip_prefix("| ")).skip(1) {
        let (features, clauses) = row.trim_end_matches(" |").split_once(" | ").unwrap();
        for clause in clauses.split("; ") {
            let opened = |(opening, when)| Some((clause.strip_prefix(opening)?, when));
            let (list, when) = OPENINGS.into_iter().find_map(opened).unwrap();
            let own = if matches!(when, When::OnOneBody | When::Afterwards) { "own " } else { "" };
            for feature in features.split(", ") {
                let refusal = |with| Refusal { feature, with: format!("{own}{with}"), when };
                all.extend(list.split(", ").map(refusal));
            }
        }
    }
    all
}
