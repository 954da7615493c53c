//! The languages, and which one a locale asks for.

/// A language that Recreo speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Neutral Latin American Spanish.
    Spanish,
    /// English, also for every locale that is not Spanish.
    English,
}

impl Language {
    /// Both languages.
    pub const ALL: [Self; 2] = [Self::Spanish, Self::English];

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Spanish => "es",
            Self::English => "en",
        }
    }

    /// Its name in itself.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::Spanish => "Español",
            Self::English => "English",
        }
    }

    /// The other language.
    pub const fn other(self) -> Self {
        match self {
            Self::Spanish => Self::English,
            Self::English => Self::Spanish,
        }
    }

    /// The language of a code or a locale, such as `es` or `es_VE.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's locales that Recreo speaks. The C locale asks for no translation.
    pub fn from_environment() -> Self {
        sys_locale::get_locales()
            .take_while(|locale| locale != "C" && locale != "POSIX")
            .find_map(|locale| Self::from_code(&locale))
            .unwrap_or(Self::English)
    }
}
