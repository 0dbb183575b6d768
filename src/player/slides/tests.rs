use super::specimen::*;
use super::*;
use crate::base::colour::Rgb;
use crate::player::Player;

const LEFT: Rect = Rect { left: 10.0, top: 10.0, right: 30.0, bottom: 30.0 };
const RIGHT: Rect = Rect { left: 60.0, top: 10.0, right: 80.0, bottom: 30.0 };
const NOWHERE: Point = Point { x: 50.0, y: 90.0 };
const GREY: u32 = 0xC0C0C0;

fn texts(show: &Show) -> Vec<String> {
    show.look().iter().map(Seen::text).filter(|text| !text.is_empty()).collect()
}

fn press(show: &mut Show, label: &str) -> Clicked {
    show.click(show.find(label).unwrap_or_else(|| panic!("no {label} in {:?}", texts(show))))
}

/// A slide on which each click on "go" plays the next step on "it".
fn animated(steps: impl Fn(u32) -> Vec<String>) -> Page {
    let mut page = Page::still();
    let it = page.add(Piece::tile(LEFT, GREY, "it"));
    let go = page.add(Piece::tile(RIGHT, GREY, "go"));
    page.on_click(go, &steps(it));
    page
}

fn button(caption: &str, link: &str) -> Piece {
    Piece::tile(Rect::new(40.0, 60.0, 20.0, 10.0), GREY, caption).link(link)
}

#[test]
fn text_is_out_of_sight_under_a_fill_off_the_slide_or_in_its_backgrounds_colour() {
    let under = |cover: Piece| Page::still().with(Piece::label(LEFT, "a")).with(cover);
    let seen = |page: Page| texts(&Specimen::of([page]).show());
    assert!(seen(under(Piece::tile(LEFT, GREY, ""))).is_empty());
    assert!(seen(under(Piece::picture(LEFT, "other"))).is_empty());
    assert_eq!(seen(under(Piece::clear(LEFT))), ["a"]);
    assert_eq!(seen(under(Piece::tile(LEFT, GREY, "").preset("frame"))), ["a"]);
    assert_eq!(seen(under(Piece::merged([RIGHT], GREY))), ["a"]);
    assert!(seen(Page::still().with(Piece::tile(LEFT, GREY, "a").run(&solid(GREY)))).is_empty());
    assert!(
        seen(Page::still().with(Piece::label(Rect::new(110.0, 0.0, 9.0, 9.0), "a"))).is_empty()
    );
}

#[test]
fn nested_groups_scale_move_and_flip_their_members() {
    let inner = Piece::group(Rect::new(50.0, 0.0, 50.0, 50.0), [Piece::tile(LEFT, GREY, "a")]);
    let outer = Piece::group(Rect::new(0.0, 50.0, 50.0, 50.0), [inner])
        .with("<a:xfrm>", r#"<a:xfrm flipH="1">"#);
    let show = Specimen::of([Page::still().with(outer)]).show();
    assert_eq!(show.look()[0].area.centre().rounded(), Point { x: 20.0, y: 55.0 });
}

#[test]
fn a_tables_cells_stand_in_their_places() {
    let rows = [["a", "b"], ["c", "d"]].map(|row| row.map(String::from).to_vec());
    let show = Specimen::of([Page::still().with(Piece::table(LEFT, &rows))]).show();
    assert_eq!(texts(&show), ["a", "b", "c", "d"]);
    assert_eq!(show.find("c").unwrap().rounded(), Point { x: 15.0, y: 25.0 });
}

#[test]
fn a_layout_lends_its_shapes_links_and_places_but_not_its_prompts() {
    let title = |piece: Piece| piece.with("<p:nvPr/>", r#"<p:nvPr><p:ph type="title"/></p:nvPr>"#);
    let placeless = title(Piece::label(LEFT, "mine")).with("<a:off", "<a:none");
    let mut deck = Specimen::of([Page::still().with(placeless), Page::still()]);
    deck.layout =
        Page::still().with(title(Piece::label(RIGHT, "prompt"))).with(button("on", &jump(2)));
    let mut show = deck.show();
    assert_eq!(texts(&show), ["on", "mine"]);
    assert!(RIGHT.contains(show.find("mine").unwrap()));
    press(&mut show, "on");
    assert_eq!(show.slide(), Some(1));
}

#[test]
fn a_trigger_plays_its_steps_in_turn_and_then_starts_over() {
    let mut show = Specimen::of([animated(|it| vec![enter(it), exit(it)])]).show();
    for is_shown in [false, true, false, true] {
        assert_eq!(show.find("it").is_some(), is_shown);
        assert_eq!(press(&mut show, "go"), Clicked::Trigger);
    }
}

#[test]
fn emphasis_and_motion_last() {
    let steps = |it| vec![recolour(it, 0xFF0000), travel(it, 0.0, 0.5), turn_clear(it)];
    let mut show = Specimen::of([animated(steps)]).show();
    let start = show.clone();
    press(&mut show, "go");
    assert_eq!(show.look()[0].backdrop, Rgb(0xFF0000));
    press(&mut show, "go");
    assert_eq!(show.find("it").unwrap().rounded(), Point { x: 20.0, y: 70.0 });
    press(&mut show, "go");
    assert_eq!(texts(&show), ["go"]);
    assert_eq!(start.look()[0].backdrop, Rgb(GREY));
    assert_ne!(start.fingerprint(), show.fingerprint());
}

#[test]
fn a_long_delay_needs_waiting_and_a_flash_is_seen_only_on_the_way() {
    let mut late = Specimen::of([animated(|it| vec![delayed(30_000, &enter(it))])]).show();
    press(&mut late, "go");
    assert_eq!(texts(&late), ["go"]);
    late.wait(late.busy_for());
    assert_eq!(texts(&late), ["it", "go"]);

    let mut flash =
        Specimen::of([animated(|it| vec![enter(it) + &delayed(2_000, &exit(it))])]).show();
    let moments = flash.moments_after(RIGHT.centre());
    assert_eq!(moments.iter().map(|show| texts(show).len()).collect::<Vec<_>>(), [2, 1]);
    press(&mut flash, "go");
    assert_eq!(texts(&flash), ["go"]);
}

#[test]
fn clicks_play_the_main_sequence_by_paragraph_skip_hidden_slides_and_end_the_show() {
    let mut first = Page::default();
    let list = first.add(Piece::label(LEFT, "a\nb"));
    let second = r#"<p:txEl><p:pRg st="1" end="1"/></p:txEl></p:spTgt>"#;
    first.in_sequence(true, &enter(list).replace("</p:spTgt>", second));
    let mut hidden = Page::default();
    hidden.is_hidden = true;
    let mut deck = Specimen::of([first, hidden, Page::default()]);
    let mut show = deck.show();
    assert_eq!(texts(&show), ["a"]);
    show.click(NOWHERE);
    assert_eq!(texts(&show), ["a\nb"]);
    for slide in [Some(2), None] {
        assert_eq!(show.click(NOWHERE), Clicked::Advance);
        assert_eq!(show.slide(), slide);
    }
    deck.settings = "<kiosk/>";
    assert_eq!(deck.show().click(NOWHERE), Clicked::Nothing);
}

#[test]
fn timed_slides_advance_and_an_idle_kiosk_starts_again() {
    let mut timed = Page::still();
    timed.transition = r#"advTm="3000""#;
    let mut deck = Specimen::of([timed, Page::bounce(), Page::still()]);
    deck.settings = r#"<kiosk restart="60000"/>"#;
    let mut show = deck.show();
    for (seconds, slide) in [(2.9, 0), (0.1, 2), (56.0, 2), (1.5, 0)] {
        show.wait(seconds);
        assert_eq!(show.slide(), Some(slide));
    }
}

#[test]
fn slides_that_advance_in_a_ring_do_not_hang_the_player() {
    let mut deck = Specimen::of([Page::bounce(), Page::bounce()]);
    deck.settings = "<kiosk/>";
    let mut show = deck.show();
    show.wait(1e9);
    assert!(show.slide().is_some());
}

#[test]
fn a_link_back_keeps_a_slides_animations_and_advancing_resets_them() {
    let game = animated(|it| vec![exit(it)]).with(button("away", &jump(3)));
    for (way_back, is_reset) in
        [(jump(2), false), (action("hlinkshowjump?jump=lastslideviewed"), false), (jump(1), true)]
    {
        let pages = [Page::bounce(), game.clone(), Page::still().with(button("back", &way_back))];
        let (is_shown, others) = Specimen::of(pages).show().each_way(|mut show| {
            ["go", "away", "back"].into_iter().for_each(|label| _ = press(&mut show, label));
            show.find("it").is_some()
        });
        assert_eq!((is_shown, others), (is_reset, Vec::new()));
    }
}

#[test]
fn what_we_do_not_know_is_played_both_ways() {
    let game = animated(|it| vec![exit(it)]);
    let self_link = game.clone().with(button("again", &jump(1)));
    let replayed = Specimen::of([self_link]).show().each_way(|mut show| {
        ["go", "again"].into_iter().for_each(|label| _ = press(&mut show, label));
        show.find("it").is_some()
    });
    assert_eq!(replayed, (false, vec![(Doubt::Remembering, true)]));

    let shielded = Specimen::of([game.with(Piece::clear(RIGHT))]).show();
    let clicked = shielded.each_way(|mut show| press(&mut show, "go"));
    assert_eq!(clicked, (Clicked::Nothing, vec![(Doubt::Shielding, Clicked::Trigger)]));

    let outline = Piece::label(LEFT, "").link(&jump(2));
    let unfilled = Specimen::of([Page::still().with(outline), Page::still()]).show();
    let clicked = unfilled.each_way(|mut show| show.click(LEFT.centre()));
    assert_eq!(clicked, (Clicked::Link, vec![(Doubt::Unfilled, Clicked::Nothing)]));
}

#[test]
fn each_line_of_a_text_has_its_own_link_and_a_macro_is_not_run() {
    let menu = Piece::label(LEFT, "run\non").run(&action("macro?name=Go")).run(&jump(2));
    let mut show = Specimen::of([Page::still().with(menu), Page::still()]).show();
    assert_eq!(press(&mut show, "run"), Clicked::Foreign);
    assert_eq!(press(&mut show, "on"), Clicked::Link);
    assert_eq!(show.slide(), Some(1));
}

#[test]
fn a_script_clicks_by_text_and_refuses_what_a_deck_cannot_do() {
    let mut show = Specimen::of([animated(|it| vec![exit(it)])]).show();
    let mut perform =
        |line: &str| show.perform(&line.parse().unwrap()).map(|it| serde_json::json!(it));
    assert_eq!(perform("click GO!").unwrap()["effect"], "trigger");
    assert_eq!(perform("show").unwrap()["texts"], serde_json::json!(["go"]));
    for (line, words) in
        [("click it", "nothing in sight"), ("click 5 101", "outside"), ("update", "no sense")]
    {
        assert!(perform(line).unwrap_err().to_string().contains(words), "{line}");
    }
    perform("reopen").unwrap();
    assert!(perform("click it").is_ok());
}

#[test]
fn absurd_numbers_and_missing_targets_are_harmless() {
    let package = Specimen::of([animated(|it| vec![travel(it, 0.1, 0.1) + &enter(99)])]).package();
    let xml = package.text("ppt/slide1.xml").unwrap().into_owned();
    for value in ["0", "-1", "NaN", "1e308", "99999999999999", ""] {
        for attribute in ["cx", "cy", "x", "dur", "delay", "spid", "id", "val"] {
            let mut package = package.clone();
            let changed = xml
                .replace(&format!(" {attribute}=\""), &format!(" {attribute}=\"{value}\" was=\""));
            package.put("ppt/slide1.xml", changed);
            let mut show = Show::open(&package).unwrap();
            show.click(RIGHT.centre());
            show.wait(5.0);
            assert!(show.look().len() <= 2);
        }
    }
}

#[test]
fn what_is_recalled_is_what_a_fresh_look_sees_on_a_walk_through_real_decks() {
    use rand::seq::IndexedRandom;
    let described = |seen: &Seen<'_>| {
        let Seen { area, fill, backdrop, point, is_clickable, is_clear, .. } = seen;
        format!("{:?}", (area, fill, backdrop, point, is_clickable, is_clear, seen.text()))
    };
    let mut recall = Recall::default();
    for name in ["main-prize", "clear-link", "pie"] {
        let path = format!("tests/fixtures/faults/games/millionaire/{name}.pptx");
        let mut show = Show::open(&Package::open(&std::fs::read(path).unwrap()).unwrap()).unwrap();
        let (mut chance, mut met) = (crate::base::chance::Seed(1).chance(), Vec::new());
        for step in 0..400 {
            let fresh: Vec<_> = show.look().iter().map(described).map(std::rc::Rc::new).collect();
            assert_eq!(recall.look(&show, described), fresh, "{name} after {:?}", show.steps());
            met.push(show.fingerprint());
            let buttons = show.look().into_iter().filter(|seen| seen.is_clickable);
            match buttons.map(|seen| seen.point).collect::<Vec<_>>().choose(&mut chance) {
                // A lost game goes nowhere, so it is begun again and again.
                Some(&point) if step % 5 > 0 => _ = show.click(point),
                _ => show = show.reopened(),
            }
        }
        met.sort_unstable();
        met.dedup();
        assert!(met.len() > 15, "{name} showed only {} screens", met.len());
    }
}
