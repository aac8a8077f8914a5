//! The SQL for any game. Text from a user reaches it only as a parameter.

use oakboard_protocol::{Computer, Filter, GameId, ResultFilter, Source, StoredGameId};
use oakboard_rules::Color;
use oakboard_text::Language;
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, named_params, params_from_iter, types::Value};
use serde::de::DeserializeOwned;

use super::{
    Edits,
    query::terms,
    stored::{GameInfo, PreparedGame, StoredGame, parse},
};
use crate::{context::store::Fault, digest::Digest};

fn source_name(source: Source) -> &'static str {
    match source {
        Source::Played => "played",
        Source::Imported => "imported",
        Source::Analysis => "analysis",
    }
}

fn color_name(color: Color) -> &'static str {
    color.choose("white", "black")
}

fn info(row: &Row) -> Result<GameInfo> {
    let source: String = row.get("source")?;
    let source = [Source::Played, Source::Analysis].into_iter().find(|&known| source_name(known) == source);
    let opponent = row.get::<_, Option<String>>("opponent")?.and_then(|name| name.parse().ok());
    let player_color: Option<String> = row.get("player_color")?;
    let player = Color::ALL.into_iter().find(|&known| player_color.as_deref() == Some(color_name(known)));
    Ok(GameInfo {
        origin: Digest(row.get("origin")?),
        source: source.unwrap_or(Source::Imported),
        added_at: row.get("added_at")?,
        annotated: row.get("annotated")?,
        game: row.get::<_, Option<u64>>("play_id")?.map(GameId),
        computer: opponent.zip(player).map(|(opponent, player)| Computer { opponent, color: !player }),
        named_side: player.filter(|_| opponent.is_none()),
    })
}

/// Reads a column of JSON, unless it is empty or makes no sense.
pub(super) fn json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<Option<T>> {
    Ok(row.get::<_, Option<String>>(column)?.and_then(|json| serde_json::from_str(&json).ok()))
}

/// The file of games, inside one transaction.
#[derive(Clone, Copy)]
pub(crate) struct GameTables<'a>(pub(crate) &'a Connection);

impl GameTables<'_> {
    pub(super) fn ids(self, query: &str, params: impl Params) -> Result<Vec<StoredGameId>> {
        self.0.prepare_cached(query)?.query_map(params, |row| row.get(0).map(StoredGameId))?.collect()
    }

    /// Returns the latest first, and those that came in together in their file's order. It does not go by position.
    pub(super) fn matching(self, filter: &Filter, language: Language) -> Result<Vec<StoredGameId>> {
        Ok(self.matching_with(filter, language, "NULL", |_| Ok(()))?.into_iter().map(|(id, ())| id).collect())
    }

    /// Returns the same, each with what `read` makes of a second column, which the index must have.
    pub(super) fn matching_with<T>(
        self,
        filter: &Filter,
        language: Language,
        column: &'static str,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<(StoredGameId, T)>> {
        let text = |text: &str| Value::Text(text.into());
        let mut conditions = vec![(if filter.deleted { "deleted > ?" } else { "deleted = ?" }, Value::Integer(0))];
        conditions.extend(filter.source.map(|source| ("source = ?", text(source_name(source)))));
        conditions.extend(filter.opponent.map(|opponent| ("opponent = ?", opponent.to_string().into())));
        conditions.extend(filter.side.map(|side| ("player_color = ?", text(color_name(side)))));
        let player_is_white_if = "result IN ('1-0', '0-1') AND (player_color = 'white') = (result = ?)";
        conditions.extend(filter.result.map(|result| match result {
            ResultFilter::PlayerWon => (player_is_white_if, text("1-0")),
            ResultFilter::PlayerLost => (player_is_white_if, text("0-1")),
            ResultFilter::WonBy(side) => ("result = ?", text(side.choose("1-0", "0-1"))),
            ResultFilter::Drawn => ("result = ?", text("1/2-1/2")),
            ResultFilter::Unfinished => ("result = ?", text("*")),
        }));
        let (mut clauses, mut values): (Vec<String>, Vec<Value>) =
            conditions.into_iter().map(|(clause, value)| (clause.to_owned(), value)).unzip();
        for forms in terms(&filter.words, language) {
            clauses.push(format!("({})", vec!["instr(words, ?)"; forms.len()].join(" OR ")));
            values.extend(forms.into_iter().map(Value::Text));
        }
        let query = format!(
            "SELECT id, {column} FROM games INDEXED BY list WHERE {} ORDER BY deleted DESC, added_at DESC, id",
            clauses.join(" AND ")
        );
        let read = |row: &Row| Ok((StoredGameId(row.get(0)?), read(row)?));
        self.0.prepare_cached(&query)?.query_map(params_from_iter(values), read)?.collect()
    }

    pub(crate) fn load(self, id: StoredGameId) -> Result<Option<StoredGame>> {
        let read = |row: &Row| {
            let info = info(row)?;
            let text: String = row.get("pgn")?;
            let game = StoredGame {
                info,
                edits: json::<Edits>(row, "edits")?.unwrap_or_default().or_uncounted(info.annotated, &text),
                text,
                play: json(row, "play")?,
                twin_of: row.get::<_, Option<u64>>("twin_of")?.map(GameId),
                is_resumable: row.get("unfinished")? && row.get::<_, i64>("deleted")? == 0,
            };
            // SQLite notices no damage inside a value.
            let digest = row.get::<_, Option<[u8; 16]>>("digest")?.map_or(game.info.origin, Digest);
            if Digest::of(&game.text) == digest { Ok(game) } else { Err(Fault::damaged_row()) }
        };
        let query = "SELECT * FROM games LEFT JOIN texts ON game = id WHERE id = ?1";
        let mut game = self.0.prepare_cached(query)?.query_row([id.0], read).optional()?;
        // A repair marks a game whose text may be older than its moves as annotated.
        if let Some(game) = &mut game
            && game.info.annotated
            && let Some(pgn) = game.played_with_notes(parse(&game.text).ok().as_ref())
        {
            game.text = pgn.to_string();
        }
        Ok(game)
    }

    /// Returns what a game is searched by.
    pub(super) fn words(self, id: StoredGameId) -> Result<String> {
        let words: String = self.0.query_row("SELECT words FROM games WHERE id = ?1", [id.0], |row| row.get(0))?;
        Ok(words.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn with_origin(self, origin: Digest) -> Result<Option<StoredGameId>> {
        Ok(self.ids("SELECT id FROM games WHERE origin = ?1", [origin.0])?.pop())
    }

    /// Returns the game that came from this text, or has it now.
    pub(super) fn find(self, digest: Digest) -> Result<Option<StoredGameId>> {
        let query = "SELECT id FROM games WHERE origin = ?1 UNION ALL SELECT id FROM games WHERE digest = ?1";
        self.0.prepare_cached(query)?.query_row([digest.0], |row| row.get(0).map(StoredGameId)).optional()
    }

    /// Adds a game, or replaces the text of the one with the same origin. A new one gets `wished_id` if that is free.
    pub(crate) fn put(self, game: &PreparedGame, wished_id: Option<StoredGameId>) -> Result<StoredGameId> {
        let PreparedGame { info, facts, .. } = game;
        let mut upsert = self.0.prepare_cached(
            "INSERT INTO games (
                 id, origin, digest, source, added_at, annotated, opponent, player_color, play_id,
                 result, words, white, black, date, half_moves, identity)
             VALUES (
                 (SELECT :id WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = :id)),
                 :origin, :digest, :source, :added_at, :annotated, :opponent, :color, :play_id,
                 :result, :words, :white, :black, :date, :half_moves, :identity)
             ON CONFLICT (origin) DO UPDATE SET
                 digest = :digest, added_at = :added_at, annotated = :annotated, result = :result, words = :words,
                 white = :white, black = :black, date = :date, half_moves = :half_moves, identity = :identity
             RETURNING id",
        )?;
        let values = named_params! {
            ":id": wished_id.map(|id| id.0),
            ":origin": info.origin.0,
            ":digest": (game.digest != info.origin).then_some(game.digest.0),
            ":source": source_name(info.source),
            ":added_at": info.added_at,
            ":annotated": info.annotated,
            ":opponent": info.computer.map(|computer| computer.opponent.to_string()),
            ":color": info.own_side().filter(|_| info.source == Source::Played || info.computer.is_some()).map(color_name),
            ":play_id": info.game.map(|game| game.0),
            ":result": facts.result,
            ":words": facts.words,
            ":white": facts.players[0],
            ":black": facts.players[1],
            ":date": facts.date,
            ":half_moves": facts.half_moves,
            ":identity": facts.identity.0,
        };
        let id = StoredGameId(upsert.query_row(values, |row| row.get(0))?);
        self.0.prepare_cached("INSERT OR REPLACE INTO texts VALUES (?1, ?2)")?.execute((id.0, &game.text))?;
        if info.source == Source::Imported {
            self.follow_names(id)?;
        }
        Ok(id)
    }

    /// Puts a game that has been edited in this run of the app.
    pub(super) fn put_edited(self, edited: &PreparedGame, run: u64) -> Result<StoredGameId> {
        let stored = self.with_origin(edited.info.origin)?.map(|id| self.load(id)).transpose()?.flatten();
        let id = if let Some(played) = stored.as_ref().filter(|stored| stored.play.is_some())
            && let Ok(pgn) = parse(&edited.text)
        {
            self.put(&played.with_notes(pgn), None)?
        } else {
            self.put(edited, None)?
        };
        self.set_edits(id, &stored.map(|stored| stored.edits).unwrap_or_default().and_one_more(run))?;
        Ok(id)
    }

    pub(super) fn set_edits(self, id: StoredGameId, edits: &Edits) -> Result<()> {
        let json = (!edits.is_empty()).then(|| serde_json::json!(edits).to_string());
        let update = "UPDATE games SET edits = ?2 WHERE id = ?1 AND edits IS NOT ?2";
        self.0.prepare_cached(update)?.execute((id.0, json)).map(drop)
    }
}
