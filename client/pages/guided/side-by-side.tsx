import { LayoutGrid, Play } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameClient } from "../../games/contract.ts";
import { OutcomeMark } from "../../session/marks.tsx";
import { useKeys } from "../../session/use-keys.ts";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { useTeamName } from "../lessons/use-team-name.ts";
import { placed } from "../review/timeline/track.tsx";
import type { Attempt, Tally } from "./across-teams.ts";
import type { Team } from "./class-teams.ts";
import { Question } from "./talk.tsx";
import { TeamClip } from "./team-clip.tsx";
import { type Deeds, useDeeds } from "./use-deeds.ts";
import "./side-by-side.css";

type Props = {
  game: GameClient;
  tally: Tally;
  teams: readonly Team[];
  deeds: Deeds;
  /** Null shows names. */
  mask: ((text: string) => string) | null;
};

/** One objective across the teams. A press on a team, or its number, enlarges its clip. */
export function SideBySide({ game, tally, teams, deeds, mask }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const named = useTeamName();
  const [enlarged, setEnlarged] = useState<number>();
  const cards = teams.flatMap((team, index) => {
    const attempt = tally.teams[index];
    return attempt ? { team, attempt } : [];
  });
  const deedOf = useDeeds(
    deeds,
    cards
      .filter(({ attempt }) => attempt.tick !== undefined && attempt.findings.length === 0)
      .map(({ team }) => team.id),
  );
  const open = cards.find(({ team }) => team.team === enlarged);
  const close = () => setEnlarged(undefined);
  const numbers = cards.map(({ team }) => [String(team.team), () => setEnlarged(team.team)]);
  useKeys({ ...Object.fromEntries(numbers), Escape: close, 0: close });

  const { met, missed, unreached, among } = tally;
  const ask = met === among ? "guided.all-met-ask" : met > 0 ? "guided.some-met-ask" : "guided.none-met-ask";
  const nameOf = ({ team, teamName }: Team) => named(team, mask ? null : teamName);
  const account = (team: Team, { findings: [finding], outcome, tick }: Attempt) => {
    if (finding) return words(finding.text);
    const deed = tick === undefined ? [] : deedOf(team.id, tick);
    const { verdict } = team.outcome.debrief;
    const endingTells = deed.length === 0 && (tick === undefined || outcome === "not-reached");
    return endingTells ? verdict && words(verdict.title) : deed.map(words).join(" — ");
  };

  if (open) {
    const { team, attempt } = open;
    return (
      <TeamClip key={team.id} {...{ game, mask }} session={team.id} tick={attempt.tick} notes={team.notes}>
        <p className="row">
          <button type="button" className="button" onClick={close}>
            <LayoutGrid />
            {t("guided.all-teams")}
          </button>
          <b>{nameOf(team)}</b> <OutcomeMark outcome={attempt.outcome} />
        </p>
        <h2>{words(tally.title)}</h2>
        <p>{account(team, attempt)}</p>
        <Question>{t(attempt.outcome === "met" ? "guided.success-ask" : "guided.missed-ask")}</Question>
      </TeamClip>
    );
  }

  const latest = Math.max(0, ...cards.map(({ attempt }) => attempt.tick ?? 0));
  return (
    <div className="slide-teams">
      <header>
        <h2>{words(tally.title)}</h2>
        <p className="soft">{t("guided.tally", { met, missed, unreached, among })}</p>
      </header>
      <ul>
        {cards.map(({ team, attempt }) => (
          <li key={team.id}>
            <button
              type="button"
              className={`card attempt-card ${attempt.outcome}`}
              onClick={() => setEnlarged(team.team)}
            >
              <span className="row apart">
                <b>{nameOf(team)}</b> <OutcomeMark outcome={attempt.outcome} />
              </span>
              {!mask && (
                <small className="soft">
                  {team.players
                    .map(({ name }) => name)
                    .filter(Boolean)
                    .join(", ")}
                </small>
              )}
              <span className="team-account">{account(team, attempt)}</span>
              <span className="team-when">
                <Play />
                {attempt.tick === undefined ? (
                  t("guided.the-end")
                ) : (
                  <>
                    <time>{clockTime(attempt.tick)}</time>
                    <i style={placed({ from: 0, to: latest }, attempt.tick)} />
                  </>
                )}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Question>{t(ask)}</Question>
    </div>
  );
}
