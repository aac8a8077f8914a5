//! The rated opponents, the player's rating, and their habits.

use anyhow::Result;
use oakboard_e2e::Launch;
use oakboard_protocol::ImportText;

#[tokio::test]
async fn match_me_asks_once_warns_before_help_and_leads_to_a_rating_with_its_graph() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["New game", "Match me", "I play online", "Start game"]).await?;
    app.sees(".far", "Bot 1200").await?;
    app.sees(".stakes", "Rated, until you use Undo or Hint").await?;
    app.press("Hint").await?;
    app.sees("dialog", "Make this game unrated?").await?;
    app.press("Go back").await?;
    app.lose_a_game().await?;
    app.sees(".note a[href='#/progress']", "Your rating: 1").await?;
    app.press("Play again").await?;
    app.until("Number(text('.far .name').slice(4)) < 1200").await?;

    app.press("Progress").await?;
    app.sees(".standing", "It rests on 1 rated game").await?;
    app.until("$('.rating-graph').ariaLabel.startsWith('Your rating went from 1200 to')").await?;
    app.sees(".by-opponent", "Bot 1200").await
}

#[tokio::test]
async fn a_character_has_a_face_and_answers_and_undo_makes_its_game_unrated() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press("New game").await?;
    app.until("all('.characters img').filter(image => image.naturalWidth > 0).length == 12").await?;
    app.click("$('.characters [aria-label^=Rusty]')").await?;
    app.sees(".about-opponent", "Rusty the fox").await?;
    app.press("Start game").await?;
    app.until("$('.far .portrait').src.endsWith('fox.svg')").await?;
    app.play("e2e4").await?;
    app.count(".move-table button", 2).await?;
    app.press_all(&["Undo", "Undo anyway"]).await?;
    app.shows("e2, white pawn").await?;
    app.sees(".stakes", "This game is not rated").await
}

#[tokio::test]
async fn imported_games_lead_to_a_habit_and_from_there_to_its_positions_its_lesson_and_its_practice() -> Result<()> {
    let game = |day| {
        format!(
            "[White \"Ann\"] [Black \"Rival {day}\"] [Date \"2025.03.{day:02}\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1\n"
        )
    };
    let app = Launch::new().start().await?;
    app.invoke(ImportText((1..=21).map(game).collect())).await?;
    app.press_all(&["Games", "That's me", "Review my games"]).await?;
    app.sees(".work-on", "From your latest 21 games").await?;
    app.sees(".finding.is-habit", "You leave a piece loose 1.0 times a game").await?;
    app.sees(".breakdown", "Opening").await?;

    app.click("$('.finding .examples a')").await?;
    app.sees(".feedback-card", "The pawn on e5 was guarded").await?;
    app.press_all(&["Progress", "Read the lesson"]).await?;
    app.until("location.hash.endsWith('is-my-square-safe')").await?;
    app.press_all(&["Progress", "Practise it"]).await?;
    app.sees(".exercise", "Hanging piece").await
}
