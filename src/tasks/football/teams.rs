//! The sixteen teams and their ratings.

use std::array::from_fn;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::rules::{TEAMS, places};
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;

use crate::base::i18n::{Lang, Message};
use crate::base::text::{fold, mentions};
use crate::grading::TaskData;
use crate::input::{InputFile, Row, Table, number};

const NAME_HEADINGS: &[&str] =
    &["команд", "назв", "клуб", "збірн", "країн", "учасник", "team", "name", "club", "country"];
const RATING_HEADINGS: &[&str] =
    &["рейтинг", "очк", "бали", "коефіцієнт", "rating", "points", "pts", "score", "elo"];
const TOTALS: [&str; 6] = ["разом", "всього", "усього", "сума", "total", "sum"];
const MAX_NAME_LENGTH: usize = 60;

#[derive(Debug, Clone, PartialEq)]
pub struct Team {
    pub name: String,
    pub rating: f64,
}

/// Names differ, and so do ratings.
#[derive(Debug, Clone, PartialEq)]
pub struct Teams(pub [Team; TEAMS]);

impl Teams {
    pub fn invented(seed: Seed, lang: Lang) -> Self {
        let names = tr!(lang, "football-sample-teams");
        let mut names = names.split(',').map(|name| name.trim().to_owned());
        Self(from_fn(|_| Team { name: names.next().unwrap_or_default(), rating: 0.0 }))
            .rerated(seed)
    }

    /// The same teams with other ratings, in another order of strength.
    pub fn rerated(&self, seed: Seed) -> Self {
        let mut chance = seed.derive("ratings").chance();
        let mut ratings: [u32; TEAMS] =
            from_fn(|step| 1400 + 45 * step as u32 + chance.random_range(0..40_u32));
        ratings.shuffle(&mut chance);
        Self(from_fn(|team| Team { name: self.0[team].name.clone(), rating: ratings[team].into() }))
    }

    /// From the strongest to the weakest.
    pub fn ranked(&self) -> [&Team; TEAMS] {
        let places = places(&self.0.each_ref().map(|team| team.rating));
        let mut order: [usize; TEAMS] = from_fn(|team| team);
        order.order_by_key(|team| places[*team]);
        order.map(|team| &self.0[team])
    }

    /// From the first sheet that lists them. Otherwise the longest sheet's fault is told.
    pub fn read(file: &InputFile) -> Result<Self> {
        Self::in_file(file).map_err(|error| error.at(&file.name))
    }

    fn in_file(file: &InputFile) -> Result<Self> {
        let tables = Table::all_in(file)?;
        let found = tables.iter().find_map(|table| Self::in_table(table.clone()).ok());
        let longest = || tables.iter().rev().max_by_key(|table| table.rows.len()).cloned();
        found.map_or_else(|| Self::in_table(longest().unwrap_or_default()), Ok)
    }

    fn in_table(mut table: Table) -> Result<Self> {
        let whole = table.clone();
        let (names, ratings) = match table.take_header([NAME_HEADINGS, RATING_HEADINGS], 2) {
            Some([Some(names), Some(ratings)]) => {
                (names, column_of_ratings(&whole, &table.rows)?.unwrap_or(ratings))
            }
            _ => guess_columns(&mut table)?,
        };
        let is_listed = |row: &&Row| !row.cell(names).is_empty() || !row.cell(ratings).is_empty();
        let is_total = |row: &&Row| {
            table.rows.len() > TEAMS && TOTALS.iter().any(|it| fold(it) == fold(row.cell(names)))
        };
        let rows: Vec<&Row> =
            table.rows.iter().filter(is_listed).filter(|row| !is_total(row)).collect();
        let marks: &[char] = if has_thousands(&rows, ratings) { &[',', '.'] } else { &[] };
        let listed = rows.iter().map(|row| {
            let (name, rating) = (row.cell(names), row.cell(ratings));
            let rating = number(&rating.replace(marks, "")).ok_or_else(|| {
                let cause = match rating {
                    "" => msg!("teams-no-rating", name = name),
                    _ => msg!("teams-bad-rating", name = name, rating = rating),
                };
                row.place(Error::new(cause).hint(msg!("teams-rating-hint")))
            })?;
            Ok((row.number, Team { name: name.to_owned(), rating }))
        });
        Self::checked(listed.collect::<Result<_>>()?, "row")
    }

    pub fn load(data: &TaskData) -> Result<Self> {
        let listed = data.sections("teams")?.into_iter().enumerate().map(|(index, team)| {
            team.allow_only(&["name", "rating"])?;
            let line = team.lines.get("name").copied().unwrap_or(index + 1);
            Ok((line, Team { name: team.required("name")?, rating: team.required("rating")? }))
        });
        Self::checked(listed.collect::<Result<_>>()?, "line")
    }

    pub fn data(&self) -> toml::Value {
        let described = self.0.iter().map(|team| {
            let whole = team.rating as i64;
            let rating =
                if whole as f64 == team.rating { whole.into() } else { team.rating.into() };
            let fields = [("name", team.name.as_str().into()), ("rating", rating)];
            toml::Value::Table(fields.into_iter().map(|(key, it)| (key.to_owned(), it)).collect())
        });
        toml::Value::Array(described.collect())
    }

    /// Each team comes with the number of its `unit` in the file: a row or a line.
    fn checked(listed: Vec<(usize, Team)>, unit: &str) -> Result<Self> {
        let (numbers, teams): (Vec<_>, Vec<_>) = listed.into_iter().unzip();
        let teams: [Team; TEAMS] = teams.try_into().map_err(|teams: Vec<_>| {
            let error = Error::new(msg!("teams-count", count = teams.len(), wanted = TEAMS))
                .hint(msg!("teams-count-hint"));
            match numbers.first().zip(numbers.last()) {
                Some((&first, &last)) => {
                    error.at(msg!("teams-span", unit = unit, first = first, last = last))
                }
                None => error,
            }
        })?;
        for (index, team) in teams.iter().enumerate() {
            team.check().map_err(|error| {
                error.at(Message::new(format!("place-{unit}")).with("number", numbers[index]))
            })?;
            for (earlier, number) in teams[..index].iter().zip(&numbers) {
                let both = msg!("teams-both", unit = unit, first = *number, last = numbers[index]);
                earlier.check_differs(team).map_err(|error| error.at(both))?;
            }
        }
        Ok(Self(teams))
    }
}

impl Team {
    fn check(&self) -> Result<()> {
        if self.name.trim().is_empty() {
            return Err(Error::new(msg!("teams-no-name")).hint(msg!("teams-no-name-hint")));
        }
        if self.name.chars().count() > MAX_NAME_LENGTH {
            return Err(Error::new(msg!("teams-long-name", limit = MAX_NAME_LENGTH))
                .hint(msg!("teams-long-name-hint")));
        }
        if !self.rating.is_finite() {
            return Err(Error::new(msg!("teams-infinite-rating")).hint(msg!("teams-rating-hint")));
        }
        Ok(())
    }

    fn check_differs(&self, other: &Team) -> Result<()> {
        let (Team { name, rating }, other_name) = (self, &other.name);
        if name.to_lowercase() == other_name.to_lowercase() {
            return Err(Error::new(msg!("teams-twice", name = name)).hint(msg!("teams-twice-hint")));
        }
        if *rating == other.rating {
            return Err(Error::new(msg!(
                "teams-level",
                name = name,
                other = other_name,
                rating = *rating
            ))
            .hint(msg!("teams-level-hint")));
        }
        Ok(())
    }
}

/// Settles which of several columns with a rating's heading is meant. «Рейтинг» also heads the
/// places from 1 to 16, where the best team has the lowest number.
fn column_of_ratings(whole: &Table, body: &[Row]) -> Result<Option<usize>> {
    let header =
        body.first().and_then(|first| whole.rows.iter().rfind(|it| it.number < first.number));
    let Some(header) = header else { return Ok(None) };
    let values = |column: usize| body.iter().filter_map(move |row| number(row.cell(column)));
    let is_rating = |&column: &usize| {
        mentions(header.cell(column), RATING_HEADINGS) && values(column).count() * 2 > body.len()
    };
    let mut columns: Vec<_> = (0..header.cells.len()).filter(is_rating).collect();
    if columns.len() > 1 {
        let is_place = |value: f64| value.fract() == 0.0 && (1.0..=TEAMS as f64).contains(&value);
        // A column in which values repeat, such as points that are all 0 so far, decides no pots.
        let is_varied =
            |column: usize| values(column).map(f64::to_bits).distinct().len() * 2 > TEAMS;
        columns.retain(|&column| is_varied(column) && !values(column).all(is_place));
    }
    match columns[..] {
        [one, other, ..] => {
            let cause =
                msg!("teams-two-ratings", one = header.cell(one), other = header.cell(other));
            Err(header.place(Error::new(cause).hint(msg!("teams-two-ratings-hint"))))
        }
        _ => Ok(columns.pop()),
    }
}

/// Whether every comma or point in the column stands as in `1,850`, and so marks thousands.
fn has_thousands(rows: &[&Row], column: usize) -> bool {
    let mut marked = rows.iter().map(|row| row.cell(column)).filter(|it| it.contains([',', '.']));
    marked.all(|text| matches!(text.as_bytes(), [b'1'..=b'9', b',' | b'.', _, _, _]))
}

/// With no known header, names are the column of text with most different entries, and ratings
/// the column of the greatest numbers, which a count of the rows is not.
fn guess_columns(table: &mut Table) -> Result<(usize, usize)> {
    table.drop_titles();
    let cells = |column: usize| table.rows.iter().map(move |row| row.cell(column));
    let is_numeric =
        |column: &usize| cells(*column).filter_map(number).count() * 2 > table.rows.len();
    let greatest = |column: &usize| cells(*column).filter_map(number).fold(f64::MIN, f64::max);
    let variety = |column: &usize| cells(*column).distinct().len();
    let (numeric, textual): (Vec<_>, Vec<_>) = (0..table.width()).rev().partition(is_numeric);
    let ratings =
        numeric.into_iter().max_by(|one, other| greatest(one).total_cmp(&greatest(other)));
    let (names, ratings) =
        textual.into_iter().max_by_key(variety).zip(ratings).ok_or_else(|| {
            Error::new(msg!("teams-no-columns")).hint(msg!("teams-no-columns-hint"))
        })?;
    // Words where the first rating should be are a header, unless the list is short without it.
    if table.rows.len() != TEAMS && number(table.rows[0].cell(ratings)).is_none() {
        table.rows.remove(0);
    }
    Ok((names, ratings))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(header: &str, count: usize, row: impl Fn(usize) -> String) -> Result<Teams> {
        let rows: Vec<_> = (1..=count).map(row).collect();
        Teams::in_file(&InputFile::new("a.csv", format!("{header}{}", rows.join("\n"))))
    }

    fn refusal(teams: Result<Teams>) -> String {
        teams.unwrap_err().to_string()
    }

    #[test]
    fn columns_are_found_without_a_known_header() {
        for header in ["", "Nr;Stadt;Wert;Verein\n"] {
            let teams = listing(header, 16, |n| format!("{n};Kyiv;{},5;Club {n}", 900 + n));
            assert_eq!(teams.unwrap().0[2], Team { name: "Club 3".to_owned(), rating: 903.5 });
        }
    }

    #[test]
    fn thousands_and_a_total_are_understood() {
        let row = |n: usize| match n {
            1 => "T1;950".to_owned(),
            17 => "Разом;17,085".to_owned(),
            _ => format!("T{n};1,{n:03}"),
        };
        let teams = listing("Team;Rating\n", 17, row).unwrap();
        assert_eq!((teams.0[0].rating, teams.0[15].rating), (950.0, 1016.0));
    }

    #[test]
    fn refusals_name_the_rows() {
        let header = "Team,Rating\n";
        let short = refusal(listing(header, 15, |n| format!("T{n},{n}")));
        assert!(short.starts_with("rows 2 to 16: 15 teams are listed"), "{short}");
        let equal = refusal(listing(header, 16, |n| format!("T{n},{}", n % 13)));
        assert!(equal.starts_with("rows 2 and 15: «T1» and «T14» both have 1 points"), "{equal}");
        let twice = refusal(listing(header, 16, |n| format!("T{},{n}", n % 15)));
        assert!(twice.starts_with("rows 2 and 17: «T1» is listed twice"), "{twice}");
        let wordy = refusal(listing(header, 16, |n| format!("T{n},{}", ["x", "1"][n % 2])));
        assert!(wordy.starts_with("row 3: the rating of «T2», `x`"), "{wordy}");
    }

    #[test]
    fn invented_teams_survive_a_task_file() {
        for lang in Lang::ALL {
            let teams = Teams::invented(Seed(5), lang);
            let table = toml::Table::from_iter([("teams".to_owned(), teams.data())]);
            assert_eq!(Teams::load(&table.into()).unwrap(), teams);
        }
    }
}
