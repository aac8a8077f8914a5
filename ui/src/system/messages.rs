//! The place at the foot of the window for reports and notices. It takes its room from the page, and so covers nothing.

use leptos::{html, prelude::*};
use wasm_bindgen::{
    JsCast,
    prelude::{Closure, JsValue, wasm_bindgen},
};
use web_sys::HtmlElement;

use crate::route::{self, Route};

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;

    #[wasm_bindgen(constructor)]
    fn new(listener: JsValue) -> ResizeObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &HtmlElement);
}

/// Tells the style sheets how tall it is, as `--messages`.
#[component]
pub(crate) fn Messages(children: Children) -> impl IntoView {
    let place = NodeRef::<html::Div>::new();
    place.on_load(|place| {
        let measured = place.clone();
        let listener = Closure::<dyn Fn()>::new(move || {
            let root = document().document_element().and_then(|root| root.dyn_into::<HtmlElement>().ok());
            if let Some(root) = root {
                // Only a style that is read-only refuses.
                let _ =
                    HtmlElement::style(&root).set_property("--messages", &format!("{}px", measured.offset_height()));
            }
        });
        ResizeObserver::new(listener.into_js_value()).observe(&place);
    });
    view! {
        <div class="messages" node_ref=place>
            {children()}
        </div>
    }
}

/// Has a message stay on the page that it came on, or that it turned to. `dismiss` runs when that page is left.
pub(crate) fn keep_to_its_page(
    route: Signal<Route>,
    has_message: impl Fn() -> bool + 'static,
    dismiss: impl Fn() + 'static,
) {
    let page = StoredValue::new(None);
    Effect::new(move || page.set_value(has_message().then(route::current_link)));
    let leave = move |_: &Route, _: Option<&Route>, _| {
        if page.get_value().is_some_and(|page| page != route::current_link()) {
            dismiss();
        }
    };
    Effect::watch(move || route.get(), leave, false);
}
