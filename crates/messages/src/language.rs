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

    /// The language that the environment asks for.
    pub fn from_environment() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    /// As in gettext: the list in `LANGUAGE`, then the first locale variable that is set.
    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let wishes = set("LANGUAGE").unwrap_or_default();
        wishes
            .split(':')
            .chain(locale.as_deref())
            .find_map(Self::from_code)
            .unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(variables: &[(&str, &str)]) -> Language {
        Language::from_variables(|name| {
            variables.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn the_locale_decides() {
        assert_eq!(chosen(&[("LANG", "es_VE.UTF-8")]), Language::Spanish);
        assert_eq!(chosen(&[("LANG", "es_MX"), ("LC_ALL", "")]), Language::Spanish);
        assert_eq!(chosen(&[("LANG", "es_MX"), ("LC_ALL", "en_GB")]), Language::English);
        assert_eq!(chosen(&[("LANG", "en_US"), ("LANGUAGE", "ca:es:en")]), Language::Spanish);
        assert_eq!(chosen(&[("LANG", "et_EE")]), Language::English);
        assert_eq!(chosen(&[]), Language::English);
    }
}
