import { allOf, commonestFirst, eventsOf, titled } from "../../observer/reading.ts";
import type { Localised, Text } from "../../text.ts";
import type { ArenaMoment } from "./lens.ts";

type Stretch = Pick<ArenaMoment, "events"> & Record<"first" | "last", ArenaMoment>;

function said(seat: string | undefined, en: string, fr: string): Localised {
  return seat === "red" ? { en: `Red ${en}`, fr: `Rouge ${fr}` } : { en: `Blue ${en}`, fr: `Bleu ${fr}` };
}

/** A chapter is named for its round, and for the weightiest thing that happens in it. */
export function titlesOf({ first, last, events }: Stretch): Text[] {
  const round = allOf(first, "match")[0]?.data.round ?? 1;
  const lastRound = allOf(last, "match")[0]?.data.round ?? round;
  // The last chapter gives its whole span, or it would seem that the match was won in its first round.
  const isLast = eventsOf(events, "result").length > 0 && lastRound > round;
  const heading = isLast
    ? { en: `Rounds ${round}–${lastRound}`, fr: `Manches ${round}–${lastRound}` }
    : { en: `Round ${round}`, fr: `Manche ${round}` };
  const mostly = (some: readonly { seat?: string }[]) => commonestFirst(some.map(({ seat }) => seat)).slice(0, 1);
  const throws = eventsOf(events, "throw");
  const subjects = [
    ...eventsOf(events, "flag").map(({ seat, data }) =>
      data.what === "taken"
        ? said(seat, "takes the flag", "prend le drapeau")
        : said(data.of, "gets its flag back", "récupère son drapeau"),
    ),
    ...eventsOf(events, "result").map(({ data: { winner } }) =>
      winner ? said(winner, "wins", "gagne") : { en: "A draw", fr: "Match nul" },
    ),
    ...mostly(throws.filter(({ data }) => data.dry === 0)).map((seat) =>
      said(seat, "has the better of a fight", "a le dessus dans une bataille"),
    ),
    ...mostly(throws).map((seat) => said(seat, "attacks", "attaque")),
    ...mostly(eventsOf(events, "capture")).map((seat) => said(seat, "gains ground", "gagne du terrain")),
    ...(round === 1 ? [{ en: "The teams set out", fr: "Les équipes s’élancent" }] : []),
  ];
  return [...subjects.map((subject) => titled(heading, subject)), heading];
}
