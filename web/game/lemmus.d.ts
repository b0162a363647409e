// The exports of crates/app/src/platform/web. `cargo xtask web` writes the module itself.

import type { StoredGame } from "./games.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function start(canvas: HTMLCanvasElement, games: StoredGame[], problems: string[]): Promise<void>;

export class Search {
  constructor(order: Uint8Array);
  advance(): Uint8Array | undefined;
}
