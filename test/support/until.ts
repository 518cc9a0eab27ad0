import { vi } from 'vitest';

/** Waits for something that another process will do, however slow the machine. */
export async function until(isSo: () => unknown): Promise<void> {
  await vi.waitUntil(isSo, { timeout: 60_000, interval: 20 });
}
