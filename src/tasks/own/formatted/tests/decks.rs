use super::*;
use crate::ooxml::formatted::{MAX_DEPTH, MAX_ITEMS_ON_SLIDE};

const WATER: &str = "water.pptx";
const SECOND: &str = "slides/slide2.xml";
const THIRD: &str = "slides/slide3.xml";
const FOURTH: &str = "slides/slide4.xml";
const LINK: &str = r#"<a:hlinkClick r:id="back" action="ppaction://hlinksldjump"/>"#;

/// A clear shape above the button «Повторити», with this link.
fn cover(link: &str) -> String {
    format!(
        r#"<p:sp><p:nvSpPr><p:cNvPr id="9" name="">{link}</p:cNvPr></p:nvSpPr><p:spPr><a:xfrm><a:off x="4699000" y="5080000"/><a:ext cx="2794000" cy="762000"/></a:xfrm><a:solidFill><a:srgbClr val="FFFFFF"><a:alpha val="1000"/></a:srgbClr></a:solidFill></p:spPr></p:sp></p:spTree>"#
    )
}

#[rustfmt::skip]
#[test]
fn each_fault_costs_its_own_criterion() {
    const CLICK: &str = "Дія після клацання";
    let to_the_end = cover(r#"<a:hlinkClick r:id="" action="ppaction://hlinkshowjump?jump=endshow"/>"#);
    let red = r#"<p:cSld><p:bg><p:bgPr><a:solidFill><a:srgbClr val="FFC7CE"/></a:solidFill></p:bgPr></p:bg>"#;
    assert_costs(WATER, &[
        ["presentation.xml", r#"(r:id=)"slide2"(.*)"slide3""#, r#"$1"slide3"$2"slide2""#, "Слайди та їх порядок"],
        ["presentation.xml", r#"cx="12192000""#, r#"cx="11500000""#, "Без зайвого форматування"],
        ["slide3.xml.rels", "slideLayout6", "slideLayout2", "Макети слайдів"],
        [THIRD, "<p:cSld>", red, "Тло"],
        [SECOND, "збирається у хмари", "зникає", "Текст збережено"],
        [THIRD, r#"lang="uk-UA"/><a:t>Скільки"#, r#"b="0"/><a:t>Скільки"#, "Заголовки слайдів: шрифт"],
        [SECOND, "<a:p>(<a:r><a:rPr [^>]*><a:t>Пара)", "<a:p><a:pPr><a:buNone/></a:pPr>$1", "Список «Вода випаровується»: вид списку"],
        [THIRD, "</a:tbl>", "<a:tr><a:tc/><a:tc/></a:tr></a:tbl>", "Таблиця «Потреба» на слайді 3"],
        [THIRD, "9DC3E6", "F4B183", "Таблиця «Потреба» на слайді 3: клітинки"],
        [SECOND, r#"x="7239000""#, r#"x="500000""#, "Рисунок picture1.png: розташування"],
        [SECOND, r#"cx="4064000" cy="3048000""#, r#"cx="3000000" cy="2250000""#, "Рисунок picture1.png: розмір"],
        [FOURTH, "ellipse", "rect", "Фігури на слайді 4"],
        [FOURTH, "FFD966", "FF0000", "Фігури на слайді 4: заливка й контур"],
        ["chart1.xml", "pieChart(.*)pieChart", "lineChart${1}lineChart", "Діаграма на слайді 3"],
        ["chart1.xml", ">30<", ">35<", "Діаграма на слайді 3: дані"],
        [THIRD, "Природознавство", "Фізика", "Колонтитули"],
        ["notesSlide1.xml", "куди зникають калюжі", "що таке дощ", "Нотатки"],
        [THIRD, "<p:fade/>", "<p:push/>", "Переходи"],
        [SECOND, r#"presetID="1""#, r#"presetID="10""#, "Анімація на слайді 2"],
        [SECOND, r#"clickEffect(.*?)spid="4"(.*?)afterEffect(.*?)spid="5""#, r#"afterEffect${1}spid="5"${2}clickEffect${3}spid="4""#, "Анімація на слайді 2"],
        [SECOND, "afterEffect", "clickEffect", "Анімація на слайді 2: початок"],
        ["slide4.xml.rels", r#""slide2.xml"#, r#""slide3.xml"#, CLICK],
        [FOURTH, "<a:hlinkClick [^>]*>", "", CLICK],
        [FOURTH, "</p:spTree>", &to_the_end, CLICK],
        [FOURTH, "</p:spTree>", &to_the_end.replace(r#"x="4699000" y="5080000""#, r#"x="1700000" y="2900000""#), "Анімація на слайді 4: початок"],
        [FOURTH, r#"spid="3"(.*)spid="3""#, r#"spid="2"${1}spid="2""#, "Анімація на слайді 4: початок"],
    ]);
}

#[rustfmt::skip]
#[test]
fn what_looks_and_plays_the_same_costs_nothing() {
    assert_costs(WATER, &[
        [FOURTH, "Shape 4", "Сонце", ""],
        [SECOND, "випаровується", "випа</a:t></a:r><a:r><a:t>ровується", ""],
        [SECOND, "(<p:sp>.*?</p:sp>)(<p:sp>.*?</p:sp>)", "$2$1", ""],
        [SECOND, r#"x="7239000""#, r#"x="7000000""#, ""],
        [SECOND, "<p:pic>.*</p:pic>", "<p:grpSp><p:grpSpPr/>$0</p:grpSp>", ""],
        [FOURTH, "FFD966", "FFFF00", ""],
        [FOURTH, r#"<a:hlinkClick [^>]*>(.*?)lang="uk-UA"/>"#, &format!("$1>{LINK}</a:rPr>"), ""],
        [FOURTH, "<a:hlinkClick [^>]*>(.*)</p:spTree>", &format!("${{1}}{}", cover(LINK)), ""],
    ]);
}

#[test]
fn a_slides_size_is_asked_for_where_the_starter_has_another() {
    let solution = changed(&sample(WATER), "presentation.xml", "6858000", "9144000");
    let own = learnt(&solution, Start::Stripped);
    assert_eq!(own.scheme.criteria[0].requirement.text(Lang::Uk), "Розмір слайда 4:3.");
    assert!(losses(&own, &sample(WATER)).0.starts_with("Розмір слайдів"));
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let solution = sample(WATER);
    let own = learnt(&solution, Start::Stripped);
    let groups = "<p:grpSp>".repeat(MAX_DEPTH) + &"</p:grpSp>".repeat(MAX_DEPTH);
    for (shapes, limit) in
        [(groups, MAX_DEPTH), ("<p:pic/>".repeat(MAX_ITEMS_ON_SLIDE), MAX_ITEMS_ON_SLIDE)]
    {
        let work = changed(&solution, THIRD, "</p:spTree>", &format!("{shapes}</p:spTree>"));
        let error = own.task.judge(&work).unwrap_err().message().text(Lang::En);
        assert!(error.contains(&limit.to_string()), "{error}");
    }
}
