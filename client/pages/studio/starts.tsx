import { Copy, FilePlus2 } from "lucide-react";
import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Briefing } from "../../../shared/briefing.ts";
import { LARGEST_WORK_MEGABYTES, type Shelf } from "../../../shared/protocol/studio.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { untranslated } from "../../../shared/text.ts";
import { ask, send } from "../../api.ts";
import { Menu } from "../../components/forms/menu.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { GAMES } from "../../games/registry.ts";
import { useText } from "../../texts/use-text.ts";

type Made = { id: string };

function useStart() {
  const navigate = useNavigate();
  const { attempt, ...state } = useAttempt();
  return { ...state, start: (made: Promise<Made | Refusal>) => attempt(made, ({ id }) => navigate(`/studio/${id}`)) };
}

/** The three ways to begin a work. */
export function Starts({ shelf, scenarios }: { shelf: Shelf; scenarios: Briefing[] }) {
  const { t } = useTranslation();
  return (
    <section className="stack">
      <h2>{t("studio.new")}</h2>
      <ul className="studio-starts">
        {shelf.games.map((game) => (
          <FromGame key={game} game={game} scenarios={scenarios.filter((each) => each.game === game)} />
        ))}
      </ul>
      <FromFile extensions={shelf.extensions} />
    </section>
  );
}

function FromGame({ game, scenarios }: { game: string; scenarios: Briefing[] }) {
  const { t } = useTranslation();
  const words = useText();
  const { busy, refusal, start } = useStart();
  const [scenario, setScenario] = useState(scenarios[0]?.id);
  const known = GAMES[game];
  if (!known) return null;
  return (
    <li className="card stack">
      <img src={known.cover} alt="" />
      <div className="row apart">
        <h3>{words(known.name)}</h3>
        <span className="soft" role="status">
          {busy && t("studio.opening")}
        </span>
      </div>
      <Menu
        label={t("studio.model")}
        value={scenario}
        options={scenarios.map(({ id, title }) => ({ value: id, label: words(title) }))}
        onChange={setScenario}
      />
      <button
        type="button"
        className="button primary"
        disabled={busy}
        onClick={() => start(ask("works", { scenario }))}
      >
        <Copy />
        {t("studio.from-model")}
      </button>
      <button type="button" className="button" disabled={busy} onClick={() => start(ask("works", { game }))}>
        <FilePlus2 />
        {t("studio.from-nothing")}
      </button>
      <Refused refusal={refusal} />
    </li>
  );
}

function FromFile({ extensions }: { extensions: string[] }) {
  const { t } = useTranslation();
  const { busy, refusal, start } = useStart();
  const megabytes = LARGEST_WORK_MEGABYTES;

  async function upload(file: File): Promise<Made | Refusal> {
    if (file.size <= megabytes * 1024 * 1024)
      return send(`studio/imports?${new URLSearchParams({ name: file.name })}`, file);
    return { refused: "too-large", text: untranslated(t("studio.file-too-large", { megabytes })) };
  }

  async function take({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.[0]) await start(upload(target.files[0]));
    // Otherwise choosing the same file again would be no change.
    target.value = "";
  }

  return (
    <div className="card stack">
      <label className="field file">
        {t("studio.from-file")}
        <input type="file" accept={extensions.join()} disabled={busy} onChange={take} />
      </label>
      <p className="soft" role="status">
        {busy ? t("home.reading") : t("studio.file-hint", { extensions: extensions.join(", "), megabytes })}
      </p>
      <Refused refusal={refusal} />
    </div>
  );
}
