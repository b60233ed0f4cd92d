import { Eye } from "lucide-react";
import { useRef } from "react";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { Avatar } from "../parts/avatar.tsx";
import { useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { type Alert, alertsFor, anyUnhappy, seated } from "./alerts.ts";
import { ErrandButton, Errands } from "./errands.tsx";

const ROWS_IN_SIGHT = 3;

/** The rows that must stay put: those in sight, while a finger or a pointer may be on its way to one. */
function held(rows: (string | null)[], list: HTMLElement | null) {
  if (!list || !(matchMedia("(hover: none)").matches || list.matches(":hover, :focus-within"))) return [];
  return list.scrollTop > 0 ? rows : rows.slice(0, ROWS_IN_SIGHT);
}

export function Attention({ picture }: { picture: Picture }) {
  const { say } = useWording();
  const { seat } = useViewer();
  const list = useRef<HTMLDivElement>(null);
  const rows = useRef<(string | null)[]>([]);
  const alerts = alertsFor(picture, seat);
  const isRinging = picture.drill?.report === null;
  const hint = isRinging ? "drill.hint" : picture.search ? "search.hint" : undefined;
  const ids = alerts.map(({ id }) => id);
  if (ids.join() !== rows.current.join()) rows.current = seated(held(rows.current, list.current), ids);
  return (
    <section className="stack tight" aria-label={say("alert.title")}>
      <div className="camp-heading">
        <h3>
          {say("alert.title")}
          {alerts.length > 0 && ` · ${alerts.length}`}
        </h3>
        <Errands desk={picture.desk} />
      </div>
      <div className="camp-alerts" ref={list}>
        {alerts.length === 0 && (
          <p className="camp-calm">
            <Eye />
            {say(hint ?? (anyUnhappy(picture, seat) ? "alert.unhappy" : "alert.none"))}
          </p>
        )}
        {rows.current.map((id, row) => {
          const alert = alerts.find((each) => each.id === id);
          return alert && <Row key={id} alert={alert} row={row} picture={picture} />;
        })}
      </div>
    </section>
  );
}

function Row({ alert: { kind, errand, other, over }, row, picture }: { alert: Alert; row: number; picture: Picture }) {
  const { say, words } = useWording();
  const { acts, select, character } = useViewer();
  const { child } = errand;
  const names = { child: character(child).name, other: character(other ?? child).name };
  return (
    <div className={`camp-alert ${kind}`} style={{ gridRow: row + 1 }}>
      <button type="button" onClick={() => select(child, picture.groups)}>
        <Avatar who={child} size={40} face={picture.figures.get(child)?.face} />
        {kind === "quarrel"
          ? words({ key: `log.quarrel.${over}`, params: { one: names.child, other: names.other } })
          : say(`alert.${kind}`, names)}
      </button>
      {acts && <ErrandButton errand={errand} desk={picture.desk} urged />}
    </div>
  );
}
