//! How far an edit may reach.

use super::graph::{Graph, WatchId};
use crate::formula::Book;
use crate::formula::context::Status;
use crate::formula::grid::NodeId;
use crate::formula::operand::Area;

/// Past this many comparisons, computed references are taken as volatile, as Excel takes them.
const COMPARISONS: usize = 1 << 20;

pub struct Marks<'a> {
    /// By formula.
    pub status: Vec<Status>,
    pub changes: Changes<'a>,
}

/// Turns suspects dirty when a cell that they mention has really changed.
pub struct Changes<'a> {
    pub graph: Option<&'a Graph>,
    /// By watch: the strongest mark that its readers have been given.
    given: Vec<Option<Mark>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Suspect,
    Dirty,
}

impl<'a> Marks<'a> {
    /// With no formula merely suspect, no graph is needed.
    pub fn all_dirty(book: &Book) -> Self {
        let mark = |id| if book.is_alive(id) { Status::Dirty } else { Status::Settled };
        let status = (0..book.program.nodes.len() as NodeId).map(mark).collect();
        Self { status, changes: Changes { graph: None, given: Vec::new() } }
    }

    /// Marks what edited cells and stale formulas may reach, and lists it by rank.
    pub fn spread(
        book: &Book,
        graph: &'a Graph,
        edited: &[Area],
        stale: &[NodeId],
    ) -> (Self, Vec<NodeId>) {
        let mut spread = Spread {
            book,
            graph,
            status: vec![Status::Settled; book.program.nodes.len()],
            given: vec![None; graph.watch_count()],
            reached: Vec::with_capacity(book.program.nodes.len().min(256)),
        };
        spread.run(edited, stale);
        let Spread { status, given, mut reached, .. } = spread;
        graph.put_in_order(&mut reached);
        (Self { status, changes: Changes { graph: Some(graph), given } }, reached)
    }
}

impl Changes<'_> {
    pub fn announce(&mut self, changed: NodeId, status: &mut [Status]) {
        let Some(graph) = self.graph else { return };
        for &watch in graph.watches_of(changed).iter() {
            if self.given[watch as usize].replace(Mark::Dirty) == Some(Mark::Dirty) {
                continue;
            }
            for &reader in graph.readers(watch) {
                if status[reader as usize] == Status::Suspect {
                    status[reader as usize] = Status::Dirty;
                }
            }
        }
    }
}

struct Spread<'a> {
    book: &'a Book,
    graph: &'a Graph,
    status: Vec<Status>,
    given: Vec<Option<Mark>>,
    reached: Vec<NodeId>,
}

impl Spread<'_> {
    /// Dirty marks are all given before any suspect one, so none needs to be raised.
    fn run(&mut self, edited: &[Area], stale: &[NodeId]) {
        let (book, graph) = (self.book, self.graph);
        stale.iter().for_each(|&id| self.mark(id, Mark::Dirty));
        let mut watches = Vec::with_capacity(32);
        for area in edited {
            watches.clear();
            graph.add_watches_meeting(*area, &mut watches);
            self.mark_readers(&watches, Mark::Dirty);
        }
        let (mut followed, mut comparisons) = (0, 0);
        let mut touched = if book.computed.is_empty() { Vec::new() } else { edited.to_vec() };
        loop {
            while let Some(&id) = self.reached.get(followed) {
                followed += 1;
                self.mark_readers(&graph.watches_of(id), Mark::Suspect);
                if !book.computed.is_empty() {
                    touched.push(book.node(id).area);
                }
            }
            if touched.is_empty() {
                return;
            }
            comparisons += touched.len().saturating_mul(book.computed.len()).min(COMPARISONS);
            let is_touched = |Area { sheet, range }: &Area| {
                touched.iter().any(|other| other.sheet == *sheet && other.range.meets(*range))
            };
            for (&id, areas) in book.computed.iter() {
                let is_unmarked = self.status[id as usize] == Status::Settled;
                if is_unmarked && (comparisons >= COMPARISONS || areas.iter().any(is_touched)) {
                    self.mark(id, Mark::Suspect);
                }
            }
            touched.clear();
        }
    }

    #[inline(always)]
    fn mark_readers(&mut self, watches: &[WatchId], mark: Mark) {
        for &watch in watches {
            if self.given[watch as usize].is_none() {
                self.given[watch as usize] = Some(mark);
                self.graph.readers(watch).iter().for_each(|&reader| self.mark(reader, mark));
            }
        }
    }

    #[inline(always)]
    fn mark(&mut self, id: NodeId, mark: Mark) {
        if self.status[id as usize] == Status::Settled && self.book.is_alive(id) {
            self.status[id as usize] =
                if mark == Mark::Dirty { Status::Dirty } else { Status::Suspect };
            self.reached.push(id);
        }
    }
}
