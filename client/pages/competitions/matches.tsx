import { Clapperboard, Trophy } from "lucide-react";
import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { type Competition, type MatchPage, type MatchRow, outcomeFor } from "../../../shared/protocol/competitions.ts";
import { seatColour } from "../../components/seat-badge.tsx";
import { useText } from "../../texts/use-text.ts";
import { nameIn } from "./bot-names.ts";
import { useLive } from "./use-live.ts";
import "../../components/session-list.css";

export const MATCHES_ID = "matches";

/** Whose matches are listed. */
export type Pairing = { bot?: number; against?: number };

type Props = { competition: Competition; pairing: Pairing; onPick(pairing: Pairing): void };

export function Matches({ competition, pairing, onPick }: Props) {
  const { t } = useTranslation();
  const query = new URLSearchParams(Object.entries(pairing).flatMap(([key, bot]) => (bot ? [[key, `${bot}`]] : [])));
  return (
    <section className="card stack">
      <div className="row apart">
        <h2 id={MATCHES_ID} tabIndex={-1}>
          {t("competitions.matches")}
        </h2>
        <div className="match-filters row">
          {(["bot", "against"] as const).map((key) => (
            <label key={key} className="row">
              {t(key === "bot" ? "competitions.column-bot" : "competitions.against")}
              <select
                value={pairing[key] ?? 0}
                onChange={({ currentTarget }) => onPick({ ...pairing, [key]: Number(currentTarget.value) })}
              >
                <option value={0}>{t("competitions.any")}</option>
                {competition.entrants
                  .filter(({ competes }) => competes)
                  .map(({ number }) => (
                    <option key={number} value={number}>
                      {nameIn(competition, number)}
                    </option>
                  ))}
              </select>
            </label>
          ))}
        </div>
      </div>
      <Pages key={`${query}`} competition={competition} query={`${query}`} />
    </section>
  );
}

function Pages({ competition, query }: { competition: Competition; query: string }) {
  const { t } = useTranslation();
  const [afters, setAfters] = useState<number[]>([]);
  const after = afters.length > 0 ? `&after=${afters.at(-1)}` : "";
  const path = `competitions/${competition.id}/matches?${query}${after}`;
  const { answer } = useLive<MatchPage>(path, () => competition.phase === "running");
  if (!answer) return <p className="soft">{t("site.loading")}</p>;
  const { matches, next } = answer;
  return (
    <>
      {matches.length === 0 && <p className="soft">{t("competitions.no-matches")}</p>}
      <MatchList competition={competition} matches={matches} />
      {(afters.length > 0 || next !== null) && (
        <div className="row apart">
          <button
            type="button"
            className="button"
            disabled={afters.length === 0}
            onClick={() => setAfters(afters.slice(0, -1))}
          >
            {t("competitions.later")}
          </button>
          <button
            type="button"
            className="button"
            disabled={next === null || next === afters.at(-1)}
            onClick={() => next && setAfters([...afters, next])}
          >
            {t("competitions.earlier")}
          </button>
        </div>
      )}
    </>
  );
}

export function MatchList({ competition, matches }: { competition: Competition; matches: MatchRow[] }) {
  if (matches.length === 0) return null;
  return (
    <ul className="sessions matches">
      {matches.map((match) => (
        <Row key={match.number} competition={competition} match={match} />
      ))}
    </ul>
  );
}

function Row({ competition, match }: { competition: Competition; match: MatchRow }) {
  const { t } = useTranslation();
  const words = useText();
  const { number, bots, result, lapses, session } = match;
  const [map, names] = [competition.maps[match.map], bots.map((bot) => nameIn(competition, bot))];
  const winner =
    result === null || result === "void" ? -1 : bots.findIndex((_, side) => outcomeFor(side, result) === "won");
  const verdict =
    winner >= 0
      ? t("competitions.won-by", { name: names[winner] })
      : t(result === null ? "competitions.playing" : result === "void" ? "competitions.void" : "competitions.draw");
  // A bot that is wrong once is mostly wrong in the same way each turn, so only the last of a kind is listed.
  const told = lapses.filter(
    (lapse) => lapse === lapses.findLast(({ side, reason }) => side === lapse.side && reason === lapse.reason),
  );
  return (
    <li>
      <div className="stack tight">
        <p className="row">
          {competition.seats.map((seat, side) => (
            <Fragment key={seat.id}>
              {side > 0 && <span className="soft small">{t("competitions.versus")}</span>}
              <span className="chip seat" style={seatColour(seat)} title={words(seat.name)}>
                {side === winner && <Trophy />}
                {names[side]}
              </span>
            </Fragment>
          ))}
        </p>
        <p className="soft small">
          {[verdict, map && words(map.title), number > 0 && t("competitions.match", { number })]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {told.map(({ side, turn, reason, loses, detail }) => (
          <p key={side + reason} className="match-lapse small">
            {t(`competitions.loses-${loses}`, { name: names[side], turn, reason: t(`competitions.reason-${reason}`) })}
            {detail && <samp lang="en">{detail}</samp>}
          </p>
        ))}
      </div>
      {session && (
        <Link className="button" to={`/review/${session}`}>
          <Clapperboard />
          {t("competitions.replay")}
        </Link>
      )}
    </li>
  );
}
