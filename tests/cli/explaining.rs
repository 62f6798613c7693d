//! `explain` and `hint`.

use crate::{COURSE, SOLVED, TWO, TYPO, finish, lines, objects, out, program, run};

#[test]
fn json_places_each_empty_cell_once_by_every_method() {
    for method in ["default", "colours", "techniques"] {
        let explanation =
            &objects(&out(&format!("explain --format json --method {method}"), COURSE))[0];
        assert_eq!(explanation["status"], "unique");
        let mut grid = COURSE.as_bytes().to_vec();
        for placed in explanation["steps"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|step| step["placed"].as_array().unwrap())
        {
            let [row, column, digit] =
                [0, 1, 2].map(|index| placed[index].as_u64().unwrap() as usize);
            assert_eq!(
                std::mem::replace(&mut grid[row * 9 + column - 10], b'0' + digit as u8),
                b'.'
            );
        }
        assert_eq!(grid, SOLVED.as_bytes(), "{method}");
    }
}

#[test]
fn broken_puzzles_get_their_diagnosis() {
    let explained = run("explain --format json", &lines(&[TYPO, TWO, "123"]));
    let explanations = objects(&explained.out);
    let statuses: Vec<_> = explanations.iter().map(|it| it["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["none", "multiple", "invalid"]);
    assert!(explanations[0]["diagnosis"].is_object() && explanations[1]["diagnosis"].is_object());
    assert_eq!((explained.code, run("explain", TYPO).code, run("explain", TWO).code), (2, 1, 0));
}

#[test]
fn verbosity_language_and_colour() {
    let [all, runs, result] =
        [1, 0, -1].map(|level| out(&format!("explain --verbosity {level}"), COURSE));
    assert!(all.len() > runs.len() && runs.len() > result.len());
    assert!(all.contains("Pass 1") && !all.contains('\u{1b}'));
    let in_environment = |variables: &[(&str, &str)]| {
        let mut command = program("explain");
        command.envs(variables.iter().copied());
        finish(command, COURSE).out
    };
    assert_eq!(in_environment(&[("LC_ALL", "de_DE.UTF-8")]), out("explain --lang de", COURSE));
    assert!(out("explain --lang de", COURSE).contains("Lauf 1"));
    assert!(in_environment(&[("CLICOLOR_FORCE", "1")]).contains('\u{1b}'));
    assert_eq!(in_environment(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]), all);
}

#[test]
fn a_format_for_puzzles_gives_the_position_reached() {
    assert_eq!(out("explain --format line", COURSE), lines(&[SOLVED]));
    assert_eq!(out("hint --format line", &SOLVED.replacen('8', ".", 1)), lines(&[SOLVED]));
}

#[test]
fn each_stage_of_a_hint_says_more() {
    let [place, rule, step] = [1, 2, 3].map(|stage| out(&format!("hint --stage {stage}"), COURSE));
    assert!(place.len() < rule.len() && rule.len() < step.len());
    assert_eq!(out("hint", COURSE), step);
    assert!(
        out("hint --all --format json", COURSE).len() > out("hint --format json", COURSE).len()
    );
}

#[test]
fn with_the_original_a_hint_names_the_wrong_entry() {
    assert!(out(&format!("hint --original {COURSE}"), TYPO).contains("r9c8"));
    let bad = run(&format!("hint --original {}", &COURSE[1..]), TYPO);
    assert!(bad.code == 2 && bad.err.contains("--original, line 1: found 80 cells"), "{bad:?}");
}

#[test]
fn json_reads_back_as_the_puzzle() {
    for command in ["explain", "hint"] {
        let json = out(&format!("{command} --format json"), &format!("first: {COURSE}"));
        assert_eq!(
            out("convert --format csv", &json),
            format!("name,puzzle\n\"first\",{COURSE}\n")
        );
    }
}
