import { Footprints, MessageCircleQuestion, Search } from "lucide-react";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { bandOf } from "../hide-and-seek/bands.ts";
import { Avatar } from "../parts/avatar.tsx";
import { useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import "./search.css";

type Props = { search: NonNullable<Picture["search"]> };

/** The list in the panel keeps to this many. Every bush is on the map. */
const MOST_LISTED = 4;
/** A label lies at the foot of its bush, clear of the face of whoever looks behind it. */
const IN_FRONT_METRES = 2;

/** The searcher's belief, pinned to each bush on the map. Pressing one sends the viewer's character to look. */
export function Bushes({ search: { bushes, tip } }: Props) {
  const { say, percent } = useWording();
  const { acts, act } = useViewer();
  return [...bushes.entries()].map(([bush, { at, chance, helper }]) => (
    <button
      key={bush}
      type="button"
      className="camp-bush"
      data-at={[at[0], at[1] + IN_FRONT_METRES].join()}
      disabled={!acts || chance === 0 || helper !== null}
      aria-label={say("search.look-at", { bush: bush + 1, chance: percent(chance) })}
      onClick={() => act({ type: "look", bush })}
    >
      <span style={{ background: bandOf(chance / 2)?.colour, color: bandOf(chance / 2)?.ink }}>
        <b>{bush + 1}</b>
        {chance === 0 ? say("search.empty") : percent(chance)}
        {helper !== null ? <Footprints /> : bush === tip && <MessageCircleQuestion />}
      </span>
    </button>
  ));
}

export function SearchDesk({ search: { child, searcher, minutes, bushes, tip } }: Props) {
  const { say, name, words, percent } = useWording();
  const { acts, act, backdrop } = useViewer();
  const likeliest = [...bushes.entries()]
    .filter(([, { chance }]) => chance > 0)
    .sort(([, a], [, b]) => b.chance - a.chance)
    .slice(0, MOST_LISTED);
  return (
    <section className="camp-search stack tight" aria-label={say("search.title", { child: name(child) })}>
      <header>
        <Avatar who={child} size={40} />
        <div>
          <h3>{say("search.title", { child: name(child) })}</h3>
          <p>{say("search.since", { searcher: name(searcher), minutes })}</p>
        </div>
      </header>
      {acts && tip === null && (
        <button type="button" className="button" onClick={() => act({ type: "ask" })}>
          <MessageCircleQuestion />
          {say("search.ask")}
        </button>
      )}
      {tip !== null && <p>{say("search.tip", { bush: tip + 1 })}</p>}
      <ul>
        {likeliest.map(([bush, { near, chance, helper }]) => {
          const place = backdrop.places.find(({ id }) => id === near)?.name;
          return (
            <li key={bush}>
              <strong>{percent(chance)}</strong>
              <span>{say("search.bush", { bush: bush + 1, place: place ? words(place) : "" })}</span>
              {helper !== null && <span className="chip">{name(helper)}</span>}
              {acts && helper === null && (
                <button type="button" className="button" onClick={() => act({ type: "look", bush })}>
                  <Search />
                  {say("search.look")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
