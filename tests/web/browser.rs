//! What people do on the page, in real Chromium.

use fantoccini::key::Key::{Backspace, Control, Down, End, Enter, Home, Left, Right, Up};
use itertools::Itertools;
use serde_json::json;

use crate::chromium::Chromium;
use crate::common::COURSE;
use crate::site::{Site, address};
use crate::{HARD, mistyped};

const SOLVE: &str = ".buttons [value=default]";

fn cell(name: &str) -> String {
    format!("[name=cell][aria-label={name}]")
}

/// The fill-in grid as a line.
fn entered(browser: &Chromium) -> String {
    let script = "return [...document.getElementsByName('cell')].map(c => c.value || '.').join('')";
    browser.run(script).as_str().unwrap().to_owned()
}

#[test]
fn a_copied_table_is_pasted_stepped_through_printed_and_resumed() {
    let Some(browser) = Chromium::start(json!({})) else { return };
    let site = Site::start();
    let rows = COURSE.as_bytes().chunks(9).map(|row| {
        format!("<tr>{}", row.iter().map(|&cell| format!("<td>{}", cell as char)).join(""))
    });
    let table = rows.format("").to_string().replace('.', "");
    browser.open(&format!(
        "data:text/html,<p>Sudoku 17</p><table>{table}</table><p>0 mal gepr&uuml;ft"
    ));
    browser.press(&format!("{Control}ac"));
    browser.open(&site.origin);
    browser.click("#text");
    browser.press(&format!("{Control}v"));
    browser.see("#status", "9×9, 32 digits");
    assert_eq!(entered(&browser), COURSE);

    browser.click(SOLVE);
    browser.see(".counters", "Pass 1,");
    for (key, pass) in [(Right, 2), (Right, 3), (Left, 2)] {
        browser.press(&key);
        browser.see(".counters", &format!("Pass {pass},"));
    }
    browser.press(&End);
    browser.see("h1", "Result");
    assert_eq!((browser.count(".canvas .given"), browser.count(".canvas .solved")), (32, 49));
    browser.press(&Home);
    browser.see(".counters", "Pass 1,");
    browser.click(".list [href='?step=40']");
    browser.see(".counters", "Pass 40,");
    assert_eq!(browser.url(), site.origin.clone() + &address(COURSE, "steps?step=40"));

    browser.click("#print");
    browser.find(".sheet .marks text");
    assert_eq!(pages(&browser.pdf()), 1);
    let filled = browser.count(".given, .solved");
    browser.click(".tabs :not([aria-current])");
    browser.find(".sheet svg:not(:has(.marks))");
    assert_eq!(pages(&browser.pdf()), 1);

    browser.click(".sheet .button");
    browser.click("#resume");
    browser.see("#status", &format!("9×9, {filled} digits"));
    assert!(filled > 32 && browser.count(".backdrop .marks text") > 0);
    browser.assert_no_errors();
}

fn pages(pdf: &[u8]) -> usize {
    assert!(pdf.starts_with(b"%PDF"));
    String::from_utf8_lossy(pdf).matches("/MediaBox").count()
}

#[test]
fn the_grid_is_filled_in_by_keyboard_and_bad_input_is_explained() {
    let Some(browser) = Chromium::start(json!({})) else { return };
    let site = Site::start();
    browser.open(&site.origin);
    browser.click(&cell("r1c1"));
    for key in ["5", &Right, "3", &Down, "5"] {
        browser.press(key);
    }
    browser.see("#status", "The 5 in r1c1 clashes with the 5 in r2c2.");
    assert_eq!(browser.count("[aria-invalid=true]"), 2);
    browser.press("x");
    browser.see("#status", "“x” in r2c2");
    for key in ["7", &Up, &Backspace, &Left, "6"] {
        browser.press(key);
    }
    browser.find("#editor[aria-busy=false]");
    assert_eq!(entered(&browser), format!("6{:.>10}{:.>70}", "7", ""));
    assert_eq!(browser.value("#text").matches(char::is_numeric).join(""), "67");
    assert_eq!(browser.count("[aria-invalid=true]"), 0);

    browser.press(&Enter);
    browser.see("h1", "Several solutions");
    browser.back();
    browser.see("#status", "2 digits");
    assert_eq!(entered(&browser).replace('.', ""), "67");

    let markup = "</textarea><script>document.title = 'run'</script><img src=x>";
    browser.click("#text");
    browser.press(&format!("{Control}a"));
    browser.press(markup);
    browser.see("#status", "no puzzle");
    browser.click(SOLVE);
    browser.find("#editor:not([aria-busy]) .notice.bad");
    assert_eq!(browser.value("#text"), markup);
    assert_eq!(browser.count("main img, main script"), 0);

    browser.open(&(site.origin.clone() + &address(&mistyped(), "")));
    browser.click(SOLVE);
    browser.see("h1", "No solution");
    browser.click(".corrections a");
    browser.click(SOLVE);
    browser.see(".counters", "Pass 1,");
    browser.assert_no_errors();
}

#[test]
fn on_a_german_phone_a_new_puzzle_gets_hints_and_every_size_fits() {
    let phone = json!({
        "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 740 } },
        "prefs": { "intl.accept_languages": "de-AT,de,en" },
    });
    let Some(browser) = Chromium::start(phone) else { return };
    let site = Site::start();
    let assert_fits =
        || assert_eq!(browser.run("return document.documentElement.scrollWidth"), 360);
    browser.open(&site.origin);
    browser.click("[value=new]");
    browser.see("#status", "9×9");
    assert_fits();
    let puzzle = entered(&browser);

    browser.click("[value=hint]");
    browser.see("[aria-current]", "1. Wo");
    browser.click("#more");
    browser.see("[aria-current]", "2. Welche Regel");
    browser.click("#more");
    browser.see("[aria-current]", "3. Der Schritt");
    assert_fits();
    browser.click("#play");
    browser.click("button#language");
    browser.see("#status", "digits");
    assert_eq!(puzzle.chars().zip(entered(&browser).chars()).filter(|(a, b)| a != b).count(), 1);

    browser.click("[value=clear]");
    browser.see("#status", "Paste");
    browser.click("[name=size] [value='4x4']");
    browser.find(&cell("r16c16"));
    browser.click("#zoom");
    browser.click(&cell("r1c1"));
    browser.press("16");
    browser.see("#status", "16×16, 1 digit");
    assert_fits();

    browser.open(&(site.origin.clone() + &address(HARD, "steps?step=22")));
    browser.find(".canvas .ring");
    assert_fits();
    browser.click("#next");
    browser.see(".counters", "Lauf 23,");
    browser.run("scrollTo(0, document.body.scrollHeight)");
    browser.click(".list [href$='step=22']");
    browser.see(".counters", "Lauf 22,");
    let top = browser.run("return document.querySelector('.viewport').getBoundingClientRect().top");
    assert!(top.as_f64().unwrap() > -1.0, "the grid is out of sight, at {top}");
    browser.assert_no_errors();
}

#[test]
fn without_scripts_the_grid_and_the_text_both_solve() {
    let scriptless =
        json!({ "prefs": { "profile.managed_default_content_settings.javascript": 2 } });
    let Some(browser) = Chromium::start(scriptless) else { return };
    let site = Site::start();
    browser.open(&site.origin);
    browser.click("#text");
    browser.press(&COURSE.replacen('8', ".", 1));
    browser.click("noscript [value=text]");
    browser.see("#status", "31 digits");
    browser.click(&cell("r1c1"));
    browser.press("8");
    browser.click(SOLVE);
    browser.click("#next");
    browser.see(".counters", "Pass 2,");
    assert_eq!(browser.url(), site.origin.clone() + &address(COURSE, "steps?step=2"));
    browser.click("#last");
    browser.see("h1", "Result");
    assert_eq!(browser.count(".canvas .solved"), 49);
}
