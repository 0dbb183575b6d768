//! The files of one participant, and what the jury keeps for them.

use super::{proof, statement};
use crate::base::error::{Error, Result};
use crate::finishing::{Draft, Label};
use crate::grading::{Block, Handout, Round, RoundTask, Variant};
use crate::ooxml::Package;

pub const STATEMENT: &str = "statement.docx";

/// The round as one pupil has it, or as everybody does.
pub struct Seat<'a> {
    pub round: &'a Round,
    pub variant: Option<&'a Variant>,
    pub tasks: Vec<RoundTask>,
    /// The same tasks, read back from the task file. None if these files are not to be proved.
    judges: Vec<RoundTask>,
}

#[derive(Default)]
pub struct Contents {
    pub handed_out: Vec<Handout>,
    pub solutions: Vec<Handout>,
    /// For each task.
    pub keys: Vec<Vec<Block>>,
}

/// The names of one task's files, as the statement lists them.
pub struct Names {
    /// The starter, or the game to play.
    pub work: String,
    pub data: Vec<String>,
    pub sample: Option<String>,
}

impl<'a> Seat<'a> {
    pub fn common(round: &'a Round, stored: &Round) -> Self {
        Self { round, variant: None, tasks: round.tasks.clone(), judges: stored.tasks.clone() }
    }

    pub fn of(round: &'a Round, variant: &'a Variant, judges: Vec<RoundTask>) -> Self {
        Self { round, variant: Some(variant), tasks: round.tasks_of(variant), judges }
    }

    /// `samples` has an entry for each task.
    pub fn contents(&self, samples: &[Option<Handout>]) -> Result<Contents> {
        let mut contents = Contents::default();
        let mut names = Vec::new();
        for (index, own) in self.tasks.iter().enumerate() {
            let judge = self.judges.get(index);
            let in_task = |error: Error| error.at(&own.name);
            let added = match self.round.is_play {
                true => self.add_game(own, judge, &mut contents),
                false => self.add_task(own, judge, &mut contents),
            };
            let mut added = added.map_err(in_task)?;
            if let Some(sample) = &samples[index] {
                added.sample = Some(sample.name.clone());
                contents.handed_out.push(sample.clone());
            }
            names.push(added);
            contents.keys.push(own.task.key(self.round.lang).map_err(in_task)?);
        }
        let bytes = self.finish(statement::write(self, &names)?)?;
        contents.handed_out.push(Handout { name: STATEMENT.to_owned(), bytes });
        Ok(contents)
    }

    /// A player gets no handouts: they hold the board, or the answers.
    fn add_game(
        &self,
        own: &RoundTask,
        judge: Option<&RoundTask>,
        contents: &mut Contents,
    ) -> Result<Names> {
        let game = own.task.playable(self.round.lang)?;
        let work = format!("{}.{}", own.name, game.package.kind()?.extension());
        let bytes = self.finish(game)?;
        judge.map_or(Ok(()), |judge| proof::is_unplayed(judge, &bytes))?;
        contents.handed_out.push(Handout { name: work.clone(), bytes });
        Ok(Names { work, data: Vec::new(), sample: None })
    }

    fn add_task(
        &self,
        own: &RoundTask,
        judge: Option<&RoundTask>,
        contents: &mut Contents,
    ) -> Result<Names> {
        let (RoundTask { name, task, .. }, lang) = (own, self.round.lang);
        let starter = self.finish(task.starter(lang)?)?;
        if let Some(judge) = judge {
            let solution = self.finish(task.solution(lang)?)?;
            proof::gets_full_marks(judge, &solution)?;
            proof::scores_nothing(judge, &starter)?;
            contents.solutions.push(Handout { name: solution_name(own), bytes: solution });
        }
        let mut names = Names {
            work: format!("{name}.{}", task.kind().extension()),
            data: Vec::new(),
            sample: None,
        };
        contents.handed_out.push(Handout { name: names.work.clone(), bytes: starter });

        for mut handout in task.handouts(lang)? {
            if contents.handed_out.iter().any(|other| other.name == handout.name) {
                handout.name = format!("{name}-{}", handout.name);
            }
            names.data.push(handout.name.clone());
            contents.handed_out.push(self.with_variant_id(handout)?);
        }
        Ok(names)
    }

    fn finish(&self, mut draft: Draft) -> Result<Vec<u8>> {
        draft.label.variant = self.variant.map(|variant| variant.id.clone());
        draft.finish()
    }

    /// A picture or a text file has nowhere to carry the id.
    fn with_variant_id(&self, handout: Handout) -> Result<Handout> {
        let package = self.variant.and_then(|_| Package::open(&handout.bytes).ok());
        let Some(package) = package else { return Ok(handout) };
        match Label::read(&package)? {
            Some(label) => Ok(Handout { bytes: self.finish(Draft { package, label })?, ..handout }),
            None => Ok(handout),
        }
    }
}

pub fn solution_name(RoundTask { name, task, .. }: &RoundTask) -> String {
    format!("{name}-solution.{}", task.kind().extension())
}
