import { type ZodType, z } from "zod";
import type { Account } from "../../../shared/protocol/http.ts";
import { LARGEST_WORK_MEGABYTES } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Store } from "../../store/store.ts";
import type { StoredDraft } from "../../store/works.ts";
import { isId } from "../access.ts";
import { accountOf, type Exchange } from "../exchange.ts";
import { fileRoute, Inbox } from "../inbox.ts";
import type { Services } from "../services.ts";

const MOST_AT_ONCE = 12;

/** For a route whose `:id` is a work's. To anyone but its author, it does not exist. */
export async function asAuthor(exchange: Exchange<{ id: string }>, store: Store): Promise<Account | Refusal> {
  const account = await accountOf(exchange, store);
  if (!account) return refuse("signed-out");
  const { id } = exchange.input;
  return isId(id) && (await store.works.has(id, account.id)) ? account : refuse("not-found");
}

export async function draftOf(
  exchange: Exchange<{ id: string }>,
  store: Store,
): Promise<(StoredDraft & { author: Account }) | Refusal> {
  const author = await asAuthor(exchange, store);
  if (isRefusal(author)) return author;
  const draft = await store.works.draft(exchange.input.id, author.id);
  return draft ? { ...draft, author } : refuse("not-found");
}

/** An instructor's POST of some megabytes, with its `query`. Where the path has an `:id`, only that work's author's. */
export function bytesRoute<Query>(
  { store }: Services,
  query: ZodType<Query>,
  handle: (bytes: Buffer, input: Query, account: Account) => Promise<object>,
) {
  const inbox = new Inbox({ megabytes: LARGEST_WORK_MEGABYTES, mostAtOnce: MOST_AT_ONCE });
  return fileRoute<{ id?: string }>(async (exchange) => {
    const { id } = exchange.input;
    const account = await (id ? asAuthor({ ...exchange, input: { id } }, store) : accountOf(exchange, store));
    if (!account || isRefusal(account)) return account ?? refuse("signed-out");
    const parsed = query.safeParse({ ...exchange.request.query, ...exchange.input });
    if (!parsed.success) return refuse("malformed", z.prettifyError(parsed.error));
    return inbox.take(exchange, (bytes) => handle(bytes, parsed.data, account));
  });
}
