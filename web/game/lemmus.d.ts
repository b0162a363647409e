// The exports of src/browser.rs. `cargo xtask web` writes the module itself.

import type { StoredGame } from "./games.js";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function start(canvas: HTMLCanvasElement, games: StoredGame[], problems: string[]): Promise<void>;

export function beginSearch(order: Uint8Array): { advance(): Uint8Array | undefined };
