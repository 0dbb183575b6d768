//! `ludoffice play`

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Common, Status, terminal};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::player::{self, Player, Response, script};

const EXAMPLE: &str = "\
Steps, one on each line:
  type PLACE TEXT    paste PLACE TEXT    clear RANGE    click \"LABEL\"    click X Y
  update             wait SECONDS        reopen         unprotect        show [RANGE]

Example:
  echo show C5:K13 | ludoffice play output/sudoku.xlsx";

/// Drive any workbook, deck or document by a script. The file is never changed
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Arguments {
    /// The file to play
    file: PathBuf,
    /// The steps [default: standard input]
    script: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct Played {
    steps: Vec<PlayedStep>,
}

#[derive(serde::Serialize)]
struct PlayedStep {
    step: script::Step,
    #[serde(flatten)]
    response: Response,
}

pub fn run(Arguments { file, script }: Arguments, common: &Common) -> Result<Status> {
    let bytes = files::read(&file)?;
    let opened = Package::open(&bytes).and_then(|package| player::open(&package));
    let mut player = opened.map_err(|error| error.in_file(&file))?;
    let script = script.filter(|path| path != Path::new("-"));
    let source = InputFile { encoding: common.encoding, ..read(script.as_deref())? };
    let steps = script::parse(&source.text()?).map_err(|error| error.at(&source.name))?;
    let mut entries = Vec::new();
    for (line, step) in steps {
        let response =
            player.perform(&step).map_err(|error| error.at_line(line).at(&source.name))?;
        if common.json {
            entries.push(PlayedStep { step, response });
        } else {
            terminal::print(format!("> {step}\n{response}").trim_end());
        }
    }
    if common.json {
        terminal::print_json(Played { steps: entries });
    }
    Ok(Status::Done)
}

fn read(script: Option<&Path>) -> Result<InputFile> {
    if let Some(path) = script {
        return InputFile::read(path, None);
    }
    let (name, mut bytes) = ("standard input", Vec::new());
    std::io::stdin().read_to_end(&mut bytes).map_err(|error| Error::io(Path::new(name), &error))?;
    Ok(InputFile::new(name, bytes))
}
