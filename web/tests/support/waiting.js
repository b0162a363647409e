// Tests wait for conditions, and are patient with a busy machine.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MILLISECONDS = 90_000;

/**
 * Does something again and again, until it gives a result.
 * @template T
 * @param {() => Promise<T | false | undefined>} attempt
 */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; ) {
    const result = await attempt();
    if (result) return result;
    await sleep(100);
  }
  assert.fail(`nothing came of ${attempt}`);
}
