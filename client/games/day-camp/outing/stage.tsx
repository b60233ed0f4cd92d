import { Check, Footprints, GraduationCap, Landmark, TriangleAlert, Users, X } from "lucide-react";
import { lazy, Suspense } from "react";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import { type OutingPicture, outingIn, SAFE_S, type Town } from "../../../../shared/games/day-camp/outing.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { Controls, Keys } from "./controls.tsx";
import { type OutingProps, useTownWording } from "./props.ts";
import "../parts/parts.css";
import "./outing.css";

const Canvas = lazy(async () => ({ default: (await import("./scene/canvas.tsx")).Canvas }));

const NEWS_TICKS = ticksIn(6);
const GRADE_ICONS = { safe: Check, tight: TriangleAlert, close: X, helped: Users };

const gradeOf = (crossed: OutingPicture["crossings"][number] | undefined) =>
  crossed?.helped ? "helped" : crossed?.grade;

export function Stage(props: OutingProps) {
  const { backdrop: town, view } = props;
  const picture = outingIn(view.entities);
  const act = view.seat === DIRECTOR ? props.act : undefined;
  if (!picture) return null;
  return (
    <div className="town-stage">
      <Route town={town} picture={picture} />
      <div className="town-view">
        <Suspense>
          <Canvas {...props} act={act} picture={picture} />
        </Suspense>
        <div className="town-overlay">
          <News view={view} picture={picture} />
          <Coach town={town} picture={picture} />
          {picture.phase === "kerb" && <Line picture={picture} />}
          {act && <Controls picture={picture} act={act} />}
          {act && <Keys picture={picture} act={act} />}
        </div>
      </div>
    </div>
  );
}

type Shown = { town: Town; picture: OutingPicture };

function Route({ town, picture }: Shown) {
  const { say, words } = useTownWording();
  const street = town.streets[picture.street];
  return (
    <section className="town-route" aria-label={say("route")}>
      <strong>{words(street?.name ?? town.destination)}</strong>
      {street?.practice && <span className="chip warning">{say("practice")}</span>}
      <span className="town-needs">{street && say("needs", { seconds: Math.ceil(street.needs_s) })}</span>
      <ol>
        {town.streets.map(({ name, near }, index) => {
          const grade = gradeOf(picture.crossings[index]);
          const Icon = grade ? GRADE_ICONS[grade] : index === picture.street ? Footprints : undefined;
          const label = grade ? `${words(name)}: ${say(`grade.${grade}`)}` : say("to-come", { street: name });
          return (
            <li key={near} className={grade} aria-label={label} title={label}>
              {Icon && <Icon />}
            </li>
          );
        })}
      </ol>
      <Landmark />
    </section>
  );
}

/** How the last crossing went, for a few seconds. */
function News({ view: { events, tick }, picture }: Pick<OutingProps, "view"> & Pick<Shown, "picture">) {
  const { words } = useTownWording();
  const news = events.findLast(({ kind }) => kind === "crossed" || kind === "close-call");
  const isFresh = news?.text && tick - news.tick < NEWS_TICKS;
  const grade = (news?.kind === "crossed" && gradeOf(picture.crossings.at(-1))) || "close";
  const Icon = GRADE_ICONS[grade];
  return (
    <div role="status">
      {isFresh && news.text && (
        <p className={`town-news ${grade}`} data-obstacle>
          <Icon />
          {words(news.text)}
        </p>
      )}
    </div>
  );
}

function lessonOf({ town: { streets }, picture: { phase, street, advice, looked, pupils } }: Shown) {
  if (phase === "ready" || phase === "arrived") return phase;
  if (phase === "crossing") return undefined;
  if (!streets[street]?.practice) return phase === "kerb" && streets[street - 1]?.practice ? "alone" : undefined;
  if (phase !== "kerb") return "walking";
  if (pupils.some(({ data }) => data.behind)) return "line";
  return !looked.left ? "left" : advice === "go" && !looked.right ? "right" : (advice ?? undefined);
}

function Coach(shown: Shown) {
  const { say } = useTownWording();
  const { destination: place, streets } = shown.town;
  const lesson = lessonOf(shown);
  const seconds = Math.ceil(streets[shown.picture.street]?.needs_s ?? 0);
  return (
    <div role="status" className="town-coaching">
      {lesson && (
        <p className={`town-coach ${lesson}`} data-obstacle>
          <GraduationCap />
          {say(`coach.${lesson}`, { place, streets: streets.length, seconds, safe: SAFE_S })}
        </p>
      )}
    </div>
  );
}

/** At the kerb the children are out of sight, behind the leader. */
function Line({ picture }: Pick<Shown, "picture">) {
  const { say, names } = useTownWording();
  const missing = picture.pupils.filter(({ data }) => data.behind).map(({ data }) => data.who);
  return (
    <p className={missing.length > 0 ? "town-line chip danger" : "town-line chip good"}>
      <Users />
      {missing.length > 0 ? say("missing", { names: names(missing) }) : say("in-line")}
    </p>
  );
}
