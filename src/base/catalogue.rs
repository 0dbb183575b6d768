//! One language's messages. A run shows few of them, so each is parsed when it is first shown.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;

use super::templates;

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

pub struct Catalogue {
    code: &'static str,
    /// By id: the source, and a bundle of it and the messages that it quotes.
    messages: FxHashMap<&'static str, (&'static str, OnceLock<Box<Bundle>>)>,
}

impl Catalogue {
    pub fn new(code: &'static str) -> Self {
        let messages = sources(code).into_iter().flat_map(entries);
        let messages = messages.map(|(id, source)| (id, (source, OnceLock::new())));
        Self { code, messages: messages.collect() }
    }

    pub fn text(&self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let found = self.bundle(id).and_then(|it| Some((it, it.get_message(id)?.value()?)));
        debug_assert!(found.is_some(), "no {} message `{id}`", self.code);
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{} message `{id}`: {errors:?}", self.code);
        text
    }

    fn bundle(&self, id: &str) -> Option<&Bundle> {
        Some(self.messages.get(id)?.1.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.code.parse().into_iter().collect());
            // Office would draw the bidirectional isolation marks as boxes.
            bundle.set_use_isolating(false);
            self.add(id, &mut bundle);
            Box::new(bundle)
        }))
    }

    fn add(&self, id: &str, bundle: &mut Bundle) {
        let Some((source, _)) = self.messages.get(id).filter(|_| !bundle.has_message(id)) else {
            return;
        };
        let parsed = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        for quoted in source.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)) {
            self.add(quoted.trim(), bundle);
        }
    }
}

fn sources(code: &str) -> Vec<&'static str> {
    templates::texts_in(&format!("locales/{code}")).collect()
}

/// Each message's id, with all from there to the next. Only an id starts a line with a letter.
fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = [0].into_iter().chain(memchr::memchr_iter(b'\n', file.as_bytes()).map(|at| at + 1));
    let is_id = |at: &usize| file.as_bytes().get(*at).is_some_and(u8::is_ascii_alphabetic);
    let mut starts = lines.filter(is_id).peekable();
    std::iter::from_fn(move || {
        let source = &file[starts.next()?..starts.peek().copied().unwrap_or(file.len())];
        Some((source.split([' ', '=']).next()?, source))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(code: &str) -> Vec<&'static str> {
        let mut ids: Vec<_> = sources(code).into_iter().flat_map(entries).map(|it| it.0).collect();
        ids.sort_unstable();
        ids
    }

    #[test]
    fn both_languages_have_each_message_once() {
        let (uk, en) = (ids("uk"), ids("en"));
        let lonely: Vec<_> =
            uk.iter().chain(&en).filter(|id| uk.contains(id) != en.contains(id)).collect();
        assert!(lonely.is_empty(), "in one language only: {lonely:?}");
        let twice: Vec<_> =
            uk.windows(2).chain(en.windows(2)).filter(|pair| pair[0] == pair[1]).collect();
        assert!(twice.is_empty(), "defined twice: {twice:?}");
    }

    #[test]
    fn every_file_parses_and_a_message_reads_alone_as_it_does_among_all() {
        let read = |bundle: &Bundle, id: &str| {
            let pattern = bundle.get_message(id).and_then(|it| it.value()).expect(id);
            bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned()
        };
        for code in ["uk", "en"] {
            let mut whole = Bundle::new_concurrent(vec![code.parse().unwrap()]);
            whole.set_use_isolating(false);
            for source in sources(code) {
                let parsed = FluentResource::try_new(source.to_owned()).map_err(|it| it.1);
                whole.add_resource(parsed.unwrap()).unwrap();
            }
            let catalogue = Catalogue::new(code);
            for id in ids(code) {
                assert_eq!(read(catalogue.bundle(id).unwrap(), id), read(&whole, id));
            }
        }
    }
}
