//! `buttons`

use std::collections::BTreeSet;

use super::draw::Draw;
use super::groups::Group;
use super::redraw::{Redraw, Switch};
use super::survey::Survey;
use super::words::group_named;
use crate::base::gathering::Gather;
use crate::player::sheet::{SheetPlayer, Target, TargetKind};
use crate::probing::sheet::{drop_downs, form_controls};
use crate::probing::{Fault, Outcome};

/// A control that does not work has cost `draw-random` or `draw-stays` already, so here it is
/// enough that there is one. F9 alone is none.
pub fn lead_everywhere(
    survey: &Survey,
    draw: Option<&Draw>,
    switches: &[Switch],
    groups: &[Group],
) -> Outcome {
    let game = &survey.opened;
    let named: BTreeSet<_> =
        game.visible_sheets().filter(|it| group_named(survey.sheet_name(*it)).is_some()).gather();
    let sheets =
        if named.len() == 4 { named } else { groups.iter().map(|group| group.sheet).gather() };
    let others: Vec<_> = game.visible_sheets().filter(|sheet| !sheets.contains(sheet)).collect();
    if sheets.len() < 4 {
        let has_links = game.visible_sheets().any(|sheet| !links(game, sheet).is_empty());
        return Err(match has_links && groups.len() >= 4 {
            true => Fault::review(msg!("football-groups-share-sheets")),
            false => survey.groups_missing(&Vec::from_iter(sheets)),
        });
    }

    let outward: Vec<_> = others.iter().flat_map(|sheet| links(game, *sheet)).collect();
    for (target, reached) in &outward {
        let letters =
            group_named(&target.label).zip(group_named(survey.sheet_name(reached.active_sheet())));
        if letters.is_some_and(|(label, sheet)| {
            label != sheet && label.is_ascii_lowercase() && sheet.is_ascii_lowercase()
        }) {
            let sheet = survey.sheet_name(reached.active_sheet());
            let reason = msg!("football-link-astray", label = &target.label, sheet = sheet);
            return Err(Fault::fail(reason).after(reached.steps()));
        }
    }
    for &sheet in &sheets {
        let name = survey.sheet_name(sheet);
        let Some((_, reached)) =
            outward.iter().find(|(_, reached)| reached.active_sheet() == sheet)
        else {
            return Err(survey.unless_by_macro(msg!("football-no-link-to", sheet = name)));
        };
        if !links(game, sheet).iter().any(|(_, back)| others.contains(&back.active_sheet())) {
            return Err(survey
                .unless_by_macro(msg!("football-no-link-back", sheet = name))
                .after(reached.steps()));
        }
    }
    let is_steered = |draw: &Draw| {
        draw.redraw.as_ref().is_some_and(Redraw::has_switch)
            || switches.iter().any(|switch| switch.is_likely)
            || drop_downs(game)
                .any(|(place, items)| !items.is_empty() && others.contains(&place.sheet))
    };
    if draw.is_some_and(|draw| draw.is_live && is_steered(draw)) || !form_controls(game).is_empty()
    {
        return Ok(());
    }
    Err(survey.absent(msg!("football-no-draw-control")))
}

/// The links of a sheet, each with the workbook after a click on it.
fn links(opened: &SheetPlayer, sheet: usize) -> Vec<(Target, SheetPlayer)> {
    let links =
        opened.targets(sheet).into_iter().filter(|it| matches!(it.kind, TargetKind::Link(_)));
    let followed = links.filter_map(|target| {
        let mut game = opened.clone();
        game.click(&target).ok().map(|_| (target, game))
    });
    followed.collect()
}
