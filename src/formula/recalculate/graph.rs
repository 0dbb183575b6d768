//! Who mentions whom. It is made once from the text of the formulas, and shared by a book's clones.
//!
//! An edge runs from a formula to each mentioned area that holds its cell (a *watch*), and from a
//! watch to the formulas that mention it. So a thousand formulas over a thousand others make two
//! thousand edges, not a million.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::area_index::AreaIndex;
use super::folding::Folder;
use crate::formula::book::Node;
use crate::formula::catalog::{Catalog, areas_named};
use crate::formula::grid::NodeId;
use crate::formula::operand::Area;
use crate::formula::syntax::Expr;
use crate::formula::{Formula, Value};

pub type WatchId = u32;
/// Most cells are read by a formula or two.
type Readers = SmallVec<[NodeId; 4]>;

/// A cell in more watches than this has them looked up each time, which bounds the memory.
const KEPT_WATCHES: usize = 32;

#[derive(Debug, Default)]
pub struct Graph {
    index: AreaIndex,
    /// By watch.
    readers: Vec<Readers>,
    /// By formula.
    watches: Vec<Watches>,
    /// The watches of one formula after another.
    kept: Vec<WatchId>,
    /// By formula. One comes after all that it mentions, but those that mention one another in a
    /// ring share a rank.
    ranks: Vec<u32>,
    /// The formulas by rank, and each formula's place among them.
    order: Vec<NodeId>,
    turns: Vec<u32>,
    /// By formula: a quicker form of it, if there is one.
    folded: Vec<Option<Formula>>,
    pub volatile: Vec<NodeId>,
    /// The formulas that may compute references.
    pub reaching_out: Vec<NodeId>,
    /// The formulas on a ring of mentions, which may or may not be a cycle when evaluated. Sorted.
    pub on_rings: Vec<NodeId>,
}

#[derive(Debug)]
enum Watches {
    Kept(std::ops::Range<usize>),
    Around(Area),
}

impl Graph {
    pub fn new(nodes: &[Node], catalog: &Arc<Catalog>) -> Self {
        let (mut areas, mut readers) = (Vec::new(), Vec::<Readers>::new());
        let (mut volatile, mut reaching_out) = (Readers::new(), Readers::new());
        let mut numbers = FxHashMap::with_capacity_and_hasher(nodes.len(), FxBuildHasher);
        for (id, node) in (0..).zip(nodes) {
            let enrol = |list: &mut Readers| {
                if list.last() != Some(&id) {
                    list.push(id);
                }
            };
            let mut pick = None;
            catalog.walk(node.formula.expr(), |part| {
                // A walk comes to a call's first argument right after the call.
                let pick = std::mem::replace(&mut pick, fixed_pick(part));
                if matches!(part, Expr::Call { function, .. } if function.is_volatile) {
                    enrol(&mut volatile);
                }
                if part.computes_reference() {
                    enrol(&mut reaching_out);
                }
                areas_named(part, node.place(), |area| {
                    let area = pick.and_then(|pick| picked(area, pick)).unwrap_or(area);
                    let watch = *numbers.entry(area).or_insert_with(|| {
                        areas.push(area);
                        readers.push(Readers::new());
                        areas.len() - 1
                    });
                    enrol(&mut readers[watch]);
                });
            });
        }
        let index = AreaIndex::new(&areas);
        let mut kept = Vec::new();
        let watches = nodes.iter().map(|node| {
            let start = kept.len();
            index.add_meeting(node.area, &mut kept);
            if kept.len() - start <= KEPT_WATCHES {
                return Watches::Kept(start..kept.len());
            }
            kept.truncate(start);
            Watches::Around(node.area)
        });
        let (watches, volatile, reaching_out) =
            (watches.collect(), volatile.into_vec(), reaching_out.into_vec());
        let mut graph =
            Self { index, readers, watches, kept, volatile, reaching_out, ..Self::default() };
        (graph.ranks, graph.on_rings) = graph.rank_all();
        let mut order: Vec<_> = (0..nodes.len() as NodeId).collect();
        order.sort_by_key(|&id| graph.rank(id));
        let mut turns = vec![0; nodes.len()];
        (0..).zip(&order).for_each(|(turn, &id)| turns[id as usize] = turn);
        let folder = Folder::new(catalog);
        let folded = nodes.iter().map(|node| folder.fold(node).map(Formula::new)).collect();
        Self { order, turns, folded, ..graph }
    }

    #[inline]
    pub fn folded(&self, id: NodeId) -> Option<&Formula> {
        self.folded.get(id as usize)?.as_ref()
    }

    pub fn watch_count(&self) -> usize {
        self.readers.len()
    }

    pub fn add_watches_meeting(&self, area: Area, found: &mut Vec<WatchId>) {
        self.index.add_meeting(area, found);
    }

    #[inline]
    pub fn watches_of(&self, id: NodeId) -> Cow<'_, [WatchId]> {
        match &self.watches[id as usize] {
            Watches::Kept(span) => Cow::Borrowed(&self.kept[span.clone()]),
            Watches::Around(area) => {
                let mut found = Vec::with_capacity(2 * KEPT_WATCHES);
                self.index.add_meeting(*area, &mut found);
                Cow::Owned(found)
            }
        }
    }

    pub fn readers(&self, watch: WatchId) -> &[NodeId] {
        &self.readers[watch as usize]
    }

    pub fn rank(&self, id: NodeId) -> u32 {
        self.ranks[id as usize]
    }

    pub fn is_on_ring(&self, id: NodeId) -> bool {
        self.on_rings.binary_search(&id).is_ok()
    }

    /// These formulas by rank. Every move reaches hundreds, so they are ticked off, not sorted.
    pub fn in_order(&self, formulas: &[NodeId]) -> Vec<NodeId> {
        let mut ticks = vec![0_u64; self.order.len().div_ceil(64)];
        for turn in formulas.iter().map(|&id| self.turns[id as usize] as usize) {
            ticks[turn / 64] |= 1 << (turn % 64);
        }
        let mut ordered = Vec::with_capacity(formulas.len());
        for (mut word, ids) in ticks.into_iter().zip(self.order.chunks(64)) {
            while word != 0 {
                ordered.push(ids[word.trailing_zeros() as usize]);
                word &= word - 1;
            }
        }
        ordered
    }

    /// Finds the strongly connected components by the path-based method, without recursion.
    /// The vertices are the formulas, and after them the watches.
    fn rank_all(&self) -> (Vec<u32>, Vec<NodeId>) {
        const UNSEEN: usize = usize::MAX;
        const DONE: usize = usize::MAX - 1;
        let formulas = self.watches.len();
        let successors = |vertex: usize| match vertex.checked_sub(formulas) {
            Some(watch) => (Cow::Borrowed(&self.readers[watch][..]), 0),
            None => (self.watches_of(vertex as NodeId), formulas),
        };
        // For a vertex that is seen and not done, its place in `open`.
        let mut places = vec![UNSEEN; formulas + self.readers.len()];
        let (mut open, mut roots, mut path) = (Vec::new(), Vec::new(), Vec::new());
        let (mut ranks, mut on_rings, mut rank) = (vec![0; formulas], Vec::new(), u32::MAX);
        for start in (0..formulas).rev() {
            let mut next = Some(start);
            loop {
                match next.map(|vertex| (vertex, places[vertex])) {
                    Some((vertex, UNSEEN)) => {
                        places[vertex] = open.len();
                        roots.push(open.len());
                        open.push(vertex);
                        path.push((vertex, successors(vertex), 0));
                    }
                    Some((_, DONE)) | None => {}
                    Some((_, place)) => while roots.pop_if(|root| *root > place).is_some() {},
                }
                let Some((vertex, (edges, base), taken)) = path.last_mut() else { break };
                next = edges.get(*taken).map(|&edge| *base + edge as usize);
                *taken += 1;
                if next.is_some() {
                    continue;
                }
                if let Some(root) = roots.pop_if(|root| *root == places[*vertex]) {
                    let is_ring = open.len() - root > 1;
                    for member in open.drain(root..) {
                        places[member] = DONE;
                        if member < formulas {
                            ranks[member] = rank;
                            on_rings.extend(is_ring.then_some(member as NodeId));
                        }
                    }
                    rank -= 1;
                }
                path.pop();
            }
        }
        on_rings.sort_unstable();
        (ranks, on_rings)
    }
}

/// The row and column in a call such as `INDEX(grid,2,3)`, which reads one cell whatever is edited.
/// Games are full of these, because a player's cut and paste does not move them.
fn fixed_pick(part: &Expr) -> Option<(u32, u32)> {
    let Expr::Call { function, arguments, .. } = part else { return None };
    let [Expr::Reference(_), Expr::Constant(row), Expr::Constant(column)] = &arguments[..] else {
        return None;
    };
    let offset = |number: &Value| {
        (number.as_number().filter(|number| number.fract() == 0.0)? as u32).checked_sub(1)
    };
    offset(row).zip(offset(column)).filter(|_| function.name == "INDEX")
}

fn picked(area: Area, (row, column): (u32, u32)) -> Option<Area> {
    (row < area.range.height() && column < area.range.width())
        .then(|| Area { range: area.range.first.plus(row, column).into(), ..area })
}
