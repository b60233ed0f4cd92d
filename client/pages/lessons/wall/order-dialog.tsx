import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Order } from "../../../../shared/protocol/wall.ts";
import { Dialog } from "../../../components/dialog.tsx";
import { Refused } from "../../../components/refused.tsx";
import { useAttempt } from "../../../components/use-attempt.ts";
import type { Desk } from "./desk.ts";

type Props = {
  desk: Desk;
  title: string;
  /** Without it, the children bring their own buttons, whose name and value are in the form. */
  submit?: string;
  danger?: boolean;
  orderFrom(form: FormData): Order;
  children: ReactNode;
};

/** It closes once its order is carried out, and keeps what was typed if it is refused. */
export function OrderDialog({ desk, title, submit, danger, orderFrom, children }: Props) {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const close = () => desk.open(undefined);
  return (
    <Dialog title={title} onClose={close}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
          if (!busy) void attempt(desk.send(orderFrom(form)), close);
        }}
      >
        {children}
        <Refused refusal={refusal} />
        {submit && (
          <div className="row">
            <button type="submit" className={danger ? "button danger" : "button primary"} disabled={busy}>
              {submit}
            </button>
            <button type="button" className="button" onClick={close}>
              {t("site.cancel")}
            </button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
