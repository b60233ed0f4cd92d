import { arrivalOf } from "./arrival.ts";

process.once("message", (bytes: Uint8Array) => process.send?.(arrivalOf(bytes)));
