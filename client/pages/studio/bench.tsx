import { ArrowLeft, CircleAlert, CircleCheck, Clapperboard, Pencil, Play, Redo2, Send, Undo2, X } from "lucide-react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData, useNavigate } from "react-router";
import type { Json } from "../../../shared/json.ts";
import type { Place } from "../../../shared/problem.ts";
import type { Joined } from "../../../shared/protocol/http.ts";
import { DRAFT, type SavedDraft } from "../../../shared/protocol/studio.ts";
import { isRefusal, refuse } from "../../../shared/refusal.ts";
import { titleOf } from "../../../shared/script.ts";
import { ask, need } from "../../api.ts";
import { Editing } from "../../components/forms/editing.ts";
import { PAGES } from "../../components/forms/sections.tsx";
import { TopBar } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { enter } from "../../identity.ts";
import { loadGame } from "../../session/load-game.ts";
import { learnPhrases } from "../../texts/languages.ts";
import { useText } from "../../texts/use-text.ts";
import { useDraft } from "./draft/use-draft.ts";
import { EditorGuard } from "./editor-guard.tsx";
import { ProblemList } from "./problem-list.tsx";
import { Publishing } from "./publishing.tsx";
import { RehearsalPanel } from "./rehearsal.tsx";
import { needOwn } from "./requests.ts";
import { SaveState, SaveTrouble } from "./saving.tsx";
import { useCheck } from "./use-check.ts";
import { useRehearsal } from "./use-rehearsal.ts";
import "./bench.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const stored = await needOwn<SavedDraft>(`works/${encodeURIComponent(id)}`);
  const { game } = stored.work;
  const [client, schema] = await Promise.all([loadGame(game), need<Record<string, Json>>(`studio/schemas/${game}`)]);
  if (!client.editor) throw refuse("not-found");
  const { Editor, phrases } = await client.editor();
  if (phrases) learnPhrases(phrases);
  return { stored, schema, Editor };
}

export function Component() {
  const loaded = useLoaderData<typeof loader>();
  return <Bench key={loaded.stored.id} {...loaded} />;
}

type Panel = "problems" | "rehearsal" | "publishing";

function Bench({ stored, schema, Editor }: Awaited<ReturnType<typeof loader>>) {
  const { t } = useTranslation();
  const words = useText();
  const navigate = useNavigate();
  const { draft, history, ...saving } = useDraft(stored);
  const work = history.present;
  const check = useCheck(work);
  const pages = useSyncExternalStore(PAGES.subscribe, PAGES.get);
  const rehearsing = useRehearsal(work, check.plan);
  const playing = useAttempt();
  const [panel, setPanel] = useState<Panel | undefined>(() => (innerWidth < 900 ? undefined : "problems"));
  const [sought, setSought] = useState<Place>();

  const { problems, found } = check;
  const editing = { work, change: draft.change, problems, found, schema, sought, rehearsal: rehearsing.rehearsal };
  const seek = ({ element, path }: Place) => setSought({ element, path });
  const title = words(titleOf(work.script)) || t("studio.untitled");
  const hasErrors = problems.some(({ severity }) => severity === "error");
  const isBlocked = hasErrors && check.isCurrent;

  async function begin() {
    const saved = await draft.flush();
    return isRefusal(saved) ? saved : ask<Joined>("sessions", { scenario: DRAFT + stored.id });
  }
  function play() {
    if (isBlocked) setPanel("problems");
    void playing.attempt(begin(), (joined) => navigate(enter(joined)));
  }
  const tab = (name: Panel, children: ReactNode, onOpen?: () => void) => (
    <button
      type="button"
      className="button quiet"
      aria-expanded={panel === name}
      onClick={() => {
        setPanel(panel === name ? undefined : name);
        if (panel !== name) onOpen?.();
      }}
    >
      {children}
    </button>
  );
  const rehearseAtOnce = () => {
    if (!isBlocked && !rehearsing.isRunning && rehearsing.rehearsal?.stale !== false) void rehearsing.start();
  };

  return (
    <div className="studio-bench">
      <TopBar
        title={title}
        heading={
          <button
            type="button"
            className="studio-title"
            title={t("studio.rename")}
            onClick={() => seek({ path: ["title"] })}
          >
            <span>{title}</span>
            <Pencil />
          </button>
        }
      >
        <SaveState isSaved={draft.isSaved} {...saving} />
        <Link className="button quiet" to="/studio">
          <ArrowLeft />
          {t("studio.title")}
        </Link>
        <Step label={t("studio.undo")} possible={history.past.length > 0} onClick={draft.undo}>
          <Undo2 />
        </Step>
        <Step label={t("studio.redo")} possible={history.future.length > 0} onClick={draft.redo}>
          <Redo2 />
        </Step>
        {tab(
          "problems",
          <>
            {problems.length > 0 ? <CircleAlert /> : <CircleCheck />}
            {t("forms.problems")}
            {problems.length > 0 && (
              <span className={hasErrors ? "chip danger" : "chip warning"}>{problems.length + check.more}</span>
            )}
          </>,
        )}
        {tab("rehearsal", [<Clapperboard key="icon" />, t("studio.rehearse")], rehearseAtOnce)}
        {tab("publishing", [<Send key="icon" />, t("studio.publish")])}
        <button type="button" className="button studio-play" disabled={playing.busy} onClick={play}>
          <Play />
          {t("studio.play")}
        </button>
      </TopBar>
      <main>
        <div className="studio-notices">
          <SaveTrouble draft={draft} {...saving} />
          {(playing.refusal?.refused !== "unplayable" || hasErrors) && <Refused refusal={playing.refusal} />}
        </div>
        <div className="studio-editor">
          <Editing value={editing}>
            <EditorGuard work={work}>
              <Editor {...editing} />
            </EditorGuard>
          </Editing>
        </div>
        {panel && (
          <aside className="studio-panel stack" aria-label={t(`studio.panel-${panel}`)}>
            <header>
              <h2>{t(`studio.panel-${panel}`)}</h2>
              <button
                type="button"
                className="button quiet"
                aria-label={t("site.close")}
                onClick={() => setPanel(undefined)}
              >
                <X />
              </button>
            </header>
            {panel === "problems" && <ProblemList check={check} editing={editing} pages={pages} onSeek={seek} />}
            {panel === "rehearsal" && <RehearsalPanel {...rehearsing} isBlocked={isBlocked} onSeek={seek} />}
            {panel === "publishing" && <Publishing id={stored.id} draft={draft} isBlocked={isBlocked} />}
          </aside>
        )}
      </main>
    </div>
  );
}

function Step({
  label,
  possible,
  ...button
}: {
  label: string;
  possible: boolean;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    <button
      type="button"
      className="button quiet"
      aria-label={label}
      title={label}
      aria-disabled={!possible}
      {...button}
    />
  );
}
