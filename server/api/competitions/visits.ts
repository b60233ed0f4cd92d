import type { ZodType } from "zod";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { StoredCompetition } from "../../store/competitions/competitions.ts";
import type { Store } from "../../store/store.ts";
import { isId, teacherOfClass } from "../access.ts";
import { accountOf, deviceOf, type Exchange, route } from "../exchange.ts";

/** `refusal` is what keeps the caller from an instructor's part. It is undefined for the class's instructors. */
export type Visit<Input> = Exchange<Input> & { competition: StoredCompetition; refusal: Refusal | undefined };

/** Routes whose `:id` is a competition's. That id is the secret of its link, and is all that a visitor needs. */
export function guardsOn(store: Store) {
  const forVisitors = <Input extends { id: string }>(
    schema: ZodType<Input>,
    handle: (visit: Visit<Input>) => Promise<object>,
  ) =>
    route(schema, async (exchange) => {
      const { id } = exchange.input;
      const competition = isId(id) && (await store.competitions.find(id, deviceOf(exchange)));
      if (!competition) return refuse("not-found");
      const teacher = await teacherOfClass(await accountOf(exchange, store), competition.classId, store);
      return handle({ ...exchange, competition, refusal: isRefusal(teacher) ? teacher : undefined });
    });

  const forInstructors: typeof forVisitors = (schema, handle) =>
    forVisitors(schema, async (visit) => visit.refusal ?? handle(visit));

  return { forVisitors, forInstructors };
}

/** A bot is its owner's and the instructors'. */
export function refusalFor(bot: number | undefined, { competition, refusal }: Visit<unknown>): Refusal | undefined {
  return competition.own === bot || !refusal ? undefined : refuse("not-allowed");
}
