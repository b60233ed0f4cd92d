import { statfs } from "node:fs/promises";

const MEGABYTE = 1024 * 1024;
/** Room for a few 16 MB segments of the write-ahead log, and for a clean shutdown. */
export const RESERVE_BYTES = 64 * MEGABYTE;
const LOOK_EVERY_MS = 250;

/** Calls `onChange` when the free space under a folder falls below the reserve, and when it comes back. */
export function watchDisk(folder: string, onChange: (full: boolean) => Promise<unknown>): () => Promise<void> {
  let wasFull = false;
  let looking: Promise<void> | undefined;
  async function look(): Promise<void> {
    const { bavail, bsize } = await statfs(folder);
    const full = bavail * bsize < RESERVE_BYTES;
    if (full !== wasFull) await onChange(full);
    wasFull = full;
  }
  const timer = setInterval(() => {
    // A look that fails changes nothing, and the next one comes soon.
    looking ??= look()
      .catch(() => {})
      .then(() => (looking = undefined));
  }, LOOK_EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    await looking;
  };
}
