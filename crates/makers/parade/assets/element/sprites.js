// Sprites as `lemmus sprites build` writes them: fetched, checked and handed to the engine.

const MAX_SPRITES = 64;
const MAX_SPRITE_SIDE = 128;
const MAX_FRAMES = 256;
const MAX_STEP = 255;
const MAX_FILE_BYTES = 16 << 20;
const METADATA_VERSION = 1;
const UNKNOWN_COLOUR = "#808080";

// The engine numbers these in the same order.
const ROLES = ["walker", "faller", "floater", "climber"];
const PARTS = ["sk", "hr", "cl", "um", "dt"];

/**
 * @typedef {object} Sprite
 * @property {string} name
 * @property {Metadata} metadata
 * @property {[symbol: string, x: number, length: number, y: number][][]} frames
 *
 * @typedef {object} Metadata
 * @property {number} [version]
 * @property {string} [orientation]
 * @property {number} width
 * @property {number} height
 * @property {number[]} [stepsPerFrame]
 * @property {{ x: number, y: number }} [anchor]
 * @property {Record<string, string>} [colours]
 */

/**
 * @param {string[]} folders
 * @returns {Promise<Sprite[]>}
 */
export async function fetchSprites(folders) {
  if (folders.length > MAX_SPRITES) throw new Error(`a parade takes at most ${MAX_SPRITES} sprites`);
  return Promise.all(folders.map((folder) => fetchSprite(folder.replace(/\/$/, ""))));
}

/**
 * @param {import("./engine.js").Engine} engine
 * @param {Sprite} sprite
 */
export function addSprite(engine, { name, metadata, frames }) {
  const { width, height, anchor = { x: width >> 1, y: height } } = metadata;
  const role = ROLES.indexOf(name.toLowerCase().replace(/^umbrella$/, "floater"));
  engine.add_animation(role, Number(metadata.orientation === "vertical"), width, height, anchor.x, anchor.y);
  frames.forEach((runs, frame) => {
    engine.add_frame(metadata.stepsPerFrame?.[frame] ?? 1);
    for (const [symbol, x, length, y] of runs) {
      const colour = Number.parseInt(String(metadata.colours?.[symbol] ?? UNKNOWN_COLOUR).slice(1), 16);
      engine.add_run(PARTS.indexOf(symbol), colour, x, length, y);
    }
  });
}

/** @param {string} folder */
async function fetchSprite(folder) {
  try {
    const [metadata, frames] = await Promise.all([
      fetchJson(`${folder}/metadata.json`),
      fetchJson(`${folder}/regular.json.gz`),
    ]);
    return checked({ name: folder.slice(folder.lastIndexOf("/") + 1), metadata, frames });
  } catch (cause) {
    throw new Error(`${folder}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {string} address */
async function fetchJson(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} gave status ${response.status}`);
  const file = await readWithinLimit(response.body);
  // Some servers unpack a .gz file on the way.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const text = isPacked ? await readWithinLimit(file.stream().pipeThrough(new DecompressionStream("gzip"))) : file;
  return JSON.parse(await text.text());
}

/** @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream */
async function readWithinLimit(stream) {
  /** @type {BlobPart[]} */
  const chunks = [];
  let length = 0;
  const collector = new WritableStream({
    write(chunk) {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) throw new Error(`a file is over the limit of ${MAX_FILE_BYTES >> 20} MB`);
      chunks.push(chunk);
    },
  });
  await stream.pipeTo(collector);
  return new Blob(chunks);
}

/** @param {Sprite} sprite */
function checked(sprite) {
  const { version = METADATA_VERSION, width, height, stepsPerFrame: steps } = sprite.metadata;
  const { frames } = sprite;
  if (version > METADATA_VERSION) throw new Error("it was made by a newer Lemmus; update this script");
  if (![width, height].every((side) => isWithin(side, 1, MAX_SPRITE_SIDE))) {
    throw new Error(`its width and height must be from 1 to ${MAX_SPRITE_SIDE}`);
  }
  if (!Array.isArray(frames) || !isWithin(frames.length, 1, MAX_FRAMES)) {
    throw new Error(`it must have from 1 to ${MAX_FRAMES} frames`);
  }
  if (steps && (steps.length !== frames.length || !steps.every((step) => isWithin(step, 0, MAX_STEP)))) {
    throw new Error(`it must have a step from 0 to ${MAX_STEP} for each frame`);
  }
  /** @param {Sprite["frames"][number][number]} run */
  const fits = ([, x, length, y]) => isWithin(x, 0, width) && isWithin(length, 0, width - x) && isWithin(y, 0, height - 1);
  if (!frames.every((runs) => runs.length <= width * height && runs.every(fits))) {
    throw new Error("its runs do not fit its width and height");
  }
  return sprite;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function isWithin(value, least, most) {
  return Number.isInteger(value) && value >= least && value <= most;
}
