//! Reading a task file. Every mistake is reported with its line.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{FORMAT, SUPERSEDING_FORMAT};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::workers;
use crate::grading::wording::without_wordings;
use crate::grading::{
    Attachments, Criterion, NO_MACROS, Points, ProtocolSettings, Round, RoundTask, Scale, Scheme,
    Task, TaskData, Variant,
};
use crate::input::InputFile;

type Load = fn(&TaskData) -> Result<Arc<dyn Task>>;

/// Finds a game by its name.
pub type LoaderOf = fn(&str) -> Result<Load>;

impl Round {
    /// Reads a task file and the manifest that it names.
    pub fn read(task_file: &InputFile, beside: Attachments, loader_of: LoaderOf) -> Result<Self> {
        let file = open(task_file, &beside, FORMAT)?;
        let in_file = |error: Error| error.at(&task_file.name);
        let (mut round, readers) = round(&file, loader_of).map_err(in_file)?;
        if let Some(name) = file.optional::<String>("manifest").map_err(in_file)? {
            let manifest = beside.find(&name).unwrap_or_else(|| {
                let error = Error::new(msg!("task-file-no-manifest", name = name))
                    .hint(msg!("task-file-no-manifest-hint"));
                Err(in_file(file.place("manifest", error)))
            })?;
            let listed = open(&manifest, &beside, SUPERSEDING_FORMAT)?;
            (round.variants, round.superseded) =
                variants(&listed, &readers).map_err(|error| error.at(&manifest.name))?;
        }
        Ok(round)
    }
}

/// How to load the variants of one task.
struct DataReader {
    name: String,
    load: Load,
    attachments: Attachments,
    common: Arc<dyn Task>,
}

impl DataReader {
    fn read(&self, data: TaskData) -> Result<Arc<dyn Task>> {
        let data = TaskData { attachments: self.attachments.clone(), ..data };
        self.common.load_variant(&data).unwrap_or_else(|| (self.load)(&data))
    }
}

fn open(file: &InputFile, beside: &Attachments, known: u32) -> Result<TaskData> {
    let data = TaskData::parse(&file.text()?, beside.clone());
    data.and_then(|data| of_known_format(data, known)).map_err(|error| error.at(&file.name))
}

fn of_known_format(file: TaskData, known: u32) -> Result<TaskData> {
    let error = match file.optional::<u32>("format")? {
        Some(format) if (1..=known).contains(&format) => return Ok(file),
        Some(format) => Error::new(msg!("task-file-too-new", format = format))
            .hint(msg!("task-file-too-new-hint", known = known)),
        None => Error::new(msg!("task-file-no-format"))
            .hint(msg!("task-file-no-format-hint", known = FORMAT)),
    };
    Err(file.place("format", error))
}

fn round(file: &TaskData, loader_of: LoaderOf) -> Result<(Round, Vec<DataReader>)> {
    file.allow_only(&[
        "format", "title", "lang", "play", "seed", "manifest", "scale", "protocol", "task",
    ])?;
    let mut round = Round {
        title: file.optional::<String>("title")?.filter(|title| !title.trim().is_empty()),
        lang: file.optional("lang")?.unwrap_or_default(),
        is_play: file.optional("play")?.unwrap_or_default(),
        seed: seed(file)?,
        scale: scale(&file.section("scale")?)?,
        tasks: Vec::new(),
        variants: Vec::new(),
        superseded: Vec::new(),
        protocol: ProtocolSettings::read(&file.section("protocol")?)?,
    };
    let mut readers: Vec<DataReader> = Vec::new();
    for section in file.sections("task")? {
        section.allow_only(&["game", "name", "folder", "allow-macros", "points", "data"])?;
        let game: String = section.required("game")?;
        let load = loader_of(&game).map_err(|error| section.place("game", error))?;
        let name = name(&section, game, &readers)?;
        let attachments = match section.optional::<String>("folder")?.filter(|it| !it.is_empty()) {
            Some(folder) => file.attachments.inside(folder),
            None => file.attachments.clone(),
        };
        let data = TaskData { attachments: attachments.clone(), ..section.section("data")? };
        let task = load(&without_wordings(data)?)?;
        let reader = DataReader { name, load, attachments, common: task.clone() };
        let scheme = scheme(&section, &*task)?;
        round.tasks.push(RoundTask { name: reader.name.clone(), task, scheme });
        readers.push(reader);
    }
    if round.tasks.is_empty() {
        return Err(Error::new(msg!("task-file-no-task")).hint(msg!("task-file-no-task-hint")));
    }
    Ok((round, readers))
}

/// Written as text, because TOML's integers stop short of the largest seeds.
fn seed(file: &TaskData) -> Result<Option<Seed>> {
    let Some(value) = file.table.get("seed") else { return Ok(None) };
    let digits = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let refusal = |_| file.place("seed", Error::new(msg!("task-file-bad-seed")));
    Ok(Some(Seed(digits.parse().map_err(refusal)?)))
}

fn name(section: &TaskData, game: String, earlier: &[DataReader]) -> Result<String> {
    let name = section.optional("name")?.unwrap_or(game);
    let error = if name.is_empty() || RoundTask::plain_name(&name) != name {
        Error::new(msg!("task-file-bad-name", name = &name)).hint(msg!("task-file-bad-name-hint"))
    } else if earlier.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) {
        Error::new(msg!("task-file-same-name", name = &name))
            .hint(msg!("task-file-same-name-hint", name = &name))
    } else {
        return Ok(name);
    };
    Err(section.place("name", error))
}

/// Without `[task.points]` the defaults count; with it, only the criteria that it lists.
fn scheme(section: &TaskData, task: &dyn Task) -> Result<Scheme> {
    let allows_macros = section.optional("allow-macros")?.unwrap_or(task.allows_macros());
    let mut scheme = Scheme { allows_macros, ..Scheme::of(task) };
    scheme.read_wordings(&section.section("data")?)?;
    if !section.table.contains_key("points") {
        return Ok(scheme);
    }
    let all = std::mem::take(&mut scheme.criteria);
    let listed = section.section("points")?;
    if let Some(id) = listed.table.keys().find(|id| all.iter().all(|known| known.id != **id)) {
        return Err(listed.place(id, unknown_criterion(id, &all)));
    }
    let mut criteria = Vec::new();
    for criterion in all {
        let points = listed
            .optional::<Points>(&criterion.id)
            .map_err(|error| error.hint(msg!("task-file-bad-points-hint")))?;
        // A criterion for a person has its points in its own entry, and counts while that is there.
        let points = points.or(scheme.is_manual(&criterion.id).then_some(criterion.points));
        criteria.extend(points.map(|points| Criterion { points, ..criterion }));
    }
    if criteria.is_empty() {
        let error =
            Error::new(msg!("task-file-no-criteria")).hint(msg!("task-file-no-criteria-hint"));
        return Err(listed.place("", error));
    }
    Ok(Scheme { criteria, ..scheme })
}

fn unknown_criterion(id: &str, known: &[Criterion]) -> Error {
    if id == NO_MACROS {
        return Error::new(msg!("task-file-gate-points")).hint(msg!("task-file-gate-points-hint"));
    }
    let ids: Vec<_> = known.iter().map(|criterion| criterion.id.as_str()).collect();
    Error::new(msg!("task-file-unknown-criterion", id = id))
        .hint(msg!("task-file-unknown-criterion-hint", ids = ids.join(", ")))
}

/// A mark that is not listed keeps its default threshold.
fn scale(section: &TaskData) -> Result<Scale> {
    let mut scale = Scale::default();
    let marks: Vec<_> = scale.thresholds().map(|(mark, _)| mark.to_string()).collect();
    section.allow_only(&marks.iter().map(String::as_str).collect::<Vec<_>>())?;
    for (mark, threshold) in marks.iter().zip(&mut scale.0) {
        *threshold = section.optional(mark)?.unwrap_or(*threshold);
        if !(0.0..=100.0).contains(threshold) {
            let error = Error::new(msg!(
                "task-file-bad-threshold",
                mark = mark,
                percent = threshold.to_string()
            ))
            .hint(msg!("task-file-bad-threshold-hint"));
            return Err(section.place(mark, error));
        }
    }
    for (marks, needs) in marks.windows(2).zip(scale.0.windows(2)) {
        if needs[0] > needs[1] {
            let error = Error::new(msg!(
                "task-file-thresholds-fall",
                mark = &marks[1],
                percent = needs[1],
                lower = &marks[0],
                lower_percent = needs[0]
            ));
            let written = &marks[usize::from(section.table.contains_key(&marks[1]))];
            return Err(section.place(written, error.hint(msg!("task-file-thresholds-fall-hint"))));
        }
    }
    Ok(scale)
}

/// The present variants, and the superseded ones.
fn variants(manifest: &TaskData, readers: &[DataReader]) -> Result<(Vec<Variant>, Vec<Variant>)> {
    manifest.allow_only(&["format", "variant", "superseded"])?;
    let mut sections = manifest.sections("variant")?;
    let present = sections.len();
    sections.extend(manifest.sections("superseded")?);
    let mut variants = workers::try_map(&sections, |section| variant(section, readers))?;
    let mut ids = FxHashSet::default();
    for (section, variant) in sections.iter().zip(&variants) {
        if !ids.insert(variant.id.to_ascii_uppercase()) {
            let error = Error::new(msg!("task-file-variant-twice", id = &variant.id));
            return Err(section.place("id", error.hint(msg!("task-file-variant-twice-hint"))));
        }
    }
    let superseded = variants.split_off(present);
    Ok((variants, superseded))
}

/// Data for a task that the teacher has since deleted is passed over.
fn variant(section: &TaskData, readers: &[DataReader]) -> Result<Variant> {
    section.allow_only(&["id", "pupil", "folder", "data"])?;
    let data = section.section("data")?;
    let tasks = readers.iter().map(|reader| {
        if !data.table.contains_key(&reader.name) {
            let error = Error::new(msg!("task-file-variant-lacks", task = &reader.name))
                .hint(msg!("task-file-variant-lacks-hint"));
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
