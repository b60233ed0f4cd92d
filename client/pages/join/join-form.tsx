import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Joined } from "../../../shared/protocol/http.ts";
import type { LessonDoor } from "../../../shared/protocol/lessons.ts";
import { normalCode } from "../../../shared/protocol/session.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Field, Form, NameField } from "../../components/form.tsx";
import { enter, lastName, rememberName } from "../../identity.ts";

/** Where the form leads. A class's own page explains a name that it has refused. */
type Way = { path: string; state?: Refusal };

async function joinLesson(code: string, name: string): Promise<Way | Refusal> {
  const door = await ask<LessonDoor>(`lesson-codes/${code}`);
  if (isRefusal(door)) return door;
  const joined = door.you ? door : await ask<LessonDoor>(`lesson-codes/${code}/learners`, door.known ? {} : { name });
  return { path: `/class/${code}`, ...(isRefusal(joined) && { state: joined }) };
}

/** It asks for the code only when the link did not bring one. */
export function JoinForm({ code, name = lastName() }: { code?: string; name?: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();

  async function join({ typed = code ?? "", name = "" }: Record<string, string>): Promise<Way | Refusal> {
    const wanted = normalCode(typed);
    if (!/^\w+$/.test(wanted)) return refuse("unknown-code");
    rememberName(name);
    const joined = await ask<Joined>(`codes/${wanted}/players`, { name });
    if (!isRefusal(joined)) return { path: enter(joined) };
    return joined.refused === "lesson-code" ? joinLesson(wanted, name) : joined;
  }

  return (
    <Form<Way> submit={t("join.submit")} send={join} onDone={({ path, state }) => navigate(path, { state })}>
      {!code && (
        <Field
          label={t("join.code")}
          name="typed"
          className="code"
          maxLength={20}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
      )}
      <NameField defaultValue={name} autoComplete="nickname" />
    </Form>
  );
}
