//! Doing in a pupil's workbook what a click does in the solution, whatever the kind of control.

use super::captions::{counterpart, likest, unexplained};
use super::sides::no_control;
use crate::base::error::{Error, Result};
use crate::player::sheet::{SheetPlayer, Target, TargetKind};
use crate::probing::Fault;
use crate::probing::sheet::{Setting, drop_downs, value};

/// Comparing captions takes time in the square of their number.
const MAX_CONTROLS: usize = 500;

/// Everything that can be clicked or picked, each under its caption.
pub struct Controls(Vec<(String, Setting)>);

impl Controls {
    pub fn of(player: &SheetPlayer) -> Self {
        let targets = player.visible_sheets().flat_map(|sheet| player.targets(sheet));
        let clicked = targets.map(|target| (target.label.clone(), Setting::Click(target)));
        let picked =
            drop_downs(player).flat_map(|(_, items)| items).filter_map(|item| match &item {
                Setting::Pick(_, text) => Some((text.clone(), item)),
                _ => None,
            });
        Self(clicked.chain(picked).take(MAX_CONTROLS).collect())
    }

    /// What a script's `click` means in the solution.
    pub fn named(&self, player: &SheetPlayer, label: &str) -> Result<(String, Setting)> {
        let clicked = player.target(label).map(|it| (it.label.clone(), Setting::Click(it)));
        clicked.or_else(|error: Error| likest(label, &self.0).cloned().ok_or(error))
    }

    /// The options that are chosen and the check boxes, which a work may have been saved otherwise.
    pub fn positions<'a>(
        &'a self,
        player: &'a SheetPlayer,
    ) -> impl Iterator<Item = &'a (String, Setting)> {
        self.0.iter().filter(|(_, it)| is_check_box(it) || is_chosen(player, it))
    }

    /// The work's counterpart of a control that has just been clicked in the solution.
    pub fn follow(
        &self,
        solution: &SheetPlayer,
        (caption, clicked): &(String, Setting),
        work: &Self,
    ) -> std::result::Result<Setting, Box<Fault>> {
        let found = |caption: &str| counterpart(caption, &self.0, &work.0);
        let is_on = !is_check_box(clicked) || is_ticked(solution, clicked);
        let setting = match (found(caption), clicked.control()) {
            (_, Some(arrow @ Target { kind: TargetKind::Arrow { .. }, .. })) => work.nearest(arrow),
            (Some(Setting::Click(it)), _)
                if it.kind == TargetKind::CheckBox && is_option(clicked) =>
            {
                Some(Setting::Tick(it.clone(), true))
            }
            (Some(it), _) if is_option(it) && !is_on => {
                work.other_of_two(it).map(|it| it.1.clone())
            }
            (Some(it), _) => Some(it.clone()),
            // One check box may stand for two options.
            (None, _) => self.other_of_two(clicked).and_then(|(other, _)| match found(other)? {
                Setting::Click(it) if it.kind == TargetKind::CheckBox => {
                    Some(Setting::Tick(it.clone(), false))
                }
                it => work.other_of_two(it).map(|it| it.1.clone()),
            }),
        };
        setting.ok_or_else(|| no_control(caption, &unexplained(&self.0, &work.0)))
    }

    fn other_of_two(&self, option: &Setting) -> Option<&(String, Setting)> {
        let cell = option.cell().filter(|_| is_option(option))?;
        let mut others = self
            .0
            .iter()
            .filter(|(_, it)| is_option(it) && it.cell() == Some(cell) && it != option);
        others.next().filter(|_| others.next().is_none())
    }

    /// A spinner has no caption, so it is known by its place.
    fn nearest(&self, arrow: &Target) -> Option<Setting> {
        let rises = |it: &Target| match it.kind {
            TargetKind::Arrow { step, .. } => Some(step > 0.0),
            _ => None,
        };
        let alike = self.0.iter().filter_map(|(_, it)| it.control());
        let nearest = alike.filter(|it| rises(it) == rises(arrow)).min_by_key(|it| {
            let (one, other) = (it.area.first, arrow.area.first);
            one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
        });
        nearest.cloned().map(Setting::Click)
    }
}

fn is_check_box(setting: &Setting) -> bool {
    setting.control().is_some_and(|it| it.kind == TargetKind::CheckBox)
}

fn is_option(setting: &Setting) -> bool {
    setting.control().is_none_or(|it| matches!(it.kind, TargetKind::Choice(_)))
}

pub fn is_ticked(player: &SheetPlayer, setting: &Setting) -> bool {
    setting.cell().is_some_and(|cell| value(player, cell).truth() == Some(true))
}

fn is_chosen(player: &SheetPlayer, setting: &Setting) -> bool {
    let now = setting.cell().map(|cell| value(player, cell)).unwrap_or_default();
    match setting {
        Setting::Pick(_, text) => crate::player::sheet::plain_text(&now) == *text,
        Setting::Click(Target { kind: TargetKind::Choice(number), .. }) => {
            now.as_number() == Some(f64::from(*number))
        }
        _ => false,
    }
}
