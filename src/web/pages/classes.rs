//! Classes: adding a list, mending it, and the gradebook.

use serde_json::json;

use super::Page;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::classroom::gradebook::shown_mark;
use crate::classroom::roster::Pupil;
use crate::input::InputFile;
use crate::web::jobs::Done;
use crate::web::reply::{Reply, encoded};
use crate::web::routes::Action;

const COLUMNS: [&str; 7] = ["name", "code", "school", "class", "teacher", "email", "id"];

fn cells(pupil: &Pupil) -> [Option<String>; 7] {
    let Pupil { name, code, school, class, teacher, email, platform_id, .. } = pupil.clone();
    [
        Some(name).filter(|name| Some(name) != code.as_ref()),
        code,
        school,
        class,
        teacher,
        email,
        platform_id,
    ]
}

fn pupil([name, code, school, class, teacher, email, platform_id]: [Option<String>; 7]) -> Pupil {
    Pupil {
        name: name.or(code.clone()).unwrap_or_default(),
        code,
        school,
        class,
        teacher,
        email,
        platform_id,
        ..Pupil::default()
    }
}

fn link(name: &str) -> String {
    format!("classes/{}", encoded(name))
}

pub fn all(page: &Page<'_>) -> Result<Reply> {
    let classes = page.home.classes().into_iter().map(|class| {
        json!({"name": class.name, "count": class.roster().ok().map(|roster| roster.pupils.len())})
    });
    page.render("classes", json!({"classes": classes.collect::<Vec<_>>()}))
}

pub fn add(page: &Page<'_>) -> Result<Action> {
    let pasted = page.request.raw("list").filter(|text| !text.trim().is_empty());
    let pasted = pasted.map(|text| InputFile {
        encoding: Some(encoding_rs::UTF_8),
        ..InputFile::new(page.text(&msg!("window-paste-list")), text)
    });
    let list = page.request.file("file").or(pasted);
    let list =
        list.ok_or_else(|| Error::new(msg!("window-no-list")).hint(msg!("window-no-list-hint")))?;
    let name =
        page.request.filled("name").map_or_else(|| page.text(&msg!("window-class")), String::from);
    let (class, roster) = page.home.add_class(&name, &list, page.lang)?;
    let done =
        Done::at(link(&class.name)).saying(msg!("window-class-read", count = roster.pupils.len()));
    let skipped = roster
        .skipped
        .iter()
        .map(|line| msg!("window-line-skipped", place = line.place.clone(), name = &line.text));
    Ok(Action::Done(done.warning_of(skipped.collect())))
}

pub fn list(page: &Page<'_>, name: &str) -> Result<Reply> {
    let class = page.home.class(name)?;
    let pupils = class.roster()?.pupils;
    page.render("class", json!({
        "name": class.name,
        "file": class.file_name,
        "version": class.version()?,
        "columns": COLUMNS,
        "pupils": pupils.iter().map(|pupil| cells(pupil).map(Option::unwrap_or_default)).collect::<Vec<_>>(),
    }))
}

pub fn save(page: &Page<'_>, name: &str) -> Result<Action> {
    let columns = COLUMNS.map(|column| page.request.texts(column).collect::<Vec<_>>());
    let rows = (0..columns[0].len()).map(|row| {
        columns.each_ref().map(|column| {
            column.get(row).filter(|text| !text.is_empty()).map(|text| text.to_string())
        })
    });
    // A row with neither a name nor a code has been cleared.
    let pupils: Vec<_> =
        rows.filter(|[name, code, ..]| name.is_some() || code.is_some()).map(pupil).collect();
    let kept = page.home.save_class(
        &page.home.class(name)?,
        page.request.text("version"),
        &pupils,
        page.lang,
    )?;
    let done = Done::at(link(name)).saying(msg!("window-class-saved", count = pupils.len()));
    Ok(Action::Done(Done { deleted: Some(kept), ..done }))
}

pub fn gradebook(page: &Page<'_>, name: &str) -> Result<Reply> {
    let class = page.home.class(name)?;
    let book = page.home.gradebook(&class)?;
    let rows = book.rows.iter().map(|row| {
        json!({
            "name": row.name,
            "marks": row.standings.iter().map(|&standing| shown_mark(standing)).collect::<Vec<_>>(),
            "average": row.average().map_or(String::new(), |average| tenths(average, page.lang)),
        })
    });
    let rows: Vec<_> = rows.collect();
    page.render(
        "gradebook",
        json!({"name": class.name, "file": class.file_name, "tasks": book.tasks, "rows": rows}),
    )
}

pub fn gradebook_file(page: &Page<'_>, name: &str) -> Result<Reply> {
    let bytes = page.home.gradebook(&page.home.class(name)?)?.workbook(page.lang)?;
    Ok(Reply::download(&format!("{} {name}.xlsx", page.text(&msg!("window-gradebook"))), bytes))
}

pub fn tenths(number: f64, lang: Lang) -> String {
    format!("{number:.1}").replace('.', if lang == Lang::Uk { "," } else { "." })
}
