import { InputError } from "../input-error.ts";

/** A learning record store. `statements` is the address of that resource. */
export type Lrs = { statements: string; authorization: string | null };

const TIMEOUT_SECONDS = 30;
const CONFLICT = 409;

/** Undefined when none is configured. No message repeats a value, which might hold a password. */
export function lrsFrom(env: Readonly<Record<string, string | undefined>>): Lrs | undefined {
  const { XAPI_ENDPOINT: endpoint, XAPI_USERNAME: username, XAPI_PASSWORD: password } = env;
  if (!endpoint) {
    if (username || password) throw new InputError("XAPI_USERNAME and XAPI_PASSWORD need XAPI_ENDPOINT.");
    return undefined;
  }
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new InputError("XAPI_ENDPOINT must be an address such as https://lrs.example.org/xapi.");
  if (url.username || url.password)
    throw new InputError("XAPI_ENDPOINT cannot hold a name or a password. Use XAPI_USERNAME and XAPI_PASSWORD.");
  if (url.search || url.hash) throw new InputError('XAPI_ENDPOINT cannot hold "?" or "#".');
  if (!username !== !password) throw new InputError("Set both XAPI_USERNAME and XAPI_PASSWORD, or neither.");
  if (username?.includes(":")) throw new InputError("XAPI_USERNAME cannot hold a colon.");
  return {
    statements: `${url.origin}${url.pathname.replace(/(\/statements)?\/*$/, "")}/statements`,
    authorization: username ? `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` : null,
  };
}

/** Sends statements, each as JSON text, in one request. Returns why it failed, or null. */
export async function sendStatements(lrs: Lrs, statements: string[], stopped: AbortSignal): Promise<string | null> {
  const answer = await post(lrs, statements, stopped);
  if (typeof answer === "string") return answer;
  if (answer >= 200 && answer < 300) return null;
  if (answer !== CONFLICT) return `The store answered with status ${answer}.`;
  // It holds one of them already, and refuses a batch as a whole (xAPI 1.0.3, Communication 3.2).
  if (statements.length === 1) return null;
  const half = Math.ceil(statements.length / 2);
  const failure = await sendStatements(lrs, statements.slice(0, half), stopped);
  return failure ?? sendStatements(lrs, statements.slice(half), stopped);
}

/** The status, or why there is none. */
async function post(lrs: Lrs, statements: string[], stopped: AbortSignal): Promise<number | string> {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, TIMEOUT_SECONDS * 1000);
  stopped.addEventListener("abort", abort);
  try {
    stopped.throwIfAborted();
    const response = await fetch(lrs.statements, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "X-Experience-API-Version": "1.0.3",
        ...(lrs.authorization && { Authorization: lrs.authorization }),
      },
      body: `[${statements.join(",")}]`,
      // A redirection to a sign-in page would end in a 200.
      redirect: "manual",
      signal: request.signal,
    });
    await response.body?.cancel();
    return response.status;
  } catch (failure) {
    if (request.signal.aborted) return `The store did not answer in ${TIMEOUT_SECONDS} s.`;
    const { cause } = failure as { cause?: NodeJS.ErrnoException };
    return `The store could not be reached (${cause?.code ?? cause?.message ?? "no cause given"}).`;
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", abort);
  }
}
