//! Form controls and links.

use super::trail::Action;
use super::validation::plain_text;
use super::{Entry, SheetPlayer};
use crate::base::address::{Cell, Place, Range, quoted_sheet, split_sheet};
use crate::base::error::{Error, Result};
use crate::base::text::{fold, has_word};
use crate::formula::{Book, Value};
use crate::ooxml::workbook::controls::{Control, ControlKind};
use crate::ooxml::workbook::features::Features;
use crate::player::script::Step;

/// Something that can be clicked.
#[derive(Debug, Clone, PartialEq)]
pub struct Target {
    /// Its caption, or its name where the caption is missing or shared.
    pub label: String,
    pub sheet: usize,
    pub area: Range,
    pub kind: TargetKind,
    /// The cell that a control sets.
    pub cell: Option<Place>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum TargetKind {
    /// An option button or an item of a list, with its number from 1.
    Choice(u32),
    CheckBox,
    /// One arrow of a spinner or a scroll bar.
    Arrow {
        step: f64,
        least: f64,
        most: f64,
    },
    Link(String),
    /// A macro button or an ActiveX control.
    Foreign,
}

/// The controls and shapes of a sheet. Links in cells change with the cells, and are found later.
pub fn targets(sheet: usize, features: &Features, book: &Book) -> Vec<Target> {
    let mut targets = Vec::new();
    for control in &features.controls {
        let is_shared =
            features.controls.iter().filter(|other| other.caption == control.caption).count() > 1;
        let label =
            if control.caption.is_empty() || is_shared { &control.name } else { &control.caption };
        let at = Place::new(sheet, Cell::default());
        let link = control
            .link
            .as_ref()
            .and_then(|link| book.evaluate_reference(&book.compile(link, at), at));
        let cell = link.map(|(sheet, range)| Place::new(sheet, range.first));
        let parts = parts(control, label, at, book).into_iter();
        targets.extend(parts.map(|(label, kind)| Target {
            label,
            sheet,
            area: control.area,
            kind,
            cell,
        }));
    }
    for shape in &features.shapes {
        let label = if shape.text.is_empty() { &shape.name } else { &shape.text };
        let kind = shape
            .link
            .clone()
            .map(TargetKind::Link)
            .or(shape.runs_macro.then_some(TargetKind::Foreign));
        targets.extend(kind.map(|kind| Target {
            label: label.clone(),
            sheet,
            area: shape.area,
            kind,
            cell: None,
        }));
    }
    targets
}

/// The places on one control that take a click, each with its label.
fn parts(control: &Control, label: &str, at: Place, book: &Book) -> Vec<(String, TargetKind)> {
    match &control.kind {
        ControlKind::Option(number) => vec![(label.to_owned(), TargetKind::Choice(*number))],
        ControlKind::CheckBox => vec![(label.to_owned(), TargetKind::CheckBox)],
        ControlKind::Foreign => vec![(label.to_owned(), TargetKind::Foreign)],
        ControlKind::List(source) => {
            let items = book.evaluate_list(&book.compile(source, at), at).unwrap_or_default();
            items.iter().map(plain_text).zip((1..).map(TargetKind::Choice)).collect()
        }
        &ControlKind::Stepper { least, most, step } => [("up", step), ("down", -step)]
            .map(|(way, step)| (format!("{label} {way}"), TargetKind::Arrow { step, least, most }))
            .into(),
    }
}

impl SheetPlayer {
    /// Everything on a sheet that can be clicked.
    pub fn targets(&self, sheet: usize) -> Vec<Target> {
        let calculated = self.used_cells(sheet).filter_map(|cell| {
            Some((cell.into(), self.book.link_target(Place::new(sheet, cell))?))
        });
        let links = self.features(sheet).links.iter().cloned().chain(calculated).filter_map(
            |(area, address)| {
                let look = self
                    .look(Place::new(sheet, area.first))
                    .ok()
                    .filter(|look| look.is_legible())?;
                Some(Target {
                    label: look.text.trim().to_owned(),
                    sheet,
                    area,
                    kind: TargetKind::Link(address),
                    cell: None,
                })
            },
        );
        let controls = self.file.sheets[sheet].targets.iter().cloned();
        controls.chain(self.check_box_cells(sheet)).chain(links).collect()
    }

    /// Each is labelled by the words beside it, or by its address if they are missing or shared.
    fn check_box_cells(&self, sheet: usize) -> Vec<Target> {
        let cells = self.file.sheets[sheet].check_boxes.iter().map(|&cell| Place::new(sheet, cell));
        let cells =
            cells.filter(|&place| self.book.formula(place).is_none() && !self.is_hidden(place));
        let caption = |place: Place| {
            let beside = [1, -1].into_iter().filter_map(|columns| place.cell.shifted(0, columns));
            let mut looks =
                beside.filter_map(|cell| self.look(self.anchor(Place::new(sheet, cell))).ok());
            looks.find(|look| has_word(&look.text)).map(|look| look.text.trim().to_owned())
        };
        let captioned: Vec<_> = cells.map(|place| (place, caption(place))).collect();
        let targets = captioned.iter().map(|(place, caption)| {
            let is_own = |_: &String| captioned.iter().filter(|it| it.1 == *caption).count() == 1;
            let label = caption.clone().filter(is_own).unwrap_or_else(|| place.cell.to_string());
            let (area, kind) = (place.cell.into(), TargetKind::CheckBox);
            Target { label, sheet, area, kind, cell: Some(*place) }
        });
        targets.collect()
    }

    /// Finds a label on the active sheet, or else on any other. `'Sheet'!Label` names the sheet.
    pub fn target(&self, label: &str) -> Result<Target> {
        let (named, bare) = split_sheet(label);
        let (sheets, label): (Vec<usize>, _) =
            match named.and_then(|name| self.workbook().sheet_named(&name)) {
                Some(sheet) => (vec![sheet], bare),
                None => (
                    std::iter::once(self.active_sheet)
                        .chain(self.visible_sheets().filter(|sheet| *sheet != self.active_sheet))
                        .collect(),
                    label,
                ),
            };
        let targets: Vec<_> = sheets.into_iter().flat_map(|sheet| self.targets(sheet)).collect();
        let folded = fold(label);
        let loosely =
            || targets.iter().find(|target| !folded.is_empty() && fold(&target.label) == folded);
        targets.iter().find(|target| target.label == label).or_else(loosely).cloned().ok_or_else(
            || {
                let labels: Vec<_> =
                    targets.iter().take(20).map(|target| format!("\"{}\"", target.label)).collect();
                let hint = if labels.is_empty() {
                    msg!("play-no-targets-hint")
                } else {
                    msg!("play-no-target-hint", labels = labels.join(", "))
                };
                Error::new(msg!("play-no-target", label = label)).hint(hint)
            },
        )
    }

    /// An error means that the target is a macro or ActiveX.
    pub fn click(&mut self, target: &Target) -> Result<Entry> {
        let label = if target.sheet == self.active_sheet {
            target.label.clone()
        } else {
            format!("{}!{}", quoted_sheet(&self.workbook().sheets[target.sheet].name), target.label)
        };
        self.trail.push(Action::Plain(Step::Click(label)));
        self.active_sheet = target.sheet;
        let now = target.cell.map(|place| self.value(place)).transpose()?.unwrap_or_default();
        let next = match &target.kind {
            TargetKind::Foreign => {
                return Err(msg!("workbook-needs-macro", label = &target.label).into());
            }
            TargetKind::Link(address) => {
                self.follow(address);
                return Ok(Entry::default());
            }
            TargetKind::Choice(number) => Value::Number(f64::from(*number)),
            TargetKind::CheckBox => Value::Bool(now.truth() != Some(true)),
            TargetKind::Arrow { step, least, most } => {
                Value::from((now.as_number().unwrap_or(*least) + step).min(*most).max(*least))
            }
        };
        match target.cell {
            Some(place) if !self.is_editable(place) => return Ok(Entry::protected()),
            Some(place) => {
                self.book.set(place, next);
                self.book.recalculate();
            }
            None => {}
        }
        Ok(Entry::default())
    }

    /// A link out of the workbook, or to a hidden sheet, leads nowhere.
    fn follow(&mut self, address: &str) {
        let Some((_, inside)) = address.split_once('#').or_else(|| address.split_once(']')) else {
            return;
        };
        let at = Place::new(self.active_sheet, Cell::default());
        let found = self.book.evaluate_reference(&self.book.compile(inside, at), at);
        if let Some((sheet, range)) =
            found.filter(|(sheet, _)| self.visible_sheets().any(|visible| visible == *sheet))
        {
            (self.active_sheet, self.selection) = (sheet, Some(range));
        }
    }
}
