//! `pots`

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::divisions::{Division, Kind};
use super::survey::Survey;
use crate::base::sorting::Sortable;
use crate::player::sheet::SheetPlayer;
use crate::probing::Outcome;
use crate::tasks::football::rules::{TEAMS, pot_of};

/// The pupil's pots, right or wrong, and their verdict. `changes` holds the workbook after new
/// ratings: as it is, and then with each stand-in for a failed ranking.
pub fn follow_the_places(
    survey: &Survey,
    divisions: &[Division],
    changes: &[Vec<SheetPlayer>],
) -> (Option<Division>, Outcome) {
    let judge = |pots: &Division| {
        let tried = changes
            .iter()
            .map(|games| games.iter().try_for_each(|it| holds_pots(survey, it, pots)));
        tried.reduce(Outcome::or).unwrap_or(Ok(()))
    };
    let mut candidates = candidates(survey, divisions);
    if let Some(right) = candidates.iter().find(|pots| judge(pots).is_ok()) {
        return (Some(right.clone()), Ok(()));
    }
    candidates.retain(|pots| pots.kind.is_some() || !are_drawn(pots, divisions));
    match candidates.into_iter().min_by_key(|pots| Reverse(teams_in_place(survey, pots))) {
        Some(pots) => (Some(pots.clone()), judge(&pots)),
        None => (None, Err(survey.absent(msg!("football-no-pots")))),
    }
}

/// A table labelled as pots is the one judged. Failing that, a pot beside each team will do, or
/// any table that is not the draw's.
fn candidates(survey: &Survey, divisions: &[Division]) -> Vec<Division> {
    let tier = |pots: &Division| match (pots.kind, pots.tags) {
        (Some(Kind::Pots), None) if !are_drawn(pots, divisions) => Some(0),
        (Some(Kind::Pots), Some(_)) => Some(1),
        (Some(Kind::Pots), None) => Some(2),
        (None, _) if !are_drawn(pots, divisions) && !pots.is_plain_list() => Some(2),
        _ => None,
    };
    let best = divisions.iter().filter_map(tier).min();
    let mut found: Vec<_> =
        divisions.iter().filter(|it| best.is_some() && tier(it) == best).cloned().collect();
    let ranking = survey.list.ranking_in(&survey.opened);
    for pots in found.iter_mut().filter(|pots| pots.kind.is_none()) {
        let teams = |line| survey.list.teams_in(&survey.opened, line).into_iter();
        pots.lines.order_by_key(|line| teams(*line).map(|team| ranking[team]).sum::<usize>());
    }
    found.retain(|pots| pots.kind.is_some() || teams_in_place(survey, pots) > TEAMS / 2);
    found
}

fn are_drawn(pots: &Division, divisions: &[Division]) -> bool {
    let cells: FxHashSet<_> = pots.places().collect();
    let mut draws =
        divisions.iter().filter(|it| it.kind == Some(Kind::Groups) && it.tags.is_none());
    draws.any(|draw| draw.places().any(|place| cells.contains(&place)))
}

fn teams_in_place(survey: &Survey, pots: &Division) -> usize {
    let ranking = survey.list.ranking_in(&survey.opened);
    let sets = pots.read(&survey.opened, &survey.list).sets().into_iter().enumerate();
    sets.map(|(pot, teams)| teams.iter().filter(|team| pot_of(ranking[**team]) == pot).count())
        .sum()
}

fn holds_pots(survey: &Survey, game: &SheetPlayer, pots: &Division) -> Outcome {
    let (ranking, mut seen) = (survey.list.ranking_in(game), FxHashSet::default());
    for (pot, part) in pots.read(game, &survey.list).0.into_iter().enumerate() {
        for (place, team) in part {
            let reason = match team.map(|team| (team, ranking[team])) {
                None => msg!("football-not-a-team"),
                Some((team, rank)) if pot_of(rank) != pot => {
                    let team = &survey.list.names[team];
                    msg!(
                        "football-wrong-pot",
                        team = team,
                        place = rank,
                        wanted = pot_of(rank) + 1,
                        pot = pot + 1
                    )
                }
                Some((team, _)) if !seen.insert(team) => msg!("football-team-twice"),
                Some(_) => continue,
            };
            let culprit = pots.tag_of(place).unwrap_or(place);
            return Err(survey.wrong_in(game, culprit, pots.area_round(place), reason));
        }
    }
    Ok(())
}
