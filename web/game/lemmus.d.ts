// The exports of crates/app/src/platform/web. `cargo xtask web` writes the module itself.

import type { Host } from "./host.js";
import type { NamedBytes } from "./storage.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function start(canvas: HTMLCanvasElement, host: Host, games: NamedBytes[]): Promise<void>;

export class Search {
  constructor(order: Uint8Array);
  advance(): Uint8Array | undefined;
}
