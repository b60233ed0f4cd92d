import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { SeatId } from "../../../../shared/audience.ts";
import { LONGEST_NOTE, type Note } from "../../../../shared/protocol/notes.ts";
import { Dialog } from "../../../components/dialog.tsx";
import { Field, Form } from "../../../components/form.tsx";
import { Refused } from "../../../components/refused.tsx";
import { useAttempt } from "../../../components/use-attempt.ts";
import type { Notebook } from "./use-notes.ts";
import "./notes.css";

/** A note that exists, or the place of a new one. */
export type Opened = Note | { tick: number; seat: SeatId | null };

type Props = { opened: Opened; time: string; notebook: Notebook; onClose(): void };

/** A dialog gives the focus to its first field that has this attribute, which React does not write. */
const focusFirst = (input: HTMLInputElement | null) => input?.setAttribute("autofocus", "");

export function NoteDialog({ opened, time, notebook, onClose }: Props) {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const note = "id" in opened ? opened : undefined;

  function save({ text = "", shared }: Record<string, string>) {
    const written = { text, shared: shared !== undefined };
    return note ? notebook.revise(note, written) : notebook.add({ ...opened, ...written });
  }

  return (
    <Dialog title={t("notes.at", { time })} onClose={onClose}>
      {note && !note.mine ? (
        <p>{note.text || note.topic || t("notes.bookmark")}</p>
      ) : (
        <Form submit={t("notes.save")} send={save} onDone={onClose}>
          <Field
            ref={focusFirst}
            label={t("notes.text")}
            name="text"
            required={false}
            autoComplete="off"
            maxLength={LONGEST_NOTE}
            defaultValue={note?.text}
          />
          <label className="note-sharing">
            <input type="checkbox" name="shared" defaultChecked={note?.shared} />
            <span>
              {t("notes.share")}
              <small className="soft">{t("notes.share-hint")}</small>
            </span>
          </label>
        </Form>
      )}
      <Refused refusal={refusal} />
      {note && (
        <button
          type="button"
          className="button"
          disabled={busy}
          onClick={() => attempt(notebook.remove(note), onClose)}
        >
          <Trash2 />
          {t("notes.delete")}
        </button>
      )}
    </Dialog>
  );
}
