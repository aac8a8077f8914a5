//! Any screen.

use anyhow::{Context, Result, ensure};
use oakboard_e2e::{App, Key, Launch, SIZES};
use oakboard_protocol::ImportText;
use serde_json::json;

pub(crate) const FITS_THE_WIDTH: &str = "document.documentElement.scrollWidth <= innerWidth";

/// Lists the texts that are cut off at a side, stick out of their box or the window, or lie over another.
pub(crate) const MISFITS: &str = r"(() => {
    const layer = all('dialog').pop() ?? $('.menu:not([hidden])') ?? document.body;
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    const [faults, seen] = [new Set, []];
    for (let node; node = walker.nextNode();) {
        const parent = node.parentElement;
        const isUnseen = parent.closest('svg, option, .visually-hidden, details:not([open]) > :not(summary), .board');
        if (!node.data.trim() || isUnseen || getComputedStyle(parent).visibility == 'hidden') continue;
        const range = document.createRange();
        range.selectNode(node);
        for (let { left, right, top, bottom } of range.getClientRects()) {
            const inset = (bottom - top) / 4;
            [top, bottom] = [top + inset, bottom - inset];
            let isBound = true;
            for (let box = parent; box; box = box.parentElement) {
                const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
                if (/inline$|contents/.test(style.display)) continue;
                // What scrolls sideways by design, such as a wide table, is whole.
                isBound &&= !(style.overflowX == 'auto' && box.matches('.table, .move-text, .move-table'));
                const sticksOut = left < edges.left - 2 || right > edges.right + 2 ||
                    box.matches('button, a') && (top < edges.top || bottom > edges.bottom);
                const isShortenedByDesign = style.textOverflow == 'ellipsis' && box.closest('.game-list, .lines, .opening, .chapters, .course-link, header');
                isBound &&= !isShortenedByDesign;
                if (isBound && sticksOut && right > left) faults.add(`cut off: ${node.data} in ${box.tagName}.${box.className}`);
                if (style.overflowX != 'visible' && box != document.documentElement) {
                    [left, right, top, bottom] = [Math.max(left, edges.left), Math.min(right, edges.right), Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
                }
                if (style.position == 'fixed') break;
            }
            if (right - left < 1 || bottom - top < 1) continue;
            const bar = parent.closest('.masthead, .messages, .back-link, .bar');
            const other = seen.find(it => it.bar == bar && it.left < right - 2 && left < it.right - 2 && it.top < bottom && top < it.bottom);
            if (other && other.node != node) faults.add(`overlap: ${node.data} and ${other.node.data}`);
            seen.push({ node, bar, left, right, top, bottom });
        }
    }
    const pen = document.createElement('canvas').getContext('2d');
    for (const field of layer.querySelectorAll('input[placeholder]')) {
        const style = getComputedStyle(field);
        pen.font = `${style.fontSize} ${style.fontFamily}`;
        const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        // Larger text may shorten a hint.
        const isCut = room > 0 && parseFloat(style.fontSize) <= 16 && pen.measureText(field.placeholder).width > room + 2;
        if (isCut) faults.add(`cut off: ${field.placeholder} in a field of ${room} px`);
    }
    return [...faults];
})()";

pub(crate) async fn learn_links(app: &App) -> Result<Vec<String>> {
    app.press("Learn").await?;
    app.sees("h1", "Learn").await?;
    let links: Vec<String> = serde_json::from_value(app.eval("all('.sections a').map(link => link.hash)").await?)?;
    ensure!(links.len() > 20, "the contents are missing");
    Ok(links)
}

/// Opens a Learn page, and checks that it fits the window and has every placeholder filled in.
pub(crate) async fn open_learn_page(app: &App, link: &str) -> Result<()> {
    app.eval(&format!("location.hash = '{link}'")).await?;
    app.until(&format!("$('.sidebar [aria-current]').hash == '{link}'")).await?;
    app.until("all('.try').every(it => it.querySelector('.board-piece')) && !text('article').includes('{')").await?;
    app.until(FITS_THE_WIDTH).await.with_context(|| format!("on {link}"))
}

async fn assert_the_table_fits(app: &App) -> Result<()> {
    let in_sight =
        "all('.squares, .status, .note, :is(.actions, .controls) button:not(.menu *, [hidden])').every(element => {
        const box = element.getBoundingClientRect();
        const at = (x, y) => element.contains(document.elementFromPoint(x, y));
        // The right edge may lie under the panel's floating scroll bar.
        return at(box.left + 4, box.top + 4) && at(box.right - 24, box.bottom - 4) && box.right <= innerWidth;
    })";
    for size in SIZES {
        app.resize(size).await?;
        app.until(in_sight).await.with_context(|| format!("at {size:?}"))?;
        app.until(
            "square('a1').getBoundingClientRect().width >= 40 && document.documentElement.scrollWidth <= innerWidth",
        )
        .await?;
        app.until("all('.controls > button:not([hidden]), nav > *').every(it => it.offsetWidth >= 44 && it.offsetHeight >= 44)")
            .await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_game_and_an_exercise_show_without_scrolling_at_every_size() -> Result<()> {
    let app = Launch::new()
        .settings(json!({ "clock": { "seconds": 1800, "increment": 20 } }))
        .fen("4k3/8/8/b7/8/8/3N4/R3K3 w")
        .start()
        .await?;
    app.drag("d2", "f3").await?;
    app.note("pinned").await?;
    assert_the_table_fits(&app).await?;

    app.press_all(&["Practice", "Any puzzle"]).await?;
    app.note("Find the one move").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn a_phone_keeps_board_and_buttons_in_sight_with_the_moves_a_menu_a_notice_or_large_text() -> Result<()> {
    let in_sight = |selector: &str| {
        format!(
            "all('{selector}').filter(it => it.getClientRects().length).map(it => {{
                const box = it.getBoundingClientRect();
                return [box.top + 4, box.bottom - 4].every(y => it.contains(document.elementFromPoint(box.x + box.width / 2, y)));
            }}).join().match(/^true(,true)*$/)"
        )
    };
    let table = in_sight(".squares, .stepping button, .move-table [aria-current], .controls button");
    let app = Launch::two_players().stored("record.json", "{".into()).start().await?;
    app.resize(SIZES[3]).await?;
    app.until(&format!("$('.notices') && {table}")).await?;
    app.press("Settings").await?;
    app.until(&in_sight("dialog .notices, dialog footer button")).await?;
    app.press_all(&["Dismiss", "Done"]).await?;
    app.play("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6").await?;
    let buttons_top = "$('.controls').getBoundingClientRect().top";
    let before = app.eval(buttons_top).await?;
    app.press("Moves").await?;
    app.expect(buttons_top, before).await?;
    for text_size in ["16px", "24px"] {
        app.eval(&format!("document.documentElement.style.fontSize = '{text_size}'")).await?;
        for size in [(360, 640), (390, 844), (844, 390)] {
            app.resize(size).await?;
            app.press("Previous move").await?;
            app.until(&table).await.with_context(|| format!("at {size:?} with text of {text_size}"))?;
            app.press("More").await?;
            app.until(&in_sight(".menu button")).await?;
            app.press("Flip board").await?;
        }
    }
    Ok(())
}

#[tokio::test]
async fn a_page_keeps_its_scroll_and_its_report_to_itself() -> Result<()> {
    let app = Launch::new().start().await?;
    app.resize(SIZES[3]).await?;
    app.invoke(ImportText("1. e4 *\n\n1. d4 *".into())).await?;
    app.sees(".task-bar", "Added 2 games").await?;
    learn_links(&app).await?;
    app.expect("text('.task-bar section')", "").await?;
    app.eval("scrollTo(0, 500)").await?;
    app.eval("location.hash = '#/learn/castling'").await?;
    app.until("text('h1') == 'Castling' && scrollY == 0").await?;
    app.settle().await?;
    app.eval("scrollTo(0, 700)").await?;
    app.press("Play").await?;
    app.until("$('.play') && scrollY == 0").await?;
    for place in [700, 500] {
        app.back().await?;
        app.expect("scrollY", place).await?;
    }
    Ok(())
}

#[tokio::test]
async fn nothing_lies_under_a_notch_and_what_follows_a_game_shows_at_every_size() -> Result<()> {
    let app = Launch::new().start().await?;
    app.resize((360, 720)).await?;
    app.eval("['top', 'bottom'].forEach(edge => document.documentElement.style.setProperty(`--safe-${edge}`, '40px'))")
        .await?;
    app.until("$('.far').getBoundingClientRect().top >= 40 && $('nav').getBoundingClientRect().bottom <= 680").await?;
    app.eval("['top', 'bottom'].forEach(edge => document.documentElement.style.removeProperty(`--safe-${edge}`))")
        .await?;

    app.lose_a_game().await?;
    app.press("Play again").await?;
    app.sees(".note", "stop you after a blunder").await?;
    assert_the_table_fits(&app).await?;

    app.resize(SIZES[3]).await?;
    app.press_all(&["New game", "Two players", "Start game"]).await?;
    app.play("f2f3 e7e5 g2g4 d8h4").await?;
    app.status("Checkmate. Red won").await?;
    assert_the_table_fits(&app).await?;

    // Play again takes the place of the button that leads back to the present.
    app.keys(&Key::Left).await?;
    app.double_click("named('Back to now')").await?;
    app.until_answered().await?;
    app.status("Checkmate. Red won").await?;

    app.resize(SIZES[3]).await?;
    app.press("Review").await?;
    app.until(
        "all('.summary th').length && all('.summary th').every(it => parseFloat(getComputedStyle(it).fontSize) >= 12)",
    )
    .await
}

#[tokio::test]
async fn every_tab_works_on_a_phone_with_text_at_twice_the_size_upright_and_on_its_side() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.eval("document.documentElement.style.fontSize = '200%'").await?;
    for (size, moves) in [(SIZES[3], "e2e4 e7e5"), (SIZES[4], "g1f3 b8c6")] {
        app.resize(size).await?;
        app.play(moves).await?;
        for (press, shown) in [
            ("New game", ".opponents"),
            ("Go back", ".play"),
            ("Practice", ".drills a"),
            ("Fork", ".exercise"),
            ("Games", ".game-list li"),
            ("Learn", ".sections a"),
            ("Progress", ".calendar .day"),
            ("Settings", ".looks"),
            ("Done", ".calendar"),
            ("Play", ".play"),
        ] {
            app.press(press).await?;
            app.until(&format!("$('{shown}')")).await?;
            app.settle().await?;
            assert_eq!(app.eval(MISFITS).await?, json!([]), "after {press} at {size:?}");
            app.until(FITS_THE_WIDTH).await.with_context(|| format!("after {press} at {size:?}"))?;
        }
    }
    Ok(())
}
