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
use super::mentions::ByColumn;
use crate::formula::Formula;
use crate::formula::book::Node;
use crate::formula::catalog::Catalog;
use crate::formula::grid::NodeId;
use crate::formula::operand::Area;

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
    /// The formulas on a ring of mentions, which may or may not be a cycle when evaluated.
    pub on_rings: Vec<NodeId>,
    /// The same, by formula.
    is_on_ring: Vec<bool>,
}

#[derive(Debug)]
enum Watches {
    Kept(std::ops::Range<usize>),
    Around(Area),
}

impl Graph {
    pub fn new(nodes: &[Node], catalog: &Arc<Catalog>) -> Self {
        let (mut areas, mut readers) = (Vec::new(), Vec::<Readers>::new());
        let (mut volatile, mut reaching_out) = (Vec::new(), Vec::new());
        let (folder, mut folded) = (Folder::new(catalog), Vec::with_capacity(nodes.len()));
        let mut by_column = ByColumn::new(catalog);
        let mut numbers = FxHashMap::with_capacity_and_hasher(nodes.len(), FxBuildHasher);
        for (id, node) in (0..).zip(nodes) {
            let mentions = by_column.of(node);
            volatile.extend(mentions.is_volatile.then_some(id));
            reaching_out.extend(mentions.computes_reference.then_some(id));
            let quicker = mentions.tells_place.then(|| folder.fold(node)).flatten();
            folded.push(quicker.map(Formula::new));
            mentions.visit_areas(node.place(), |area| {
                let watch = *numbers.entry(area).or_insert_with(|| {
                    areas.push(area);
                    readers.push(Readers::new());
                    areas.len() - 1
                });
                if readers[watch].last() != Some(&id) {
                    readers[watch].push(id);
                }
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
        let watches = watches.collect();
        let mut graph =
            Self { index, readers, watches, kept, volatile, reaching_out, ..Self::default() };
        (graph.ranks, graph.is_on_ring) = graph.rank_all();
        graph.on_rings = (0..nodes.len() as NodeId).filter(|&id| graph.is_on_ring(id)).collect();
        let mut order: Vec<_> = (0..nodes.len() as NodeId).collect();
        order.sort_by_key(|&id| graph.rank(id));
        let mut turns = vec![0; nodes.len()];
        (0..).zip(&order).for_each(|(turn, &id)| turns[id as usize] = turn);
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

    #[inline(always)]
    pub fn watches_of(&self, id: NodeId) -> Cow<'_, [WatchId]> {
        match &self.watches[id as usize] {
            Watches::Kept(span) => Cow::Borrowed(&self.kept[span.clone()]),
            Watches::Around(area) => Cow::Owned(self.watches_meeting(*area)),
        }
    }

    fn watches_meeting(&self, area: Area) -> Vec<WatchId> {
        let mut found = Vec::with_capacity(2 * KEPT_WATCHES);
        self.index.add_meeting(area, &mut found);
        found
    }

    pub fn readers(&self, watch: WatchId) -> &[NodeId] {
        &self.readers[watch as usize]
    }

    pub fn rank(&self, id: NodeId) -> u32 {
        self.ranks[id as usize]
    }

    pub fn is_on_ring(&self, id: NodeId) -> bool {
        self.is_on_ring[id as usize]
    }

    /// Orders formulas by rank. Every move reaches hundreds, so they are ticked off, not sorted.
    pub fn put_in_order(&self, formulas: &mut Vec<NodeId>) {
        let mut ticks = SmallVec::<[u64; 8]>::from_elem(0, self.order.len().div_ceil(64));
        for turn in formulas.iter().map(|&id| self.turns[id as usize] as usize) {
            ticks[turn / 64] |= 1 << (turn % 64);
        }
        formulas.clear();
        for (mut word, ids) in ticks.iter().copied().zip(self.order.chunks(64)) {
            while word != 0 {
                formulas.push(ids[word.trailing_zeros() as usize]);
                word &= word - 1;
            }
        }
    }

    /// Finds the strongly connected components by the path-based method, without recursion.
    /// The vertices are the formulas, and after them the watches.
    fn rank_all(&self) -> (Vec<u32>, Vec<bool>) {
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
        let (mut ranks, mut is_on_ring) = (vec![0; formulas], vec![false; formulas]);
        let mut rank = u32::MAX;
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
                            is_on_ring[member] = is_ring;
                        }
                    }
                    rank -= 1;
                }
                path.pop();
            }
        }
        (ranks, is_on_ring)
    }
}
