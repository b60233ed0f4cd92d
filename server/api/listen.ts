import { once } from "node:events";
import type { Server } from "node:http";
import { InputError } from "../input-error.ts";

/** A browser opens six connections, and a class of 200 does so in the same second. */
const BACKLOG = 2_048;

export async function listen(http: Server, port: number, host: string): Promise<void> {
  try {
    await once(http.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (failure) {
    const { code } = failure as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new InputError(`Port ${port} is already in use. Choose another with --port.`);
    if (code === "EACCES")
      throw new InputError(`This user may not listen on port ${port}. Choose another with --port.`);
    throw new InputError(`The host "${host}" is not an address of this computer (${code}).`);
  }
}
