import { Download, KeyRound, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import manual from "../../../docs/bots.md?url&no-inline";
import python from "../../../examples/bot.py?raw";
import typescript from "../../../examples/bot.ts?raw";
import type { Competition, Entered } from "../../../shared/protocol/competitions.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Form, LinkField, NameField } from "../../components/form.tsx";
import { Irreversible } from "../records/irreversible.tsx";
import { BotName, Presence } from "./bot-marks.tsx";
import { nameIn } from "./bot-names.ts";
import { Practice } from "./practice.tsx";
import { post } from "./requests.ts";

/** `address` is where a bot on another machine reaches the server. */
type Props = { competition: Competition; address: string; refresh(): Promise<void> };

const asFile = (text: string) => `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
const FILES = { "bot.ts": asFile(typescript), "bot.py": asFile(python), "bots.md": manual };

export function OwnBot(props: Props) {
  const { t } = useTranslation();
  return (
    <section className="card stack screen-only">
      <h2>{t("competitions.your-bot")}</h2>
      <BotPanel {...props} bot={props.competition.own} />
    </section>
  );
}

/** An instructor's, for any student's bot or for a new one. */
export function BotDialog({ bot, onClose, ...props }: Props & { bot: number | "new"; onClose(): void }) {
  const { t } = useTranslation();
  const { competition, refresh } = props;
  const name = bot === "new" ? undefined : nameIn(competition, bot);
  const isEarly = competition.phase === "entries";
  return (
    <Dialog title={name ?? t("competitions.add")} onClose={onClose}>
      <BotPanel {...props} bot={bot === "new" ? null : bot} />
      {name && (
        <Irreversible
          title={t("competitions.remove-title", { name })}
          warning={t(isEarly ? "competitions.remove-warning" : "competitions.erase-warning")}
          confirm={t("competitions.remove")}
          path={`competitions/${competition.id}/bots/${bot}/delete`}
          onDone={() => refresh().then(onClose)}
        >
          <Trash2 />
          {t("competitions.remove")}
        </Irreversible>
      )}
    </Dialog>
  );
}

function BotPanel({ competition, address, refresh, bot: given }: Props & { bot: number | null }) {
  const { t } = useTranslation();
  const { id, phase, entrants } = competition;
  const [entered, setEntered] = useState<Entered>();
  const [replacing, setReplacing] = useState(false);
  const bot = entrants.find(({ number }) => number === (given ?? entered?.number));
  async function keep(fresh: Entered) {
    setEntered(fresh);
    setReplacing(false);
    await refresh();
  }

  if (!bot)
    return (
      <Form<Entered> submit={t("competitions.enter")} send={(values) => post(id, "bots", values)} onDone={keep}>
        <p>{t("competitions.enter-hint")}</p>
        <NameField label={t("competitions.bot-name")} autoComplete="off" />
        <Files />
      </Form>
    );
  if (phase === "finished") return null;
  return (
    <>
      <div className="row apart" aria-live="polite">
        <BotName bot={bot} own={null} />
        <Presence bot={bot} />
      </div>
      <Files />
      {entered?.number === bot.number && !replacing ? (
        <div className="bot-commands stack">
          <p className="notice warning">
            <KeyRound />
            {t("competitions.token-once")}
          </p>
          <LinkField label={t("competitions.token")} link={entered.token} />
          <LinkField label="TypeScript" link={`npx tsx bot.ts ${address} ${entered.token}`} />
          <LinkField label="Python" link={`python bot.py ${address} ${entered.token}`} />
        </div>
      ) : replacing ? (
        <Form<Entered>
          submit={t("competitions.replace-now")}
          send={() => post(id, `bots/${bot.number}/token`)}
          onDone={keep}
        >
          <p>{t("competitions.replace-warning")}</p>
          <button type="button" className="button" onClick={() => setReplacing(false)}>
            {t("site.cancel")}
          </button>
        </Form>
      ) : (
        <button type="button" className="button" onClick={() => setReplacing(true)}>
          <KeyRound />
          {t("competitions.replace")}
        </button>
      )}
      {phase === "entries" && <Practice competition={competition} bot={bot} />}
    </>
  );
}

function Files() {
  const { t } = useTranslation();
  return (
    <div className="stack tight">
      <p className="soft small">{t("competitions.files")}</p>
      <div className="row">
        {Object.entries(FILES).map(([name, href]) => (
          <a key={name} className="button" href={href} download={name}>
            <Download />
            {name}
          </a>
        ))}
      </div>
    </div>
  );
}
