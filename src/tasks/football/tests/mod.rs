mod pupil;

use rayon::prelude::*;

use super::rules::{self, Results};
use super::teams::Team;
use super::workbook::teams::RATINGS;
use super::workbook::{DRAW_SHEET, FIRST_GROUP_SHEET, TEAMS_SHEET, draw, group};
use super::*;
use crate::base::address::Place;
use crate::finishing::Draft;
use crate::grading::Kit;
use crate::player::sheet::plain_text;
use crate::probing::Verdict;
use crate::probing::replay::{Replay, assert_replays};
use crate::probing::sheet::is_computed;
use crate::probing::snapshot::assert_pinned;

fn sample() -> Teams {
    Teams::invented(Seed(1), Lang::Uk)
}

fn saved(draft: Result<Draft>) -> Package {
    Package::open(&draft.unwrap().finish().unwrap()).unwrap()
}

/// The criteria that did not pass, with `?` after those for review.
fn lost(findings: &Findings) -> String {
    let ids = findings.iter().filter_map(|(id, outcome)| {
        let is_review = outcome.as_ref().err()?.verdict == Verdict::Review;
        Some(format!("{id}{}", if is_review { "?" } else { "" }))
    });
    Some(ids.collect::<Vec<_>>().join(" "))
        .filter(|ids| !ids.is_empty())
        .unwrap_or("none".to_owned())
}

fn reasons(findings: &Findings) -> Vec<String> {
    let faults = findings.iter().filter_map(|(_, outcome)| outcome.as_ref().err());
    // Both languages must be able to word every reason.
    faults.map(|fault| Lang::ALL.map(|lang| fault.reason.text(lang))[1].clone()).collect()
}

fn shows_its_reason(replay: &Replay<SheetPlayer>) -> bool {
    let player = &replay.player;
    let is_on_sheet =
        || player.workbook().sheets[player.active_sheet()].name == replay.text("sheet");
    let has_seen = || {
        let (text, seen) = (replay.look("cell").text, replay.text("seen"));
        if text.trim().is_empty() {
            seen == tr!(Lang::En, "football-nothing")
        } else {
            seen == tr!(Lang::En, "football-quoted", text = text)
        }
    };
    match replay.id.as_str() {
        "not-red" => !replay.look("cell").is_red(),
        "wrongly-red" => replay.look("cell").is_red(),
        "link-astray" | "no-link-back" => is_on_sheet(),
        "calendar-typed" => !is_computed(player, replay.place("cell")),
        "rating-refused" => replay.is_refused,
        "wrong-rank" | "wrong-figure" | "wrong-place" => {
            has_seen() && replay.look("cell").text != replay.text("wanted")
        }
        _ if replay.has("seen") => has_seen(),
        // What is missing has no cell to look at, but the sheet that lacks it must exist.
        _ => !replay.has("sheet") || player.workbook().sheet_named(&replay.text("sheet")).is_some(),
    }
}

/// Marks the correct workbook that a fixture describes, and each of its cases.
fn marks_as_labelled(fixture: &str) {
    let path = format!("{}/tests/fixtures/football/{fixture}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let design = text.split("\ncase ").next().unwrap();
    let cases = text.lines().filter_map(|line| line.strip_prefix("case "));
    let cases: Vec<_> = ["none: "].into_iter().chain(cases).collect();
    let judged = cases.par_iter().enumerate().map(|(number, case)| {
        let (wanted, changes) = case.split_once(": ").unwrap();
        let changed = changes.split(";;").filter_map(|it| it.split_once("=>")).fold(
            design.to_owned(),
            |design, (old, new)| {
                let [old, new] = [old, new].map(|it| it.trim().replace("\\n", "\n"));
                assert!(design.contains(&old), "{old}");
                design.replacen(&old, &new, 1)
            },
        );
        let work = pupil::build(&changed, &sample()).unwrap();
        let findings = criteria::judge(&work).unwrap();
        assert_replays(&SheetPlayer::open(&work).unwrap(), &findings, shows_its_reason);
        let (lost, reasons) = (lost(&findings), reasons(&findings));
        let faults = findings.into_iter().filter(|(_, outcome)| outcome.is_err());
        let faults: Findings =
            faults.map(|(id, it)| (format!("case {number}, {id}"), it)).collect();
        ((lost != wanted).then(|| format!("{case}\n  lost {lost}: {reasons:#?}")), faults)
    });
    let (disagreements, faults): (Vec<_>, Vec<_>) = judged.unzip();
    let disagreements: Vec<_> = disagreements.into_iter().flatten().collect();
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
    assert_pinned(&format!("football/{fixture}"), &faults.concat());
}

#[test]
fn a_workbook_on_the_starter_loses_only_what_is_wrong() {
    marks_as_labelled("by-names");
}

#[test]
fn a_sorted_english_workbook_loses_only_what_is_wrong() {
    marks_as_labelled("sorted");
}

#[test]
fn a_sideways_workbook_loses_only_what_is_wrong() {
    marks_as_labelled("sideways");
}

#[test]
fn a_workbook_with_a_cross_table_loses_only_what_is_wrong() {
    marks_as_labelled("crosswise");
}

#[test]
fn a_workbook_of_stacked_blocks_loses_only_what_is_wrong() {
    marks_as_labelled("stacked");
}

#[test]
fn a_workbook_that_draws_beside_its_list_loses_only_what_is_wrong() {
    marks_as_labelled("tagged");
}

#[test]
fn both_editions_keep_their_promises_whatever_the_names() {
    let mut awkward = sample();
    let names =
        ["=SUM(A1)", "*", "Ко?", "\"Q\" <&>", "A", "12", "Група B", "Team 1", "Team 12", "Pts"];
    awkward.0.iter_mut().zip(names).for_each(|(team, name)| team.name = name.to_owned());
    for (mode, lang, teams) in
        [(Mode::Random, Lang::Uk, sample()), (Mode::Numbered, Lang::En, awkward)]
    {
        let package = saved(workbook::game(&teams, mode, Seed(3), lang));
        let findings = verify(&package, &Label::read(&package).unwrap().unwrap()).unwrap();
        assert_eq!(lost(&findings), "none", "{mode:?}: {:#?}", reasons(&findings));
    }
}

#[test]
fn the_starter_fails_everything_and_holds_no_formula() {
    for lang in Lang::ALL {
        let (task, starter) = (Football(sample()), saved(Football(sample()).starter(lang)));
        let ids: Vec<_> = task.criteria().into_iter().map(|criterion| criterion.id).collect();
        assert_eq!(lost(&task.judge(&starter).unwrap()), ids.join(" "));
        assert!(task.recognises(&starter));
        assert_eq!(SheetPlayer::open(&starter).unwrap().formulas().count(), 0);
    }
}

#[test]
fn the_seeded_tournaments_are_rich_in_ties() {
    let mut chance = Seed(0).chance();
    let groups: Vec<_> = (0..800).map(|_| edition::seeded_results(&mut chance)).collect();
    let unsettled = |results: &Results| results.needs_extra_match() != [false; 4];
    let level = groups.iter().filter(|it| unsettled(&Results { extra: [None; 6], ..**it })).count();
    let still_level = groups.iter().filter(|it| unsettled(it)).count();
    assert!(level > 60 && level - still_level > 20, "{level} level, {still_level} still so");
}

#[test]
fn verify_catches_an_extra_match_that_is_read_backwards() {
    let mut package = saved(workbook::game(&sample(), Mode::Numbered, Seed(3), Lang::En));
    let part = "xl/worksheets/sheet3.xml";
    let changed = package.text(part).unwrap().replace("$R$5:$R$8&gt;", "$R$5:$R$8&lt;");
    package
        .edit(part, |root, edits| {
            edits.replace(root, &changed[changed.find("<worksheet").unwrap()..])
        })
        .unwrap();
    assert_eq!(
        lost(&edition::judge(&SheetPlayer::open(&package).unwrap(), Mode::Numbered, Lang::En)),
        "tournaments"
    );
}

#[test]
fn each_team_lands_in_each_group_about_equally_often() {
    const DRAWS: u32 = 10_000;
    for mode in [Mode::Random, Mode::Numbered] {
        let mut game =
            SheetPlayer::open(&workbook::game(&sample(), mode, Seed(3), Lang::Uk).unwrap().package)
                .unwrap();
        // The groups' sheets play no part, and would take most of the time.
        game.unprotect();
        (FIRST_GROUP_SHEET..).take(4).for_each(|sheet| _ = game.clear(sheet, group::NAMES));
        let mut counts = std::collections::BTreeMap::<_, [f64; 4]>::new();
        for number in 1..=DRAWS {
            match mode {
                Mode::Random => game.paste(Place::new(DRAW_SHEET, draw::SWITCH), 2),
                Mode::Numbered => game.paste(Place::new(DRAW_SHEET, draw::NUMBER), number),
            };
            for (index, cell) in draw::DRAWN.cells().enumerate() {
                let team = plain_text(&game.value(Place::new(DRAW_SHEET, cell)).unwrap());
                counts.entry(team).or_default()[index % 4] += 1.0;
            }
        }
        // Four standard deviations of a fair count.
        let (fair, tolerance) =
            (f64::from(DRAWS) / 4.0, 4.0 * (f64::from(DRAWS) * 3.0 / 16.0).sqrt());
        assert_eq!(counts.len(), rules::TEAMS);
        assert!(
            counts.values().flatten().all(|it| (it - fair).abs() < tolerance),
            "{mode:?}: {counts:?}"
        );
    }
}

#[test]
fn progress_counts_matches_slips_and_changed_teams() {
    let teams = sample();
    let mut game = SheetPlayer::open(&saved(Football(sample()).playable(Lang::Uk))).unwrap();
    let read = |game: &SheetPlayer| {
        let Progress { is_solved, mistakes, is_tampered, summary } =
            edition::progress(game, &teams).unwrap();
        (is_solved, mistakes, is_tampered, summary.text(Lang::En))
    };
    assert_eq!(read(&game), (false, 0, false, "0 of 24 matches played".to_owned()));
    let results = Results { scores: [Some((1, 0)); 6], ..Results::default() };
    (0..4).for_each(|group| edition::enter_results(&mut game, group, &results));
    assert_eq!(read(&game), (true, 0, false, "24 of 24 matches played".to_owned()));
    game.clear(FIRST_GROUP_SHEET, group::GOALS.first);
    game.type_in(Place::new(TEAMS_SHEET, RATINGS.first), 1).unwrap();
    assert_eq!(read(&game), (false, 1, true, "23 of 24 matches played".to_owned()));
}

#[test]
fn variants_keep_the_teams_and_change_the_pots() {
    let [one, other] = [1, 2].map(|seed| sample().rerated(Seed(seed + 10)));
    let names = |teams: [&Team; 16]| teams.map(|team| team.name.clone());
    assert_eq!(names(one.0.each_ref()), names(other.0.each_ref()));
    assert_ne!(names(one.ranked())[..4], names(other.ranked())[..4]);
}
