import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { type LoaderFunctionArgs, useLoaderData, useNavigate } from "react-router";
import type { SeatId } from "../../../shared/audience.ts";
import { isScored, type Outcome } from "../../../shared/debrief.ts";
import type { Door, Report } from "../../../shared/protocol/http.ts";
import type { Notes } from "../../../shared/protocol/notes.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Loading } from "../../components/loading.tsx";
import { Page } from "../../components/page.tsx";
import type { GameClient } from "../../games/contract.ts";
import { playerAt } from "../../identity.ts";
import { loadGame } from "../../session/load-game.ts";
import { Score } from "../../session/marks.tsx";
import { pathToMoment } from "../../session/moment.ts";
import { useVerdict } from "../../session/use-verdict.ts";
import { clockTime, dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { BranchList, Invitation, Parent } from "../branches/family.tsx";
import { useBranches } from "../branches/use-branches.ts";
import { withBots } from "../competitions/bot-names.ts";
import { useEscort } from "../lessons/use-escort.ts";
import { SessionRecords } from "../records/session-records.tsx";
import { Findings, Legend, Objectives } from "./lists.tsx";
import { SharedNotes } from "./notes.tsx";
import { People } from "./people.tsx";
import { WaysOn } from "./ways-on.tsx";
import "./debrief.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const stored = await need<Report>(`sessions/${encodeURIComponent(id)}/debrief`);
  const report = withBots(stored, stored.header);
  const { session, header, tenures } = report;
  const [game, { notes }, door] = await Promise.all([
    loadGame(header.game),
    need<Notes>(`sessions/${session.id}/notes`),
    session.match ? undefined : ask<Door>(`codes/${session.code}`),
  ]);
  const you = !door || isRefusal(door) ? undefined : playerAt(door);
  const ownSeats = tenures.filter(({ player }) => player && player.number === you).map(({ seat }) => seat);
  return { report, game, notes, ownSeats };
}

export function Component() {
  const { t, i18n } = useTranslation();
  const words = useText();
  const { report, game, notes, ownSeats } = useLoaderData<typeof loader>();
  const { session, outcome, instructor } = report;
  const branches = useBranches(session);
  useEscort(instructor ? undefined : session.lesson?.code);
  const later = (
    <>
      <SharedNotes id={session.id} notes={notes} seats={report.header.briefing.seats} />
      <BranchList branches={branches} instructor={instructor} />
    </>
  );
  const title = `${t("debrief.title")} · ${words(session.title)}`;
  const facts = [dateAndTime(session.createdAt, i18n.language), clockTime(session.ticks), session.names.join(", ")];
  return (
    <Page title={title}>
      <div className="debrief">
        <header className="row apart">
          <div>
            <h1>{title}</h1>
            <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          <WaysOn report={report} />
        </header>
        {!instructor && <Invitation branches={branches} />}
        <Parent session={session} />
        {outcome ? (
          <Sections {...{ report, outcome, game, ownSeats }}>{later}</Sections>
        ) : (
          <>
            <p className="card">{t("result.pending")}</p>
            {later}
          </>
        )}
        {instructor && <SessionRecords session={session} />}
      </div>
    </Page>
  );
}

/** `children` follow the findings. */
type SectionsProps = { report: Report; outcome: Outcome; game: GameClient; ownSeats: SeatId[]; children: ReactNode };

function Sections({ report, outcome, game, ownSeats, children }: SectionsProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const verdict = useVerdict(outcome);
  const { session, instructor } = report;
  const { id } = session;
  const { briefing, backdrop } = report.header;
  const { score, objectives, people = [], findings, details } = outcome.debrief;
  const summary = (
    <div className="stack tight">
      <h2>{verdict.title}</h2>
      <p>{verdict.text}</p>
    </div>
  );
  if (!isScored(outcome))
    return (
      <>
        <section className="card">{summary}</section>
        {children}
      </>
    );
  const own = people.filter(({ seat }) => ownSeats.includes(seat));
  const others = people.filter((person) => !own.includes(person));
  const gamesPart = details !== undefined && details !== null && (
    <Suspense fallback={<Loading />}>
      <game.Debrief
        scenario={briefing.id}
        backdrop={backdrop}
        details={details}
        seats={briefing.seats}
        onPick={(tick) => navigate(pathToMoment(id, tick))}
      />
    </Suspense>
  );
  // A game that marks nobody apart tells its story best itself. One that does has objectives that its own part explains.
  const gameFirst = outcome.debrief.people === undefined || briefing.opposed;
  // Rivals share neither a score nor objectives.
  const isTeam = !briefing.opposed || people.length === 0;
  return (
    <>
      <section className="card debrief-verdict">
        {isTeam && (
          <div>
            <Score score={score} />
            {!briefing.opposed && <p className="caption">{t("debrief.team-score")}</p>}
          </div>
        )}
        {summary}
      </section>
      {own.length > 0 && <People report={report} title={t("debrief.you")} people={own} />}
      {gameFirst && gamesPart}
      {isTeam && objectives.length > 0 && (
        <section className="card stack">
          <h2>{t("debrief.team")}</h2>
          <Objectives id={id} objectives={objectives} />
          <Legend objectives={[...objectives, ...people.flatMap((person) => person.objectives)]} />
        </section>
      )}
      {(findings.length > 0 || objectives.length > 0) && (
        <section className="card stack">
          <h2>{t("result.findings")}</h2>
          <Findings
            id={id}
            findings={findings}
            seats={briefing.seats}
            played={people.map(({ seat }) => seat)}
            retry={{ session, instructor }}
          />
        </section>
      )}
      {children}
      {!gameFirst && gamesPart}
      {others.length > 0 && (
        <People report={report} title={t(own.length > 0 ? "debrief.others" : "debrief.people")} people={others} />
      )}
    </>
  );
}
