//! Walks through every page and dialog at the size of a small phone, and checks after each step that all is in one
//! language and that no label is cut off or overlaps another.

use std::{env, fs, path::Path};

use anyhow::{Result, ensure};
use oakboard_e2e::{App, Launch, SIZES};
use oakboard_text::{Language, Message, message};
use serde_json::{Value, json};

use crate::{QUEEN_ATTACKED, layout::MISFITS};

/// The user's own text is in Cyrillic. The third game has an illegal move.
const GAMES: &str = r#"[Event "Вечер"] [White "Анна"] [Black "Борис"] [Date "2024.03.09"] [TimeControl "300+2"]
1. e4 {[%clk 0:04:58] Начало} e5 (1... c5!? 2. Nf3) 2. Qg4 d5 3. a3 Bxg4 0-1

[White "Вера"]
1. d4 d5 1/2-1/2

[White "Глеб"]
1. e4 e5 2. Ke3 *
"#;

/// What is in Latin letters in any language: the path of the data folder, and the values of PGN tags.
const NOT_THE_APPS: &str = ".about code, .tags dd, option, script, #too-old";
/// The same, for names.
const NAMES: &str =
    r"/Oakboard|OAKBOARD_LANG|PGN|FEN|ECO|Lichess|Chess\.com|FIDE|MIT|Apache|CC0|CSV|record\.damaged-1\.json/g";

/// Returns what marks a text as English. Russian and the pseudo-language have no ASCII letters of their own.
fn sign_of_english(language: Language) -> &'static str {
    match language.tag() {
        "ru" | "en-XA" => "/[A-Za-z]{2}/",
        _ => {
            r"/\b(the|and|your?|with|of|is|to|for|this|not|moves?|games?|white|black|king|pawn|opening|defence)\b(?!\p{L})/iu"
        }
    }
}

/// Finds the text and the labels that have that sign, apart from moves, squares and names.
const ENGLISH: &str = r"(skipped, names, sign) => {
    const notation = /\b([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=[QRBN])?|O-O(-O)?)\b/g;
    const labels = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const shownBy = element => [
        ...labels.map(name => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].filter(node => node.nodeType == Node.TEXT_NODE).map(node => node.data),
    ];
    return all(`body :not(${skipped})`).flatMap(shownBy).filter(shown => sign.test(shown.replace(names, '').replace(notation, '')));
}";

pub(crate) struct Tour {
    pub(crate) app: App,
    language: Language,
}

/// Presses the buttons that these messages label, and checks the page after each.
macro_rules! visit {
    ($tour:expr, $($id:ident),+) => {
        $($tour.press(message!($id)).await?;)+
    };
}
pub(crate) use visit;

impl Tour {
    pub(crate) async fn start(language: Language, launch: Launch) -> Result<Self> {
        let tour = Self { app: launch.language(language).start().await?, language };
        tour.app.resize(SIZES[3]).await?;
        tour.check("start").await?;
        Ok(tour)
    }

    async fn untranslated(&self) -> Result<Value> {
        self.app.settle().await?;
        // The pseudo-language has only messages.
        let prose = if self.language == Language::PSEUDO { ", .opening, .today *, .today-line *" } else { "" };
        let skipped = json!(format!("{NOT_THE_APPS}{prose}"));
        self.app.eval(&format!("({ENGLISH})({skipped}, {NAMES}, {})", sign_of_english(self.language))).await
    }

    /// With `OAKBOARD_SCREENSHOTS`, it leaves a picture of the page in that folder.
    pub(crate) async fn check(&self, place: &str) -> Result<()> {
        let english = self.untranslated().await?;
        let misfits = if self.language == Language::PSEUDO { json!([]) } else { self.app.eval(MISFITS).await? };
        let tag = self.language.tag();
        if let Some(folder) = env::var_os("OAKBOARD_SCREENSHOTS") {
            self.app.screenshot(&Path::new(&folder).join(format!("{tag} {place:.40}.png"))).await?;
        }
        ensure!(english == json!([]), "after {place}, this is not in {tag}: {english}");
        ensure!(misfits == json!([]), "after {place}, this does not fit in {tag}: {misfits}");
        Ok(())
    }

    pub(crate) async fn press(&self, label: Message) -> Result<()> {
        self.app.press(&label.format(self.language)).await?;
        self.check(&label.english()).await
    }

    pub(crate) async fn until_said(&self, selector: &str, message: Message) -> Result<()> {
        self.app.sees(selector, &message.format(self.language)).await?;
        self.check(&message.english()).await
    }
}

pub(crate) async fn a_game_against_the_computer(language: Language) -> Result<()> {
    let settings = json!({ "stop_after_blunder": true, "clock": { "seconds": 600, "increment": 5 } });
    let tour =
        Tour::start(language, Launch::new().stored("record.json", "{".into()).settings(settings).fen(QUEEN_ATTACKED))
            .await?;
    visit!(tour, button_dismiss, tab_settings, settings_about, button_done);
    tour.app.play("a2a3").await?;
    tour.until_said(".status", message!(status_blunder)).await?;
    visit!(tour, button_take_back, button_hint);
    tour.app.note("d4").await?;
    visit!(tour, button_hint, button_hint);
    tour.app.until("$('.shapes').dataset.shapes.includes('Arrow')").await?;
    tour.app.play("d4e3").await?;
    tour.until_said(".status", message!(status_your_move)).await?;
    visit!(tour, play_new_game, new_game_more, clock_other, clock_delay, button_start_game);
    tour.app.play("e2e4").await?;
    visit!(tour, button_more, play_resign, play_resign, play_new_game, button_resume);
    tour.app.click("$('.points')").await?;
    visit!(
        tour,
        button_close,
        button_more,
        play_resign,
        play_resign,
        play_again,
        record_clear,
        button_go_back,
        tab_games
    );
    tour.app.count(".chart", 2).await?;
    tour.check("the charts").await?;
    visit!(tour, tab_progress, start_online, opponent_matched, button_hint, button_go_back);
    tour.app.play("a2a3").await?;
    visit!(tour, play_new_game, opponent_any_rating, new_game_resign, button_start_game, tab_progress);
    tour.app.until("$('.rating-graph')").await?;
    tour.check("the rating's graph").await
}

pub(crate) async fn a_game_for_two(language: Language) -> Result<()> {
    let tour = Tour::start(language, Launch::two_players()).await?;
    tour.app.drag("b1", "b3").await?;
    tour.until_said(".note", message!(button_learn_more)).await?;
    tour.app.play("e2e4 d7d5 e4d5 c7c6 d5c6 d8d2 b1d2 g8f6 c6b7 f6e4").await?;
    visit!(tour, button_more, play_offer_draw, button_go_back, button_more, play_resign, button_go_back);
    tour.app.tap("b7 a8").await?;
    tour.app.count(".promotion", 1).await?;
    tour.check("a promotion").await?;
    tour.press(message!(board_promotion_choice, role = message!(role_queen))).await?;
    tour.app.play("e4f2 a8b8 f2h1 b8c8").await?;
    tour.until_said(".actions", message!(play_again)).await?;

    tour.app.expect("document.documentElement.lang", language.tag()).await?;
    tour.app
        .eval("($('.brand').append('The chess'), $('.player-bar').ariaLabel = 'Your seat', $('.name').append('Nxe4'))")
        .await?;
    assert_eq!(tour.untranslated().await?, json!(["The chess", "Your seat"]));
    Ok(())
}

pub(crate) async fn games_and_their_analysis(language: Language) -> Result<()> {
    let tour = Tour::start(language, Launch::new()).await?;
    tour.app.copy(GAMES).await?;
    visit!(tour, tab_games, filter_open, games_openings, button_close, games_paste, import_see_why, button_close);
    visit!(tour, button_dismiss);
    tour.app.click("$('.bar label')").await?;
    visit!(tour, games_delete, button_dismiss);
    let kind = message!(filter_kind).format(language);
    tour.app.select(&kind, &message!(filter_deleted).format(language)).await?;
    tour.app.count(".game-list li", 2).await?;
    tour.app.click("$('.bar label')").await?;
    visit!(tour, games_erase, button_go_back, games_undelete, button_dismiss);
    tour.app.select(&kind, &message!(filter_all).format(language)).await?;

    tour.app.click("all('.game-list a').find(link => link.textContent.includes('Анна'))").await?;
    visit!(tour, button_next_move, analysis_engine);
    tour.app.until("text('.lines b')").await?;
    visit!(tour, analysis_comment, analysis_discard, analysis_engine, analysis_play_on, button_go_back);
    visit!(tour, button_more, analysis_details, button_close, button_more, analysis_copy_fen, button_review);
    tour.app.until("$('.summary')").await?;
    visit!(tour, review_next_moment, button_try_again, review_show_answer);

    tour.press(message!(review_practise_side, side = message!(side_white))).await?;
    tour.until_said(".status", message!(status_your_move)).await?;
    visit!(tour, tab_practice, tab_games, games_analysis_board, button_more, analysis_edit);
    // A tab has the same name as this button.
    tour.app.click("$('.controls .primary')").await?;
    tour.check("playing from the editor").await?;
    visit!(tour, button_go_back, editor_clear);
    Ok(())
}

pub(crate) async fn practice_and_learn(language: Language) -> Result<()> {
    let tour = Tour::start(language, Launch::new()).await?;
    visit!(tour, tab_practice, pattern_mate_in_one, button_hint, exercise_show_piece, exercise_show_move);
    tour.app.until("$('.shapes').dataset.shapes.includes('Arrow')").await?;
    let squares = tour.app.eval(r"$('.shapes').dataset.shapes.match(/[a-h]\d/g).join('')").await?;
    tour.app.play(squares.as_str().unwrap_or_default()).await?;
    tour.until_said(".controls", message!(exercise_next)).await?;
    visit!(tour, tab_practice);
    tour.app.click("$('.drills a')").await?;
    tour.until_said(".note", message!(task_two_rooks)).await?;

    let puzzles = tour.app.folder().join("puzzles.csv");
    fs::write(&puzzles, "1,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,900,80,90,100,mateIn1,,\n")?;
    tour.app.drop_file(&puzzles).await?;
    visit!(tour, button_dismiss, button_more, practice_remove, button_go_back, tab_learn);

    tour.app.click("$('.search input')").await?;
    tour.app.keys("e4").await?;
    tour.app.until("$('.hits li')").await?;
    tour.check("a search").await?;
    tour.app.eval("location.hash = '#/learn/knight'").await?;
    tour.app.until("$('.try .board-piece')").await?;
    tour.check("a Learn page").await?;
    tour.app.eval("location.hash = '#/learn/italian-game'").await?;
    visit!(tour, line_play, button_next_move, explorer_open);
    tour.app.until("$('.explored button')").await?;
    tour.press(message!(explorer_add, side = message!(side_white))).await?;

    tour.app.eval("location.hash = '#/repertoire/white'").await?;
    tour.app.until("$('.gaps a')").await?;
    visit!(tour, button_more, repertoire_remove_all, button_go_back);
    tour.app.click("$('.next .button')").await?;
    tour.app.shapes("[Arrow(e2, e4)]").await?;
    tour.app.play("e2e4").await?;
    tour.until_said(".status", message!(drill_line_ends)).await
}

pub(crate) async fn the_course_the_plan_and_profiles(language: Language) -> Result<()> {
    let tour = Tour::start(language, Launch::new()).await?;
    visit!(tour, welcome_new, exercise_next, button_hint, course_back, tab_play, today_begin);
    while tour.app.eval("!$('.lesson-end')").await? == true {
        tour.app.click("$('.skip[aria-disabled=false]') ?? $('.controls .primary')").await?;
        tour.app.settle().await?;
    }
    tour.check("the end of a lesson").await?;
    tour.app.eval("location.hash = '#/today'").await?;
    tour.app.until("$('.today li')").await?;
    visit!(tour, tab_settings, profiles_title, profiles_add);
    tour.app.keys("Анна").await?;
    visit!(tour, profile_save, button_close, tab_settings, button_done, tab_play, play_new_game, opponent_friend);
    Ok(())
}
