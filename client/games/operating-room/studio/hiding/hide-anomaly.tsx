import { EyeOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { FORMS } from "../../../../../shared/games/operating-room/facts.ts";
import { Dialog } from "../../../../components/dialog.tsx";
import { Field } from "../../../../components/form.tsx";
import { useEditing } from "../../../../components/forms/editing.ts";
import { Menu } from "../../../../components/forms/menu.tsx";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import { withAnomaly } from "./hiding.ts";
import { type Answers, NEW, useAnswers } from "./use-answers.ts";

const STAGES = ["what", "how", "sequel"] as const;
const LONGEST_WORDS = 200;

export function HideAnomaly({ primary = false }: { primary?: boolean }) {
  const { say } = useSay();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={primary ? "button primary" : "button"} onClick={() => setOpen(true)}>
        <EyeOff />
        {say("hide")}
      </button>
      {isOpen && (
        <Dialog title={say("hide")} onClose={() => setOpen(false)}>
          <Questions onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

/** Nothing is written until the last answer, so the whole anomaly is one step to undo. */
function Questions({ onDone }: { onDone(): void }) {
  const { t } = useTranslation();
  const { say, listed } = useSay();
  const { change } = useEditing();
  const { elements } = useCase().outline;
  const { answers, give, hiding, isNewTopic, asksAnswer, answered, guessed, choices, readIn, readers } = useAnswers();
  const [at, setAt] = useState(0);
  const stage = STAGES[at] ?? "what";

  const menu = (question: keyof Answers) => ({
    label: say(`hide.${question}`),
    value: answers[question],
    placeholder: t("forms.choose"),
    onChange: (answer: string) => give(question, answer),
  });
  const typed = (question: keyof Answers, example: string, required = true) => (
    <Field
      label={say(`hide.${question}`)}
      value={answers[question]}
      placeholder={example}
      required={required}
      pattern=".*\S.*"
      maxLength={question === "lesson" ? 10 * LONGEST_WORDS : LONGEST_WORDS}
      onChange={({ target }) => give(question, target.value)}
    />
  );
  const reader = (question: "reader" | "againstReader", source: string, taken?: string) =>
    readIn(source) ? (
      <p className="notice">{say(`hide.${question}-known`, { task: readIn(source) })}</p>
    ) : (
      <Menu {...menu(question)} options={readers(taken)} />
    );

  const pages = {
    what: (
      <>
        <Menu {...menu("source")} options={[...choices.sources, { value: NEW, label: say("hide.new-source") }]} />
        {answers.source === NEW && (
          <>
            {typed("sourceName", say("hide.sourceName-example"))}
            <Menu
              {...menu("form")}
              options={listed(
                "form",
                FORMS.filter((form) => form !== "tray"),
              )}
            />
          </>
        )}
        {choices.wrongs.length > 0 && (
          <Menu {...menu("wrong")} options={[...choices.wrongs, { value: NEW, label: say("hide.new-topic") }]} />
        )}
        {isNewTopic && (
          <>
            {typed("topicName", say("hide.topicName-example"))}
            {typed("usual", say("hide.usual-example"))}
            {typed("worrying", say("hide.worrying-example"))}
          </>
        )}
      </>
    ),
    how: (
      <>
        {reader("reader", answers.source)}
        {answers.against && <Menu {...menu("against")} options={choices.rivals} />}
        {answers.against && reader("againstReader", answers.against, answers.reader)}
        <Menu
          {...menu("check")}
          options={choices.checks}
          hint={say(choices.checks.length > 0 ? "hide.check-hint" : "hide.no-check")}
        />
      </>
    ),
    sequel: (
      <>
        {asksAnswer ? (
          <Menu {...menu("answer")} options={listed("answer", ["no-go", "mend"])} />
        ) : (
          <p className="notice">
            {say("hide.answered", {
              answer: say(answered === "no-go" || answered === "mend" ? `answer.${answered}` : "answer.instead"),
            })}
          </p>
        )}
        {asksAnswer && answers.answer === "mend" && (
          <>
            {typed("remedy", say("hide.remedy-example"))}
            <Menu {...menu("seat")} options={choices.seats} />
          </>
        )}
        <Menu {...menu("share")} options={listed("share", ["1", "0.5", "0.25"])} />
        {typed("name", guessed.name, false)}
        {typed("lesson", guessed.lesson, false)}
      </>
    ),
  };

  return (
    <form
      key={stage}
      ref={focusFirst}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (at < STAGES.length - 1) return setAt(at + 1);
        change((work) => ({ ...work, script: withAnomaly(work.script, hiding, elements) }));
        onDone();
      }}
    >
      <h3>{say("hide.stage", { at: at + 1, all: STAGES.length, title: say(`hide.stage-${stage}`) })}</h3>
      {pages[stage]}
      <div className="row apart">
        <button type="button" className="button" onClick={() => (at > 0 ? setAt(at - 1) : onDone())}>
          {say(at > 0 ? "hide.back" : "hide.cancel")}
        </button>
        <button type="submit" className="button primary">
          {say(at < STAGES.length - 1 ? "hide.next" : "hide.done")}
        </button>
      </div>
    </form>
  );
}

const focusFirst = (form: HTMLFormElement | null) => form?.querySelector<HTMLElement>("select, input")?.focus();
