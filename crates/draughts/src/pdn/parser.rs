//! From tokens to games as they are written, and where one game ends and the next begins.

use super::lexer::{Lexeme, Lexer, Token};
use super::typography::excerpt;
use super::{Cause, MOST_ELEMENTS, MOST_NESTING, Tags, tags};
use crate::Outcome;

/// How far back a repeated tag is looked for, which keeps a flood of tags linear.
const TAGS_COMPARED: usize = 64;

/// One element of a game's moves, not yet checked against a board.
pub(super) struct Item<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub line: usize,
}

pub(super) enum Kind<'a> {
    Move,
    Comment,
    Glyph(u8),
    Variation(Vec<Item<'a>>),
    /// Reading stops here.
    Fault(Box<Cause>),
}

/// A game as it is written.
#[derive(Default)]
pub(super) struct Written<'a> {
    pub tags: Tags,
    /// The line of each tag.
    pub tag_lines: Vec<usize>,
    pub items: Vec<Item<'a>>,
    /// The result that follows the moves.
    pub result: Option<Outcome>,
}

impl Written<'_> {
    /// Whether a tag, met before any move, belongs to the next game. A repeat alone is not enough:
    /// real games repeat `Event`.
    fn is_followed_by(&self, name: &str, after_a_gap: bool) -> bool {
        let has = |name: &str| {
            self.tags
                .0
                .iter()
                .rev()
                .take(TAGS_COMPARED)
                .any(|(own, _)| own.eq_ignore_ascii_case(name))
        };
        (after_a_gap || has(tags::FEN)) && has(name)
    }
}

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// How many elements the current game holds.
    elements: usize,
    /// A fault that spoils the current game even from inside a variation.
    fatal: Option<Item<'a>>,
}

fn fault(cause: Cause, line: usize) -> Item<'static> {
    Item { kind: Kind::Fault(Box::new(cause)), text: "", line }
}

fn is_tag(lexeme: &Lexeme<'_>) -> bool {
    matches!(lexeme.token, Token::Tag(..) | Token::BrokenTag)
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lexer: Lexer::new(text), elements: 0, fatal: None }
    }

    pub fn offset(&self) -> usize {
        self.lexer.offset()
    }

    pub fn next_game(&mut self) -> Option<Written<'a>> {
        self.elements = 0;
        let mut game = Written { items: self.skip_title()?, ..Written::default() };
        if self.read_tags(&mut game) {
            self.read_moves(&mut game);
        }
        game.items.extend(self.fatal.take());
        Some(game)
    }

    /// Takes the next token if it passes a test.
    fn next_if(&mut self, accept: impl FnOnce(&Lexeme<'a>) -> bool) -> Option<Lexeme<'a>> {
        let mut ahead = self.lexer.clone();
        let lexeme = ahead.next().filter(accept)?;
        self.lexer = ahead;
        Some(lexeme)
    }

    /// Counts an element, and says whether the game still has room for it.
    fn has_room(&mut self, line: usize) -> bool {
        self.elements += 1;
        if self.elements > MOST_ELEMENTS {
            self.fatal.get_or_insert_with(|| fault(Cause::TooLong(MOST_ELEMENTS), line));
        }
        self.fatal.is_none()
    }

    /// Skips what stands above a game and returns the comments in it; `None` if no game follows.
    fn skip_title(&mut self) -> Option<Vec<Item<'a>>> {
        let mut comments = Vec::new();
        let mut in_prose = false;
        loop {
            let mut ahead = self.lexer.clone();
            let lexeme = ahead.next()?;
            in_prose &= lexeme.breaks_before == 0;
            let starts_game = match lexeme.token {
                Token::Tag(..) | Token::BrokenTag => true,
                Token::MoveNumber if lexeme.text == "1" || !in_prose => {
                    // The first move may be the one that is mistyped.
                    let on_its_line = |(index, next): &(usize, Lexeme<'_>)| {
                        *index == 0 || next.breaks_before == 0
                    };
                    let near = ahead.clone().enumerate().take(if in_prose { 1 } else { 2 });
                    near.take_while(on_its_line).any(|(_, next)| next.token == Token::Move)
                }
                Token::Move => !in_prose && is_line_of_moves(ahead.clone()),
                Token::Comment(text) if comments.len() < MOST_ELEMENTS => {
                    comments.push(Item { kind: Kind::Comment, text, line: lexeme.line });
                    false
                }
                _ => false,
            };
            if starts_game {
                return Some(comments);
            }
            in_prose |= matches!(lexeme.token, Token::Word | Token::Prose | Token::Move);
            self.lexer = ahead;
        }
    }

    /// Reads the tags, and says whether moves may follow rather than another game's tags.
    fn read_tags(&mut self, game: &mut Written<'a>) -> bool {
        loop {
            let mut ahead = self.lexer.clone();
            let Some(Lexeme { token, text, line, breaks_before, .. }) = ahead.next() else {
                return false;
            };
            match token {
                Token::Tag(name, value) => {
                    if game.is_followed_by(name, breaks_before > 1) {
                        return false;
                    }
                    if self.has_room(line) {
                        game.tags.0.push((name.to_owned(), value));
                        game.tag_lines.push(line);
                    }
                }
                Token::BrokenTag if self.has_room(line) => {
                    game.items.push(fault(Cause::BadTag(excerpt(text)), line));
                }
                Token::Comment(text) if self.has_room(line) => {
                    game.items.push(Item { kind: Kind::Comment, text, line });
                }
                Token::Word | Token::Prose | Token::Open if self.has_room(line) => {
                    let Some((aside, after)) = self.aside_among_tags(game) else { return true };
                    game.items.push(Item { kind: Kind::Comment, text: aside, line });
                    ahead = after;
                }
                _ => return true,
            }
            self.lexer = ahead;
        }
    }

    /// Stray text that more of this game's tags follow, and the lexer after it.
    fn aside_among_tags(&self, game: &Written<'a>) -> Option<(&'a str, Lexer<'a>)> {
        let (after, tag) = self.prose_up_to_a_tag()?;
        let is_own = matches!(tag?.token, Token::Tag(name, _) if !game.is_followed_by(name, true));
        is_own.then(|| (after.since(self.lexer.offset()), after))
    }

    /// The lexer at the next tag or the end, and that tag, if only a little prose comes first.
    fn prose_up_to_a_tag(&self) -> Option<(Lexer<'a>, Option<Lexeme<'a>>)> {
        const LONGEST: usize = 200;
        let mut ahead = self.lexer.clone();
        for _ in 0..LONGEST {
            let before = ahead.clone();
            match ahead.next() {
                Some(Lexeme { token: Token::Move | Token::Result(_), .. }) => break,
                Some(lexeme) if !is_tag(&lexeme) => {}
                tag => return Some((before, tag)),
            }
        }
        None
    }

    /// Reads up to the result, the next game's tags, or a line that numbers the moves from 1 again.
    fn read_moves(&mut self, game: &mut Written<'a>) {
        let starts_again = |next: &Lexeme<'_>| {
            next.token == Token::MoveNumber && next.text == "1" && next.breaks_before > 0
        };
        let (mut moves, mut is_sound) = (0, true);
        while let Some(lexeme) =
            self.next_if(|next| !(is_tag(next) || moves > 1 && starts_again(next)))
        {
            moves += usize::from(lexeme.token == Token::Move);
            is_sound &= !matches!(game.items.last(), Some(Item { kind: Kind::Fault(_), .. }))
                && self.fatal.is_none();
            match lexeme.token {
                Token::Result(result) => {
                    game.result = result;
                    return self.read_closing_comments(game);
                }
                Token::Word | Token::Prose
                    if is_sound && lexeme.breaks_before > 1 && self.skip_footer() =>
                {
                    return;
                }
                _ => self.add(lexeme, &mut game.items, 0),
            }
        }
    }

    /// Takes the comments after a result, unless a blank line makes them the next game's.
    fn read_closing_comments(&mut self, game: &mut Written<'a>) {
        let mut ahead = self.lexer.clone();
        while let Some(Lexeme { token: Token::Comment(text), line, breaks_before, .. }) =
            ahead.next()
        {
            if breaks_before > 1 && ahead.clone().next().is_some() || !self.has_room(line) {
                break;
            }
            game.items.push(Item { kind: Kind::Comment, text, line });
            self.lexer = ahead.clone();
        }
    }

    /// Skips a paragraph after a game that lacks its result, provided that it holds no move.
    fn skip_footer(&mut self) -> bool {
        self.prose_up_to_a_tag().map(|(after, _)| self.lexer = after).is_some()
    }

    fn add(&mut self, lexeme: Lexeme<'a>, items: &mut Vec<Item<'a>>, depth: usize) {
        let Lexeme { token, mut text, line, offset, .. } = lexeme;
        if matches!(token, Token::MoveNumber | Token::Result(_)) || !self.has_room(line) {
            return;
        }
        let kind = match token {
            Token::Move => Kind::Move,
            Token::Glyph(glyph) => Kind::Glyph(glyph),
            Token::Comment(inside) => {
                text = inside;
                Kind::Comment
            }
            Token::Prose => {
                while self.next_if(|next| next.token == Token::Prose).is_some() {}
                text = self.lexer.since(offset);
                Kind::Comment
            }
            Token::Open => {
                let Some(inner) = self.read_variation(line, depth + 1) else { return };
                text = self.lexer.since(offset);
                Kind::Variation(inner)
            }
            Token::UnclosedComment => {
                self.fatal = Some(fault(Cause::UnclosedComment, line));
                return;
            }
            _ => Kind::Fault(Box::new(Cause::NotAMove(excerpt(text)))),
        };
        items.push(Item { kind, text, line });
    }

    fn read_variation(&mut self, line: usize, depth: usize) -> Option<Vec<Item<'a>>> {
        if depth > MOST_NESTING {
            self.fatal = Some(fault(Cause::TooDeep(MOST_NESTING), line));
        }
        let mut items = Vec::new();
        while self.fatal.is_none() {
            match self.next_if(|lexeme| !is_tag(lexeme)) {
                Some(Lexeme { token: Token::Close, .. }) => return Some(items),
                Some(lexeme) => self.add(lexeme, &mut items, depth),
                None => self.fatal = Some(fault(Cause::UnclosedVariation, line)),
            }
        }
        None
    }
}

/// Tells a game that starts with a bare move from a title such as `10-12 June 1994`.
fn is_line_of_moves(lexer: Lexer<'_>) -> bool {
    let mut rest_of_line = lexer.take_while(|lexeme| lexeme.breaks_before == 0);
    rest_of_line.next().is_none_or(|lexeme| lexeme.token != Token::Word)
}
