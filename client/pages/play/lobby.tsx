import { Eye, Hourglass, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Page } from "../../components/page.tsx";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import { ClassButton } from "./class-controls.tsx";
import type { Context } from "./context.ts";
import { Gathering } from "./gathering.tsx";
import { TeamSheet } from "./team-sheet.tsx";

export function Lobby({ context, notices }: { context: Context; notices: ReactNode }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const { briefing, lesson, me, leader, request } = context;
  const ready = me.seat !== null || me.instructor;
  const tools = <ClassButton context={context} />;
  if (lesson && !me.instructor) {
    return (
      <Page title={words(briefing.title)} tools={tools}>
        {notices}
        <div className="card stack">
          <h1>{words(briefing.title)}</h1>
          <p className="notice good" role="status">
            <Hourglass />
            {t("class.waiting")}
          </p>
          <TeamSheet context={context} lesson={lesson} />
        </div>
      </Page>
    );
  }
  return (
    <Page title={words(briefing.title)} tools={tools}>
      {notices}
      <div className="card stack">
        <h1>{words(briefing.title)}</h1>
        <Gathering context={context}>
          {me === leader ? (
            <button
              type="button"
              className={ready ? "button primary start" : "button"}
              onClick={() => request("start")}
            >
              {ready ? <Play /> : <Eye />}
              {t(ready ? "lobby.start" : "lobby.start-watching")}
            </button>
          ) : (
            <p className="notice good" role="status">
              {t("lobby.waiting", { name: nameOf(leader) })}
            </p>
          )}
        </Gathering>
      </div>
    </Page>
  );
}
