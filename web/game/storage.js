// What the browser keeps between visits.
//
// Small files are in localStorage, where a write is immediate, whole and seen by every tab. Games are in IndexedDB.

/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */

const PREFIX = "lemmus/";
const GAMES = "games";

/** @param {string} name */
export function readFile(name) {
  const stored = explaining(() => localStorage.getItem(PREFIX + name));
  return stored === null ? undefined : Uint8Array.from(stored, (character) => character.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function writeFile(name, bytes) {
  const stored = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  explaining(() => localStorage.setItem(PREFIX + name, stored));
}

/** @param {string} name */
export function removeFile(name) {
  explaining(() => localStorage.removeItem(PREFIX + name));
}

export function fileNames() {
  const keys = explaining(() => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @returns {Promise<unknown[]>} */
export function loadGames() {
  return withGames("readonly", (games) => games.getAll());
}

/** @param {NamedBytes} game */
export function saveGame(game) {
  return withGames("readwrite", (games) => games.put(game, [game.name, game.bytes.length]));
}

/**
 * @param {string} name
 * @param {number} size
 */
export function deleteGame(name, size) {
  return withGames("readwrite", (games) => games.delete([name, size]));
}

/**
 * @param {any} record
 * @returns {record is NamedBytes}
 */
export function isIntact(record) {
  return typeof record?.name === "string" && record.bytes instanceof Uint8Array;
}

/**
 * Says in a player's words why storage failed.
 * @param {unknown} error
 */
export function explain(error) {
  switch (error instanceof DOMException && error.name) {
    case "QuotaExceededError":
      return "the browser's storage for this site is full";
    case "SecurityError":
      return "the browser does not let this site store anything";
    case "VersionError":
      return "the browser's storage was written by a newer version of Lemmus";
    default:
      return String(error);
  }
}

/**
 * Runs one request in its own transaction, and gives its result once that has committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function withGames(mode, ask) {
  const database = await openDatabase();
  try {
    const transaction = database.transaction(GAMES, mode);
    const request = ask(transaction.objectStore(GAMES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("lemmus", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {() => T} useStorage
 */
function explaining(useStorage) {
  try {
    return useStorage();
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  }
}
