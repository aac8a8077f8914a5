//! The mouse, and fingers.

use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MouseActions, PointerAction};

use crate::{App, chromium};

fn move_to((x, y): (f64, f64)) -> PointerAction {
    PointerAction::MoveTo { duration: None, x, y }
}

fn square(name: &str) -> String {
    format!("square('{name}')")
}

impl App {
    /// The middle of an element, which is scrolled into view first.
    async fn reach(&self, element: &str) -> Result<(f64, f64)> {
        let script = format!(
            "(element => {{
                if (!isAtRest()) return false;
                const centre = box => [box.x + box.width / 2, box.y + box.height / 2];
                const middle = () => centre(element.getClientRects()[0]);
                const inSight = element.contains(document.elementFromPoint(...middle()));
                if (!inSight) element.scrollIntoView({{ block: 'center' }});
                const [x, y] = middle();
                // The page would take a quicker press in the same place for half of a double tap.
                const last = window.lastPress;
                if (last && performance.now() - last.time < 400 && Math.hypot(x - last.x, y - last.y) < 30) return false;
                return x >= 0 && y >= 0 && x < innerWidth - 1 && y < innerHeight - 1 && [x, y];
            }})({element})"
        );
        self.until(element).await?;
        // The driver refuses a point outside the window, where something that is still sliding in may be.
        let (x, y) = self.wait_for(&script, "a point in the window", |at| at[0].as_f64().zip(at[1].as_f64())).await?;
        Ok((x.round(), y.round()))
    }

    /// Presses at the first point, and lets go at the last. In Chromium it is a finger that does it.
    async fn stroke(&self, points: &[(f64, f64)]) -> Result<()> {
        if chromium::is_on() {
            chromium::stroke(&self.client, points).await
        } else {
            self.mouse(MOUSE_BUTTON_LEFT, points).await
        }
    }

    async fn mouse(&self, button: u64, points: &[(f64, f64)]) -> Result<()> {
        let mut actions: Vec<_> = points.iter().copied().map(move_to).collect();
        actions.insert(1, PointerAction::Down { button });
        actions.push(PointerAction::Up { button });
        let actions = actions.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then);
        // The driver often gives only a status, which the error's usual form leaves out.
        self.client.perform_actions(actions).await.map_err(|error| anyhow!("the mouse failed: {error:?}"))
    }

    /// Clicks the element that a JavaScript expression gives.
    pub async fn click(&self, element: &str) -> Result<()> {
        self.stroke(&[self.reach(element).await?]).await.with_context(|| format!("on {element}"))
    }

    /// Clicks a control twice, with no time to read what the first click has put there.
    pub async fn double_click(&self, element: &str) -> Result<()> {
        let (x, y) = self.reach(element).await?;
        let script = format!(
            "(async () => {{
                const options = {{ bubbles: true, cancelable: true, detail: 1, clientX: {x}, clientY: {y} }};
                // Events have their time from when they are made, so a slow machine makes no difference.
                for (const click of [0, 1].map(() => new MouseEvent('click', options))) {{
                    document.elementFromPoint({x}, {y}).dispatchEvent(click);
                    do await new Promise(done => setTimeout(done, 30)); while (unanswered > 0);
                }}
            }})()"
        );
        self.eval(&script).await.map(drop)
    }

    /// Clicks squares, given with spaces between them.
    pub async fn tap(&self, squares: &str) -> Result<()> {
        for name in squares.split_whitespace() {
            self.click(&square(name)).await?;
        }
        Ok(())
    }

    /// Clicks out moves such as `e2e4 e7e5`, and waits for each to be drawn.
    pub async fn play(&self, moves: &str) -> Result<()> {
        for (from, to) in moves.split_whitespace().map(|uci| uci.split_at(2)) {
            self.tap(&format!("{from} {to}")).await?;
            self.until(&format!("square('{from}').ariaLabel.endsWith('empty') || square('{to}').matches('.last')"))
                .await?;
        }
        Ok(())
    }

    /// Makes a first move as white against the computer, since a game needs one, and resigns.
    pub async fn lose_a_game(&self) -> Result<()> {
        self.play("a2a3").await?;
        self.press_all(&["More", "Resign", "Resign"]).await
    }

    async fn drag_onto(&self, from: &str, element: &str) -> Result<()> {
        let start = self.reach(&square(from)).await?;
        let end = self.reach(element).await?;
        self.stroke(&[start, end]).await
    }

    pub async fn drag(&self, from: &str, to: &str) -> Result<()> {
        self.drag_onto(from, &square(to)).await
    }

    pub async fn drag_off_the_board(&self, from: &str) -> Result<()> {
        self.drag_onto(from, "$('[role=status]')").await
    }

    /// Drags with the right button, through the X server, since WebKit's driver cannot release that button.
    pub async fn draw(&self, from: &str, to: &str) -> Result<()> {
        let (x, y) = self.reach(&square(from)).await?;
        let (to_x, to_y) = self.reach(&square(to)).await?;
        if chromium::is_on() {
            return self.mouse(MOUSE_BUTTON_RIGHT, &[(x, y), (to_x, to_y)]).await;
        }
        let menu = f64::from(self.menu_height().await?);
        let y = y + menu;
        let to_y = to_y + menu;
        let stroke = format!("mousemove {x} {y} mousedown 3 mousemove {to_x} {to_y} mouseup 3");
        ensure!(Command::new("xdotool").args(stroke.split(' ')).status()?.success(), "xdotool failed");
        Ok(())
    }

    /// Sends touch events such as `("down", 1, "e2")`, all within one frame. Finger 1 is the primary one.
    ///
    /// WebKitGTK's driver has no touch input, so these are made in the page.
    pub async fn touch(&self, events: &[(&str, u8, &str)]) -> Result<()> {
        let script = format!(
            "{}.forEach(([kind, finger, name]) => {{
                const box = square(name).getBoundingClientRect();
                square(name).dispatchEvent(new PointerEvent('pointer' + kind, {{
                    bubbles: true, pointerType: 'touch', pointerId: 100 + finger, isPrimary: finger == 1,
                    clientX: box.x + box.width / 2, clientY: box.y + box.height / 2,
                }}));
            }})",
            serde_json::to_string(events)?
        );
        self.until_answered().await?;
        self.eval(&script).await.map(drop)
    }
}
