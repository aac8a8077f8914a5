//! The player's results against the computer.

use anyhow::Result;
use oakboard_e2e::Launch;

#[tokio::test]
async fn losses_bring_the_coachs_offer_and_a_step_down_and_the_record_can_be_cleared() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press("More").await?;
    app.expect("['Resign', 'Offer a draw'].every(name => named(name).disabled)", true).await?;
    app.press("More").await?;
    app.lose_a_game().await?;
    app.press("Yes, please").await?;
    app.count(".suggestion", 0).await?;
    app.press("Settings").await?;
    app.until("named('Done') && all('dialog [role=switch]:checked').length == 5").await?;
    app.press_all(&["Done", "Play again"]).await?;
    for losses in 2..=3 {
        app.lose_a_game().await?;
        app.press("Play again").await?;
        app.count(".marks .lost", losses).await?;
    }
    app.press("Try Step 3").await?;
    app.sees(".far", "Step 3").await?;
    app.press_all(&["Clear record", "Go back"]).await?;
    app.count(".marks .lost", 3).await?;
    app.press_all(&["Clear record", "Clear it"]).await?;
    app.sees(".record", "No finished games yet").await
}
