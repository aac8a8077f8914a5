//! The app in other languages.

use anyhow::{Context, Result};
use oakboard_e2e::{Key, Launch};
use oakboard_text::{Language, message};
use serde_json::json;

use crate::{
    course::follow_the_hints,
    layout::{MISFITS, open_learn_page},
    tour::{self, Tour, visit},
};

fn language(tag: &str) -> Result<Language> {
    oakboard_languages::find(tag).context("no such language")
}

/// Declares a test for each tour. `scripts/test` gives one language to each web view.
macro_rules! tours {
    ($module:ident, $tag:literal: $($tour:ident),*) => {
        mod $module {
            $(#[tokio::test]
            async fn $tour() -> anyhow::Result<()> {
                super::tour::$tour(super::language($tag)?).await
            })*
        }
    };
    ($module:ident, $tag:literal) => {
        tours!($module, $tag: a_game_against_the_computer, a_game_for_two, games_and_their_analysis, practice_and_learn, the_course_the_plan_and_profiles);
    };
}

tours!(russian, "ru");
tours!(german, "de");
tours!(pseudo, "en-XA": a_game_for_two);

#[tokio::test]
async fn every_learn_page_fits_in_german_and_in_russian() -> Result<()> {
    let mut faults = Vec::new();
    for tag in ["de", "ru"] {
        let tour = Tour::start(language(tag)?, Launch::new()).await?;
        visit!(tour, tab_learn);
        let links: Vec<String> =
            serde_json::from_value(tour.app.eval("all('.sections a').map(link => link.hash)").await?)?;
        assert!(links.len() > 20);
        for link in links {
            open_learn_page(&tour.app, &link).await?;
            let misfits = tour.app.eval(MISFITS).await?;
            faults.extend((misfits != json!([])).then(|| format!("{link} in {tag}: {misfits}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

#[tokio::test]
async fn a_first_game_its_review_and_a_lesson_have_no_english_in_spanish_or_russian() -> Result<()> {
    for (tag, typed, shown) in [("es", "cf3", "Cf3"), ("ru", "Kf3", "Кf3")] {
        let language = language(tag)?;
        let tour = Tour::start(language, Launch::new()).await?;
        visit!(tour, welcome_new, exercise_next);
        while tour.app.eval("!$('.lesson-end')").await? == true {
            follow_the_hints(&tour.app).await?;
            tour.check("a step of a lesson").await?;
        }
        visit!(tour, tab_play);
        tour.app.keys(&format!("{typed}{}", Key::Enter)).await?;
        tour.app.sees(".move-table button", shown).await?;
        tour.until_said(".status", message!(status_your_move)).await?;
        for mv in ["f3e5", "h2h4"] {
            tour.app.play(mv).await?;
            tour.until_said(".status", message!(status_your_move)).await?;
        }
        visit!(tour, button_moves, button_more, play_resign, play_resign, button_review);
        tour.app.until("$('.summary')").await?;
        tour.check("a review").await?;
        tour.app.click("$('.moment .primary')").await?;
        tour.check("a moment of a review").await?;
    }
    Ok(())
}

#[tokio::test]
async fn the_app_follows_the_system_until_the_player_chooses_and_that_applies_at_once() -> Result<()> {
    let (french, russian) = (language("fr")?, language("ru")?);
    let app = Launch::two_players().variable("OAKBOARD_LANG", "").variable("LANGUAGE", "fr_CA").start().await?;
    app.play("g1f3").await?;
    app.expect("text('.move-table button')", "Cf3").await?;
    app.press(&message!(tab_settings).format(french)).await?;
    app.select(&message!(settings_language).format(french), "Русский").await?;
    app.until_restarted().await?;
    app.expect("[document.documentElement.lang, text('.move-table button')]", json!(["ru", "Кf3"])).await?;
    let figures = message!(settings_notation_figures, sample = "♘f3").format(russian);
    app.select(&message!(settings_notation).format(russian), &figures).await?;
    app.until_restarted().await?;
    app.expect("text('.move-table button')", "♘f3").await?;

    app.press_all(&[&message!(button_done).format(russian), &message!(tab_learn).format(russian)]).await?;
    app.click("$('.search input')").await?;
    app.eval("($('.search input').value = 'РОКИРОВКЕ', $('.search input').dispatchEvent(new Event('input')))").await?;
    app.until("$('.hits a').hash.startsWith('#/learn/castling')").await
}

#[tokio::test]
async fn right_to_left_mirrors_the_page_and_never_the_board() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.eval("document.documentElement.dir = 'rtl'").await?;
    let x = |element: &str| format!("{element}.getBoundingClientRect().x");
    app.until(&format!("{} < {} && {} < {}", x("$('.panel')"), x("$('.board')"), x("square('a1')"), x("square('h1')")))
        .await?;
    app.play("b1c3").await?;
    app.settle().await?;
    app.until(&format!("Math.abs({} - {}) < 2", x("$('.arrived')"), x("square('c3')"))).await?;
    app.expect(MISFITS, json!([])).await
}
