import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Briefing, Seat, Setting } from "../../../shared/briefing.ts";
import { LONGEST_WATCH_LINE, MOST_TEAMS, MOST_WATCH_LINES } from "../../../shared/protocol/lessons.ts";
import { seatsFor } from "../../../shared/protocol/professions.ts";
import { Field } from "../../components/form.tsx";
import { useText } from "../../texts/use-text.ts";

export function Teaming({ hasGroups }: { hasGroups: boolean }) {
  const { t } = useTranslation();
  const [teaming, setTeaming] = useState(hasGroups ? "groups" : "random");
  return (
    <>
      {hasGroups && (
        <label className="field">
          {t("launch.teaming")}
          <select name="teaming" value={teaming} onChange={(event) => setTeaming(event.currentTarget.value)}>
            <option value="groups">{t("launch.by-group")}</option>
            <option value="random">{t("launch.at-random")}</option>
          </select>
        </label>
      )}
      {teaming === "random" && (
        <Field
          label={t("launch.teams")}
          name="teams"
          type="number"
          min={1}
          max={MOST_TEAMS}
          placeholder={t("launch.enough-teams")}
          required={false}
        />
      )}
    </>
  );
}

export function SettingFields({ briefing: { settings = [] } }: { briefing: Briefing }) {
  return settings.map((setting) => <SettingField key={setting.id} setting={setting} />);
}

function SettingField({ setting: { id, name, choices } }: { setting: Setting }) {
  const words = useText();
  const [chosen, setChosen] = useState(choices[0]);
  return (
    <div className="stack tight">
      <label className="field">
        {words(name)}
        <select name={`setting.${id}`} onChange={(event) => setChosen(choices[event.currentTarget.selectedIndex])}>
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {words(choice.name)}
            </option>
          ))}
        </select>
      </label>
      {chosen && <p className="soft small">{words(chosen.hint)}</p>}
    </div>
  );
}

type TicksProps = { legend: string; name: string; seats: readonly Seat[]; ticked: readonly string[] };

function SeatTicks({ legend, name, seats, ticked }: TicksProps) {
  const words = useText();
  return (
    <fieldset className="seat-ticks">
      <legend>{legend}</legend>
      {seats.map((seat) => (
        <label key={seat.id}>
          <input type="checkbox" name={name} value={seat.id} defaultChecked={ticked.includes(seat.id)} />
          {words(seat.name)}
        </label>
      ))}
    </fieldset>
  );
}

export function Reserved({ seats }: { seats: readonly Seat[] }) {
  const { t } = useTranslation();
  return <SeatTicks legend={t("launch.reserved")} name="reserved" seats={seats} ticked={[]} />;
}

export function Professions({ professions, seats }: { professions: readonly string[]; seats: readonly Seat[] }) {
  const { t } = useTranslation();
  return professions.map((profession, index) => (
    <SeatTicks
      key={profession}
      legend={t("launch.profession", { profession })}
      name={`profession.${index}`}
      seats={seats}
      ticked={seatsFor(profession, seats)}
    />
  ));
}

export function WatchFor({ suggested }: { suggested: readonly string[] }) {
  const { t } = useTranslation();
  const [count, setCount] = useState(Math.max(1, suggested.length));
  return (
    <fieldset className="watch-lines stack tight">
      <legend>{t("launch.watch-for")}</legend>
      {Array.from({ length: count }, (_, index) => index + 1).map((number) => (
        <div key={number} className="field">
          <input
            name="watchFor"
            aria-label={t("launch.watch-line", { number })}
            maxLength={LONGEST_WATCH_LINE}
            defaultValue={suggested[number - 1]}
          />
        </div>
      ))}
      {count < MOST_WATCH_LINES && (
        <button type="button" className="button quiet" onClick={() => setCount(count + 1)}>
          <Plus />
          {t("launch.add-line")}
        </button>
      )}
    </fieldset>
  );
}
