import { WifiOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Attendee, Order } from "../../../../shared/protocol/wall.ts";
import { Dialog } from "../../../components/dialog.tsx";
import { useText } from "../../../texts/use-text.ts";
import { useTeamName } from "../use-team-name.ts";
import type { Desk } from "./desk.ts";
import { OrderDialog } from "./order-dialog.tsx";

/** Everyone in the lesson, and those on the roster who are not. A name opens what can be done for them. */
export function People({ desk }: { desk: Desk }) {
  const { t } = useTranslation();
  const { teams, waiting, removed, absent } = desk.wall;
  const groups: [string, Attendee[]][] = [
    [t("people.waiting"), waiting],
    [t("people.placed"), teams.flatMap(({ members }) => members).sort((a, b) => a.name.localeCompare(b.name))],
    [t("people.removed"), removed],
  ];
  return (
    <div className="people stack">
      {groups.every(([, people]) => people.length === 0) && <p className="soft">{t("refusal.nobody-here")}</p>}
      {groups.map(
        ([title, people]) =>
          people.length > 0 && (
            <section key={title} className="stack tight">
              <h3>
                {title} ({people.length})
              </h3>
              <div className="row">
                {people.map(({ learner, name, listed, connected }) => (
                  <button
                    key={learner}
                    type="button"
                    className="button"
                    onClick={() => desk.open({ about: "learner", learner })}
                  >
                    {!connected && <WifiOff role="img" aria-hidden={false} aria-label={t("wall.offline")} />}
                    {name}
                    {!listed && absent.length > 0 && <span className="chip warning">{t("people.unlisted")}</span>}
                  </button>
                ))}
              </div>
            </section>
          ),
      )}
      {absent.length > 0 && (
        <section className="stack tight">
          <h3>
            {t("people.absent")} ({absent.length})
          </h3>
          <p className="soft">{absent.join(", ")}</p>
        </section>
      )}
    </div>
  );
}

export function PeopleDialog({ desk }: { desk: Desk }) {
  const { t } = useTranslation();
  return (
    <Dialog wide title={t("people.title")} onClose={() => desk.open(undefined)}>
      <People desk={desk} />
    </Dialog>
  );
}

export function LearnerDialog({ learner, desk }: { learner: string; desk: Desk }) {
  const { t } = useTranslation();
  const { teams, waiting, removed } = desk.wall;
  const person = [...teams.flatMap(({ members }) => members), ...waiting, ...removed].find(
    (each) => each.learner === learner,
  );
  if (!person) return null;
  const out = removed.includes(person);
  function orderFrom(form: FormData): Order {
    const type = form.get("type");
    if (type === "remove" || type === "readmit") return { type, learner };
    return { type: "move", learner, team: Number(form.get("team")), seat: String(form.get("seat")) || null };
  }
  return (
    <OrderDialog desk={desk} title={person.name} orderFrom={orderFrom}>
      {person.profession && <p className="soft">{person.profession}</p>}
      {!out && <Move learner={learner} desk={desk} />}
      <button type="submit" name="type" value="readmit" className={out ? "button primary" : "button"}>
        {t(out ? "people.readmit" : "people.free")}
      </button>
      {!out && (
        <button type="submit" name="type" value="remove" className="button danger">
          {t("people.remove")}
        </button>
      )}
    </OrderDialog>
  );
}

function Move({ learner, desk: { wall, lesson } }: { learner: string; desk: Desk }) {
  const { t } = useTranslation();
  const words = useText();
  const teamName = useTeamName();
  const teams = wall.teams.filter(({ phase }) => phase !== "ended");
  const own = teams.find(({ members }) => members.some((member) => member.learner === learner));
  const [picked, setPicked] = useState(own?.number);
  const team = teams.find(({ number }) => number === picked) ?? teams[0];
  if (!team) return null;
  const holderOf = (seat: string) => team.members.find((member) => member.seat === seat);
  const { seats } = lesson.briefing;
  const free = seats.find(({ id }) => !holderOf(id) && !lesson.plan.reserved.includes(id));
  const offered = team === own ? seats.find(({ id }) => holderOf(id)?.learner === learner) : free;
  return (
    <div className="move stack">
      <label className="field">
        {t("play.team")}
        <select name="team" value={team.number} onChange={(event) => setPicked(Number(event.currentTarget.value))}>
          {teams.map(({ number, name }) => (
            <option key={number} value={number}>
              {teamName(number, name)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t("people.role")}
        <select key={team.number} name="seat" defaultValue={offered?.id ?? ""}>
          {seats.map(({ id, name }) => (
            <option key={id} value={id}>
              {words(name)} · {holderOf(id)?.name ?? t("site.npc")}
            </option>
          ))}
          <option value="">{t("wall.observer")}</option>
        </select>
      </label>
      <p className="soft small">{t("people.move-hint")}</p>
      <button type="submit" className="button primary">
        {t("people.move")}
      </button>
    </div>
  );
}
