//! The icons.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Play,
    Practice,
    Games,
    Learn,
    Progress,
    Settings,
    More,
    Close,
    First,
    Previous,
    Next,
    Last,
    Search,
    Analysis,
    Explore,
    Edit,
    Move,
    Path,
    Tick,
    Flag,
    Speaker,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Play => "M4 4h16v16H4zM12 4v16M4 12h16M5 11l6-6M13 19l6-6",
            Self::Practice => {
                "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11.7 11.7h.6v.6h-.6z"
            }
            Self::Games => "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4",
            Self::Analysis => "M4 12h5l4-6h7M9 12l4 6h7M17 3l3 3-3 3M17 15l3 3-3 3",
            Self::Explore => "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M15.5 8.5l-2 5-5 2 2-5z",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::Move => "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
            Self::Learn => "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
            Self::Progress => "M4 4v16h16M8 15l4-5 3 3 5-7",
            Self::Settings => {
                "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
            }
            Self::More => "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
            Self::Path => {
                "M3 18.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M17 5.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 18.5h9a3.25 3.25 0 0 0 0-6.5H8a3.25 3.25 0 0 1 0-6.5h9"
            }
            Self::Tick => "M5 12.5l5 5L19 7",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Speaker => "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::First => "M7 6v12M17 6l-6 6 6 6",
            Self::Previous => "M15 6l-6 6 6 6",
            Self::Next => "M9 6l6 6-6 6",
            Self::Last => "M17 6v12M7 6l6 6-6 6",
            Self::Search => "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
        }
    }

    pub(crate) fn view(self) -> impl IntoView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.path() />
            </svg>
        }
    }
}

#[component]
pub(crate) fn IconButton(icon: Icon, label: String, press: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="quiet square" aria-label=label.clone() title=label on:click=move |_| press.run(())>
            {icon.view()}
        </button>
    }
}
