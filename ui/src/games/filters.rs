use leptos::prelude::*;
use oakboard_protocol::{Filter, ResultFilter, Source, Step};
use oakboard_rules::Color;
use oakboard_text::text;

use crate::{backend::Backend, library::Library, widgets::Icon, words};

/// A choice's name, and what it does to the filter.
type Options = Vec<(String, Box<dyn Fn(&mut Filter) + Send + Sync>)>;

fn options<T: Copy + Send + Sync + 'static>(
    set: fn(&mut Filter, T),
    choices: impl IntoIterator<Item = (String, T)>,
) -> Options {
    choices
        .into_iter()
        .map(|(name, value)| (name, Box::new(move |filter: &mut Filter| set(filter, value)) as _))
        .collect()
}

fn changed(filter: &Filter, change: impl Fn(&mut Filter)) -> Filter {
    let mut filter = filter.clone();
    change(&mut filter);
    filter
}

fn select(library: Library, label: String, options: Options) -> impl IntoView {
    let options = StoredValue::new(options);
    let option = move |index: usize| {
        let holds = move || library.filter.with(|filter| changed(filter, &options.read_value()[index].1) == *filter);
        view! {
            <option value=index prop:selected=holds>
                {options.read_value()[index].0.clone()}
            </option>
        }
    };
    let choose = move |value: String| {
        let filter =
            changed(&library.filter.read_untracked(), &options.read_value().get(value.parse::<usize>().ok()?)?.1);
        library.show(filter);
        Some(())
    };
    view! {
        <select aria-label=label on:change:target=move |event| _ = choose(event.target().value())>
            {(0..options.read_value().len()).map(option).collect_view()}
        </select>
    }
}

#[component]
pub(super) fn Filters() -> impl IntoView {
    let backend = Backend::get();
    let library = Library::get();
    let is_narrowed =
        library.filter.with_untracked(|filter| Filter { words: String::new(), ..filter.clone() } != Filter::default());
    let open = RwSignal::new(is_narrowed);
    let selects = move || {
        let name = |side| backend.names().side(side);
        let kinds = [
            (text!(filter_all), (None, false)),
            (text!(filter_played), (Some(Source::Played), false)),
            (text!(filter_imported), (Some(Source::Imported), false)),
            (text!(filter_analysis), (Some(Source::Analysis), false)),
            (text!(filter_deleted), (None, true)),
        ];
        let levels = (0..=Step::EXPERT.number())
            .map(Step::new)
            .map(|step| (step.map_or(text!(filter_any_level), |step| words::players::level(step).text()), step));
        let sides = [None, Some(Color::White), Some(Color::Black)]
            .map(|side| (side.map_or(text!(filter_any_side), |side| text!(filter_you_as, side = name(side))), side));
        let won_by = |side| (text!(filter_side_won, side = name(side)), Some(ResultFilter::WonBy(side)));
        let results = [
            (text!(filter_any_result), None),
            (text!(filter_you_won), Some(ResultFilter::PlayerWon)),
            (text!(filter_you_lost), Some(ResultFilter::PlayerLost)),
            won_by(Color::White),
            won_by(Color::Black),
            (text!(filter_drawn), Some(ResultFilter::Drawn)),
            (text!(filter_unfinished), Some(ResultFilter::Unfinished)),
        ];
        [
            (text!(filter_kind), options(|filter, kind| (filter.source, filter.deleted) = kind, kinds)),
            (text!(filter_level), options(|filter, level| filter.level = level, levels)),
            (text!(filter_side), options(|filter, side| filter.side = side, sides)),
            (text!(filter_result), options(|filter, result| filter.result = result, results)),
        ]
        .map(|(label, options)| select(library, label, options))
    };
    view! {
        <div class="filters">
            <label class="search">
                {Icon::Search.view()}
                <input
                    type="search"
                    aria-label=text!(filter_search)
                    placeholder=text!(filter_search_hint)
                    maxlength="200"
                    autocomplete="off"
                    prop:value=move || library.filter.read().words.clone()
                    on:input:target=move |event| {
                        library
                            .show(Filter {
                                words: event.target().value(),
                                ..library.filter.get_untracked()
                            });
                    }
                />
            </label>
            <button
                type="button"
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {text!(filter_open)}
            </button>
            <div class="selects" hidden=move || !open.get()>
                {selects}
            </div>
        </div>
    }
}
