import { Hand, Heart, Megaphone } from "lucide-react";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Feeling, Figure } from "../../../../shared/games/day-camp/entities.ts";
import { tell } from "../../../../shared/games/day-camp/explain.ts";
import { outingIn, type Pupil } from "../../../../shared/games/day-camp/outing.ts";
import { EmotionIcon } from "../figure/emotion-icon.tsx";
import { Avatar } from "../parts/avatar.tsx";
import { Gauge } from "../parts/gauge.tsx";
import { useViewer } from "../viewer.tsx";
import { Controls } from "./controls.tsx";
import { type OutingProps, useTownWording } from "./props.ts";
import { RoadReport } from "./road-report.tsx";
import "../parts/parts.css";
import "./outing.css";

/** From this heed of 4 down, a child is worth a hand. */
const POOR_HEED = 2;

type Child = Pupil["data"] & { figure: Figure["data"] | undefined; feeling: Feeling["data"] | undefined };

export function Panel({ backdrop: town, view, act }: OutingProps) {
  const { say } = useTownWording();
  const { characters } = useViewer().backdrop;
  const picture = outingIn(view.entities);
  if (!picture) return null;
  const leads = view.seat === DIRECTOR ? act : undefined;
  const dataOf = (id: string) => view.entities.find((entity) => entity.id === id)?.data;
  const children = characters.flatMap(({ id }): Child[] => {
    const pupil = picture.pupils.find(({ data }) => data.who === id)?.data;
    const [figure, feeling] = [dataOf(`figure:${id}`) as Child["figure"], dataOf(`feeling:${id}`) as Child["feeling"]];
    return pupil ? [{ ...pupil, figure, feeling }] : [];
  });
  const troubled = children.filter(({ lapse }) => lapse);
  return (
    <div className="camp-panel town-panel">
      <RoadReport town={town} picture={picture} tick={view.tick} />
      {leads && <Controls picture={picture} act={leads} />}
      <section className="stack tight" aria-label={say("children")}>
        <ul className="town-children">
          {children.map((child) => (
            <Tile key={child.who} child={child} act={leads} />
          ))}
        </ul>
        <ul className="town-troubles" aria-live="polite" aria-relevant="additions">
          {troubled.map((child) => (
            <Trouble key={child.who} child={child} act={act} />
          ))}
        </ul>
        {leads && (
          <>
            <p className="soft small">{say("hands")}</p>
            <p className="soft small">{say("keys")}</p>
          </>
        )}
      </section>
    </div>
  );
}

type Row = { child: Child; act: OutingProps["act"] };

/** Why a child has dropped out, in their own words, and the two things that an adult can try. */
function Trouble({ child: { who, lapse, why, figure }, act }: Row) {
  const { say, name, words } = useTownWording();
  const { backdrop } = useViewer();
  return (
    <li>
      <Avatar who={who} size={40} face={figure?.face} />
      <p>
        <strong>{lapse && say(`lapse.${lapse}`, { child: name(who) })}</strong>
        {why && <q>{words(tell(backdrop, who, why))}</q>}
      </p>
      {act &&
        (["call", "reassure"] as const).map((type) => (
          <button
            key={type}
            type="button"
            className="button"
            aria-label={`${say(type)} ${name(who)}`}
            onClick={() => act({ type, child: who })}
          >
            {type === "call" ? <Megaphone /> : <Heart />}
            {say(type)}
          </button>
        ))}
    </li>
  );
}

function Tile({ child: { who, heed, held, figure, feeling }, act }: Row) {
  const { say, name, words, emotion } = useTownWording();
  const { backdrop } = useViewer();
  const feels = feeling ? `${emotion(feeling.emotion)}. ${words(tell(backdrop, who, feeling.what))}` : "";
  const follows = say("heed", { heed });
  return (
    <li>
      <button
        type="button"
        aria-pressed={held}
        aria-disabled={!act}
        aria-label={`${say("hold", { child: name(who) })}. ${follows}. ${feels}`}
        title={feels}
        onClick={() => act?.({ type: held ? "let-go" : "hold", child: who })}
      >
        <Avatar who={who} size={38} face={figure?.face} />
        <span className="town-signs">
          {held && <Hand />}
          {feeling && <EmotionIcon emotion={feeling.emotion} size={16} />}
        </span>
        <span>{name(who)}</span>
        <Gauge
          label={follows}
          value={heed}
          most={4}
          tone={heed > POOR_HEED ? "good" : heed === POOR_HEED ? "warning" : "danger"}
        />
      </button>
    </li>
  );
}
