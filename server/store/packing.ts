import { gunzipSync, gzipSync } from "node:zlib";

/** These block the journal's commits, so the store gives them one row at a time. Whole recordings are packed `apart`. */
export function pack(value: unknown): Uint8Array<ArrayBuffer> {
  return new Uint8Array(gzipSync(JSON.stringify(value)));
}

export function unpack<T>(bytes: Uint8Array): T {
  return JSON.parse(gunzipSync(bytes).toString());
}

export function parseRows<T>(rows: { body: string }[]): T[] {
  return rows.map(({ body }) => JSON.parse(body));
}
