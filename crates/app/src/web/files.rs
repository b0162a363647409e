//! Files that are picked, dropped or downloaded, through `web/game/files.js`.

use lemmus_library::backup::zip_of;
use wasm_bindgen::prelude::*;

use crate::platform::{Arrival, Dialogs, FileRequest, FileSource, Inbox, Pick};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub type Files;

    #[wasm_bindgen(constructor)]
    fn new(on_arrival: JsValue) -> Files;

    #[wasm_bindgen(method)]
    fn pick(this: &Files, wants_folder: bool);

    #[wasm_bindgen(method)]
    fn download(this: &Files, name: &str, bytes: Vec<u8>);
}

#[wasm_bindgen]
extern "C" {
    /// A problem, a folder with its files, or else a file with its bytes.
    type Parcel;

    #[wasm_bindgen(method, getter)]
    fn problem(this: &Parcel) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Parcel) -> String;

    #[wasm_bindgen(method, getter)]
    fn files(this: &Parcel) -> Option<Vec<Parcel>>;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Parcel) -> Vec<u8>;
}

impl Files {
    pub fn listening(inbox: Inbox) -> Self {
        let on_arrival = move |parcels: Vec<Parcel>| inbox.send_all(parcels.iter().map(unpack));
        Self::new(Closure::<dyn Fn(Vec<Parcel>)>::new(on_arrival).into_js_value())
    }
}

impl Dialogs for Files {
    fn ask(&mut self, request: FileRequest) {
        match request {
            FileRequest::Open(what) => self.pick(what == Pick::Folder),
            FileRequest::Save { name, bytes } => self.download(&name, bytes),
            FileRequest::Destination(_) => {}
        }
    }
}

/// A folder becomes a zip, so that it is stored as any other game.
fn unpack(parcel: &Parcel) -> Arrival {
    if let Some(problem) = parcel.problem() {
        return Arrival::Problem(problem);
    }
    let Some(files) = parcel.files() else {
        return Arrival::File(FileSource::Bytes { name: parcel.name(), bytes: parcel.bytes().into() });
    };
    match zip_of(&files.iter().map(|file| (file.name(), file.bytes())).collect()) {
        Ok(bytes) => Arrival::File(FileSource::Bytes { name: format!("{}.zip", parcel.name()), bytes: bytes.into() }),
        Err(error) => Arrival::Problem(format!("{} cannot be read: {error}.", parcel.name())),
    }
}
