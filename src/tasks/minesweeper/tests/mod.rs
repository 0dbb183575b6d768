mod designs;
mod editions;
mod pupil;

use crate::probing::Findings;

/// Each criterion that did not pass, with its verdict.
fn unpassed(findings: &Findings) -> Vec<String> {
    let faults = findings.iter().filter_map(|(id, outcome)| Some((id, outcome.as_ref().err()?)));
    faults.map(|(id, fault)| format!("{id} {:?}", fault.verdict)).collect()
}
