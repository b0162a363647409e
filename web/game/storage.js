// The player's small files. They are in localStorage, where a write is immediate, whole and seen by every tab.

const PREFIX = "lemmus/";

let hasAskedToLast = false;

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
  // Some browsers put the question to the player, which a change of volume or a note in mid-play is not worth.
  if (!/^(settings|learned)\.toml/.test(name)) askToLast();
}

/** @param {string} name */
export function removeFile(name) {
  explaining(() => localStorage.removeItem(PREFIX + name));
}

export function fileNames() {
  const keys = explaining(() => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Asks the browser not to clear this site's storage when the disk runs low, or the player stays away. */
export function askToLast() {
  if (!hasAskedToLast) navigator.storage?.persist().catch(console.warn);
  hasAskedToLast = true;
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
