//! A jury's page of scenarios: its story, and a heading with points above each script.

use crate::base::error::{Error, Result};
use crate::grading::Points;
use crate::input;

const MAX_SCENARIOS: usize = 100;

#[derive(Default)]
pub struct Page<'a> {
    /// A paragraph on each line.
    pub story: Vec<&'a str>,
    pub sections: Vec<Section<'a>>,
}

pub struct Section<'a> {
    pub line: usize,
    pub title: &'a str,
    pub points: Points,
    pub requirement: Vec<&'a str>,
    pub is_manual: bool,
    pub script: Vec<(usize, &'a str)>,
}

impl<'a> Page<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let mut page = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            page.add(line, text.trim_end()).map_err(|error| error.at_line(line))?;
        }
        if page.sections.iter().all(|section| section.is_manual) {
            return Err(Error::new(msg!("scenario-none")).hint(msg!("scenario-heading-hint")));
        }
        Ok(page)
    }

    fn add(&mut self, line: usize, text: &'a str) -> Result<()> {
        let bare = text.trim();
        if bare.is_empty() || bare.starts_with('#') {
            return Ok(());
        }
        if let Some(heading) = bare.strip_prefix('[') {
            if self.sections.len() == MAX_SCENARIOS {
                return Err(msg!("scenario-too-many", limit = MAX_SCENARIOS).into());
            }
            self.sections.push(Section::headed(line, heading)?);
            return Ok(());
        }
        match (self.sections.last_mut(), bare.strip_prefix('>').map(str::trim)) {
            (None, Some(words)) => self.story.push(words),
            (Some(section), Some(words)) => section.requirement.push(words),
            (None, None) => {
                return Err(
                    Error::new(msg!("scenario-headless")).hint(msg!("scenario-heading-hint"))
                );
            }
            (Some(section), None) => {
                if bare.eq_ignore_ascii_case("manual") {
                    section.is_manual = true;
                } else {
                    section.script.push((line, text));
                }
                if section.is_manual && !section.script.is_empty() {
                    return Err(msg!("scenario-manual-steps").into());
                }
            }
        }
        Ok(())
    }
}

impl<'a> Section<'a> {
    fn headed(line: usize, heading: &'a str) -> Result<Self> {
        let unread = || Error::new(msg!("scenario-heading")).hint(msg!("scenario-heading-hint"));
        let parts = heading.rsplit_once(']').filter(|(title, _)| !title.trim().is_empty());
        let (title, points) = parts.ok_or_else(unread)?;
        // "3 бали" is three points.
        let points = points.split_whitespace().next().map_or(Some(1.0), input::number);
        let points = points.and_then(|points| Points::try_from(points).ok()).ok_or_else(unread)?;
        let (title, requirement, script) = (title.trim(), Vec::new(), Vec::new());
        Ok(Self { line, title, points, requirement, is_manual: false, script })
    }
}
