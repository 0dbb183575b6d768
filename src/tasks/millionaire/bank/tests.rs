use super::*;

fn read(name: &str, text: &str) -> Result<Reading> {
    read_file(&InputFile::new(name, text))
}

/// Each question's text and its right answer.
fn keys(name: &str, text: &str) -> Vec<String> {
    let entries = read(name, text).unwrap().entries;
    entries.iter().map(|entry| format!("{} {}", entry.text, entry.answers[entry.right])).collect()
}

fn refusal(name: &str, text: &str) -> String {
    read(name, text).unwrap_err().to_string()
}

#[test]
fn the_whole_column_tells_labels_from_texts() {
    assert_eq!(keys("a.csv", "1+1?,2,4,8,16,1\n2+2?,2,4,8,16,2"), ["1+1? 2", "2+2? 4"]);
    assert_eq!(keys("a.csv", "1+1?,2,4,8,16,2\n4+4?,2,4,8,16,8"), ["1+1? 2", "4+4? 8"]);
    let mixed = refusal("a.csv", "1+1?,2,4,8,16,2\n4+4?,2,4,8,16,8\n8+8?,2,4,8,16,D");
    assert!(mixed.starts_with("row 1: the right answer «2» may mean"), "{mixed}");
}

#[test]
fn the_other_letters_tell_whether_b_is_second_or_third() {
    assert_eq!(keys("a.csv", "p?,w,x,y,z,В\nq?,w,x,y,z,D"), ["p? x", "q? z"]);
    assert_eq!(keys("a.csv", "p?,w,x,y,z,B\nq?,w,x,y,z,г"), ["p? y", "q? z"]);
    assert_eq!(keys("a.txt", "p?\nA. w\nB. x\nC. y\nD. z\nANSWER: В"), ["p? x"]);
    assert_eq!(keys("a.txt", "p?\nА) w\nБ) x\nВ) y\nГ) z\nВідповідь: B"), ["p? y"]);
}

#[test]
fn columns_are_found_in_any_order() {
    let reading = read("a.csv", "LEVEL;Answer;D;C;B;A;Question\nhard;b;z;y;x;w;p?").unwrap();
    let entry = &reading.entries[0];
    assert_eq!((entry.answers.concat(), entry.right, entry.level), ("wxyz".into(), 1, Some(2)));
    assert_eq!(keys("a.csv", "Question,Correct,Wrong 1,Wrong 2,Wrong 3\np?,3,1,2,4"), ["p? 3"]);
}

#[test]
fn kahoots_template_gives_its_four_answer_questions() {
    let template = "\n;Quiz template\n;Add questions and choose the correct answers\n\n\n\n\n\
        ;Question - max 120 characters;Answer 1 - max 75 characters;Answer 2 - max 75 characters;\
        Answer 3 - max 75 characters;Answer 4 - max 75 characters;Time limit (sec) – 5, 10, 20;\
        Correct answer(s) - choose at least one\n\
        1;p?;w;x;y;z;20;3\n2;q?;yes;no;;;20;1\n3;r?;w;x;y;z;20;1,2\n4;;;;;;;\n";
    assert_eq!(keys("a.csv", template), ["p? y"]);
    let skipped = read("a.csv", template).unwrap().skipped;
    assert_eq!(
        skipped.iter().map(|(place, _)| place.text(Lang::En)).collect::<Vec<_>>(),
        ["a.csv, row 10", "a.csv, row 11"]
    );
}

#[test]
fn gift_keeps_escaped_marks_and_skips_other_kinds() {
    let text = "$CATEGORY: x\n::t\\::: a \\= \\{b\\}? {~w#no =\\=x\\#1 ~%-5%y ~z####see}\n\
        ::u::[html]<p>Kyiv &amp; <b>Lviv</b> are</p>{\n~%100%cities\n\n~b\n~c\n~d} of Ukraine.\n\n\
        pi {#3.14:0.01}\n\nmatch {=a -> b =c -> d}\n\nthree {=a ~b ~c}\n\ntwo {~%50%a ~%50%b ~c ~d}";
    assert_eq!(keys("a.txt", text), ["a = {b}? =x#1", "Kyiv & Lviv are _____ of Ukraine. cities"]);
    assert_eq!(read("a.txt", text).unwrap().skipped.len(), 4);
}

#[test]
fn a_missing_right_answer_is_named_with_its_place() {
    let options = "A) w\nB) x\nC) y\nD) z";
    for (name, text, place) in [
        ("a.csv", "p?,w,x,y,z,1\nq?,w,x,y,z,".to_owned(), "row 2"),
        ("a.gift", "// note\n\np? {~w ~x ~y ~z}".to_owned(), "line 3"),
        ("a.txt", format!("p?\n{options}\n\nq?\n{options}\nANSWER: A"), "line 2"),
        ("a.txt", format!("p?\n{options}\nANSWER: A\nq?\n{options}"), "line 8"),
    ] {
        let error = refusal(name, &text);
        assert!(error.starts_with(&format!("{place}: the right answer is missing")), "{error}");
    }
}

#[test]
fn a_damaged_dbase_file_is_refused_without_a_panic() {
    let whole = include_bytes!("../../../../tests/fixtures/inputs/questions/dbase-866/Level1.dbf");
    assert_eq!(
        dbase::read(&InputFile::new("a.dbf", whole)).unwrap().entries[0].text,
        "Скільки буде 20 + 11?"
    );
    for length in [0, 9, 31, 100, 230, 1_000] {
        assert!(dbase::read(&InputFile::new("a.dbf", &whole[..length])).is_err(), "{length}");
    }
}

#[test]
fn a_bank_without_levels_is_split_into_thirds_after_its_repeats_go() {
    let rows: String = (0..17).map(|number| format!("q{}?,w,x,y,z,1\n", number % 16)).collect();
    let bank = Bank::new(read("a.csv", &rows).unwrap().entries).unwrap();
    assert_eq!([0, 1, 2].map(|level| bank.level(level).len()), [6, 5, 5]);
    assert_eq!(
        Message::joined(bank.warnings, "|").text(Lang::En),
        "a.csv, row 17: skipped a repeat of a.csv, row 1"
    );
}

#[test]
fn shuffling_keeps_the_right_answer_and_spreads_it() {
    for lang in Lang::ALL {
        let bank = Bank::built_in(lang).unwrap();
        assert!((0..LEVELS).all(|level| bank.level(level).len() >= 20) && bank.warnings.is_empty());
        let shuffled = bank.clone().shuffled(Seed(1));
        let key = |question: &Question| question.answers[question.right].clone();
        assert!(bank.questions().map(key).eq(shuffled.questions().map(key)));
        assert!((0..CHOICES).all(|choice| shuffled.questions().any(|one| one.right == choice)));
    }
}
