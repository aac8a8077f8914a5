//! How a game's tokens are split into paragraphs, and a long game's into chunks.

use std::ops::Range;

use oakboard_protocol::Token;

/// The most tokens that a game can have and still be drawn whole.
const MOST_DRAWN_WHOLE: usize = 1000;
/// The fewest tokens in any chunk but the last. They are taller than half of the list.
const CHUNK: usize = 250;
/// The most tokens that a chunk takes beyond that, so as to end with its paragraph.
const SLACK: usize = 100;

/// A stretch of the main line, or a variation of it. The variations within that one stay in it, in brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Paragraph {
    pub(super) tokens: Range<usize>,
    pub(super) is_variation: bool,
}

/// Paragraphs that enter and leave the page together.
pub(super) type Chunk = Vec<Paragraph>;

/// Returns the chunks of a game, of which an ordinary game has one.
pub(super) fn chunks(tokens: &[Token]) -> Vec<Chunk> {
    let paragraphs = paragraphs(tokens);
    if tokens.len() <= MOST_DRAWN_WHOLE {
        return vec![paragraphs];
    }
    let mut chunks = Vec::new();
    let mut chunk = Chunk::new();
    let mut size = 0;
    for Paragraph { tokens: mut rest, is_variation } in paragraphs {
        while !rest.is_empty() {
            let taken = if size + rest.len() <= CHUNK + SLACK { rest.len() } else { CHUNK - size };
            chunk.push(Paragraph { tokens: rest.start..rest.start + taken, is_variation });
            rest.start += taken;
            size += taken;
            if size >= CHUNK {
                chunks.push(std::mem::take(&mut chunk));
                size = 0;
            }
        }
    }
    if !chunk.is_empty() {
        chunks.push(chunk);
    }
    chunks
}

/// Returns the index of the chunk that holds a token.
pub(super) fn chunk_of(chunks: &[Chunk], token: usize) -> usize {
    let begun = chunks.partition_point(|chunk| chunk.first().is_some_and(|first| first.tokens.start <= token));
    begun.saturating_sub(1)
}

fn paragraphs(tokens: &[Token]) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        if matches!((token, depth), (Token::Open, 0) | (Token::Close, 1)) {
            paragraphs.push(Paragraph { tokens: start..index, is_variation: depth > 0 });
            start = index + 1;
        }
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Move { .. } | Token::Comment(_) => {}
        }
    }
    paragraphs.push(Paragraph { tokens: start..tokens.len(), is_variation: depth > 0 });
    paragraphs.retain(|paragraph| !paragraph.tokens.is_empty());
    paragraphs
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::MoveLabel;
    use oakboard_rules::Color;

    use super::*;

    /// Reads `m` as a move, `c` as a comment, and brackets as themselves.
    fn tokens(sketch: &str) -> Vec<Token> {
        let played = MoveLabel { number: 1, color: Color::White, san: "e4".into() };
        let token = |letter| match letter {
            '(' => Token::Open,
            ')' => Token::Close,
            'c' => Token::Comment(String::new()),
            _ => Token::Move { played: played.clone(), glyphs: Vec::new() },
        };
        sketch.chars().map(token).collect()
    }

    fn main_line(tokens: Range<usize>) -> Paragraph {
        Paragraph { tokens, is_variation: false }
    }

    fn variation(tokens: Range<usize>) -> Paragraph {
        Paragraph { tokens, is_variation: true }
    }

    #[test]
    fn only_an_outermost_variation_gets_a_paragraph() {
        let expected = [main_line(0..2), variation(3..8), variation(10..11), main_line(12..13)];
        assert_eq!(chunks(&tokens("mc(m(m)m)(m)m")), [expected]);
    }

    #[test]
    fn an_ordinary_game_is_one_chunk() {
        assert_eq!(chunks(&[]), [Chunk::new()]);
        assert_eq!(chunks(&tokens(&"m".repeat(1000))), [[main_line(0..1000)]]);
    }

    #[test]
    fn one_long_line_is_cut_evenly() {
        let chunks = chunks(&tokens(&"m".repeat(20_000)));
        assert_eq!(chunks.len(), 80);
        assert_eq!(chunks[79], [main_line(19_750..20_000)]);
        assert_eq!([0, 249, 250, 19_999].map(|token| chunk_of(&chunks, token)), [0, 0, 1, 79]);
    }

    #[test]
    fn a_short_paragraph_is_never_cut() {
        let sketch = format!("{}({}){}", "m".repeat(240), "m".repeat(40), "m".repeat(900));
        assert_eq!(chunks(&tokens(&sketch))[0], [main_line(0..240), variation(241..281)]);
    }

    #[test]
    fn every_move_of_a_repertoire_is_in_one_small_chunk() {
        let sketch = format!("m({}){}", "mm(mc(m))".repeat(2000), "mm(mmm)".repeat(2000));
        let chunks = chunks(&tokens(&sketch));
        let mut moves = Vec::new();
        for (index, chunk) in chunks.iter().enumerate() {
            let held: Vec<usize> = chunk.iter().flat_map(|paragraph| paragraph.tokens.clone()).collect();
            assert!(held.len() <= CHUNK + SLACK);
            assert!(held.iter().all(|&token| chunk_of(&chunks, token) == index));
            moves.extend(held.into_iter().filter(|&token| sketch.as_bytes()[token] == b'm'));
        }
        assert_eq!(moves, sketch.match_indices('m').map(|(token, _)| token).collect::<Vec<_>>());
        assert_eq!(chunks[1], [variation(251..501)]);
    }
}
