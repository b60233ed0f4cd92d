import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLoaderData, useNavigate } from "react-router";
import type { Invited } from "../../../shared/protocol/classes.ts";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD, type Site } from "../../../shared/protocol/http.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Field, Form, NameField } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { Credentials } from "./sign-in.tsx";

/** The token is the link's fragment, which reaches no log on its way. */
export async function loader() {
  const token = location.hash.slice(1);
  const [{ className }, { account }] = await Promise.all([
    need<Invited>("invitations/check", { token }),
    need<Site>("site"),
  ]);
  return { token, className, account };
}

export function Component() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { token, className, account } = useLoaderData<typeof loader>();
  const [hasAccount, setHasAccount] = useState(false);
  const title = className ? t("colleagues.invited", { name: className }) : t("account.create-title");
  const accept = () => ask<{ id: string }>("invitations/accept", { token });
  const enter = ({ id }: { id: string }) => navigate(`/classes/${id}`, { replace: true });
  async function signInAndAccept(values: object) {
    const signedIn = await ask("sign-in", values);
    return isRefusal(signedIn) ? signedIn : accept();
  }

  if (className && account)
    return (
      <Page narrow title={title}>
        <h1>{title}</h1>
        <Form submit={t("colleagues.accept")} send={accept} onDone={enter}>
          <p className="soft">{t("instructor.signed-in", { name: account.name })}</p>
        </Form>
      </Page>
    );
  return (
    <Page narrow title={title}>
      <h1>{title}</h1>
      {hasAccount ? (
        <Form key="sign-in" submit={t("colleagues.accept")} send={signInAndAccept} onDone={enter}>
          <Credentials />
        </Form>
      ) : (
        <Form
          submit={t("account.create")}
          send={(values) => ask("accounts", { ...values, token })}
          onDone={() => navigate("/instructor", { replace: true })}
        >
          <NameField autoComplete="name" />
          <Field label={t("account.email")} name="email" type="email" pattern=".+@.+\..+" autoComplete="username" />
          <Field
            label={t("account.new-password", { length: SHORTEST_PASSWORD })}
            name="password"
            type="password"
            minLength={SHORTEST_PASSWORD}
            maxLength={LONGEST_PASSWORD}
            autoComplete="new-password"
          />
        </Form>
      )}
      {className && (
        <button type="button" className="button" onClick={() => setHasAccount(!hasAccount)}>
          {t(hasAccount ? "colleagues.no-account" : "colleagues.has-account")}
        </button>
      )}
    </Page>
  );
}
