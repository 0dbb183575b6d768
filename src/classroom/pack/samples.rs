//! PDFs of the solutions that participants are to match, where LibreOffice is there to make them.

use crate::base::error::Result;
use crate::classroom::intake::Converter;
use crate::classroom::progress::Observer;
use crate::grading::{Handout, Round, RoundTask};

/// One entry for each task. A sample that cannot be made costs only a note.
pub fn all(round: &Round, observer: &dyn Observer) -> Result<Vec<Option<Handout>>> {
    let sample = |RoundTask { name, task, .. }: &RoundTask| {
        if round.is_play || !task.has_sample() {
            return Ok(None);
        }
        observer.stop_if_cancelled()?;
        let solution = task.solution(round.lang)?.finish()?;
        let failed = |_| msg!("check-conversion-failed");
        let printed = tempfile::tempdir().map_err(failed).and_then(|folder| {
            let converter = Converter::new(folder.path());
            let path = converter.saved_as(&solution, task.kind().extension(), "pdf")?;
            std::fs::read(path).map_err(failed)
        });
        let printed =
            printed.map_err(|cause| observer.note(msg!("formatted-no-sample", cause = cause)));
        Ok(printed.ok().map(|bytes| Handout { name: format!("{name}-sample.pdf"), bytes }))
    };
    round.tasks.iter().map(sample).collect()
}
