//! Reading a task file. Every mistake is reported with its line.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::FORMAT;
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::grading::{
    Criterion, NO_MACROS, Points, Round, RoundTask, Scale, Scheme, Task, TaskData, Variant,
};
use crate::input;

type Load = fn(&TaskData) -> Result<Arc<dyn Task>>;

/// Finds a game by its name.
pub type LoaderOf = fn(&str) -> Result<Load>;

impl Round {
    /// Reads a task file and the manifest that it names.
    pub fn read(path: &Path, loader_of: LoaderOf) -> Result<Self> {
        let file = open(path)?;
        let in_file = |error: Error| error.in_file(path);
        let (mut round, readers) = round(&file, loader_of).map_err(in_file)?;
        if let Some(name) = file.optional::<String>("manifest").map_err(in_file)? {
            let path = file.folder.join(name);
            if !path.exists() {
                let error = Error::new(format!("the manifest {} is missing", path.display()))
                    .hint("keep it beside the task file: it holds every pupil's variant");
                return Err(in_file(file.place("manifest", error)));
            }
            round.variants =
                variants(&open(&path)?, &readers).map_err(|error| error.in_file(&path))?;
        }
        Ok(round)
    }
}

/// How to load the variants of one task.
struct DataReader {
    name: String,
    load: Load,
    folder: PathBuf,
    common: Arc<dyn Task>,
}

impl DataReader {
    fn read(&self, data: TaskData) -> Result<Arc<dyn Task>> {
        let data = TaskData { folder: self.folder.clone(), ..data };
        self.common.load_variant(&data).unwrap_or_else(|| (self.load)(&data))
    }
}

fn open(path: &Path) -> Result<TaskData> {
    let text = input::read_text(path)?;
    let file = TaskData::parse(&text, path.parent().unwrap_or(Path::new("")));
    file.and_then(of_known_format).map_err(|error| error.in_file(path))
}

fn of_known_format(file: TaskData) -> Result<TaskData> {
    let error = match file.optional::<u32>("format")? {
        Some(1..=FORMAT) => return Ok(file),
        Some(format) => Error::new(format!("format {format} is unknown to this release"))
            .hint(format!("it reads format {FORMAT}; a later one needs a newer ludoffice")),
        None => Error::new("`format` is missing, so this is not a task file")
            .hint(format!("`ludoffice pack` writes one; it begins with `format = {FORMAT}`")),
    };
    Err(file.place("format", error))
}

fn round(file: &TaskData, loader_of: LoaderOf) -> Result<(Round, Vec<DataReader>)> {
    file.allow_only(&["format", "title", "lang", "play", "seed", "manifest", "scale", "task"])?;
    let mut round = Round {
        title: file.optional::<String>("title")?.filter(|title| !title.trim().is_empty()),
        lang: file.optional("lang")?.unwrap_or_default(),
        is_play: file.optional("play")?.unwrap_or_default(),
        seed: seed(file)?,
        scale: scale(&file.section("scale")?)?,
        tasks: Vec::new(),
        variants: Vec::new(),
    };
    let mut readers: Vec<DataReader> = Vec::new();
    for section in file.sections("task")? {
        section.allow_only(&["game", "name", "folder", "allow-macros", "points", "data"])?;
        let game: String = section.required("game")?;
        let load = loader_of(&game).map_err(|error| section.place("game", error))?;
        let name = name(&section, game, &readers)?;
        let folder = file.folder.join(section.optional::<String>("folder")?.unwrap_or_default());
        let task = load(&TaskData { folder: folder.clone(), ..section.section("data")? })?;
        let reader = DataReader { name, load, folder, common: task.clone() };
        let scheme = scheme(&section, &*task)?;
        round.tasks.push(RoundTask { name: reader.name.clone(), task, scheme });
        readers.push(reader);
    }
    if round.tasks.is_empty() {
        return Err(Error::new("it holds no task").hint("each task begins with a line `[[task]]`"));
    }
    Ok((round, readers))
}

/// Written as text, because TOML's integers stop short of the largest seeds.
fn seed(file: &TaskData) -> Result<Option<Seed>> {
    let Some(value) = file.table.get("seed") else { return Ok(None) };
    let digits = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let refusal = |_| file.place("seed", Error::new("`seed` must be a whole number, 0 or more"));
    Ok(Some(Seed(digits.parse().map_err(refusal)?)))
}

fn name(section: &TaskData, game: String, earlier: &[DataReader]) -> Result<String> {
    let name = section.optional("name")?.unwrap_or(game);
    let error = if name.is_empty() || RoundTask::plain_name(&name) != name {
        Error::new(format!("`{name}` cannot name a task's files"))
            .hint("use up to 30 letters, digits and hyphens")
    } else if earlier.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) {
        Error::new(format!("two tasks are named `{name}`"))
            .hint(format!("give this one a line `name = \"{name}-2\"`"))
    } else {
        return Ok(name);
    };
    Err(section.place("name", error))
}

/// Without `[task.points]` the defaults count; with it, only the criteria that it lists.
fn scheme(section: &TaskData, task: &dyn Task) -> Result<Scheme> {
    let allows_macros = section.optional("allow-macros")?.unwrap_or(task.allows_macros());
    let all = task.criteria();
    if !section.table.contains_key("points") {
        return Ok(Scheme { criteria: all, allows_macros });
    }
    let listed = section.section("points")?;
    if let Some(id) = listed.table.keys().find(|id| all.iter().all(|known| known.id != **id)) {
        return Err(listed.place(id, unknown_criterion(id, &all)));
    }
    let mut criteria = Vec::new();
    for criterion in all {
        let points = listed
            .optional::<Points>(&criterion.id)
            .map_err(|error| error.hint("points are a number with no quotes, such as 2 or 1.5"))?;
        criteria.extend(points.map(|points| Criterion { points, ..criterion }));
    }
    if criteria.is_empty() {
        let error = Error::new("every criterion of the task has been dropped")
            .hint("keep one, or delete the whole `[[task]]`");
        return Err(listed.place("", error));
    }
    Ok(Scheme { criteria, allows_macros })
}

fn unknown_criterion(id: &str, known: &[Criterion]) -> Error {
    if id == NO_MACROS {
        return Error::new(format!("`{NO_MACROS}` is a gate, and is worth no points"))
            .hint("to lift it, write `allow-macros = true` under `[[task]]`");
    }
    let ids: Vec<_> = known.iter().map(|criterion| criterion.id.as_str()).collect();
    Error::new(format!("the task has no criterion `{id}`"))
        .hint(format!("its criteria are: {}", ids.join(", ")))
}

/// A mark that is not listed keeps its default threshold.
fn scale(section: &TaskData) -> Result<Scale> {
    let mut scale = Scale::default();
    let marks: Vec<_> = scale.thresholds().map(|(mark, _)| mark.to_string()).collect();
    section.allow_only(&marks.iter().map(String::as_str).collect::<Vec<_>>())?;
    for (mark, threshold) in marks.iter().zip(&mut scale.0) {
        *threshold = section.optional(mark)?.unwrap_or(*threshold);
        if !(0.0..=100.0).contains(threshold) {
            let error = Error::new(format!("the mark {mark} cannot need {threshold}%"))
                .hint("a threshold is a percentage of the points, from 0 to 100");
            return Err(section.place(mark, error));
        }
    }
    for (marks, needs) in marks.windows(2).zip(scale.0.windows(2)) {
        if needs[0] > needs[1] {
            let error = Error::new(format!(
                "the mark {} needs {}%, but the lower mark {} needs {}%",
                marks[1], needs[1], marks[0], needs[0]
            ));
            let written = &marks[usize::from(section.table.contains_key(&marks[1]))];
            return Err(section.place(written, error.hint("thresholds must rise with the mark")));
        }
    }
    Ok(scale)
}

fn variants(manifest: &TaskData, readers: &[DataReader]) -> Result<Vec<Variant>> {
    manifest.allow_only(&["format", "variant"])?;
    let sections = manifest.sections("variant")?;
    let read: Vec<_> = sections.par_iter().map(|section| variant(section, readers)).collect();
    let variants = read.into_iter().collect::<Result<Vec<_>>>()?;
    let mut ids = BTreeSet::new();
    for (section, variant) in sections.iter().zip(&variants) {
        if !ids.insert(variant.id.to_ascii_uppercase()) {
            let error = Error::new(format!("the variant {} is listed twice", variant.id));
            return Err(section.place("id", error.hint("delete one of the two")));
        }
    }
    Ok(variants)
}

/// Data for a task that the teacher has since deleted is passed over.
fn variant(section: &TaskData, readers: &[DataReader]) -> Result<Variant> {
    section.allow_only(&["id", "pupil", "folder", "data"])?;
    let data = section.section("data")?;
    let tasks = readers.iter().map(|reader| {
        if !data.table.contains_key(&reader.name) {
            let error = Error::new(format!("the variant has no data for `{}`", reader.name))
                .hint("a task that was added or renamed after packing needs a new pack");
            return Err(section.place("", error));
        }
        reader.read(data.section(&reader.name)?)
    });
    Ok(Variant {
        id: section.required("id")?,
        pupil: section.required("pupil")?,
        folder: section.required("folder")?,
        tasks: tasks.collect::<Result<_>>()?,
    })
}
