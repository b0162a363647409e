// The games that the player has added. They are in IndexedDB, and each is known by its content.

import { askToLast, explain } from "./storage.js";

/** @typedef {{ name: string, bytes: Uint8Array }} StoredGame */

const GAMES = "games";

/** @returns {Promise<{ games: StoredGame[], problems: string[] }>} */
export async function loadGames() {
  try {
    const { result } = await withGames("readonly", (games) => games.getAll());
    const problems = result.every(isIntact) ? [] : ["A stored game is damaged. Add it again."];
    return { games: result.filter(isIntact), problems };
  } catch (error) {
    return { games: [], problems: [`Added games cannot be read: ${error instanceof Error ? error.message : error}.`] };
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function saveGame(name, bytes) {
  askToLast();
  // Two games may have one name and one size.
  const key = [name, bytes.length, Date.now(), Math.random()];
  return withGames("readwrite", (games) => deleteCopies(games, bytes, () => games.add({ name, bytes }, key)));
}

/** @param {Uint8Array} bytes */
export function deleteGame(bytes) {
  return withGames("readwrite", (games) => deleteCopies(games, bytes));
}

/**
 * @param {IDBObjectStore} games
 * @param {Uint8Array} bytes
 * @param {() => void} [then] Runs afterwards, in the same transaction.
 */
function deleteCopies(games, bytes, then = () => {}) {
  const isCopy = (/** @type {StoredGame} */ game) =>
    game.bytes.length === bytes.length && game.bytes.every((byte, index) => byte === bytes[index]);
  const request = games.openCursor();
  request.onsuccess = () => {
    const cursor = request.result;
    if (!cursor) return then();
    if (isIntact(cursor.value) && isCopy(cursor.value)) cursor.delete();
    cursor.continue();
  };
}

/**
 * @param {any} record
 * @returns {record is StoredGame}
 */
function isIntact(record) {
  return typeof record?.name === "string" && record.bytes instanceof Uint8Array;
}

/**
 * Does some work in a transaction of its own, and gives its result once that has committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function withGames(mode, work) {
  let database;
  try {
    database = await openDatabase();
    const transaction = database.transaction(GAMES, mode);
    const result = work(transaction.objectStore(GAMES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  } finally {
    database?.close();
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
