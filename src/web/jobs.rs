//! Long work, done one job at a time while the pages watch it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::locked;
use crate::app::{Observer, Stage};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::workers;

/// How a job or a form ended: the page to show, and what to say on it.
#[derive(Debug, Clone, Default)]
pub struct Done {
    pub page: String,
    pub notice: Option<Message>,
    pub warnings: Vec<Message>,
    /// The deletion that the notice offers to undo.
    pub deleted: Option<String>,
}

impl Done {
    pub fn at(page: impl Into<String>) -> Self {
        Self { page: page.into(), ..Self::default() }
    }

    pub fn saying(self, notice: Message) -> Self {
        Self { notice: Some(notice), ..self }
    }

    pub fn warning_of(mut self, warnings: Vec<Message>) -> Self {
        self.warnings.extend(warnings);
        self
    }
}

#[derive(Default)]
pub struct Job {
    pub progress: Mutex<Progress>,
    pub outcome: Mutex<Option<Result<Done>>>,
    is_cancelled: AtomicBool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Progress {
    pub stage: Option<Stage>,
    pub done: usize,
    pub total: usize,
}

impl Job {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Observer for Job {
    fn begin(&self, stage: Stage, total: usize) {
        *locked(&self.progress) = Progress { stage: Some(stage), done: 0, total };
    }

    fn step(&self) {
        locked(&self.progress).done += 1;
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Every job of this run. A job's number is its place in the list.
#[derive(Default)]
pub struct Jobs {
    all: Mutex<Vec<Arc<Job>>>,
    turn: Arc<Mutex<()>>,
}

pub type Work = Box<dyn FnOnce(&dyn Observer) -> Result<Done> + Send>;

impl Jobs {
    pub fn start(&self, work: Work) -> usize {
        let (job, turn) = (Arc::new(Job::default()), Arc::clone(&self.turn));
        let (number, listed) = (self.add(Arc::clone(&job)), Arc::clone(&job));
        let run = move || {
            let _turn = locked(&turn);
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&*job)));
            *locked(&job.outcome) = Some(outcome.unwrap_or_else(|_| Err(super::crashed())));
        };
        if std::thread::Builder::new().stack_size(workers::STACK_BYTES).spawn(run).is_err() {
            *locked(&listed.outcome) = Some(Err(super::crashed()));
        }
        number
    }

    /// Keeps what a quick form had to say, for the page that follows it.
    pub fn record(&self, done: Done) -> usize {
        self.add(Arc::new(Job { outcome: Mutex::new(Some(Ok(done))), ..Job::default() }))
    }

    pub fn get(&self, number: usize) -> Option<Arc<Job>> {
        locked(&self.all).get(number).cloned()
    }

    pub fn running(&self) -> Option<usize> {
        locked(&self.all).iter().position(|job| locked(&job.outcome).is_none())
    }

    /// Cancels every job, waits until none is writing, and lets no other begin.
    pub fn stop_all(&self) {
        locked(&self.all).iter().for_each(|job| job.cancel());
        std::mem::forget(locked(&self.turn));
    }

    fn add(&self, job: Arc<Job>) -> usize {
        let mut all = locked(&self.all);
        all.push(job);
        all.len() - 1
    }
}
