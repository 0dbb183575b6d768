//! Looking into a pupil's work or a solution, and playing it. The file itself never changes.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::formula::Locale;
use crate::ooxml::{Kind, Package};
use crate::player::drawing::{Drawing, Viewpoint};
use crate::player::script::{self, Step};
use crate::player::sheet::SheetPlayer;
use crate::player::{self, AnyPlayer, Player, Response};

const MAX_OPEN_FILES: usize = 6;
const MAX_STEPS: usize = 5_000;

/// The files looked at last, so that a step does not open its file again.
#[derive(Default)]
pub struct OpenFiles(Mutex<VecDeque<(String, OpenFile)>>);

#[derive(Clone)]
pub struct OpenFile {
    pub package: Package,
    player: AnyPlayer,
}

impl OpenFiles {
    /// The same key must always mean the same file.
    pub fn get(&self, key: &str, read: impl FnOnce() -> Result<OpenFile>) -> Result<OpenFile> {
        let open = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, file)) = open().iter().find(|(known, _)| known == key) {
            return Ok(file.clone());
        }
        let file = read()?;
        let mut open = open();
        open.push_front((key.to_owned(), file.clone()));
        open.truncate(MAX_OPEN_FILES);
        Ok(file)
    }
}

impl OpenFile {
    /// With some steps taken already.
    pub fn of(bytes: &[u8], locale: Locale, steps: &[Step]) -> Result<Self> {
        let package = Package::open(bytes)?;
        let player = match package.kind()? {
            // With the clock of marking, so that a failure's steps show what they showed then.
            Kind::Workbook => AnyPlayer::Workbook(SheetPlayer::open_in(&package, locale)?.into()),
            _ => player::open(&package)?,
        };
        Ok(Self { package, player: player.after(steps)? })
    }

    /// The file after these steps, and what it said to the last of them. A step that makes no
    /// sense here is passed over, since the same steps are played in differently built files.
    pub fn after(
        mut self,
        steps: &str,
        mut viewpoint: Viewpoint,
    ) -> Result<(Drawing, Option<Message>)> {
        let steps = script::parse(steps)?;
        if steps.len() > MAX_STEPS {
            return Err(Error::new(msg!("view-too-many-steps", limit = MAX_STEPS))
                .hint(msg!("view-too-many-steps-hint")));
        }
        let mut said = None;
        for (_, step) in &steps {
            viewpoint.marked = match step {
                Step::Type { place, .. } | Step::Paste { place, .. } | Step::Clear(place) => {
                    Some(place.clone())
                }
                Step::Show(place) => place.clone(),
                Step::Click(_) => None,
                _ => viewpoint.marked,
            };
            said = match step {
                Step::Show(_) => said,
                _ => self.player.perform(step).map_or_else(|error| Some(error.message()), remark),
            };
        }
        Ok((self.player.draw(&self.package, &viewpoint)?, said))
    }
}

fn remark(response: Response) -> Option<Message> {
    match response {
        Response::Entered(entry) if entry.is_accepted() => entry.message,
        Response::Entered(entry) => {
            Some(Message::joined([msg!("view-refused")].into_iter().chain(entry.message), " "))
        }
        Response::Filled { is_accepted: false } => Some(msg!("view-refused")),
        Response::Unsupported(error) => Some(error.message()),
        Response::FieldsLeft(fields) => {
            Some(msg!("document-doubt-fields", fields = fields.join(", ")))
        }
        _ => None,
    }
}
