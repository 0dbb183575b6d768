//! `ludoffice app`

use std::path::PathBuf;

use super::{Common, Status, terminal};
use crate::app::home::Home;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::web;

/// Open the window: games, classes, tasks and marks as pages in your browser
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ludoffice app --home my-classes")]
pub struct Arguments {
    /// The port on 127.0.0.1 [default: a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    /// Where classes, packs and results are kept [default: ludoffice, under Documents]
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Status> {
    let announce = |address: &str| {
        terminal::print(address);
        // Whoever double-clicked the program reads this, so it is in both languages.
        for lang in Lang::ALL {
            eprintln!("\n{}", tr!(lang, "window-started"));
        }
        if !arguments.no_browser && open::that_detached(address).is_err() {
            terminal::warning(&msg!("window-no-browser"));
        }
    };
    let home = Home::open(arguments.home.as_deref())?;
    web::run(home, arguments.port.unwrap_or(0), common.lang, &announce)?;
    Ok(Status::Done)
}
