import type { Debrief } from "../../../shared/debrief.ts";
import type { Report } from "../../../shared/protocol/http.ts";
import { seatColour } from "../../components/seat-badge.tsx";
import { Score } from "../../session/marks.tsx";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import { Objectives } from "./lists.tsx";

type Props = { report: Report; title: string; people: NonNullable<Debrief["people"]> };

/** A card for each seat that a person played. It names everyone who held the seat. */
export function People({ report: { session, header, tenures }, title, people }: Props) {
  const words = useText();
  const nameOf = useName();
  return (
    <section className="stack">
      <h2>{title}</h2>
      <div className="debrief-people">
        {people.map(({ seat, score, objectives }) => {
          const role = header.briefing.seats.find(({ id }) => id === seat);
          const names = tenures.flatMap((held) => (held.seat === seat && held.player ? nameOf(held.player) : []));
          return (
            <article key={seat} className="card stack" style={role && seatColour(role)}>
              <header>
                <Score score={score} />
                <div>
                  <h3>{[...new Set(names)].join(", ")}</h3>
                  {role && <span className="chip seat">{words(role.name)}</span>}
                </div>
              </header>
              <Objectives id={session.id} objectives={objectives} seat={seat} />
            </article>
          );
        })}
      </div>
    </section>
  );
}
