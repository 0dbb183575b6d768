//! Writing a task file, with comments that tell a teacher what can be changed.

use toml::{Table, Value};

use super::{FORMAT, MANIFEST, SUPERSEDING_FORMAT, TASK_FILE};
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::grading::{Handout, Round, RoundTask, Variant};

impl Round {
    /// The task file, and the files that [`Round::read`] needs beside it.
    pub fn files(&self) -> Result<Vec<Handout>> {
        let text = |name: &str, text: String| Handout { name: name.into(), bytes: text.into() };
        let mut files = vec![text(TASK_FILE, self.task_file()?)];
        if self.issued().next().is_some() {
            files.push(text(MANIFEST, self.manifest()?));
        }
        for (index, common) in self.tasks.iter().enumerate() {
            let folder = self.folder_of(common).map(|name| format!("{name}/")).unwrap_or_default();
            let variants = self.issued().filter_map(|variant| variant.tasks.get(index));
            for task in std::iter::once(&common.task).chain(variants) {
                for Handout { name, bytes } in task.attachments() {
                    attach(&mut files, Handout { name: format!("{folder}{name}"), bytes })?;
                }
            }
        }
        Ok(files)
    }

    /// Two tasks may give their attachments one name, so in a round each has a folder.
    fn folder_of<'a>(&self, task: &'a RoundTask) -> Option<&'a str> {
        (self.tasks.len() > 1 && !task.task.attachments().is_empty()).then_some(&task.name)
    }

    fn task_file(&self) -> Result<String> {
        let mut file = Writer::new(self.lang, msg!("task-file-head"), FORMAT);
        if let Some(title) = &self.title {
            file.pair("title", title.as_str());
        }
        file.pair("lang", self.lang.code());
        if self.is_play {
            file.comment(msg!("task-file-play"));
            file.pair("play", true);
        }
        if let Some(seed) = self.seed {
            file.comment(msg!("task-file-seed"));
            file.pair("seed", seed.to_string());
        }
        if self.issued().next().is_some() {
            file.comment(msg!("task-file-manifest"));
            file.pair("manifest", MANIFEST);
        }
        for task in &self.tasks {
            file.task(task, self.folder_of(task))?;
        }
        file.header("[scale]");
        file.comment(msg!("task-file-scale"));
        for (mark, percent) in self.scale.thresholds().rev() {
            file.text += &format!("{mark} = {percent}\n");
        }
        if !self.protocol.written.is_empty() {
            file.header("[protocol]");
            self.protocol.written.iter().for_each(|(key, value)| file.pair(key, value.clone()));
        } else if !self.is_play {
            file.text.push('\n');
            file.comment(msg!("task-file-protocol"));
        }
        Ok(file.text)
    }

    fn manifest(&self) -> Result<String> {
        let format = if self.superseded.is_empty() { FORMAT } else { SUPERSEDING_FORMAT };
        let mut file = Writer::new(self.lang, msg!("task-file-manifest-head"), format);
        for (index, Variant { id, pupil, folder, tasks }) in self.issued().enumerate() {
            let list = if index < self.variants.len() { "variant" } else { "superseded" };
            file.header(&format!("[[{list}]]"));
            file.pair("id", id.as_str());
            file.pair("pupil", pupil.as_str());
            file.pair("folder", folder.as_str());
            let data = (self.tasks.iter().zip(tasks))
                .map(|(common, own)| (common.name.clone(), Value::Table(own.variant_data())));
            file.text.push('\n');
            file.data(list, data.collect())?;
        }
        Ok(file.text)
    }
}

/// Variants may share an attachment, which is then kept once.
fn attach(files: &mut Vec<Handout>, added: Handout) -> Result<()> {
    match files.iter().find(|file| file.name == added.name) {
        None => files.push(added),
        Some(file) if file.bytes == added.bytes => {}
        Some(_) => return Err(Error::new(msg!("task-file-same-attachment", name = added.name))),
    }
    Ok(())
}

struct Writer {
    text: String,
    lang: Lang,
}

impl Writer {
    fn new(lang: Lang, head: Message, format: u32) -> Self {
        let mut file = Self { text: String::new(), lang };
        file.comment(head);
        file.pair("format", format);
        file
    }

    fn task(&mut self, task: &RoundTask, folder: Option<&str>) -> Result<()> {
        let RoundTask { name, task, scheme } = task;
        self.header("[[task]]");
        self.pair("game", task.game());
        if name != task.game() {
            self.pair("name", name.as_str());
        }
        if let Some(folder) = folder {
            self.pair("folder", folder);
        }
        self.comment(msg!("task-file-macros"));
        self.pair("allow-macros", scheme.allows_macros);

        self.header("[task.points]");
        self.comment(msg!("task-file-points"));
        for criterion in task.criteria() {
            let kept = scheme.criteria.iter().find(|kept| kept.id == criterion.id);
            let line = match kept {
                Some(kept) => format!("{} = {}", key(&criterion.id), kept.points),
                None => format!("# {} = {}", key(&criterion.id), criterion.points),
            };
            self.text += &format!(
                "{line:<23} # {}\n",
                one_line(&kept.unwrap_or(&criterion).title.text(self.lang))
            );
        }

        self.text.push('\n');
        self.comment(task.data_note());
        self.comment(msg!("criterion-manual-note"));
        self.data("task", scheme.write_wordings(task.data(), self.lang))
    }

    fn header(&mut self, header: &str) {
        self.text += &format!("\n{header}\n");
    }

    fn comment(&mut self, message: Message) {
        for line in message.text(self.lang).lines() {
            self.text += &format!("# {line}\n");
        }
    }

    fn pair(&mut self, key: &str, value: impl Into<Value>) {
        self.text += &format!("{key} = {}\n", value.into());
    }

    /// `[parent.data]`, which TOML gives to the latest `[[parent]]`.
    fn data(&mut self, parent: &str, data: Table) -> Result<()> {
        let under = |key: &str, table| Table::from_iter([(key.to_owned(), Value::Table(table))]);
        self.text += &toml::to_string(&under(parent, under("data", data))).map_err(|error| {
            Error::new(msg!("task-file-unwritable", detail = error.to_string()))
        })?;
        Ok(())
    }
}

fn key(id: &str) -> String {
    let is_bare = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    if id.chars().all(is_bare) { id.to_owned() } else { Value::from(id).to_string() }
}

/// A teacher's heading may hold a line break, which would end the comment.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
