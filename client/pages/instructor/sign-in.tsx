import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import { LONGEST_PASSWORD } from "../../../shared/protocol/http.ts";
import { ask } from "../../api.ts";
import { Field, Form } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";

/** A page that sent the visitor here leaves its own path as the location's state, and is returned to. */
export function SignIn({ possible }: { possible: boolean }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { state, pathname } = useLocation();
  return (
    <Page narrow title={t("account.sign-in-title")}>
      <h1>{t("account.sign-in-title")}</h1>
      <p className="soft">{t("account.sign-in-hint")}</p>
      {possible ? (
        <Form
          submit={t("account.sign-in")}
          send={(values) => ask("sign-in", values)}
          onDone={() => navigate(state ?? pathname, { replace: true })}
        >
          <Credentials />
        </Form>
      ) : (
        <p className="notice">{t("account.none")}</p>
      )}
      {possible && (
        <details className="small">
          <summary>{t("password.forgotten")}</summary>
          <div className="stack tight">
            <p>{t("password.forgotten-hint")}</p>
            <code>understudy reset-password {t("password.your-email")}</code>
          </div>
        </details>
      )}
    </Page>
  );
}

export function Credentials() {
  const { t } = useTranslation();
  return (
    <>
      <Field label={t("account.email")} name="email" type="email" autoComplete="username" />
      <Field
        label={t("account.password")}
        name="password"
        type="password"
        maxLength={LONGEST_PASSWORD}
        autoComplete="current-password"
      />
    </>
  );
}
