import { resolve } from "node:path";
import { isRefusal } from "../../shared/refusal.ts";
import { InputError } from "../input-error.ts";
import { openStore } from "../store/store.ts";
import { existingDatabase } from "./existing-database.ts";

export async function resetPassword(email: string, { data, json }: { data: string; json?: boolean }): Promise<void> {
  const store = await openStore(await existingDatabase(resolve(data)));
  try {
    const reset = await store.accounts.resetPassword(email);
    if (isRefusal(reset)) {
      const known = (await store.accounts.emails()).join(", ");
      const hint = known
        ? `The accounts are: ${known}.`
        : "There is none yet: the server prints a link that makes one.";
      throw new InputError(`No account has the email ${email}. ${hint}`);
    }
    const words = `The new password of ${reset.email} is ${reset.password}\nThe account is signed out everywhere.`;
    console.log(json ? JSON.stringify(reset) : words);
  } finally {
    await store.close();
  }
}
