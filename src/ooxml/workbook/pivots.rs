//! Pivot tables: their source, their fields, and which item each row and column stands for.

use super::cells::unescape;
use crate::base::address::{Cell, Range, quoted_sheet};
use crate::ooxml::Package;
use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone)]
pub struct Pivot {
    /// Without the filters above it.
    pub range: Range,
    pub first_value: Cell,
    /// A reference or a name. `None` for a data model or another file.
    pub source: Option<String>,
    pub fields: Vec<PivotField>,
    /// Indexes of fields.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    pub filters: Vec<usize>,
    pub values: Vec<PivotValue>,
    pub row_lines: Vec<PivotLine>,
    pub column_lines: Vec<PivotLine>,
}

#[derive(Debug, Clone, Default)]
pub struct PivotField {
    pub name: String,
    /// The field that it groups, or itself. The first fields are the columns of the source.
    pub base: usize,
    /// Such as `months`.
    pub grouping: Option<String>,
    /// Whether a filter leaves some items out.
    pub is_filtered: bool,
    /// The items that it lets through.
    pub shown: Vec<String>,
    pub is_descending: bool,
    pub is_sorted_by_value: bool,
    /// In the order of the table. Months and quarters are numbers, and dates are `2026-01-31…`.
    pub items: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct PivotValue {
    pub name: String,
    pub field: usize,
    /// As the file names it: `sum`, `count`, `average`.
    pub function: String,
    /// Such as `percentOfTotal`.
    pub shown_as: Option<String>,
}

/// A row or a column of results.
#[derive(Debug, Clone, Default)]
pub struct PivotLine {
    /// Each field with its item. A grand total has none.
    pub items: Vec<(usize, usize)>,
    /// The index among [`Pivot::values`].
    pub value: usize,
}

impl Pivot {
    /// `None` if it is too damaged for Excel to show.
    pub fn read(package: &Package, part: &str) -> Option<Self> {
        let cache = package.related(part, "pivotCacheDefinition").ok()??;
        let (source, fields) = package.read(&cache, read_cache).ok()?;
        package.read(part, |root| Self::of(root, source, fields)).ok()?
    }

    /// With the filters, which stand above it after a blank row.
    pub fn whole_range(&self) -> Range {
        let above = if self.filters.is_empty() { 0 } else { self.filters.len() as u32 + 1 };
        let Cell { row, column } = self.range.first;
        let top = Cell::new(row.saturating_sub(above), column);
        self.range.hull(Range::sized(top, 1, if above > 0 { 2 } else { 1 }))
    }

    fn of(root: Node<'_, '_>, source: Option<String>, mut fields: Vec<PivotField>) -> Option<Self> {
        let location = root.child("location")?;
        let range = Range::parse(location.attr("ref")?)?;
        let listed = |list: &str| root.child(list).into_iter().flat_map(Element::elements);
        for (field, node) in fields.iter_mut().zip(listed("pivotFields")) {
            let items = || node.find_all("item");
            let name = |item: Node<'_, '_>| field.items.get(item.number::<usize>("x")?).cloned();
            let shown =
                items().filter(|item| item.flag("h") != Some(true)).filter_map(name).collect();
            field.items = items().map(|item| name(item).unwrap_or_default()).collect();
            field.shown = shown;
            field.is_filtered = items().any(|item| item.flag("h") == Some(true));
            field.is_descending = node.attr("sortType") == Some("descending");
            field.is_sorted_by_value = node.child("autoSortScope").is_some();
        }
        for node in
            listed("pageFields").filter(|it| it.attr("item").is_some()).chain(listed("filters"))
        {
            let field = fields.get_mut(node.number::<usize>("fld")?)?;
            let chosen = node.number("item").and_then(|item: usize| field.items.get(item).cloned());
            (field.is_filtered, field.shown) = (true, chosen.into_iter().collect());
        }
        // The field that stands for the values has a negative number.
        let axis = |list: &str, attribute: &str| -> Vec<Option<usize>> {
            let numbers = listed(list).map(|node| node.number(attribute));
            numbers.map(|index| index.filter(|index| *index < fields.len())).collect()
        };
        let (rows, columns) = (axis("rowFields", "x"), axis("colFields", "x"));
        let values = listed("dataFields").filter_map(|node| {
            Some(PivotValue {
                name: node.attr("name").unwrap_or_default().to_owned(),
                field: node.number("fld").filter(|index| *index < fields.len())?,
                function: node.attr("subtotal").unwrap_or("sum").to_owned(),
                shown_as: node.attr("showDataAs").filter(|it| *it != "normal").map(String::from),
            })
        });
        let offset = |name: &str| location.number(name).unwrap_or(1);
        Some(Self {
            range,
            first_value: range.first.shifted(offset("firstDataRow"), offset("firstDataCol"))?,
            source,
            row_lines: lines(listed("rowItems"), &rows),
            column_lines: lines(listed("colItems"), &columns),
            rows: rows.into_iter().flatten().collect(),
            columns: columns.into_iter().flatten().collect(),
            filters: axis("pageFields", "fld").into_iter().flatten().collect(),
            values: values.collect(),
            fields,
        })
    }
}

fn read_cache(root: Node<'_, '_>) -> (Option<String>, Vec<PivotField>) {
    let own = root.find("worksheetSource").filter(|node| node.relationship("id").is_none());
    let source = own.and_then(|node| match node.attr("sheet").zip(node.attr("ref")) {
        Some((sheet, range)) => {
            Some(format!("{}!{}", quoted_sheet(sheet), Range::parse(range)?.absolute()))
        }
        None => node.attr("name").map(String::from),
    });
    let count = root.find_all("cacheField").count();
    let fields = root.find_all("cacheField").enumerate().map(|(index, node)| {
        let group = node.child("fieldGroup");
        let grouping = node.find("rangePr").map(|it| it.attr("groupBy").unwrap_or("range"));
        let items = node.find("groupItems").or(node.child("sharedItems"));
        let items = items.into_iter().flat_map(Element::elements).enumerate();
        let items = items.map(|(number, item)| match grouping {
            Some("months" | "quarters") => number.to_string(),
            _ => unescape(item.attr("v").unwrap_or_default()).into_owned(),
        });
        PivotField {
            name: unescape(node.attr("name").unwrap_or_default()).into_owned(),
            base: group.and_then(|it| it.number("base")).filter(|it| *it < count).unwrap_or(index),
            grouping: grouping.map(String::from),
            items: items.collect(),
            ..PivotField::default()
        }
    });
    (source, fields.collect())
}

/// A line repeats the first `r` items of the line before it.
fn lines<'a, 'input: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'input>>,
    axis: &[Option<usize>],
) -> Vec<PivotLine> {
    let mut path: Vec<usize> = Vec::new();
    let lines = nodes.map(|node| {
        path.truncate(node.number("r").unwrap_or(0));
        path.extend(node.elements().map(|item| item.number("v").unwrap_or(0)));
        let items = axis.iter().zip(&path).filter_map(|(field, item)| Some(((*field)?, *item)));
        let is_total = node.attr("t") == Some("grand");
        PivotLine {
            items: if is_total { Vec::new() } else { items.collect() },
            value: node.number("i").unwrap_or(0),
        }
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { vec![PivotLine::default()] } else { lines }
}
