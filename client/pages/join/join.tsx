import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, replace, useLoaderData } from "react-router";
import type { Door, Site } from "../../../shared/protocol/http.ts";
import { isRefusal, refuse } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { enter } from "../../identity.ts";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import { JoinForm } from "./join-form.tsx";

export async function loader({ params: { code } }: LoaderFunctionArgs) {
  const [door, site] = await Promise.all([
    code === undefined ? undefined : ask<Door>(`codes/${encodeURIComponent(code)}`),
    ask<Site>("site"),
  ]);
  if (isRefusal(door) && door.refused === "lesson-code") throw replace(`/class/${encodeURIComponent(code ?? "")}`);
  if (door && !isRefusal(door) && door.lesson) throw replace(`/play/${door.code}`);
  const name = isRefusal(site) ? undefined : site.account?.name;
  if (isRefusal(door)) return { refusal: door, name };
  return door?.phase === "ended" && door.players.length === 0 ? { refusal: refuse("ended"), name } : { door, name };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const { door, refusal, name } = useLoaderData<typeof loader>();
  const returning = door !== undefined && door.players.length > 0;
  return (
    <Page narrow title={t("join.title")}>
      <h1>{door ? words(door.briefing.title) : t("join.title")}</h1>
      {door && <p className="soft">{words(door.briefing.summary)}</p>}
      <Refused refusal={refusal} />
      {door?.players.map((player) => (
        <Link
          key={player.number}
          className="button"
          to={`/play/${door.code}`}
          onClick={() => enter({ code: door.code, player: player.number })}
        >
          {t("join.continue", { name: nameOf(player) })}
        </Link>
      ))}
      {returning && <h2>{t("join.or")}</h2>}
      <JoinForm code={door?.code} name={returning ? "" : name} />
    </Page>
  );
}
