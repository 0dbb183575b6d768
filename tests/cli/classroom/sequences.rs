//! Random sequences of a jury's acts, after which every correction and every variant must still be
//! with its owner.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::editor::Editor;
use super::files::{Sheet, check, student};
use crate::support::Desk;

const SURNAMES: [&str; 7] =
    ["Sample", "Example", "Modelson", "Pattern", "Tryout", "Dummett", "Mockford"];
const ACTS: usize = 14;

/// What must hold of one pupil.
#[derive(Default)]
struct Pupil {
    name: String,
    /// The id of the variant that they were handed, and of which they have the solution.
    variant: String,
    has_handed_in: bool,
    /// For the criterion `flood`, which is out of 4.
    correction: Option<u64>,
    comment: String,
}

struct Olympiad {
    desk: Desk,
    chance: ChaCha8Rng,
    pupils: Vec<Pupil>,
    pack_seed: u64,
    /// What has been done, for the message of a failure.
    story: Vec<String>,
}

impl Olympiad {
    fn new(seed: u64) -> Self {
        let (desk, chance) = (Desk::new(), ChaCha8Rng::seed_from_u64(seed));
        let story = vec![format!("seed {seed}")];
        let mut olympiad = Self { desk, chance, pupils: Vec::new(), pack_seed: seed, story };
        olympiad.enrol(3);
        olympiad.hand_in(0);
        olympiad
    }

    fn act(&mut self) {
        let (act, pupil) =
            (self.chance.random_range(0..10), self.chance.random_range(0..self.pupils.len()));
        self.story.push(format!("act {act} on {}", self.pupils[pupil].name));
        match act {
            0 if self.pupils.len() < SURNAMES.len() => self.enrol(1),
            1 => {
                self.pupils[pupil].name += "e";
                self.pack(0);
            }
            2 => {
                self.pack_seed += 100;
                self.pack(0);
            }
            3 => Editor::edit(&self.desk, |it| {
                it.pupils().shuffle(&mut self.chance);
                it.renumber_and_retype();
                it.rows().drain(3..3 + self.chance.random_range(0..2));
            }),
            4 => return self.verify(&check(&self.desk, &["p", "works", "-o", "out"])),
            5 | 6 if self.pupils[pupil].has_handed_in => return self.correct(pupil, act == 6),
            _ => return self.hand_in(pupil),
        }
        self.verify(&check(&self.desk, &["p", self.some_work().as_str(), "-o", "out"]));
    }

    /// Packs with a list of the new pupils only.
    fn enrol(&mut self, count: usize) {
        let first = self.pupils.len();
        let named = |surname| Pupil { name: format!("Alex {surname}"), ..Pupil::default() };
        self.pupils.extend(SURNAMES[first..first + count].iter().map(named));
        let ids = self.pack(first);
        for (index, pupil) in self.pupils.iter_mut().enumerate().skip(first) {
            pupil.variant = ids[&pupil.name].clone();
            let solution = format!("p/jury/solutions/{}/minesweeper-solution.pptx", pupil.name);
            self.desk.write(&format!("home/{index}.pptx"), self.desk.read(&solution));
        }
    }

    /// With the pupils from `first` on. Returns each one's present variant.
    fn pack(&self, first: usize) -> BTreeMap<String, String> {
        let names: Vec<_> = self.pupils[first..].iter().map(|it| it.name.as_str()).collect();
        self.desk.write("class.txt", names.join("\n"));
        let seed = self.pack_seed.to_string();
        let task = ["pack", "minesweeper", "--board", "*../.../...", "--lang", "en", "--json"];
        let options = ["--roster", "class.txt", "--seed", &seed, "-o", "p"];
        let packed = self.desk.run(&[&task[..], &options].concat()).ok().json();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let variants = packed["variants"].as_array().unwrap().iter();
        variants.map(|variant| (text(&variant["student"]), text(&variant["id"]))).collect()
    }

    /// Under a name that says nothing, so that only the variant's id tells whose it is.
    fn hand_in(&mut self, pupil: usize) {
        let path = format!("works/pc{pupil}.pptx");
        self.desk.write(&path, self.desk.read(&format!("home/{pupil}.pptx")));
        if !std::mem::replace(&mut self.pupils[pupil].has_handed_in, true) {
            // The work is the jury's solution. Accepting it is one more decision that must last.
            check(&self.desk, &["p", &path, "-o", "out"]);
            Editor::edit(&self.desk, |it| it.set(&self.pupils[pupil].name, "@notes", ""));
        }
        self.verify(&check(&self.desk, &["p", &path, "-o", "out"]));
    }

    fn correct(&mut self, pupil: usize, is_appeal: bool) {
        let (points, comment) =
            (self.chance.random_range(0..4), format!("word {}", self.story.len()));
        let Pupil { name, .. } = &self.pupils[pupil];
        Editor::edit(&self.desk, |it| {
            it.set(name, "@comment", &comment);
            it.set(name, "flood", points);
            if is_appeal && it.appeals_of(name) == 0 {
                it.appeal([name, "flood", "", &points.to_string(), "heard"]);
            }
        });
        (self.pupils[pupil].correction, self.pupils[pupil].comment) = (Some(points), comment);
        self.verify(&check(&self.desk, &["p", self.some_work().as_str(), "-o", "out"]));
    }

    fn some_work(&self) -> String {
        let senders: Vec<_> =
            (0..self.pupils.len()).filter(|&it| self.pupils[it].has_handed_in).collect();
        format!("works/pc{}.pptx", senders[self.story.len() % senders.len()])
    }

    fn verify(&self, checked: &Value) {
        let (sheet, story) = (Sheet::read(&self.desk, 0), &self.story);
        let manifest = String::from_utf8(self.desk.read("p/jury/manifest.toml")).unwrap();
        assert_eq!(checked["students"].as_array().unwrap().len(), self.pupils.len(), "{story:?}");
        for pupil in &self.pupils {
            let points = if pupil.has_handed_in { 16 + pupil.correction.unwrap_or(4) } else { 0 };
            let row = student(checked, &pupil.name);
            assert!(
                row["points"] == points && row["provisional"] == false,
                "{row} after {story:?}"
            );
            assert_eq!(sheet.get(&pupil.name, "@comment"), pupil.comment, "{story:?}");
            let issued = format!("id = \"{}\"\npupil = \"{}\"", pupil.variant, pupil.name);
            assert!(manifest.contains(&issued), "{issued} after {story:?}");
        }
    }
}

#[test]
fn no_sequence_of_acts_loses_a_correction_or_a_variant() {
    let count = std::env::var("LUDOFFICE_SEQUENCES").map_or(3, |count| count.parse().unwrap());
    for seed in 0..count {
        let mut olympiad = Olympiad::new(seed);
        (0..ACTS).for_each(|_| olympiad.act());
    }
}

#[test]
fn a_variant_that_the_pack_does_not_know_is_for_review() {
    let olympiad = Olympiad::new(1);
    let desk = &olympiad.desk;
    let other =
        ["pack", "minesweeper", "--board", "*.../..../....", "--roster", "class.txt", "-o", "q"];
    desk.run(&other).ok();
    desk.write("Alex Sample.pptx", desk.read("home/0.pptx"));
    let checked = check(desk, &["q", "Alex Sample.pptx"]);
    let row = student(&checked, "Alex Sample");
    assert!(row["provisional"] == true && !checked["submissions"].to_string().contains("\"fail\""));

    let replaced = desk.run(&["pack", "fifteen", "--play", "-o", "p"]).ok();
    assert!(replaced.err.contains("pack-001"), "{}", replaced.err);
    let checked = check(desk, &["p/backups/pack-001", "Alex Sample.pptx"]);
    assert_eq!(student(&checked, "Alex Sample")["points"], 20);
}
