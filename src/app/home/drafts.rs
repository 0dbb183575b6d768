//! A solution and its starter, kept while a jury records scenarios on them.

use super::Home;
use crate::app::learn::{Request, Start};
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Lang;
use crate::base::text::short_digest;
use crate::classroom::file_names::safe_name;
use crate::input::InputFile;
use crate::ooxml::Package;

const DRAFTS: &str = "drafts";
const SOLUTION: &str = "solution";
const STARTER: &str = "starter";

impl Home {
    /// Gives the draft's name, which is the same for the same files.
    pub fn add_draft(&self, solution: &InputFile, starter: Option<&InputFile>) -> Result<String> {
        let digests =
            [Some(solution), starter].into_iter().flatten().map(|it| short_digest(&it.bytes));
        let name = short_digest(digests.collect::<String>());
        for (role, file) in [(SOLUTION, Some(solution)), (STARTER, starter)] {
            let Some(file) = file else { continue };
            let kind = Package::open(&file.bytes).and_then(|package| package.kind());
            let extension = kind.map_err(|error| error.at(&file.name))?.extension();
            let stem = safe_name(file.name.rsplit_once('.').map_or(&file.name, |(stem, _)| stem));
            let folder = self.root.join(DRAFTS).join(&name).join(role);
            files::write(&folder.join(format!("{stem}.{extension}")), &file.bytes)?;
        }
        Ok(name)
    }

    /// What is needed to learn a task from the draft, but for its scenarios.
    pub fn draft(&self, name: &str, lang: Lang) -> Result<Request<InputFile>> {
        let file = |role| {
            let latest = self.list(&[DRAFTS, name, role]).into_iter().next();
            self.download(&[DRAFTS, name, role, &latest.map(|item| item.name).unwrap_or_default()])
        };
        let has_starter = self.find(&[DRAFTS, name, STARTER]).is_ok();
        let start = if has_starter { Start::File(file(STARTER)?) } else { Start::Stripped };
        Ok(Request::new(file(SOLUTION)?, start, lang))
    }
}
