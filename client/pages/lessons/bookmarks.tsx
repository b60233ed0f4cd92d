import { BookmarkCheck, Check } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_NOTE, type Note } from "../../../shared/protocol/notes.ts";
import { ask } from "../../api.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { clockTime } from "../../texts/time.ts";
import { useKey } from "../play/use-key.ts";
import "./bookmarks.css";

const SHOWN_MS = 20_000;

/** Without a `player`, the bookmark is the instructor's. `label` says which room it is in. */
export type Moment = { session: string; tick: number; player?: number; label?: string };

type Dropped = Moment & { note: Note };

/** B drops a bookmark at `moment`, if there is one. It is stored at once, and `receipt` offers to add words. */
export function useBookmarks(moment: Moment | undefined) {
  const [dropped, setDropped] = useState<Dropped>();
  const [counts, setCounts] = useState<ReadonlyMap<string | null, number>>(new Map());
  const { refusal, attempt } = useAttempt();
  function drop(topic: string | null = null) {
    if (!moment) return;
    const { session, tick, player } = moment;
    void attempt(ask<Note>(`sessions/${session}/notes`, { tick, player, topic }), (note) => {
      setDropped({ ...moment, note });
      setCounts((before) => new Map(before).set(topic, (before.get(topic) ?? 0) + 1));
    });
  }
  useKey("b", moment && (() => drop()));
  const receipt = (
    <>
      <Refused refusal={refusal} />
      {dropped && <Receipt key={dropped.note.id} dropped={dropped} onDone={setDropped} />}
    </>
  );
  return { drop, counts, receipt };
}

function Receipt({ dropped, onDone }: { dropped: Dropped; onDone(nothing: undefined): void }) {
  const { t } = useTranslation();
  const [text, setText] = useState<string>();
  const { busy, refusal, attempt } = useAttempt();
  const { session, player, label, note } = dropped;
  const writing = text !== undefined;
  useEffect(() => {
    const timer = writing ? undefined : setTimeout(() => onDone(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [writing, onDone]);

  function save() {
    if (!text?.trim()) return onDone(undefined);
    const revision = { text, shared: player !== undefined };
    void attempt(ask<Note>(`sessions/${session}/notes/${note.id}`, revision), () => onDone(undefined));
  }
  const hint = t(player === undefined ? "bookmark.private-words" : "bookmark.words");
  return (
    <form
      className="notice good bookmark-receipt"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <span role="status">
        <BookmarkCheck /> {label && `${label} · `}
        {t("bookmark.dropped", { time: clockTime(note.tick) })}
      </span>
      <input
        aria-label={hint}
        placeholder={hint}
        autoComplete="off"
        maxLength={LONGEST_NOTE}
        value={text ?? ""}
        onFocus={() => setText(text ?? "")}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" className="button" aria-label={t("bookmark.save")} disabled={busy}>
        <Check />
      </button>
      <Refused refusal={refusal} />
    </form>
  );
}
