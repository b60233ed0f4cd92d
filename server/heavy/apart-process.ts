import type { Answer, Call } from "./apart.ts";

async function answer({ module, name, values }: Call): Promise<Answer> {
  try {
    return { result: await (await import(module))[name](...values) };
  } catch (failure) {
    return { failure };
  }
}

process.on("message", async (call: Call) => process.send?.(await answer(call)));
