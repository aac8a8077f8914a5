//! The mouse, and fingers.

use anyhow::{Context, Result};
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MouseActions, PointerAction};

use crate::App;

fn square(name: &str) -> String {
    format!("square('{name}')")
}

impl App {
    /// A move of the mouse to the middle of an element, which is scrolled into view first.
    async fn reach(&self, element: &str) -> Result<PointerAction> {
        self.until(element).await?;
        let script = format!(
            "(element => {{
                const middle = () => (box => [box.x + box.width / 2, box.y + box.height / 2])(element.getClientRects()[0]);
                if (!element.contains(document.elementFromPoint(...middle()))) element.scrollIntoView({{ block: 'center' }});
                return middle();
            }})({element})"
        );
        let point = self.eval(&script).await?;
        let (x, y) = point[0].as_f64().zip(point[1].as_f64()).context("the element has no box")?;
        Ok(PointerAction::MoveTo { duration: None, x: x.round(), y: y.round() })
    }

    async fn mouse(&self, actions: impl IntoIterator<Item = PointerAction>) -> Result<()> {
        Ok(self
            .client
            .perform_actions(actions.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then))
            .await?)
    }

    /// Clicks the element that a JavaScript expression gives.
    pub async fn click(&self, element: &str) -> Result<()> {
        let button = MOUSE_BUTTON_LEFT;
        self.mouse([self.reach(element).await?, PointerAction::Down { button }, PointerAction::Up { button }]).await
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

    async fn stroke(&self, button: u64, from: &str, element: &str) -> Result<()> {
        let (start, end) = (self.reach(&square(from)).await?, self.reach(element).await?);
        self.mouse([start, PointerAction::Down { button }, end, PointerAction::Up { button }]).await
    }

    pub async fn drag(&self, from: &str, to: &str) -> Result<()> {
        self.stroke(MOUSE_BUTTON_LEFT, from, &square(to)).await
    }

    pub async fn drag_off_the_board(&self, from: &str) -> Result<()> {
        self.stroke(MOUSE_BUTTON_LEFT, from, "$('[role=status]')").await
    }

    pub async fn draw(&self, from: &str, to: &str) -> Result<()> {
        self.stroke(MOUSE_BUTTON_RIGHT, from, &square(to)).await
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
        self.eval(&script).await.map(drop)
    }
}
