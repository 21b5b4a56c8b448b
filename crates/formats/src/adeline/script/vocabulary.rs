//! Enums whose variants are the words of a text.
//!
//! Texts are written with the variants' names in snake case, so none is ever to be renamed.

/// Declares an enum, a line a variant, that displays as its variant's name in snake case.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident: $meaning:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)*
        }

        impl $name {
            /// Every one, in the order of the manual.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What texts call it.
            pub fn name(self) -> &'static str {
                static NAMES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
                    [$(stringify!($variant),)*].map($crate::adeline::script::snake_case).into()
                });
                &NAMES[self as usize]
            }

            /// The one that texts call `name`.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name() == name)
            }

            /// A sentence for the manual.
            pub fn meaning(self) -> &'static str {
                [$($meaning,)*][self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}
pub(crate) use vocabulary;

/// `set_body` for `SetBody`.
pub fn snake_case(name: &str) -> String {
    let spell = |(index, letter): (usize, char)| {
        let gap = (index > 0 && letter.is_uppercase()).then_some('_');
        gap.into_iter().chain([letter.to_ascii_lowercase()])
    };
    name.char_indices().flat_map(spell).collect()
}
