//! From tokens to games as they are written, and where one game ends and the next begins.

use super::colours::Colours;
use super::lexer::{Lexeme, Lexer, Token};
use super::prose::{self, Prose, Sequel};
use super::setup::Setup;
use super::typography::{excerpt, is_blank, is_line_break, line_breaks};
use super::written::{Item, Kind, TAGS_COMPARED, Written};
use super::{
    Cause, MOST_ELEMENTS, MOST_NESTING, Remark, annotation, notation, result, start, tags,
};

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// How many elements the current game holds.
    elements: usize,
    /// A fault that spoils the current game even from inside a variation.
    fatal: Option<Item<'a>>,
    /// The current game does not end in prose before this offset, so none is surveyed twice.
    surveyed_until: usize,
    /// The text that belongs to no game, so far.
    outside: Option<Remark>,
}

fn is_tag(lexeme: &Lexeme<'_>) -> bool {
    matches!(lexeme.token, Token::Tag(..) | Token::BrokenTag)
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lexer: Lexer::new(text), elements: 0, fatal: None, surveyed_until: 0, outside: None }
    }

    pub fn offset(&self) -> usize {
        self.lexer.offset()
    }

    /// Passes over so many bytes, with no remark.
    #[cfg(feature = "unstable")]
    pub fn skip(&mut self, length: usize) {
        self.lexer.advance(length);
    }

    /// Goes on from where a parser has come to, which began where this one stands.
    #[cfg(feature = "unstable")]
    pub fn take_over(&mut self, later: Self) {
        self.lexer = later.lexer;
        match (&mut self.outside, later.outside) {
            (
                Some(Remark::TextOutside { lines, .. }),
                Some(Remark::TextOutside { lines: more, .. }),
            ) => {
                *lines += more;
            }
            (own @ None, outside) => *own = outside,
            _ => {}
        }
    }

    /// The remark on the text that was passed over, if there was any.
    pub fn text_outside(self) -> Option<Remark> {
        self.outside
    }

    pub fn next_game(&mut self) -> Option<Written<'a>> {
        self.elements = 0;
        self.surveyed_until = 0;
        let mut game = Written { items: self.pass_prose()?, ..Written::default() };
        if self.read_heading(&mut game) {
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
            self.fatal.get_or_insert_with(|| Item::fault(Cause::TooLong(MOST_ELEMENTS), line));
        }
        self.fatal.is_none()
    }

    /// Passes over what stands above a game and returns the comments in it; `None` if no game
    /// follows.
    fn pass_prose(&mut self) -> Option<Vec<Item<'a>>> {
        let start = self.lexer.offset();
        let prose = prose::survey(self.lexer.rest());
        let has_game = prose.sequel != Sequel::Nothing;
        let mut comments = Vec::new();
        for comment in prose.comments.iter().filter(|_| has_game) {
            self.pass_over(start + comment.start);
            let line = self.lexer.line();
            let braced = self.lexer.advance(comment.len());
            comments.push(Item::comment(&braced[1..braced.len() - 1], line));
        }
        self.pass_over(start + prose.text.len());
        has_game.then_some(comments)
    }

    /// Goes to an offset, and counts the lines on the way that say something.
    fn pass_over(&mut self, end: usize) {
        let says_something = |c: char| !is_blank(c) && !c.is_ascii_punctuation();
        let first_line = self.lexer.line();
        let text = self.lexer.advance(end - self.lexer.offset());
        let Some(at) = text.find(says_something) else { return };
        let count = text.split(is_line_break).filter(|line| line.contains(says_something)).count();
        if let Some(Remark::TextOutside { lines, .. }) = &mut self.outside {
            *lines += count;
            return;
        }
        let before = text[..at].trim_end_matches(|c| !is_line_break(c));
        self.outside = Some(Remark::TextOutside {
            lines: count,
            line: first_line + line_breaks(before),
            excerpt: excerpt(
                annotation::rest_of_line(&text[before.len()..]).trim_matches(is_blank),
            ),
        });
    }

    /// Reads the tags and the position, and says whether moves may follow rather than another game.
    fn read_heading(&mut self, game: &mut Written<'a>) -> bool {
        loop {
            let mut ahead = self.lexer.clone();
            let Some(lexeme) = ahead.next() else { return false };
            let line = lexeme.line;
            match lexeme.token {
                Token::Tag(name, value) => {
                    let is_next = game.is_followed_by(name, lexeme.breaks_before > 1)
                        || game.setup.is_some() && game.tags.0.is_empty() && self.tags_give_fen();
                    if is_next {
                        return false;
                    }
                    if self.has_room(line) {
                        game.add_tag(name, value, line);
                    }
                }
                Token::Position(setup) if !game.has_position() => game.setup = Some((setup, line)),
                Token::Position(setup) if repeats_the_tag(game, setup) => {
                    game.setup = Some((setup, line))
                }
                Token::BrokenTag if self.has_room(line) => {
                    game.items.push(Item::fault(Cause::BadTag(excerpt(lexeme.text)), line));
                }
                Token::Comment(text) | Token::LineComment(text) if self.has_room(line) => {
                    game.items.push(Item::comment(text, line));
                }
                Token::Word | Token::Prose | Token::Open if self.has_room(line) => {
                    let Some(aside) = self.aside(game, &lexeme) else { return true };
                    game.items.push(Item::comment(aside, line));
                    ahead = self.lexer.clone();
                    ahead.advance(lexeme.offset + aside.len() - self.lexer.offset());
                }
                _ => return true,
            }
            self.lexer = ahead;
        }
    }

    /// Whether the tags that come next include a position of their own.
    fn tags_give_fen(&self) -> bool {
        let mut block = self.lexer.clone().take(TAGS_COMPARED).take_while(is_tag);
        block.any(
            |tag| matches!(tag.token, Token::Tag(name, _) if name.eq_ignore_ascii_case(tags::FEN)),
        )
    }

    /// The prose from a token on, if it is part of a game's heading: text among the tags, a label,
    /// or what is said of a position, such as `White to play and win`.
    fn aside(&self, game: &Written<'a>, first: &Lexeme<'a>) -> Option<&'a str> {
        let rest = self.lexer.text_from(first.offset);
        let prose = prose::survey(rest);
        if prose.text.is_empty() || prose.has_doubtful_move || self.is_closing_line() {
            return None;
        }
        let is_whole = match prose.sequel {
            Sequel::Tag => {
                let tag = Lexer::new(&rest[prose.text.len()..]).next().map(|tag| tag.token);
                !prose.text.contains('*')
                    && matches!(tag, Some(Token::Tag(name, _)) if !game.is_followed_by(name, true))
            }
            Sequel::Position => !game.has_position(),
            Sequel::FirstMove | Sequel::Moves => {
                first.token != Token::Open && (game.has_position() || prose.is_label())
            }
            Sequel::Nothing => false,
        };
        if is_whole {
            return Some(prose.text);
        }
        let is_beside_a_position = game.setup.is_some() && first.breaks_before == 0;
        is_beside_a_position.then(|| annotation::rest_of_line(prose.text))
    }

    /// Whether the next line has nothing but closing words such as `Drawn`, and perhaps a score.
    fn is_closing_line(&self) -> bool {
        let mut tokens = self.lexer.clone().take(TAGS_COMPARED);
        tokens.next().is_some_and(|first| first.token == Token::Prose)
            && tokens
                .take_while(|next| next.breaks_before == 0)
                .find(|next| next.token != Token::Prose)
                .is_none_or(|next| matches!(next.token, Token::Result(_)))
    }

    /// Reads up to the result, or to where the next game or a footer begins.
    fn read_moves(&mut self, game: &mut Written<'a>) {
        let mut moves = 0;
        let mut after_number = false;
        let mut opens_line = false;
        loop {
            let mut ahead = self.lexer.clone();
            let Some(lexeme) = ahead.next() else { return };
            opens_line = lexeme.breaks_before > 0 || opens_line && after_number;
            if self.ends_before(&lexeme, opens_line, game, moves) {
                return;
            }
            self.lexer = ahead;
            let is_number = matches!(lexeme.token, Token::MoveNumber { .. });
            match lexeme.token {
                Token::Result(stated) => {
                    game.score = Some((stated, lexeme.text));
                    return self.read_closing_comments(game);
                }
                // The bracket of `1)`.
                Token::Close if after_number => continue,
                Token::Position(setup) if moves == 0 && !game.has_position() => {
                    game.setup = Some((setup, lexeme.line));
                }
                Token::Prose => {
                    self.add(lexeme, &mut game.items, 0);
                    game.closing_words = game.items.last().map(|words| words.text);
                }
                Token::Move => {
                    moves += 1;
                    game.closing_words = None;
                    self.add(lexeme, &mut game.items, 0);
                }
                _ => self.add(lexeme, &mut game.items, 0),
            }
            after_number = is_number;
        }
    }

    /// Whether a game that has had so many moves, and no result, ends before the next token.
    fn ends_before(
        &mut self,
        next: &Lexeme<'a>,
        opens_line: bool,
        game: &Written<'a>,
        moves: usize,
    ) -> bool {
        match next.token {
            Token::Tag(..) | Token::BrokenTag => true,
            Token::MoveNumber { is_first: true } if moves > 1 => {
                let mut after = self.lexer.clone().skip(1).take(2);
                opens_line
                    || after.any(|own| own.token == Token::Move && notation::opens_a_game(own.text))
            }
            Token::Move if opens_line && notation::opens_a_game(next.text) => {
                game.closing_words.and_then(result::parse_closing).is_some()
            }
            Token::Position(_) if moves == 0 && !game.has_position() => false,
            Token::Position(Setup::Command(_)) => next.breaks_before > 1,
            Token::Position(_) => opens_line,
            Token::Word | Token::Prose if opens_line && next.offset >= self.surveyed_until => {
                if self.is_closing_line() {
                    return false;
                }
                let prose = prose::survey(self.lexer.text_from(next.offset));
                self.surveyed_until = next.offset + prose.text.len();
                let stands_apart = next.breaks_before > 1 || game.setup.is_some() && moves == 0;
                separates_games(&prose, stands_apart, moves > 0 || game.has_position())
            }
            _ => false,
        }
    }

    /// Takes the comments after a result, unless a blank line makes them the next game's.
    fn read_closing_comments(&mut self, game: &mut Written<'a>) {
        let mut ahead = self.lexer.clone();
        while let Some(Lexeme { token, line, breaks_before, .. }) = ahead.next() {
            let text = match token {
                Token::Comment(text) if breaks_before <= 1 || ahead.clone().next().is_none() => {
                    text
                }
                Token::LineComment(text) if breaks_before == 0 && !holds_a_game(text) => text,
                _ => return,
            };
            if !self.has_room(line) {
                return;
            }
            game.items.push(Item::comment(text, line));
            self.lexer = ahead.clone();
        }
    }

    fn add(&mut self, lexeme: Lexeme<'a>, items: &mut Vec<Item<'a>>, depth: usize) {
        let Lexeme { token, mut text, line, offset, .. } = lexeme;
        if matches!(token, Token::MoveNumber { .. }) || !self.has_room(line) {
            return;
        }
        let kind = match token {
            Token::Move => Kind::Move,
            Token::Glyph(glyph) => Kind::Glyph(glyph),
            Token::Comment(inside) | Token::LineComment(inside) => {
                text = inside;
                Kind::Comment
            }
            // A variation may say how it ends.
            Token::Result(_) if text == "*" => return,
            Token::Result(_) => Kind::Comment,
            Token::Prose => {
                let goes_on =
                    |next: &Lexeme<'_>| next.token == Token::Prose && next.breaks_before == 0;
                while self.next_if(goes_on).is_some() {}
                let words = self.lexer.since(offset);
                self.lexer.advance(result::reason(words, self.lexer.rest()).len());
                text = self.lexer.since(offset);
                Kind::Comment
            }
            Token::Open => {
                let Some(inner) = self.read_variation(line, depth + 1) else { return };
                text = self.lexer.since(offset);
                Kind::Variation(inner)
            }
            Token::UnclosedComment => {
                self.fatal = Some(Item::fault(Cause::UnclosedComment, line));
                return;
            }
            Token::Position(_) => Kind::Fault(Box::new(Cause::SetUpInMidGame)),
            _ => Kind::Fault(Box::new(Cause::NotAMove(excerpt(text)))),
        };
        items.push(Item { kind, text, line });
    }

    fn read_variation(&mut self, line: usize, depth: usize) -> Option<Vec<Item<'a>>> {
        if depth > MOST_NESTING {
            self.fatal = Some(Item::fault(Cause::TooDeep(MOST_NESTING), line));
        }
        let mut items = Vec::new();
        while self.fatal.is_none() {
            match self.next_if(|lexeme| !is_tag(lexeme)) {
                Some(Lexeme { token: Token::Close, .. }) => return Some(items),
                Some(lexeme) => self.add(lexeme, &mut items, depth),
                None => self.fatal = Some(Item::fault(Cause::UnclosedVariation, line)),
            }
        }
        None
    }
}

/// Whether a position only says again what the game's `FEN` tag does.
fn repeats_the_tag(game: &Written<'_>, setup: Setup<'_>) -> bool {
    let position = |fen: Option<&str>| Some(start::read(fen?, None, Colours::Usual).ok()?.position);
    let own = || position(game.tags.get(tags::FEN));
    game.setup.is_none() && position(setup.fen()).is_some_and(|given| own() == Some(given))
}

fn holds_a_game(text: &str) -> bool {
    prose::survey(text).sequel != Sequel::Nothing
}

/// Whether prose at the start of a line ends a game that lacks its result. Otherwise it is an
/// error in that game, since it may be a mistyped move or stand between two of them.
fn separates_games(prose: &Prose<'_>, stands_apart: bool, has_begun: bool) -> bool {
    if prose.text.is_empty() || prose.has_doubtful_move {
        return false;
    }
    match prose.sequel {
        Sequel::Nothing | Sequel::Tag => stands_apart || prose.names_a_game(),
        Sequel::Position | Sequel::FirstMove => has_begun,
        Sequel::Moves => has_begun && prose.names_a_game(),
    }
}
