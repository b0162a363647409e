// Files and folders that are picked or dropped, and downloads. crates/app/src/web/files.rs declares the class.

/** @typedef {{ name: string, bytes: Uint8Array }} ReadFile */
/** @typedef {ReadFile | { name: string, files: ReadFile[] } | { problem: string }} Parcel */
/** @typedef {Iterable<[path: string, file: File]> | AsyncIterable<[path: string, file: File]>} Listing */

const MOST_MEGABYTES = 256;
const MOST_FILES = 50_000;

export class Files {
  #onArrival;
  #picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });

  /** @param {(parcels: Parcel[]) => void} onArrival Hears at once of all that came together. */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    // Safari on a phone does not always report a choice to an input that is not in the page.
    document.body.append(this.#picker);
    this.#picker.addEventListener("change", () => this.#takePicked());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#takeDropped(event), { capture: true });
  }

  /** @param {boolean} wantsFolder */
  pick(wantsFolder) {
    this.#picker.webkitdirectory = wantsFolder;
    this.#picker.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    // Given no type, a browser may guess one and add its ending to the name.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  #takePicked() {
    const files = [...(this.#picker.files ?? [])];
    // Otherwise picking the same file again would not count as a change.
    this.#picker.value = "";
    const folder = files[0]?.webkitRelativePath.split("/")[0];
    if (!folder) return this.#deliver(files.map(readFile));
    const listing = new Map(files.map((file) => [file.webkitRelativePath.slice(folder.length + 1), file]));
    return this.#deliver([readFolder(folder, listing)]);
  }

  /** @param {DragEvent} event */
  #takeDropped(event) {
    event.preventDefault();
    const parcels = [];
    for (const item of event.dataTransfer?.items ?? []) {
      const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
      if (entry?.isDirectory) {
        parcels.push(readFolder(entry.name, filesUnder(entry, "")));
      } else if (file) {
        parcels.push(readFile(file));
      }
    }
    this.#deliver(parcels);
  }

  /** @param {Promise<Parcel>[]} parcels */
  async #deliver(parcels) {
    this.#onArrival(await Promise.all(parcels));
  }
}

/**
 * @param {File} file
 * @returns {Promise<Parcel>}
 */
async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return { problem: `${file.name} is too large: the browser game opens files of up to ${MOST_MEGABYTES} MB.` };
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    return unreadable(file.name, error);
  }
}

/**
 * @param {string} name
 * @param {Listing} listing
 * @returns {Promise<Parcel>}
 */
async function readFolder(name, listing) {
  const found = [];
  let size = 0;
  try {
    for await (const [path, file] of listing) {
      if (path.split("/").some((part) => part.startsWith("."))) continue;
      found.push({ path, file });
      size += file.size;
      if (size > MOST_MEGABYTES * 2 ** 20 || found.length > MOST_FILES) {
        return folderTooLarge(name);
      }
    }
    const files = [];
    for (const { path, file } of found) files.push({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) });
    return { name, files };
  } catch (error) {
    return unreadable(name, error);
  }
}

/**
 * @param {FileSystemEntry} folder
 * @param {string} prefix
 * @returns {AsyncGenerator<[path: string, file: File]>}
 */
async function* filesUnder(folder, prefix) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  // A reader gives a hundred entries or so at a time, and then none.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isDirectory) {
        yield* filesUnder(entry, `${prefix}${entry.name}/`);
      } else {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        yield [prefix + entry.name, await new Promise((resolve, reject) => file.file(resolve, reject))];
      }
    }
  }
}

/** @param {string} name */
function folderTooLarge(name) {
  return {
    problem: `${name} is too large: the browser game opens folders of up to ${MOST_MEGABYTES} MB and ${MOST_FILES} files.`,
  };
}

/**
 * @param {string} name
 * @param {unknown} error
 */
function unreadable(name, error) {
  return { problem: `${name} cannot be read: ${error instanceof Error ? error.message : error}` };
}
