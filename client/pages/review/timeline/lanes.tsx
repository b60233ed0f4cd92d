import { Bookmark, Bot, TriangleAlert, UserRound } from "lucide-react";
import { memo, use } from "react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../../shared/briefing.ts";
import type { Finding } from "../../../../shared/debrief.ts";
import type { Chapter } from "../../../../shared/observer/chapters.ts";
import type { Tenure } from "../../../../shared/protocol/http.ts";
import type { Note } from "../../../../shared/protocol/notes.ts";
import { seatColour } from "../../../components/seat-badge.tsx";
import type { Listed } from "../../../session/log.ts";
import { useName } from "../../../texts/use-name.ts";
import { useText } from "../../../texts/use-text.ts";
import { stintsOf, strokesOf } from "./drawing.ts";
import { holds } from "./scale.ts";
import { Drawing, placed, RulerContext, stretched, Track } from "./track.tsx";

export const ChapterLane = memo(function ChapterLane({ chapters }: { chapters: readonly Chapter[] }) {
  const { t } = useTranslation();
  const words = useText();
  const { span } = use(RulerContext);
  return (
    <div className="lane chapters">
      <p>{t("review.chapters")}</p>
      <Track marks={chapters.map(({ start, title }) => ({ tick: start, words: () => words(title) }))}>
        {chapters.map(({ start, end, title }) => (
          <span key={start} className="stretch" style={stretched(span, { from: start, to: end })} title={words(title)}>
            {words(title)}
          </span>
        ))}
      </Track>
    </div>
  );
});

type Flagged = { findings: readonly Finding[]; notes: readonly Note[] };

export const FlagLane = memo(function FlagLane({ findings, notes }: Flagged) {
  const { t } = useTranslation();
  const words = useText();
  const marks = [
    ...findings.map(({ tick, text }) => ({ tick, words: () => words(text) })),
    ...notes.map(({ tick, text, topic }) => ({ tick, words: () => text || topic || t("notes.bookmark") })),
  ];
  return (
    <div className="lane flags">
      <p>{t("review.flags")}</p>
      <Track marks={marks}>
        <Flags findings={findings} notes={notes} />
      </Track>
    </div>
  );
});

function Flags({ findings, notes }: Flagged) {
  const { span } = use(RulerContext);
  const ticks = new Set(findings.map(({ tick }) => tick).filter((tick) => holds(span, tick)));
  return (
    <>
      {[...ticks].map((tick) => (
        <TriangleAlert key={tick} className="flag finding" style={placed(span, tick)} />
      ))}
      {notes
        .filter(({ tick }) => holds(span, tick))
        .map(({ id, tick, shared }) => (
          <Bookmark key={id} className={shared ? "flag note shared" : "flag note"} style={placed(span, tick)} />
        ))}
    </>
  );
}

/** Without a `seat`, the lane is for what no seat did. */
type SeatProps = Flagged & { seat?: Seat; lines: readonly Listed[]; tenures: readonly Tenure[]; length: number };

export const SeatLane = memo(function SeatLane({ seat, length, tenures, ...all }: SeatProps) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const { span } = use(RulerContext);
  const lines = all.lines.filter((line) => line.seat === seat?.id);
  const findings = all.findings.filter(({ seats }) => seat && seats.includes(seat.id));
  const notes = all.notes.filter((note) => note.seat === seat?.id);
  const stints = seat ? stintsOf(tenures, seat.id, length) : [];
  const people = stints.flatMap(({ player, ...stint }) => (player ? { ...stint, name: nameOf(player) } : []));
  const names = [...new Set(people.map(({ name }) => name))].join(", ");
  const isSaid = ({ tone, author }: Listed) => tone === "speech" || author !== undefined;
  const done = lines.filter((line) => !isSaid(line));
  const warned = done.filter(({ tone }) => tone === "warning");
  if (!seat && lines.length === 0) return null;
  return (
    <div className="lane seat" style={seat && seatColour(seat)}>
      {seat ? (
        <p title={`${words(seat.name)} · ${names || t("site.npc")}`}>
          {names ? <UserRound /> : <Bot />}
          <span>
            <b>{words(seat.name)}</b> {names || t("site.npc")}
          </span>
        </p>
      ) : (
        <p>{t("review.other-events")}</p>
      )}
      <Track marks={[...findings, ...lines].map(({ tick, text }) => ({ tick, words: () => words(text) }))}>
        {people.map(({ name, ...stint }) => (
          <span key={stint.from} className="stretch" style={stretched(span, stint)} title={name} />
        ))}
        <Drawing>
          <path className="said" d={strokesOf(lines.filter(isSaid), span, 24, 24.1)} />
          <path d={strokesOf(done, span, 48, 92)} />
          <path className="warned" d={strokesOf(warned, span, 8, 92)} />
        </Drawing>
        <Flags findings={findings} notes={notes} />
      </Track>
    </div>
  );
});
