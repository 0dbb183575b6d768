//! The gallery, and each game's options as a form.

use serde_json::{Value, json};

use super::Page;
use crate::app::home::GAMES;
use crate::app::options::{Entered, EnteredOptions};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::tasks::{self, GameOption, Maker, OptionKind, OptionValue, Order};
use crate::web::jobs::Done;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::routes::{Action, no_page};

pub fn gallery(page: &Page<'_>) -> Result<Reply> {
    let games: Vec<_> = tasks::makers().map(|maker| card(page, maker)).collect();
    page.render("games", json!({"games": games}))
}

fn card(page: &Page<'_>, maker: &Maker) -> Value {
    json!({"name": maker.name, "title": page.text(&maker.title()), "about": page.text(&maker.about())})
}

fn maker(name: &str) -> Result<&'static Maker> {
    tasks::makers().find(|maker| maker.name == name).ok_or_else(no_page)
}

pub fn form(page: &Page<'_>, name: &str) -> Result<Reply> {
    let maker = maker(name)?;
    let made = page.home.list(&[GAMES]).into_iter().filter(|item| maker.has_made(&item.name));
    page.render(
        "game",
        json!({
            "game": card(page, maker),
            "formats": maker.formats.iter().map(|format| format.extension()).collect::<Vec<_>>(),
            "options": fields(page, maker.name, maker.options),
            "made": made.map(|item| json!({"name": item.name})).collect::<Vec<_>>(),
        }),
    )
}

pub fn make(page: &Page<'_>, name: &str) -> Result<Action> {
    let (maker, home) = (maker(name)?, page.home.clone());
    let format =
        maker.formats.iter().find(|format| format.extension() == page.request.text("format"));
    let order = Order {
        format: *format.unwrap_or(&maker.formats[0]),
        seed: Seed::fresh(),
        lang: page.lang,
    };
    let options = entered(page.request, maker.name, maker.options);
    Action::job(move |observer| {
        let (file, warnings) = home.make_game(maker, &options, order, observer)?;
        let done = Done::at(format!("games/{}", maker.name));
        Ok(done.saying(msg!("window-game-made", name = file)).warning_of(warnings))
    })
}

/// A field's name starts with its owner's, so that several games can share a form.
fn field_name(owner: &str, option: &GameOption) -> String {
    format!("{owner}.{}", option.name)
}

pub fn fields(page: &Page<'_>, owner: &str, options: &[GameOption]) -> Vec<Value> {
    let field = |option: &GameOption| {
        let (kind, choices): (_, &[&str]) = match option.kind {
            OptionKind::Flag => ("flag", &[]),
            OptionKind::Choice(choices) => ("choice", choices),
            OptionKind::Number(_) => ("number", &[]),
            OptionKind::Text => ("text", &[]),
            OptionKind::File => ("file", &[]),
            OptionKind::Files(_) => ("files", &[]),
            OptionKind::Rows { .. } => ("rows", &[]),
        };
        let choices = choices.iter().map(|&choice| {
            json!({
                "name": choice,
                "label": page.text(&option.choice_label(owner, choice)),
                "help": page.text(&option.choice_help(owner, choice)),
                "is_default": option.default == Some(choice),
            })
        });
        json!({
                    "name": field_name(owner, option),
                    "kind": kind,
                    "label": page.text(&option.label(owner)),
                    "help": // Square brackets are the terminal's manner.
        page.text(&option.help(owner)).replace('[', "(").replace(']', ")"),
                    "default": option.default.unwrap_or_default(),
                    "has_default": option.default.is_some(),
                    "choices": choices.collect::<Vec<_>>(),
                })
    };
    options.iter().map(field).collect()
}

/// What is typed in a form is never taken for a path.
pub fn entered(request: &Request, owner: &str, options: &[GameOption]) -> EnteredOptions {
    let values = options.iter().filter_map(|option| {
        let name = field_name(owner, option);
        let value = match (option.kind, request.files(&name)) {
            (_, files) if !files.is_empty() => OptionValue::Files(files),
            (OptionKind::Flag, _) => request.filled(&name).map(|_| OptionValue::On)?,
            _ => OptionValue::Text(request.filled(&name)?.to_owned()),
        };
        Some((option.name, Entered::Value(value)))
    });
    EnteredOptions(values.gather())
}
