import { isRefusal, type Refusal } from "../shared/refusal.ts";

export const UNREACHABLE: Refusal = { refused: "unreachable" };

/** A GET, or with a body a POST. It never rejects: a failure of the network is one more refusal. */
export async function ask<Answer extends object>(path: string, body?: object): Promise<Answer | Refusal> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    return await (await fetch(`/api/${path}`, body && post)).json();
  } catch {
    return UNREACHABLE;
  }
}

/** Posts a file as it is. Like `ask`, it never rejects. */
export async function send<Answer extends object>(
  path: string,
  file: Blob,
  signal?: AbortSignal,
): Promise<Answer | Refusal> {
  const post = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file, signal };
  try {
    return await (await fetch(`/api/${path}`, post)).json();
  } catch {
    return UNREACHABLE;
  }
}

/** For a page's loader: a refusal is thrown, and the problem page shows it. */
export async function need<Answer extends object>(path: string, body?: object): Promise<Answer> {
  const answer = await ask<Answer>(path, body);
  if (isRefusal(answer)) throw answer;
  return answer;
}
