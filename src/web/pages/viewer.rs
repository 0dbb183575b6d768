//! Files drawn on a page. A *source* names one: its kind, its task, and what makes it this very file.

use serde_json::json;

use super::{Page, works};
use crate::app::home::Assignment;
use crate::app::viewing::OpenFile;
use crate::base::error::{Error, Result};

use crate::classroom::results::MarkedFile;
use crate::formula::Locale;
use crate::input::InputFile;
use crate::ooxml::Kind;
use crate::player::drawing::Viewpoint;
use crate::player::script::Step;
use crate::web::reply::Reply;
use crate::web::routes::no_page;

pub fn work_source(task: &Assignment, file: &MarkedFile) -> String {
    format!("work/{}/{}", task.name, file.digest)
}

/// The solution of the variant that this file was marked against, and the kind of file that it is.
pub fn solution_source(
    task: &Assignment,
    part: usize,
    file: Option<&MarkedFile>,
) -> Result<(String, Kind)> {
    let variant = file.and_then(|file| file.variant.as_deref()).unwrap_or_default();
    Ok((format!("solution/{}/{}/{part}/{variant}", task.name, task.version()?), task.kind(part)?))
}

pub fn statement_source(task: &Assignment) -> Result<String> {
    Ok(format!(
        "statement/{}/{}",
        task.name,
        crate::base::text::short_digest(task.statement()?.bytes)
    ))
}

/// A work in an old format is played as converted, and downloaded as it was handed in.
fn read(page: &Page<'_>, is_for_playing: bool) -> Result<InputFile> {
    match page.request.text("source").split('/').collect::<Vec<_>>()[..] {
        ["work", name, digest] => {
            let results = page.home.assignment(name)?.results()?.ok_or_else(no_page)?;
            let mut files = results
                .entries
                .iter()
                .flat_map(|entry| &entry.scores)
                .flat_map(|score| &score.file);
            let file = files.find(|file| file.digest == digest).ok_or_else(no_page)?;
            let path = if is_for_playing { results.playable(file) } else { results.original(file) };
            let path = path.ok_or_else(|| {
                Error::new(msg!("window-no-copy")).hint(msg!("window-no-copy-hint"))
            })?;
            Ok(InputFile {
                name: works::file_name(file).to_owned(),
                ..InputFile::read(&path, None)?
            })
        }
        ["solution", name, _, part, variant] => {
            page.home.assignment(name)?.solution(part.parse().map_err(|_| no_page())?, variant)
        }
        ["draft", name] => Ok(page.home.draft(name, page.lang)?.solution),
        ["statement", name, _] => page.home.assignment(name)?.statement(),
        _ => Err(no_page()),
    }
}

fn open(page: &Page<'_>) -> Result<OpenFile> {
    let source = page.request.text("source");
    let file = page.window.open_files.get(source, || {
        let (locale, steps) = match source.split('/').collect::<Vec<_>>()[..] {
            ["solution", name, _, part, _] => {
                let task = page.home.assignment(name)?;
                (task.locale()?, task.clean_start(part.parse().unwrap_or(0))?)
            }
            ["work", name, _] => (page.home.assignment(name)?.locale()?, Vec::new()),
            _ => (Locale::of(page.lang), Vec::new()),
        };
        OpenFile::of(&read(page, true)?.bytes, locale, &steps)
    });
    file.map_err(|error| error.or_hint(msg!("window-undrawn-hint")))
}

pub fn download(page: &Page<'_>) -> Result<Reply> {
    let file = read(page, false)?;
    Ok(Reply::download(&file.name, file.bytes))
}

pub fn picture(page: &Page<'_>) -> Result<Reply> {
    let part = page.request.text("part");
    Ok(Reply::shown(part, open(page)?.package.bytes(part)?.to_vec()))
}

pub fn drawing(page: &Page<'_>) -> Result<Reply> {
    let viewpoint = Viewpoint {
        tab: page.request.parsed("tab"),
        top: page.request.parsed("top"),
        marked: None,
    };
    let (drawing, said) = open(page)?.after(page.request.text("script"), viewpoint)?;
    Ok(Reply::json(&json!({"drawing": drawing, "said": said.map(|said| page.sentence(&said))})))
}

/// Each step as a person would do it in Office.
pub fn words(page: &Page<'_>) -> Reply {
    let words = page.request.text("script").lines().map(|line| {
        line.parse::<Step>().map_or_else(|_| line.to_owned(), |step| page.text(&step.instruction()))
    });
    Reply::json(&json!({"words": words.collect::<Vec<_>>()}))
}
