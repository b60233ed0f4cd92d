import { ChevronsRight, Pause, Play, StepForward, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Character, Inspection } from "../../../../shared/inspection.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { Loading } from "../../../components/loading.tsx";
import { Refused } from "../../../components/refused.tsx";
import { SeatBadge, seatColour } from "../../../components/seat-badge.tsx";
import { clockTime } from "../../../texts/time.ts";
import { useText } from "../../../texts/use-text.ts";
import type { Context } from "../context.ts";
import { useKey } from "../use-key.ts";
import { PanelView } from "./panels.tsx";
import type { Debugging } from "./use-debugger.ts";
import "./debugger.css";

type Props = { context: Context; debugging: Debugging; tick: number; portrait(entity: string): ReactNode };

/** Reads one character's mind. It knows no game: each says what it shows, in the shapes of `shared/inspection.ts`. */
export default function Debugger({ context, debugging, tick, portrait }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const { characters, inspection, picking, refusal, setOpen } = debugging;
  // By its title, so that it stays open from one character to the next.
  const [tab, setTab] = useState<string>();
  const character = characters?.find(({ entity }) => entity === picking.picked);
  const groups = new Map<string, Character[]>();
  for (const each of characters ?? []) {
    const group = each.group ? words(each.group) : "";
    groups.set(group, [...(groups.get(group) ?? []), each]);
  }
  const isPlayed = ({ entity }: Character) => context.status.people.some(({ seat }) => entity === `figure:${seat}`);
  const face = (each: Character) => portrait(each.entity) ?? <SeatBadge seat={each} npc={!isPlayed(each)} />;

  return (
    <section className="debugger" aria-label={t("debugger.title")} style={character && seatColour(character)}>
      <header>
        {character && face(character)}
        {character ? (
          <div>
            <CharacterMenu groups={groups} picked={character.entity} onPick={picking.pick} />
            <p>{inspection ? words(inspection.doing) : "\u00a0"}</p>
          </div>
        ) : (
          <h2>{t("debugger.pick")}</h2>
        )}
        <button type="button" className="button quiet" aria-label={t("debugger.close")} onClick={() => setOpen(false)}>
          <X />
        </button>
      </header>
      <Refused refusal={refusal} />
      {character && inspection ? (
        <Tabs key={character.entity} inspection={inspection} tab={tab} onTab={setTab} />
      ) : (
        <div className="debugger-page">
          {character && inspection === null && <p className="soft">{t("debugger.nothing")}</p>}
          {(!characters || (character && inspection === undefined)) && !refusal && <Loading />}
          {characters && !character && <p className="soft">{t("debugger.pick-hint")}</p>}
          {!character &&
            [...groups].map(([group, members]) => (
              <section key={group} className="stack tight">
                {group && <h3>{group}</h3>}
                <div className="row debugger-cast">
                  {members.map((each) => (
                    <button
                      key={each.entity}
                      type="button"
                      className="button"
                      onClick={() => picking.pick(each.entity)}
                    >
                      {face(each)}
                      {words(each.name)}
                    </button>
                  ))}
                </div>
              </section>
            ))}
        </div>
      )}
      <Transport context={context} tick={tick} />
    </section>
  );
}

function CharacterMenu(props: { groups: Map<string, Character[]>; picked: string; onPick(entity: string): void }) {
  const { t } = useTranslation();
  const words = useText();
  const options = (members: Character[]) =>
    members.map(({ entity, name }) => (
      <option key={entity} value={entity}>
        {words(name)}
      </option>
    ));
  return (
    <select
      aria-label={t("debugger.character")}
      value={props.picked}
      onChange={({ target }) => props.onPick(target.value)}
    >
      {[...props.groups].map(([group, members]) =>
        group ? (
          <optgroup key={group} label={group}>
            {options(members)}
          </optgroup>
        ) : (
          options(members)
        ),
      )}
    </select>
  );
}

function Tabs({
  inspection: { tabs },
  tab,
  onTab,
}: {
  inspection: Inspection;
  tab?: string | undefined;
  onTab(tab: string): void;
}) {
  const { t } = useTranslation();
  const words = useText();
  const shown = tabs.find(({ title }) => words(title) === tab) ?? tabs[0];
  if (!shown) return <div className="debugger-page" />;
  return (
    <>
      <nav className="tabs" aria-label={t("debugger.parts")}>
        {tabs.map((each) => (
          <button
            key={words(each.title)}
            type="button"
            aria-pressed={each === shown}
            onClick={() => onTab(words(each.title))}
          >
            {words(each.title)}
          </button>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section key={words(shown.title)} className="debugger-page" aria-label={words(shown.title)} tabIndex={0}>
        {shown.panels.map((panel) => (
          <PanelView key={words(panel.title)} panel={panel} />
        ))}
      </section>
    </>
  );
}

function Transport({ context: { status, request }, tick }: Pick<Props, "context" | "tick">) {
  const { t, i18n } = useTranslation();
  const toggle = status.phase === "paused" ? "resume" : "pause";
  const step = (ticks: number) => request("step", { ticks });
  useKey(".", () => step(1));
  const tenths = ((tick % TICKS_PER_SECOND) / TICKS_PER_SECOND).toLocaleString(i18n.language, {
    minimumFractionDigits: 1,
  });
  return (
    <fieldset className="debugger-transport" aria-label={t("debugger.time")}>
      <button type="button" className="button" aria-label={t(`play.${toggle}`)} onClick={() => request(toggle)}>
        {toggle === "pause" ? <Pause /> : <Play />}
      </button>
      <button
        type="button"
        className="button"
        aria-keyshortcuts="."
        title={t("debugger.tick-hint")}
        onClick={() => step(1)}
      >
        <StepForward />
        {t("debugger.tick")}
      </button>
      <button type="button" className="button" onClick={() => step(TICKS_PER_SECOND)}>
        <ChevronsRight />
        {t("debugger.second")}
      </button>
      <time>{clockTime(tick) + tenths.slice(1)}</time>
    </fieldset>
  );
}
