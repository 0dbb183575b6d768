use super::*;
use crate::app::Unobserved;
use crate::base::i18n::Lang;
use crate::classroom::gradebook::shown_mark;
use crate::classroom::roster::Pupil;

fn home() -> (tempfile::TempDir, Home) {
    let desk = tempfile::tempdir().unwrap();
    let home = Home::open(Some(&desk.path().join("home"))).unwrap();
    (desk, home)
}

fn names(home: &Home, class: &str) -> Vec<String> {
    home.class(class).unwrap().roster().unwrap().pupils.into_iter().map(|it| it.name).collect()
}

#[test]
fn nothing_outside_or_hidden_is_found() {
    let (desk, home) = home();
    for path in ["secret", "home/.hidden", "home/games/plain"] {
        files::write(&desk.path().join(path), b"").unwrap();
    }
    assert!(home.find(&[GAMES, "plain"]).is_ok());
    let absolute = desk.path().join("secret").display().to_string();
    for names in [&["..", "secret"][..], &["games/../../secret"], &[&absolute], &[".hidden"], &[]] {
        assert!(home.find(names).is_err(), "{names:?}");
    }
}

#[test]
fn an_edit_and_a_deletion_can_be_undone_and_a_stale_edit_is_refused() {
    let (_desk, home) = home();
    let list = InputFile::new("list", "Ann Sample\nBob Example");
    let (class, roster) = home.add_class("9", &list, Lang::En).unwrap();
    let version = class.version().unwrap();
    let kept = home.save_class(&class, &version, &roster.pupils[..1], Lang::En).unwrap();
    assert!(home.save_class(&class, &version, &[Pupil::coded("7")], Lang::En).is_err());
    assert_eq!(names(&home, "9"), ["Ann Sample"]);
    home.restore(&kept, &Unobserved).unwrap();

    let deleted = home.delete(&[CLASSES, &class.file_name]).unwrap();
    assert!(home.classes().is_empty());
    home.restore(&deleted, &Unobserved).unwrap();
    assert_eq!(names(&home, "9"), ["Ann Sample", "Bob Example"]);
    assert_eq!(home.deleted().len(), 1, "the edited list, which the restored one replaced");
}

#[test]
fn the_sample_has_right_and_wrong_works_and_something_to_decide() {
    for lang in Lang::ALL {
        let (_desk, home) = home();
        let task = home.add_sample(lang, &Unobserved).unwrap();
        let results = task.results().unwrap().unwrap();
        let full = results.round.max_points().value() - 1.0;
        let is_right: Vec<_> =
            results.entries.iter().map(|it| it.standing.points.value() == full).collect();
        assert_eq!(is_right, [true, false, false, false, false, false, true]);
        assert_eq!(questions(&results).len(), 5);
        let book = home.gradebook(&home.classes()[0]).unwrap();
        assert!(
            shown_mark(book.rows[0].standings[0]).ends_with('?')
                && book.rows[0].average().is_none()
        );
    }
}

#[test]
fn an_upload_never_replaces_another_and_stays_in_its_folder() {
    let (_desk, home) = home();
    let task = home.add_sample(Lang::En, &Unobserved).unwrap();
    let works = [("../../a.xlsx", "one"), ("a.xlsx", "two"), ("a.xlsx", "one"), ("CON", "three")];
    task.add_works(&works.map(|(name, bytes)| InputFile::new(name, bytes)), &Unobserved).unwrap();
    let read = |name| fs::read_to_string(task.works_folder().join(name)).unwrap();
    assert_eq!([read("a.xlsx"), read("a (2).xlsx")], ["one", "two"]);
    assert_eq!(task.works().len(), 5 + 3);
    assert!(!task.works().contains(&"CON".to_owned()) && !task.has_unmarked());
}
