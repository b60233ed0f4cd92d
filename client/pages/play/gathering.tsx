import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../shared/briefing.ts";
import { NameField } from "../../components/form.tsx";
import { SeatBadge, seatColour } from "../../components/seat-badge.tsx";
import { rememberName } from "../../identity.ts";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import type { Context } from "./context.ts";
import { Invite } from "./invite.tsx";
import { Settings } from "./settings.tsx";

/** The briefing, the roles, the settings and the invitation: the lobby's content, which stays at hand during play. */
export function Gathering({ context, children }: { context: Context; children?: ReactNode }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const { briefing, status, me, request } = context;
  const watchers = status.people.filter(({ seat, present }) => seat === null && present);

  function rename(name: string) {
    if (name === me.name) return;
    rememberName(name);
    void request("rename", { name });
  }

  return (
    <div className="gathering">
      <div className="stack">
        <p>{words(briefing.text)}</p>
        <h2>{t("lobby.roles")}</h2>
        <ul className="roles">
          {briefing.seats.map((seat) => (
            <Role key={seat.id} seat={seat} context={context} />
          ))}
        </ul>
        <Settings context={context} />
        <div className="row apart gathering-actions">
          {children}
          {me.seat !== null && (
            <button type="button" className="button quiet small" onClick={() => request("sit", { seat: null })}>
              {t("lobby.just-watch")}
            </button>
          )}
        </div>
        {watchers.length > 0 && (
          <p className="soft small">{t("lobby.watching", { names: watchers.map(nameOf).join(", ") })}</p>
        )}
      </div>
      <div className="stack">
        <NameField
          required={false}
          defaultValue={me.name}
          placeholder={nameOf({ ...me, name: "" })}
          onBlur={(event) => rename(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && rename(event.currentTarget.value)}
        />
        {!context.lesson && <Invite code={context.code} link={context.joinLink} opposed={briefing.opposed} />}
      </div>
    </div>
  );
}

function Role({ seat, context: { status, me, request } }: { seat: Seat; context: Context }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const holder = status.people.find((person) => person.seat === seat.id);

  function holding(): string {
    if (!holder) return t("lobby.free");
    if (holder === me) return t("lobby.yours");
    return holder.present ? nameOf(holder) : t("lobby.away", { name: nameOf(holder) });
  }

  return (
    <li>
      <button
        type="button"
        className="role"
        style={seatColour(seat)}
        aria-pressed={holder === me}
        disabled={holder !== undefined && holder !== me}
        onClick={() => request("sit", { seat: seat.id })}
      >
        <SeatBadge seat={seat} npc={!holder} />
        <span className="stack tight">
          <strong>{words(seat.name)}</strong>
          <span className="soft small">{words(seat.brief)}</span>
          <span className={holder ? "chip seat" : "chip"}>{holding()}</span>
        </span>
      </button>
    </li>
  );
}
