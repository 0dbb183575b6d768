use super::*;
use crate::ooxml::formatted::{MAX_DEPTH, MAX_ITEMS};

const GARDEN: &str = "garden.docx";
const BODY: &str = "word/document.xml";
const STYLES: &str = "styles.xml";

#[rustfmt::skip]
#[test]
fn each_fault_costs_its_own_criterion() {
    const STRAY: &str = "Без зайвого форматування";
    assert_costs(GARDEN, &[
        [BODY, r#"w:left="1701""#, r#"w:left="1417""#, "Поля"],
        [BODY, r#"w:w="11906" w:h="16838""#, r#"w:w="16838" w:h="11906""#, STRAY],
        [BODY, r#"w:num="2""#, r#"w:num="1""#, "Колонки"],
        [STYLES, r#"w:hAnsi="Arial""#, r#"w:hAnsi="Verdana""#, "Шрифт тексту"],
        [STYLES, r#"<w:sz w:val="52"/>"#, r#"<w:sz w:val="48"/>"#, "Назва документа: шрифт"],
        [STYLES, r#"2E7D32("/><w:sz w:val="28")"#, "C00000$1", "Заголовки 1-го рівня: шрифт"],
        [BODY, r#"<w:b/>(</w:rPr><w:t [^>]*>вісім)"#, "$1", "Жирні слова"],
        [BODY, "<w:r>(<w:t [^>]*>Сад стане)", "<w:r><w:rPr><w:b/></w:rPr>$1", STRAY],
        [BODY, r#"(Title"/>)(.*?)Шкільний"#, r#"$1<w:jc w:val="left"/>$2           Шкільний"#, "Назва документа: вирівнювання й відступи"],
        [BODY, r#"(BodyText"/>)(</w:pPr><w:r>)(<w:t [^>]*>Навесні)"#, r#"$1<w:ind w:firstLine="0"/>$2<w:tab/>$3"#, "Основний текст: вирівнювання й відступи"],
        [STYLES, r#"w:before="240""#, r#"w:before="0""#, "Заголовки 1-го рівня: інтервали"],
        [STYLES, r#"w:pos="8505""#, r#"w:pos="6000""#, "Абзац «Початок…»: табуляція"],
        [STYLES, "<w:pBdr>.*?</w:pBdr>", "", "Абзац «Початок…»: межі й заливка"],
        [STYLES, "FFF2CC", "DDEBF7", "Абзац «Початок…»: межі й заливка"],
        [STYLES, r#"heading 1("/><w:basedOn.*?)<w:outlineLvl w:val="0"/>"#, "Large$1", "Заголовки 1-го рівня: структура"],
        [BODY, "<w:numPr>.*?</w:numPr>(.*?)робочі", "${1}• робочі", "Список «робочі рукавиці;»: вид списку"],
        ["numbering.xml", "bullet", "decimal", "Список «робочі рукавиці;»: вид списку"],
        [BODY, "</w:tbl>", "<w:tr><w:tc><w:p/></w:tc><w:tc><w:p/></w:tc><w:tc><w:p/></w:tc></w:tr></w:tbl>", "Таблиця «Дерево»"],
        [BODY, r#"<w:gridSpan w:val="2"/>(.*?</w:tc>)"#, "$1<w:tc><w:p/></w:tc>", "Таблиця «Дерево»: об’єднання клітинок"],
        [STYLES, "<w:insideV [^>]*>", "", "Таблиця «Дерево»: межі"],
        [BODY, "C5E0B3", "FFFFFF", "Таблиця «Дерево»: клітинки"],
        [BODY, r#"cx="1440000" cy="1080000""#, r#"cx="1920000" cy="1440000""#, "Рисунок picture1.png: розмір"],
        [BODY, "<wp:wrapSquare [^>]*>", "<wp:wrapTopAndBottom/>", "Рисунок picture1.png: розташування"],
        [BODY, ">right<", ">left<", "Рисунок picture1.png: розташування"],
        ["header1.xml", "самоврядування", "життя", "Верхній колонтитул: текст"],
        ["footer1.xml", "<w:fldSimple[^>]*>(.*)</w:fldSimple>", "$1", "Номер сторінки"],
        [BODY, r#"<w:r><w:fldChar w:fldCharType="begin"/>.*?"separate"/></w:r>(.*)<w:r><w:fldChar [^>]*></w:r>"#, "$1", "Автоматичний зміст"],
        [BODY, r#"<w:fldSimple w:instr=" SEQ[^>]*>(.*?)</w:fldSimple>"#, "$1", "Автоматичний номер у назві"],
        [BODY, "<w:footnoteReference [^>]*>", "", "Виноска"],
        ["footnotes.xml", "молоде дерево", "кущ", "Виноска"],
        ["document.xml.rels", "example.org/sad", "example.org/city", "Гіперпосилання"],
        [BODY, r#"w:name="Дерева""#, r#"w:name="Кущі""#, "Закладка"],
        [BODY, "MERGEFIELD Клас", "MERGEFIELD Школа", "Поле злиття"],
        [BODY, "кропива", "кропіва", "Текст збережено"],
        [BODY, " На уроках біології[^<]*", "", "Текст збережено"],
        [BODY, "<w:r>(<w:t [^>]*>пляшку)", "<w:r><w:rPr><w:vanish/></w:rPr>$1", "Текст збережено"],
        [BODY, "(робочі рукавиці;)(.*)(лопату або граблі;)", "$3$2$1", "Текст збережено"],
    ]);
}

#[rustfmt::skip]
#[test]
fn what_looks_the_same_costs_nothing() {
    let heading = r#"<w:spacing w:before="240" w:after="120"/><w:outlineLvl w:val="0"/></w:pPr><w:r><w:rPr><w:b/><w:color w:val="00B050"/><w:sz w:val="28"/></w:rPr>"#;
    assert_costs(GARDEN, &[
        [BODY, "пустир", "пус</w:t></w:r><w:r><w:t>тир", ""],
        [BODY, "<w:tbl>", "<w:p/><w:p/><w:tbl>", ""],
        [BODY, r#"<w:pStyle w:val="Heading1"/></w:pPr><w:r>"#, heading, ""],
        [BODY, r#"w:left="1701""#, r#"w:left="1720""#, ""],
        [BODY, "«Клас»", "7-А клас", ""],
        [BODY, "<wp:align>right</wp:align>", "<wp:posOffset>4200000</wp:posOffset>", ""],
        [BODY, "пустир", r#"</w:t></w:r><w:del><w:r><w:delText>ліс</w:delText></w:r></w:del><w:r><w:t>пустир"#, ""],
        [STYLES, r#"w:hAnsi="Arial""#, r#"w:hAnsi="Liberation Sans""#, ""],
        ["header1.xml", "самоврядування", "самоврядуваня", ""],
        ["document.xml.rels", "https://example.org/sad", "http://www.example.org/sad/", ""],
    ]);
}

#[test]
fn a_requirement_has_its_values_and_feedback_says_where_and_what() {
    let solution = sample(GARDEN);
    let own = learnt(&solution, Start::Stripped);
    let requirement = own.scheme.criteria[0].requirement.text(Lang::Uk);
    assert_eq!(requirement, "Поля сторінки: ліве 3 см, решта по 2 см.");
    let work = changed(
        &solution,
        BODY,
        "<w:r>(<w:t [^>]*>Як долучитися</w:t></w:r></w:p>)",
        r#"<w:r><w:rPr><w:sz w:val="25"/></w:rPr>$1"#,
    );
    let feedback = "Абзац «Як долучитися». Має бути: розмір 14 пт. У вас: розмір 12,5 пт.";
    assert_eq!(losses(&own, &work).1, feedback);
}

#[test]
fn a_joined_paragraph_is_intact_and_a_lost_repetition_is_not() {
    let refrain = "<w:p><w:r><w:t>Хто посадить дерево, той не забуде школи.</w:t></w:r></w:p>";
    let solution =
        changed(&sample(GARDEN), BODY, "<w:tbl>.*</w:tbl>", &format!("{refrain}${{0}}{refrain}"));
    let own = learnt(&solution, Start::Stripped);
    assert_eq!(losses(&own, &changed(&solution, BODY, refrain, "")).0, "Текст збережено");
    let joined = changed(
        &solution,
        BODY,
        "(рукавиці;</w:t></w:r>)</w:p><w:p><w:pPr>.*?</w:pPr>",
        "$1<w:r><w:br/></w:r>",
    );
    assert_eq!(losses(&own, &joined).0, "");
}

#[test]
fn a_named_style_is_asked_for_once_it_has_points() {
    let solution = sample(GARDEN);
    let mut own = learnt(&solution, Start::Stripped);
    let work = changed(&solution, STYLES, "Оголошення", "Інший");
    assert_eq!(losses(&own, &work).0, "");
    own.scheme.criteria = own.task.criteria();
    assert_eq!(losses(&own, &work).0, "Абзац «Початок…»: стиль");
}

#[rustfmt::skip]
#[test]
fn with_a_teachers_starter_only_the_difference_is_the_task() {
    let solution = sample(GARDEN);
    for [part, pattern, old, title] in [
        [BODY, r#"w:w="11906" w:h="16838""#, r#"w:w="8391" w:h="11906""#, "Розмір і орієнтація сторінки"],
        [BODY, r#"w:w="11906" w:h="16838""#, r#"w:w="16838" w:h="11906""#, "Розмір і орієнтація сторінки"],
        [BODY, "кропива", "кропіва", "Зміни в тексті"],
        [BODY, "<w:tbl>", "<w:p><w:r><w:t>Це зайвий рядок.</w:t></w:r></w:p><w:tbl>", "Видалення зайвого"],
        [BODY, "(робочі рукавиці;)(.*)(лопату або граблі;)", "$3$2$1", "Порядок"],
        [STYLES, "Оголошення", "Інший", "Абзац «Початок…»: стиль"],
    ] {
        let starter = changed(&solution, part, pattern, old);
        let own = learnt(&solution, Start::Teacher(file(&starter)));
        let titles = own.scheme.criteria.iter().map(|criterion| criterion.title.text(Lang::Uk));
        let titles: Vec<_> = titles.take_while(|title| title != "Текст збережено").collect();
        assert_eq!(titles, [title]);
        assert_eq!(losses(&own, &solution).0, "");
        assert!(losses(&own, &starter).0.starts_with(title));
    }
}

#[test]
fn another_picture_fails_only_where_that_can_be_seen() {
    let (mut work, part) = (sample(GARDEN), "word/media/image1.png");
    let own = learnt(&work, Start::Stripped);
    let saved_again = [work.bytes(part).unwrap(), b"\0"].concat();
    let other = sample("water.pptx").bytes("ppt/media/image1.png").unwrap().to_vec();
    let title = "Рисунок picture1.png";
    for (bytes, lost) in
        [(saved_again, String::new()), (other, title.into()), (b"JFIF".into(), format!("{title}?"))]
    {
        work.put(part, bytes);
        assert_eq!(losses(&own, &work).0, lost);
    }
}

#[test]
fn a_new_page_is_made_by_any_break_but_not_by_empty_paragraphs() {
    let before_the_table = |xml: &str| {
        changed(&sample(GARDEN), BODY, r#"<w:p><w:pPr><w:pStyle w:val="Caption"/>"#, xml)
    };
    let own = learnt(&before_the_table("$0<w:pageBreakBefore/>"), Start::Stripped);
    assert_eq!(
        losses(&own, &before_the_table(r#"<w:p><w:r><w:br w:type="page"/></w:r></w:p>$0"#)).0,
        ""
    );
    let faked = before_the_table(&("<w:p/>".repeat(30) + "$0"));
    assert_eq!(losses(&own, &faked).0, "Назви рисунків і таблиць: розміщення");
}

#[test]
fn a_symbol_is_the_same_however_it_is_stored() {
    let with = |xml: &str| {
        changed(
            &sample(GARDEN),
            BODY,
            "субота, 10:00</w:t></w:r>",
            &format!("${{0}}<w:r>{xml}</w:r>"),
        )
    };
    let own = learnt(&with(r#"<w:sym w:font="Wingdings" w:char="F028"/>"#), Start::Stripped);
    assert_eq!(
        losses(&own, &with(r#"<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>(</w:t>"#)).0,
        ""
    );
    assert_eq!(losses(&own, &with("<w:t>(</w:t>")).0, "Зміни в тексті");
}

#[test]
fn an_equation_is_left_to_a_person() {
    let solution = changed(&sample(GARDEN), BODY, "<w:tbl>", "<w:p><w:oMath/></w:p><w:tbl>");
    let own = learnt(&solution, Start::Stripped);
    let manual = own.scheme.criteria.iter().filter(|it| own.scheme.is_manual(&it.id));
    let titles: Vec<_> = manual.map(|criterion| criterion.title.text(Lang::Uk)).collect();
    assert_eq!(titles, ["Формула: відповідність зразку"]);
    assert_eq!(losses(&own, &sample(GARDEN)).0, "Формула");
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let solution = sample(GARDEN);
    let own = learnt(&solution, Start::Stripped);
    let nested = |start: &str, end: &str| start.repeat(MAX_DEPTH + 1) + &end.repeat(MAX_DEPTH + 1);
    for (blocks, limit) in [
        (nested("<w:tbl><w:tr><w:tc>", "</w:tc></w:tr></w:tbl>"), MAX_DEPTH),
        (nested("<w:sdt>", "</w:sdt>"), MAX_DEPTH),
        (format!("<w:p>{}</w:p>", nested("<w:hyperlink>", "</w:hyperlink>")), MAX_DEPTH),
        (format!("<w:p>{}</w:p>", "<w:oMath/>".repeat(MAX_ITEMS)), MAX_ITEMS),
    ] {
        let work = changed(&solution, BODY, "<w:body>", &format!("<w:body>{blocks}"));
        let error = own.task.judge(&work).unwrap_err().message().text(Lang::En);
        assert!(error.contains(&limit.to_string()), "{error}");
    }
}
