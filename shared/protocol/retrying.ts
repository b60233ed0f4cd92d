/** How long a client waits before it tries to connect again. */
export const RETRY_AFTER_MS = 1_000;
/** How often an action that gets no answer is sent, always under the same id. */
export const MOST_SENDS = 30;
