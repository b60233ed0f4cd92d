import { Archive, KeyRound, PencilRuler, UserRoundPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLoaderData, useRevalidator } from "react-router";
import type { Briefing } from "../../../shared/briefing.ts";
import type { ClassSummary } from "../../../shared/protocol/classes.ts";
import type { SessionPage, Site } from "../../../shared/protocol/http.ts";
import { ask, need } from "../../api.ts";
import { LinkField } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { SessionList } from "../../components/session-list.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { linkForOthers } from "../../links.ts";
import { ClassList } from "../classes/class-list.tsx";
import { NewSession } from "./new-session.tsx";
import { PasswordDialog } from "./password-dialog.tsx";
import { SignIn } from "./sign-in.tsx";

export async function loader() {
  const [site, scenarios] = await Promise.all([need<Site>("site"), need<Briefing[]>("scenarios")]);
  if (!site.account) return { site, scenarios, sessions: null, classes: [] };
  const [sessions, { classes }] = await Promise.all([
    need<SessionPage>("sessions"),
    need<{ classes: ClassSummary[] }>("classes"),
  ]);
  return { site, scenarios, sessions, classes };
}

export function Component() {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const { site, scenarios, sessions, classes } = useLoaderData<typeof loader>();
  const { refusal, attempt } = useAttempt();
  const [invitation, setInvitation] = useState<string>();
  const [changingPassword, setChangingPassword] = useState(false);
  if (!site.account || !sessions) return <SignIn possible={site.hasAccounts} />;

  const { name } = site.account;
  const invite = () =>
    attempt(ask<{ token: string }>("invitations", {}), ({ token }) =>
      setInvitation(linkForOthers(site, `/invitation#${token}`)),
    );
  const signOut = (
    <button type="button" className="button quiet" onClick={() => attempt(ask("sign-out", {}), revalidate)}>
      {t("account.sign-out")}
    </button>
  );
  return (
    <Page title={t("classes.home")} tools={signOut}>
      <div className="row apart">
        <div>
          <h1>{t("classes.home")}</h1>
          <p className="soft">{t("instructor.signed-in", { name })}</p>
        </div>
        <div className="row">
          <Link className="button" to="/studio">
            <PencilRuler />
            {t("studio.title")}
          </Link>
          <Link className="button" to="/instructor/records">
            <Archive />
            {t("records.title")}
          </Link>
          <button type="button" className="button" onClick={() => setChangingPassword(true)}>
            <KeyRound />
            {t("password.change")}
          </button>
          <button type="button" className="button" onClick={invite}>
            <UserRoundPlus />
            {t("instructor.invite")}
          </button>
        </div>
      </div>
      <Refused refusal={refusal} />
      {invitation && <LinkField label={t("instructor.invite-link")} link={invitation} />}
      <ClassList classes={classes} />
      <section className="stack">
        <h2>{t("instructor.sessions")}</h2>
        <NewSession scenarios={scenarios} name={name} />
        {sessions.sessions.length > 0 ? (
          <SessionList path="sessions" first={sessions} instructor />
        ) : (
          <p className="soft">{t("instructor.none")}</p>
        )}
      </section>
      {changingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}
    </Page>
  );
}
