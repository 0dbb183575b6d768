//! Reading and changing the criteria of a task file, for a front end that has no text editor.

use std::path::Path;

use super::rounds;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::sorting::Sortable;
use crate::grading::{Criterion, Points, Round, RoundTask, Wording, fresh_id};

/// One task of the file, in the file's language.
#[derive(Debug, serde::Serialize)]
pub struct TaskCriteria {
    pub name: String,
    pub title: String,
    pub criteria: Vec<Listed>,
}

#[derive(Debug, serde::Serialize)]
pub struct Listed {
    pub id: String,
    pub title: String,
    pub requirement: String,
    pub points: Points,
    pub is_manual: bool,
    /// A criterion that has been dropped is listed too, so that it can be counted again.
    pub is_counted: bool,
}

/// What is not given stays as it is.
#[derive(Debug, serde::Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum Change {
    /// Giving points to a dropped criterion counts it again.
    Edit {
        id: String,
        title: Option<String>,
        requirement: Option<String>,
        points: Option<Points>,
    },
    Drop {
        id: String,
    },
    AddManual {
        title: String,
        requirement: String,
        points: Points,
    },
}

pub fn read(task_file: &Path) -> Result<Vec<TaskCriteria>> {
    Ok(list(&rounds::read(task_file, None)?))
}

/// Changes the task with this index and writes the file anew, without comments that a person
/// added. Nothing is written unless every change is good. The papers follow at the next `pack`.
pub fn change(task_file: &Path, task: usize, changes: &[Change]) -> Result<Vec<TaskCriteria>> {
    let mut round = rounds::read(task_file, None)?;
    let changed = round.tasks.get_mut(task).ok_or_else(|| msg!("task-file-no-task"))?;
    changes.iter().try_for_each(|change| apply(changed, change))?;
    if changed.scheme.criteria.is_empty() {
        return Err(Error::new(msg!("task-file-no-criteria")));
    }
    let folder = task_file.parent().unwrap_or(Path::new(""));
    for (index, file) in round.files()?.iter().enumerate() {
        // The task file comes first. It may name its attachments otherwise than before.
        let path = if index == 0 { task_file.to_owned() } else { folder.join(&file.name) };
        if index == 0 || !path.exists() {
            files::write(&path, &file.bytes)?;
        }
    }
    Ok(list(&round))
}

fn apply(task: &mut RoundTask, change: &Change) -> Result<()> {
    let all = every_criterion(task);
    let scheme = &mut task.scheme;
    let position = |id: &str| all.iter().position(|criterion| criterion.id == id);
    let known = |id: &str| position(id).ok_or_else(|| msg!("criterion-unknown", id = id));
    let written = |text: &String| match text.trim() {
        "" => Err(msg!("criterion-blank")),
        text => Ok(text.to_owned()),
    };
    match change {
        Change::Drop { id } => {
            known(id)?;
            scheme.criteria.retain(|criterion| criterion.id != *id);
        }
        Change::AddManual { title, requirement, points } => {
            let (id, title) = (fresh_id(title, |id| position(id).is_some()), written(title)?);
            let requirement = written(requirement).unwrap_or_else(|_| title.clone());
            scheme.add_manual(id, title, requirement, *points);
        }
        Change::Edit { id, title, requirement, points } => {
            let before = all[known(id)?].clone();
            if let Some(points) = *points {
                scheme.criteria.retain(|criterion| criterion.id != *id);
                scheme.criteria.push(Criterion { points, ..before });
                scheme.criteria.order_by_key(|criterion| position(&criterion.id));
            }
            let title = title.as_ref().map(written).transpose()?;
            let requirement = requirement.as_ref().map(written).transpose()?;
            if title.is_some() || requirement.is_some() {
                scheme.reword(Wording { id: id.clone(), title, requirement, is_manual: false });
            }
        }
    }
    Ok(())
}

/// The task's own, counted or not, and then those for a person.
fn every_criterion(RoundTask { task, scheme, .. }: &RoundTask) -> Vec<Criterion> {
    let own = task.criteria().into_iter().map(|mut own| {
        if let Some(wording) = scheme.wordings.iter().find(|wording| wording.id == own.id) {
            wording.apply(&mut own);
        }
        scheme.criteria.iter().find(|counted| counted.id == own.id).cloned().unwrap_or(own)
    });
    own.chain(scheme.criteria.iter().filter(|it| scheme.is_manual(&it.id)).cloned()).collect()
}

fn list(round: &Round) -> Vec<TaskCriteria> {
    let tasks = round.tasks.iter().map(|task| {
        let criteria = every_criterion(task).into_iter().map(|criterion| Listed {
            title: criterion.title.text(round.lang),
            requirement: criterion.requirement.text(round.lang),
            points: criterion.points,
            is_manual: task.scheme.is_manual(&criterion.id),
            is_counted: task.scheme.criteria.iter().any(|counted| counted.id == criterion.id),
            id: criterion.id,
        });
        let title = task.task.title().text(round.lang);
        TaskCriteria { name: task.name.clone(), title, criteria: criteria.collect() }
    });
    tasks.collect()
}
