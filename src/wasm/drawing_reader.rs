//! The board of a `<pre>`, read a stage at a time so that a large one does not hold the page.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use knightwave::text::{Reading, pause};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    drawing::Drawing,
    failure::Fallible,
    results::typed,
    text::{Legend, read_text_in_stages},
};

#[wasm_bindgen]
pub struct DrawingReader(Pin<Box<dyn Future<Output = Fallible<Drawing>>>>);

#[wasm_bindgen]
impl DrawingReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, Role>")] legend: JsValue,
    ) -> Self {
        Self(Box::pin(read(text, legend)))
    }

    /// Runs one stage. The last gives the drawing or throws, and then the reader is only to be freed.
    pub fn advance(&mut self) -> Fallible<Option<Ts<Drawing>>> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(drawing) => Ok(Some(typed(&drawing?))),
            Poll::Pending => Ok(None),
        }
    }
}

async fn read(text: JsValue, legend: JsValue) -> Fallible<Drawing> {
    let legend = Legend::read(&legend)?;
    let text = read_text_in_stages("text", &text).await?;
    let reading = Reading::in_stages(&text, &legend.entries()).await?;
    drop(text);
    pause().await;
    Drawing::in_figure(&reading.settle()?)
}
