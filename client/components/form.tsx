import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_NAME } from "../../shared/protocol/session.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { Refused } from "./refused.tsx";
import { useAttempt } from "./use-attempt.ts";

type Values = Record<string, string>;

type Props<Answer> = {
  submit: string;
  send(values: Values): Promise<Answer | Refusal>;
  onDone(answer: Answer): unknown;
  children: ReactNode;
};

/** What was typed stays in the fields when the server refuses it. */
export function Form<Answer>({ submit, send, onDone, children }: Props<Answer>) {
  const { busy, refusal, attempt } = useAttempt();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(send(Object.fromEntries(new FormData(event.currentTarget)) as Values), onDone);
      }}
    >
      {children}
      <Refused refusal={refusal} />
      <button type="submit" className="button primary" disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="field">
      {label}
      <input required {...input} />
    </label>
  );
}

export function NameField(input: Partial<ComponentProps<typeof Field>>) {
  const { t } = useTranslation();
  return (
    <Field
      label={t("join.name")}
      name="name"
      maxLength={LONGEST_NAME}
      pattern=".*\S.*"
      title={t("join.name-hint")}
      {...input}
    />
  );
}

/** The clipboard is missing on plain HTTP, so a link is offered ready to copy instead. */
export function LinkField({ label, link }: { label: string; link: string }) {
  return <Field label={label} value={link} readOnly onFocus={(event) => event.currentTarget.select()} />;
}
