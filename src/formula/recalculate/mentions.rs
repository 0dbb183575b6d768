//! What a formula's text tells of its inputs. A column of like formulas is gone through once.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::folding::is_line_number;
use crate::base::address::Place;
use crate::formula::book::Node;
use crate::formula::catalog::{Catalog, areas_named};
use crate::formula::operand::Area;
use crate::formula::syntax::Expr;
use crate::formula::{Formula, Value};

/// A row and a column, counted from zero.
type Pick = (u32, u32);

/// The latest formula of each column, with what it mentions.
pub struct ByColumn<'a> {
    catalog: &'a Catalog,
    latest: FxHashMap<u32, (Option<&'a Formula>, Mentions<'a>)>,
}

impl<'a> ByColumn<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, latest: FxHashMap::default() }
    }

    pub fn of(&mut self, node: &'a Node) -> &Mentions<'a> {
        let (latest, mentions) = self.latest.entry(node.place().cell.column).or_default();
        if !latest.replace(&node.formula).is_some_and(|it| it.shares_tree_with(&node.formula)) {
            *mentions = Mentions::of(&node.formula, self.catalog);
        }
        mentions
    }
}

#[derive(Default)]
pub struct Mentions<'a> {
    /// Through names too, each with the one cell of it that is read, if that is fixed.
    references: SmallVec<[(&'a Expr, Option<Pick>); 2]>,
    pub is_volatile: bool,
    pub computes_reference: bool,
    /// Whether it asks, not through a name, for the number of a row or a column.
    pub tells_place: bool,
}

impl<'a> Mentions<'a> {
    fn of(formula: &'a Formula, catalog: &'a Catalog) -> Self {
        let (mut mentions, mut pick) = (Self::default(), None);
        catalog.walk(formula.expr(), |part| {
            // A walk comes to a call's first argument right after the call.
            let pick = std::mem::replace(&mut pick, fixed_pick(part));
            mentions.is_volatile |=
                matches!(part, Expr::Call { function, .. } if function.is_volatile);
            mentions.computes_reference |= part.computes_reference();
            if matches!(part, Expr::Reference(_) | Expr::Table(_)) {
                mentions.references.push((part, pick));
            }
        });
        formula.expr().walk(&mut |part| mentions.tells_place |= is_line_number(part));
        mentions
    }

    /// The areas that the formula mentions when it stands in this cell.
    pub fn visit_areas(&self, at: Place, mut visit: impl FnMut(Area)) {
        for &(reference, pick) in &self.references {
            areas_named(reference, at, |area| {
                visit(pick.and_then(|pick| picked(area, pick)).unwrap_or(area));
            });
        }
    }
}

/// The row and column in a call such as `INDEX(grid,2,3)`, which reads one cell whatever is edited.
/// Games are full of these, because a player's cut and paste does not move them.
fn fixed_pick(part: &Expr) -> Option<Pick> {
    let Expr::Call { function, arguments, .. } = part else { return None };
    let [Expr::Reference(_), Expr::Constant(row), Expr::Constant(column)] = &arguments[..] else {
        return None;
    };
    let offset = |number: &Value| {
        (number.as_number().filter(|number| number.fract() == 0.0)? as u32).checked_sub(1)
    };
    offset(row).zip(offset(column)).filter(|_| function.name == "INDEX")
}

fn picked(area: Area, (row, column): Pick) -> Option<Area> {
    (row < area.range.height() && column < area.range.width())
        .then(|| Area { range: area.range.first.plus(row, column).into(), ..area })
}
