import { useState } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "../../../shared/protocol/http.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Field, Form } from "../../components/form.tsx";
import { firstField } from "../classes/first-field.ts";
import { reword } from "../classes/reword.ts";

export function PasswordDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const [changed, setChanged] = useState(false);
  return (
    <Dialog title={t("password.change")} onClose={onClose}>
      {changed ? (
        <p className="notice good" role="status">
          {t("password.changed")}
        </p>
      ) : (
        <Form
          submit={t("password.change")}
          send={(values) => reword(ask("password", values), { "wrong-password": "password.wrong" })}
          onDone={() => setChanged(true)}
        >
          <Field
            label={t("password.current")}
            name="current"
            ref={firstField}
            type="password"
            maxLength={LONGEST_PASSWORD}
            autoComplete="current-password"
          />
          <Field
            label={t("password.new", { length: SHORTEST_PASSWORD })}
            name="password"
            type="password"
            minLength={SHORTEST_PASSWORD}
            maxLength={LONGEST_PASSWORD}
            autoComplete="new-password"
          />
        </Form>
      )}
    </Dialog>
  );
}
