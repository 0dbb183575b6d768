//! The window: the whole product as pages, served to this computer alone. It reads a request,
//! calls `app`, and shows the answer.

mod address;
mod http;
mod instance;
mod jobs;
mod pages;
mod reply;
mod request;
mod routes;

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use address::Address;
use instance::Instance;
use jobs::Jobs;
use reply::Reply;

use crate::app::home::Home;
use crate::app::viewing::OpenFiles;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;

struct Window {
    home: Home,
    address: Address,
    instance: Instance,
    jobs: Jobs,
    lang: Mutex<Lang>,
    templates: pages::Templates,
    open_files: OpenFiles,
    /// The answer to each form's ticket, so that a form sent twice is done once.
    answered: Mutex<HashMap<String, Reply>>,
}

/// Serves until a person quits, unless this folder's window is running already. Either way
/// `announce` is first given the address. Port 0 is any free one.
pub fn run(home: Home, port: u16, lang: Option<Lang>, announce: &dyn Fn(&str)) -> Result<()> {
    let instance = match Instance::claim(home.root())? {
        Ok(instance) => instance,
        Err(running) => {
            announce(&running);
            return Ok(());
        }
    };
    let unusable = |error: std::io::Error| {
        Error::new(msg!("window-port", port = port.to_string(), detail = error.to_string()))
            .hint(msg!("window-port-hint"))
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(unusable)?;
    let address = Address::with_fresh_key(listener.local_addr().map_err(unusable)?.port());
    instance.publish(&address.to_string())?;
    announce(&address.to_string());
    let window = Window {
        lang: Mutex::new(lang.or(instance.stored_lang()).unwrap_or_default()),
        home,
        address,
        instance,
        jobs: Jobs::default(),
        templates: pages::Templates::new(),
        open_files: OpenFiles::default(),
        answered: Mutex::default(),
    };
    http::serve(listener, Arc::new(window)).map(drop).map_err(unusable)
}

impl Window {
    fn lang(&self) -> Lang {
        *locked(&self.lang)
    }
}

/// A request that panicked leaves nothing half changed behind these locks.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn crashed() -> Error {
    Error::new(msg!("window-crashed")).hint(msg!("file-unsound-hint"))
}
